// The preview's panel. It shows the maze under the cursor, and turns strokes into edits of the text.

import * as vscode from "vscode";

import type { ActiveMaze, MazeEditor } from "../activeMaze";
import { showsLivePath } from "../appearance";
import { baseName } from "../documents";
import { showError } from "../notifications";
import type { DrawMode } from "../draw/mode";
import { applyFresh, openDocument } from "../edits";
import { fromPosition, toRange } from "../positions";
import { Queue } from "../queue";
import { identify, type Server } from "../server";
import { Feed, type Subject } from "./feed";
import type { FromPage, ToPage } from "./messages";
import { page } from "./page";
import { solverRouteIn } from "./solverRoute";

export interface Services {
  server: Server;
  activeMaze: ActiveMaze;
  drawMode: DrawMode;
  extension: vscode.Uri;
}

export class Preview implements vscode.Disposable {
  private readonly edits = new Queue();
  private readonly feed: Feed;
  private readonly subscriptions: vscode.Disposable;
  private isClosed = false;

  constructor(
    private readonly services: Services,
    private readonly panel: vscode.WebviewPanel,
  ) {
    const assets = vscode.Uri.joinPath(services.extension, "dist");
    panel.webview.options = { enableScripts: true, localResourceRoots: [assets] };
    const asset = (name: string): string =>
      panel.webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
    panel.webview.html = page(asset, panel.webview.cspSource);
    this.feed = new Feed(
      services.server,
      () => this.subject(),
      (message) => {
        this.post(message);
      },
    );
    this.subscriptions = vscode.Disposable.from(
      // In order, so that saving or undoing comes after the stroke before it.
      panel.webview.onDidReceiveMessage((message: FromPage) =>
        this.edits.add(() => this.receive(message)).catch(showError),
      ),
      services.server.onDidAnalyse((uri) => {
        if (uri.toString() === services.activeMaze.editor?.document.uri.toString()) {
          this.feed.redraw();
        }
      }),
      services.activeMaze.onDidChange(() => {
        this.feed.followCursor();
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration("maze.livePath")) {
          this.feed.redraw();
        }
      }),
    );
  }

  dispose(): void {
    this.isClosed = true;
    this.subscriptions.dispose();
  }

  private async receive(message: FromPage): Promise<void> {
    const { server, activeMaze, drawMode } = this.services;
    const { editor } = activeMaze;
    switch (message.type) {
      case "ready":
      case "lostPicture":
      case "watch":
      case "play":
      case "heatMap":
        this.feed.receive(message);
        return;
      case "stroke":
      case "moveEnd":
        // The page shows the stroke at once, and must drop it even where it changed nothing.
        await this.paint(message).finally(() => {
          this.feed.redraw();
        });
        return;
      case "reveal":
        if (editor) {
          const range = await server.request("maze/rangeOf", {
            textDocument: identify(editor.document),
            ...message,
          });
          await focusText(editor, range ? toRange(range) : undefined);
        }
        return;
      case "undo":
      case "redo":
        if (editor) {
          await focusText(editor);
          await drawMode.travel(message.type);
        }
        return;
      case "save":
        await editor?.document.save();
        return;
      case "insertPath":
        await vscode.commands.executeCommand("maze.insertPath");
        return;
      case "export":
        // Not awaited: its questions may stay open, and painting goes on meanwhile.
        void vscode.commands.executeCommand("maze.exportPicture");
    }
  }

  /** A stroke belongs to the document that it was drawn on, though another may be active by now. */
  private async paint(stroke: Extract<FromPage, { type: "stroke" | "moveEnd" }>): Promise<void> {
    const document = openDocument(stroke.uri);
    if (document) {
      const { server } = this.services;
      const textDocument = identify(document);
      await applyFresh(document, () =>
        stroke.type === "stroke"
          ? server.request("maze/stroke", { textDocument, ...stroke })
          : server.request("maze/moveEnd", { textDocument, ...stroke }),
      );
    }
  }

  private subject(): Subject | undefined {
    if (this.isClosed || !this.panel.visible) {
      return undefined;
    }
    const { editor } = this.services.activeMaze;
    if (!editor) {
      this.panel.title = "Preview";
      throw new Error("Open a maze to see it here.");
    }
    this.panel.title = `Preview ${baseName(editor.document.uri.path)}`;
    const solver = solverRouteIn(editor.document);
    return {
      solver,
      textDocument: identify(editor.document),
      position: fromPosition(editor.selection.start),
      livePath: showsLivePath() || solver !== undefined,
    };
  }

  private post(message: ToPage): void {
    if (!this.isClosed) {
      void this.panel.webview.postMessage(message);
    }
  }
}

async function focusText(
  { document, viewColumn }: MazeEditor,
  selection?: vscode.Range,
): Promise<void> {
  await vscode.window.showTextDocument(document, {
    viewColumn: viewColumn ?? vscode.ViewColumn.One,
    selection,
  });
}
