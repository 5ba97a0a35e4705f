// The text in the editor, kept in step with a server, which is started again after a panic.

import { isolateHistory } from "@codemirror/commands";
import type { EditorView, ViewUpdate } from "@codemirror/view";
import type {
  Diagnostic,
  Position,
  TextDocumentEdit,
  TextDocumentIdentifier,
  TextEdit,
  WorkspaceEdit,
} from "vscode-languageserver-types";

import type { Cells } from "../../vscode/src/draw/sketch";
import type { Edits } from "../../vscode/src/protocol";
import type { Program } from "../../vscode/wasm/connection";
import { Client } from "./client";
import { nameOf } from "./file";
import { downloads } from "./files";
import { alertWith, clearAlert, notify } from "./notice";
import { positionAt, rangeOf, spanOf } from "./positions";

const CAPABILITIES = {
  workspace: {
    applyEdit: true,
    workspaceEdit: { documentChanges: true },
  },
  textDocument: {
    codeAction: {
      codeActionLiteralSupport: { codeActionKind: { valueSet: [] } },
      resolveSupport: { properties: ["edit"] },
    },
  },
};

export class Session {
  client: Client;
  /** The name under which the server knows the text. */
  name: string;
  /** The text's version. No number is used twice, so an edit that was made for an older text can be refused. */
  version = 0;
  /** The version on which a server last ended. One that ends on it again waits for the next. */
  private fatalVersion: number | undefined;
  private isStopped = false;

  constructor(
    private readonly program: Program,
    readonly view: EditorView,
    private readonly onAnalysed: (diagnostics: Diagnostic[]) => void,
  ) {
    this.name = nameOf(view.state);
    this.client = this.start();
  }

  get textDocument(): TextDocumentIdentifier {
    return { uri: `untitled:${encodeURIComponent(this.name)}` };
  }

  get cursor(): Position {
    return positionAt(this.view.state.doc, this.view.state.selection.main.head);
  }

  /** The sketch always has the editor's text, which the server has too. With no server, typing is as in any text. */
  get cells(): Cells {
    const withNotice = (answer: Edits | null): Edits | null => {
      if (answer?.notice !== undefined) {
        notify(answer.notice);
      }
      return answer;
    };
    return {
      typeOver: ({ cursors, anchors, key }) =>
        this.client
          .request("maze/typeOver", { textDocument: this.textDocument, cursors, anchors, key })
          .then(withNotice, () => null),
      toggle: ({ selections }) =>
        this.client
          .request("maze/toggleWalls", { textDocument: this.textDocument, selections })
          .then(withNotice),
    };
  }

  /** Tells the server of a new text or a new name. Returns whether there was one. */
  follow(update: ViewUpdate): boolean {
    const isRenamed = nameOf(update.state) !== this.name;
    if (!isRenamed && !update.docChanged) {
      return false;
    }
    this.version++;
    if (isRenamed) {
      this.client.notify("textDocument/didClose", { textDocument: this.textDocument });
      this.name = nameOf(update.state);
    }
    if (this.isStopped) {
      clearAlert();
      this.client = this.start();
    } else if (isRenamed) {
      this.announce(this.client);
    } else {
      this.tellOfChanges(update);
    }
    return true;
  }

  private tellOfChanges({ changes, startState }: ViewUpdate): void {
    // The last comes first, so that each range is one of the text before them all.
    const contentChanges: unknown[] = [];
    changes.iterChanges((from, to, _from, _to, inserted) => {
      contentChanges.push({
        range: rangeOf(startState.doc, { from, to }),
        text: inserted.toString(),
      });
    });
    this.client.notify("textDocument/didChange", {
      textDocument: { ...this.textDocument, version: this.version },
      contentChanges: contentChanges.reverse(),
    });
  }

  applyAnswer(answer: Edits | null): void {
    if (answer && !this.apply(answer.version, answer.edits)) {
      notify("The text changed meanwhile, so the edit was not made.");
    } else if (answer?.notice !== undefined) {
      notify(answer.notice);
    }
  }

  applyWorkspaceEdit(edit: WorkspaceEdit): boolean {
    const [{ textDocument, edits }] = edit.documentChanges as [TextDocumentEdit];
    return this.apply(textDocument.version, edits as TextEdit[]);
  }

  /** Applies the server's edits. Returns false if they were made for another version. */
  private apply(version: number | null, edits: TextEdit[]): boolean {
    if (version !== this.version) {
      return false;
    }
    const { doc } = this.view.state;
    const changes = edits.map(({ range, newText }) => ({ ...spanOf(doc, range), insert: newText }));
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
    return true;
  }

  private start(): Client {
    this.isStopped = false;
    const client = new Client(this.program, downloads, {
      call: (method, params) => this.answer(method, params),
      end: (reason) => {
        this.recover(reason);
      },
    });
    // The server takes messages in order, so nothing need wait for this answer. `end` reports a failure.
    client
      .ask("initialize", {
        capabilities: CAPABILITIES,
        initializationOptions: { pickEnds: true, settingsPanel: true },
      })
      .catch(() => undefined);
    client.notify("initialized", {});
    this.announce(client);
    return client;
  }

  private announce(client: Client): void {
    const text = this.view.state.doc.toString();
    client.notify("textDocument/didOpen", {
      textDocument: { ...this.textDocument, languageId: "maze", version: this.version, text },
    });
  }

  private recover(reason: string): void {
    if (this.fatalVersion === this.version) {
      this.isStopped = true;
      const message = `The solver failed on this text, which is safe. Change it, or start again. ${reason}`;
      alertWith(message, "Start again", () => {
        this.fatalVersion = undefined;
        this.client = this.start();
      });
    } else {
      this.fatalVersion = this.version;
      this.client = this.start();
    }
  }

  private answer(method: string, params: unknown): unknown {
    if (method === "workspace/applyEdit") {
      return { applied: this.applyWorkspaceEdit((params as { edit: WorkspaceEdit }).edit) };
    }
    if (method === "window/showMessage") {
      notify((params as { message: string }).message);
    } else if (method === "textDocument/publishDiagnostics") {
      const { version, diagnostics } = params as { version?: number; diagnostics: Diagnostic[] };
      if (version === this.version) {
        this.onAnalysed(diagnostics);
      }
    }
    return null;
  }
}
