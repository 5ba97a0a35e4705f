// Draw mode: typing replaces cells, so rows never shift. Each document has its own switch.

import * as vscode from "vscode";

import { isMaze, mazeCommand, showError } from "./commands";
import { Queue, applyFresh, fromPosition, toPosition } from "./edits";
import type { Key } from "./protocol";
import { identify, type Server } from "./server";

export class DrawMode implements vscode.Disposable {
  private readonly drawnIn = new Set<vscode.TextDocument>();
  private readonly status = vscode.window.createStatusBarItem(
    "maze.drawMode",
    vscode.StatusBarAlignment.Right,
    101,
  );
  private readonly keys = new Queue();
  /** Only one extension can own `type`, so we hold it only while the active editor is drawn in. */
  private typing: vscode.Disposable | undefined;
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly server: Server) {
    this.status.name = "Maze draw mode";
    this.status.command = "maze.toggleDrawMode";
    this.status.tooltip = "In draw mode, typing replaces the cell under the cursor";
    const update = (): void => {
      this.update();
    };
    this.subscriptions = vscode.Disposable.from(
      this.status,
      mazeCommand("maze.toggleDrawMode", ({ document }) => {
        if (!this.drawnIn.delete(document)) {
          this.drawnIn.add(document);
        }
        this.update();
      }),
      vscode.commands.registerCommand("maze.drawKey", (key: "backspace" | "delete" | "tab") =>
        key === "tab"
          ? this.keys.add(async () => vscode.commands.executeCommand("cursorRight"))
          : this.press(key, key === "delete" ? "deleteRight" : "deleteLeft"),
      ),
      vscode.window.onDidChangeActiveTextEditor(update),
      vscode.workspace.onDidOpenTextDocument(update),
      vscode.workspace.onDidCloseTextDocument((document) => {
        this.drawnIn.delete(document);
        this.update();
      }),
    );
    this.update();
  }

  dispose(): void {
    this.typing?.dispose();
    this.subscriptions.dispose();
  }

  private update(): void {
    const document = vscode.window.activeTextEditor?.document;
    const isOn =
      document !== undefined && this.drawnIn.has(document) && this.takeOverTyping(document);
    if (!isOn) {
      this.typing?.dispose();
      this.typing = undefined;
    }
    void vscode.commands.executeCommand("setContext", "maze.drawing", isOn);
    this.status.text = isOn ? "$(edit) Draw: on" : "Draw: off";
    this.status.backgroundColor = isOn
      ? new vscode.ThemeColor("statusBarItem.warningBackground")
      : undefined;
    if (document && isMaze(document)) {
      this.status.show();
    } else {
      this.status.hide();
    }
  }

  private takeOverTyping(document: vscode.TextDocument): boolean {
    try {
      this.typing ??= vscode.commands.registerCommand("type", ({ text }: { text: string }) =>
        Promise.all(
          Array.from(text, (symbol) =>
            this.press(symbol === "\n" ? "enter" : { symbol }, "default:type", { text: symbol }),
          ),
        ),
      );
      return true;
    } catch {
      this.drawnIn.delete(document);
      void vscode.window.showWarningMessage(
        "Maze: another extension, such as a Vim mode, handles typing, so draw mode is off. " +
          "Use that extension's replace mode, or Maze: Toggle walls.",
      );
      return false;
    }
  }

  /** Outside a maze's rows, the key runs its `usual` command. */
  private press(key: Key, usual: string, ...args: unknown[]): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    const run = async (): Promise<void> => {
      const answer =
        editor && this.drawnIn.has(editor.document)
          ? await applyFresh(editor.document, () =>
              this.server.request("maze/typeOver", {
                textDocument: identify(editor.document),
                cursors: editor.selections.map(({ start }) => fromPosition(start)),
                key,
              }),
            )
          : null;
      if (editor && answer?.cursors) {
        editor.selections = answer.cursors
          .map(toPosition)
          .map((at) => new vscode.Selection(at, at));
        editor.revealRange(editor.selection);
      } else if (editor === vscode.window.activeTextEditor) {
        await vscode.commands.executeCommand(usual, ...args);
      }
    };
    return this.keys.add(run).catch(showError);
  }
}
