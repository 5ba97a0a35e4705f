// Maze: Open preview. It shows the maze under the cursor, and turns strokes into edits of the text.

import * as path from "node:path";
import * as vscode from "vscode";

import { showsLivePath } from "../appearance";
import { messageOf, showError } from "../commands";
import { Queue, applyFresh, fromPosition, isOutdated, toRange } from "../edits";
import { identify, type Server } from "../server";
import type { FromPage, ToPage } from "./messages";
import { page } from "./page";

export class Preview {
  private static readonly open = new Map<vscode.TextDocument, Preview>();

  private readonly document: vscode.TextDocument;
  private readonly panel: vscode.WebviewPanel;
  private readonly edits = new Queue();
  private readonly updates = new Queue();
  private isUpdateWaiting = false;
  private isClosed = false;
  private heatMap = false;
  private isPictureStale = true;
  private shownMaze: number | undefined;

  static show(server: Server, extension: vscode.Uri, editor: vscode.TextEditor): void {
    const existing = Preview.open.get(editor.document);
    existing?.panel.reveal(undefined, true);
    Preview.open.set(editor.document, existing ?? new Preview(server, extension, editor));
  }

  private constructor(
    private readonly server: Server,
    extension: vscode.Uri,
    private editor: vscode.TextEditor,
  ) {
    this.document = editor.document;
    const assets = vscode.Uri.joinPath(extension, "dist");
    this.panel = vscode.window.createWebviewPanel(
      "maze.preview",
      `Preview ${path.basename(this.document.fileName)}`,
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, localResourceRoots: [assets] },
    );
    this.panel.webview.html = page(this.panel.webview, assets);

    const subscriptions = vscode.Disposable.from(
      this.panel.webview.onDidReceiveMessage((message: FromPage) =>
        this.receive(message).catch(showError),
      ),
      server.onDidAnalyse((uri) => {
        if (uri.toString() === this.document.uri.toString()) {
          this.redraw();
        }
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration("maze.livePath")) {
          this.redraw();
        }
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (textEditor.document === this.document) {
          this.editor = textEditor;
          this.requestUpdate();
        }
      }),
      vscode.workspace.onDidCloseTextDocument((closed) => {
        if (closed === this.document) {
          this.panel.dispose();
        }
      }),
    );
    this.panel.onDidDispose(() => {
      this.isClosed = true;
      Preview.open.delete(this.document);
      subscriptions.dispose();
    });
  }

  private async receive(message: FromPage): Promise<void> {
    const textDocument = identify(this.document);
    switch (message.type) {
      case "ready":
      case "heatMap":
        this.heatMap = message.heatMap;
        this.redraw();
        return;
      case "stroke":
        await this.edits
          .add(() =>
            applyFresh(this.document, () =>
              this.server.request("maze/stroke", { textDocument, ...message }),
            ),
          )
          // The page shows the stroke at once, and must drop it even where it changed nothing.
          .finally(() => {
            this.redraw();
          });
        return;
      case "reveal": {
        const range = await this.server.request("maze/rangeOf", { textDocument, ...message });
        if (range) {
          await this.focusText(toRange(range));
        }
        return;
      }
      case "undo":
      case "redo":
        await this.edits.add(async () => {
          await this.focusText();
          await vscode.commands.executeCommand(message.type);
        });
    }
  }

  private async focusText(selection?: vscode.Range): Promise<void> {
    const viewColumn = this.editor.viewColumn ?? vscode.ViewColumn.One;
    await vscode.window.showTextDocument(this.document, { viewColumn, selection });
  }

  private redraw(): void {
    this.requestUpdate(true);
  }

  /** At most one update runs and one waits, however fast the text or the cursor changes. */
  private requestUpdate(isPictureStale = false): void {
    this.isPictureStale ||= isPictureStale;
    if (this.isUpdateWaiting) {
      return;
    }
    this.isUpdateWaiting = true;
    this.updates
      .add(() => {
        this.isUpdateWaiting = false;
        return this.update();
      })
      .catch((error: unknown) => {
        this.shownMaze = undefined;
        if (!isOutdated(error)) {
          this.post({ type: "nothing", reason: messageOf(error) });
        }
      });
  }

  private async update(): Promise<void> {
    if (this.isClosed || !this.panel.visible) {
      return;
    }
    const isStale = this.isPictureStale;
    this.isPictureStale = false;
    const at = {
      textDocument: identify(this.document),
      position: fromPosition(this.editor.selection.start),
    };
    const cursor = await this.server.request("maze/cellAt", at);
    if (isStale || cursor?.maze !== this.shownMaze) {
      const picture = await this.server.request("maze/preview", {
        ...at,
        livePath: showsLivePath(),
        heatMap: this.heatMap,
      });
      this.shownMaze = picture?.maze;
      if (picture) {
        this.post({ type: "picture", picture });
      }
    }
    this.post({ type: "cursor", cell: cursor?.cell ?? null });
  }

  private post(message: ToPage): void {
    if (!this.isClosed) {
      void this.panel.webview.postMessage(message);
    }
  }
}
