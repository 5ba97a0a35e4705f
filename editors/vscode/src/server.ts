// The language client: starts the server when it is first needed, and sends it our own requests.

import * as vscode from "vscode";
import {
  ErrorAction,
  State,
  type BaseLanguageClient,
  type ErrorHandler,
  type LanguageClientOptions,
  type TextDocumentEdit,
  type TextDocumentIdentifier,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageclient";

import { showsLivePath } from "./appearance";
import { attach } from "./attach";
import { HOSTS, SCHEMES, isMaze } from "./documents";
import { applyEdits, openDocument, withOwnEdit } from "./edits";
import { showError } from "./notifications";
import type { Requests } from "./protocol";
import { traceChannel } from "./traceChannel";

const NO_SERVER =
  "no server runs on this machine. Install the extension's universal package, " +
  "or put the maze program on PATH, or name it in maze.server.path.";

/** How long held-back findings wait for newer ones to replace them, in milliseconds. */
const TIME_FOR_NEWER_FINDINGS = 50;

/** Gives a client for the best server that runs here, if any does. */
export type MakeClient = (
  log: vscode.OutputChannel,
  options: LanguageClientOptions,
) => Promise<BaseLanguageClient | undefined>;

export function identify(document: vscode.TextDocument): TextDocumentIdentifier {
  return { uri: document.uri.toString() };
}

/** Each edit of the server is for one version of one document. */
async function applyFromServer(edit: WorkspaceEdit): Promise<boolean> {
  const [{ textDocument, edits }] = edit.documentChanges as [TextDocumentEdit];
  const document = openDocument(vscode.Uri.parse(textDocument.uri).toString());
  const version = textDocument.version ?? 0;
  return document !== undefined && applyEdits(document, { version, edits: edits as TextEdit[] });
}

export class Server implements vscode.Disposable {
  readonly log = vscode.window.createOutputChannel("Maze", { log: true });
  private readonly analysed = new vscode.EventEmitter<vscode.Uri>();
  /** Fires when the server has solved a document's newest version. */
  readonly onDidAnalyse = this.analysed.event;
  /** The documents whose findings must wait, and what shows the latest findings of each. */
  private readonly held = new Set<string>();
  private readonly waiting = new Map<string, () => void>();
  /** Whether a maze has been open. Until then, a missing server is nothing to tell the user. */
  private isNeeded = false;
  /** The client, while it has all of `HOSTS` attached. */
  private running: BaseLanguageClient | undefined;
  private client: Promise<BaseLanguageClient | undefined> | undefined;
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly makeClient: MakeClient) {
    const startFor = (document: vscode.TextDocument): void => {
      if (isMaze(document)) {
        // A start that failed before any maze was open failed in silence, so it is made again.
        const isFirstMaze = !this.isNeeded;
        this.isNeeded = true;
        if (isFirstMaze && this.client) {
          this.client = this.client.then((client) => client ?? this.start());
        }
        this.client ??= this.start();
      }
    };
    this.subscriptions = vscode.Disposable.from(
      this.log,
      this.analysed,
      vscode.workspace.onDidOpenTextDocument(startFor),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.client && this.restart()),
      vscode.workspace.onDidChangeConfiguration(async (event) => {
        const isReadAtTheStart = ["maze.server.path", "maze.findingsPage"];
        if (this.client && isReadAtTheStart.some((name) => event.affectsConfiguration(name))) {
          await this.restart();
        } else if (event.affectsConfiguration("maze.livePath")) {
          const settings = { maze: { livePath: showsLivePath() } };
          await (
            await this.client
          )?.sendNotification("workspace/didChangeConfiguration", { settings });
        }
      }),
    );
    vscode.workspace.textDocuments.forEach(startFor);
  }

  async request<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method][0],
  ): Promise<Requests[Method][1]> {
    const client = await (this.client ??= this.start());
    if (!client) {
      throw new Error(NO_SERVER);
    }
    return client.sendRequest(method, params);
  }

  /** While a row is shifted for a moment, its findings would only flicker. */
  holdFindings(document: vscode.TextDocument): vscode.Disposable {
    const { uri } = identify(document);
    this.held.add(uri);
    return new vscode.Disposable(() => {
      this.held.delete(uri);
      setTimeout(() => {
        this.showFindings(uri);
      }, TIME_FOR_NEWER_FINDINGS);
    });
  }

  private showFindings(uri: string): void {
    if (!this.held.has(uri)) {
      this.waiting.get(uri)?.();
      this.waiting.delete(uri);
    }
  }

  /** Has the server serve a file that has just joined `HOSTS`. */
  attach(uri: vscode.Uri): void {
    this.client ??= this.start();
    if (this.running) {
      attach(this.running, uri);
    }
  }

  async restart(): Promise<void> {
    await (this.client = this.stop().then(() => this.start()));
  }

  async stop(): Promise<void> {
    const client = await this.client;
    if (client?.state === State.Starting) {
      // After a crash. It cannot be stopped until it runs, and would stay beside the next.
      await client.start().catch(showError);
    }
    if (client?.state === State.Running) {
      await client.stop().catch(showError);
    }
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async start(): Promise<BaseLanguageClient | undefined> {
    const client = await this.makeClient(this.log, {
      documentSelector: SCHEMES.map((scheme) => ({ language: "maze", scheme })),
      outputChannel: this.log,
      traceOutputChannel: traceChannel(this.log),
      initializationOptions: () => ({
        livePath: showsLivePath(),
        changeReading: true,
        pickEnds: true,
        findingsPage: vscode.workspace.getConfiguration("maze").get("findingsPage", ""),
      }),
      errorHandler: {
        // By default a failed write stops the client for good, though it is often the first
        // sign that the server died. The close follows it.
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: () => restarter.closed(),
      },
      middleware: {
        handleDiagnostics: (uri, diagnostics, next) => {
          this.waiting.set(uri.toString(), () => {
            next(uri, diagnostics);
            this.analysed.fire(uri);
          });
          this.showFindings(uri.toString());
        },
        resolveCodeAction: async (action, token, next) => withOwnEdit(await next(action, token)),
        workspace: {
          handleApplyEdit: async ({ edit }) => ({ applied: await applyFromServer(edit) }),
        },
      },
    });
    if (!client) {
      if (this.isNeeded) {
        void this.offerHelp();
      }
      return undefined;
    }
    // It starts a server that died again, unless that keeps happening, and opens the documents in it.
    const restarter: ErrorHandler = client.createDefaultErrorHandler();
    client.onDidChangeState(({ newState }) => {
      this.running = undefined;
      if (newState === State.Running) {
        // The client sets up its own features first.
        void client.start().then(() => {
          this.running = client;
          for (const uri of HOSTS) {
            attach(client, vscode.Uri.parse(uri));
          }
        });
      }
    });
    try {
      await client.start();
      return client;
    } catch (error) {
      showError(error);
      return undefined;
    }
  }

  private async offerHelp(): Promise<void> {
    const choice = await vscode.window.showErrorMessage(
      `Maze: ${NO_SERVER}`,
      "Open setting",
      "Show log",
    );
    if (choice === "Open setting") {
      await vscode.commands.executeCommand("workbench.action.openSettings", "maze.server.path");
    } else if (choice === "Show log") {
      this.log.show();
    }
  }
}
