// Which maze the user is working on. The preview shows it, and the commands act on it.

import * as vscode from "vscode";

import { holdsMazes } from "./documents";
import type { Server } from "./server";

/** The part of an editor that stays of use when it is hidden, as behind the preview. */
export type MazeEditor = Pick<
  vscode.TextEditor,
  "document" | "selection" | "selections" | "viewColumn"
>;

export class ActiveMaze implements vscode.Disposable {
  private latest: MazeEditor | undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires when it is another document, or the cursor has moved. */
  readonly onDidChange = this.changed.event;
  private readonly subscriptions: vscode.Disposable;

  constructor(server: Server) {
    const update = (): void => {
      this.update();
    };
    this.subscriptions = vscode.Disposable.from(
      this.changed,
      // A file of code is found to hold a maze some time after it opens.
      server.onDidAnalyse(update),
      vscode.window.onDidChangeActiveTextEditor(update),
      vscode.window.onDidChangeVisibleTextEditors(update),
      vscode.window.onDidChangeTextEditorSelection(update),
      vscode.workspace.onDidOpenTextDocument(update),
      vscode.workspace.onDidCloseTextDocument(update),
    );
    this.update();
  }

  /** The maze that had the focus last, for as long as it is open. */
  get editor(): MazeEditor | undefined {
    return this.latest;
  }

  /** After a reload, a maze behind the preview has no editor yet. */
  async resume(uri: vscode.Uri): Promise<void> {
    const document = await vscode.workspace.openTextDocument(uri);
    const selection = new vscode.Selection(0, 0, 0, 0);
    this.latest ??= { document, selection, selections: [selection], viewColumn: undefined };
    this.update();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private update(): void {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    const before = this.latest;
    this.latest = [activeTextEditor, before, ...visibleTextEditors].find(
      (editor) => editor && !editor.document.isClosed && holdsMazes(editor.document),
    );
    if (before ?? this.latest) {
      this.changed.fire();
    }
  }
}
