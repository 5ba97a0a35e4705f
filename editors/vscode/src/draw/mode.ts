// Draw mode: typing replaces cells, so rows never shift. Each document has its own switch.

import * as vscode from "vscode";

import type { ActiveMaze } from "../activeMaze";
import { mazeCommand } from "../commands";
import { isMaze } from "../documents";
import type { Server } from "../server";
import { Drawing } from "./drawing";
import type { BoundKey } from "./keys";

/** The documents in draw mode, kept so that a reload of the window does not switch it off. */
const DRAWN = "maze.drawn";

export class DrawMode implements vscode.Disposable {
  private readonly drawings = new Map<vscode.TextDocument, Drawing>();
  private readonly status = vscode.window.createStatusBarItem(
    "maze.drawMode",
    vscode.StatusBarAlignment.Right,
    101,
  );
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly memory: vscode.Memento,
    activeMaze: ActiveMaze,
  ) {
    this.status.name = "Maze draw mode";
    this.status.command = "maze.toggleDrawMode";
    this.status.tooltip = "In draw mode, typing replaces the cell under the cursor";
    const resume = (document: vscode.TextDocument): void => {
      this.switchTo(
        document,
        isMaze(document) && this.remembered.includes(document.uri.toString()),
      );
    };
    this.subscriptions = vscode.Disposable.from(
      this.status,
      mazeCommand(activeMaze, "maze.toggleDrawMode", async ({ document }) => {
        if (!isMaze(document)) {
          throw new Error("draw mode is for maze files. Paint this maze in the preview.");
        }
        await this.drawings.get(document)?.settled();
        this.switchTo(document, !this.drawings.has(document));
      }),
      vscode.commands.registerCommand("maze.drawKey", (key: BoundKey) => {
        this.active?.press(key);
      }),
      vscode.workspace.onDidChangeTextDocument((event) => {
        this.drawings.get(event.document)?.noteChange(event);
      }),
      vscode.window.onDidChangeTextEditorSelection((event) => {
        this.drawings.get(event.textEditor.document)?.noteSelections(event);
      }),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        if (editor) {
          this.drawings.get(editor.document)?.noteFocus(editor);
        }
        this.showStatus();
      }),
      // A maze that is saved under a new name becomes another document.
      vscode.workspace.onDidSaveTextDocument((saved) => {
        const isSource = (drawn: vscode.TextDocument): boolean =>
          drawn.isDirty && drawn.getText().trimEnd() === saved.getText().trimEnd();
        if (isMaze(saved) && [...this.drawings.keys()].some(isSource)) {
          this.switchTo(saved, true);
        }
      }),
      vscode.workspace.onDidOpenTextDocument(resume),
      vscode.workspace.onDidCloseTextDocument((document) => {
        this.switchTo(document, false);
      }),
    );
    vscode.workspace.textDocuments.forEach(resume);
  }

  dispose(): void {
    vscode.Disposable.from(this.subscriptions, ...this.drawings.values()).dispose();
  }

  /** Queues a key behind those before it. Returns false where the document is not in draw mode. */
  take(document: vscode.TextDocument, key: BoundKey): boolean {
    this.drawings.get(document)?.press(key);
    return this.drawings.has(document);
  }

  /** Undoes or redoes in the active editor. Draw mode has a history of its own. */
  async travel(direction: "undo" | "redo"): Promise<void> {
    if (this.active) {
      this.active.press(direction);
    } else {
      await vscode.commands.executeCommand(direction);
    }
  }

  private get active(): Drawing | undefined {
    const document = vscode.window.activeTextEditor?.document;
    return document && this.drawings.get(document);
  }

  private get remembered(): string[] {
    return this.memory.get(DRAWN, []);
  }

  private switchTo(document: vscode.TextDocument, isOn: boolean): void {
    if (isOn !== this.drawings.has(document)) {
      const uri = document.uri.toString();
      const others = this.remembered.filter((other) => other !== uri);
      void this.memory.update(DRAWN, isOn ? [uri, ...others] : others);
      if (isOn) {
        this.drawings.set(document, new Drawing(this.server, document));
      } else {
        this.drawings.get(document)?.dispose();
        this.drawings.delete(document);
      }
      // The key bindings test this list, so they switch with the focus and need not wait for us.
      const paths = [...this.drawings.keys()].flatMap(({ uri }) => [uri.path, uri.fsPath]);
      void vscode.commands.executeCommand("setContext", "maze.drawnFiles", paths);
    }
    this.showStatus();
  }

  private showStatus(): void {
    const document = vscode.window.activeTextEditor?.document;
    const isOn = this.active !== undefined;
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
}
