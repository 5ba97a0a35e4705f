// Maze: Pick the ends. The user clicks the start and then the goal, and the server saves the two.

import * as vscode from "vscode";
import type { Position } from "vscode-languageclient";

import type { MazeEditor } from "./activeMaze";
import { saveReading } from "./changeReading";
import { fromPosition } from "./positions";
import { identify, type Server } from "./server";

interface ClickedCell {
  /** Where the clicked cell's maze begins. */
  maze: Position;
  /** The clicked cell, as `ROW,COLUMN`. */
  cell: string;
}

export async function pickEnds(server: Server, editor: MazeEditor): Promise<void> {
  const { document } = editor;
  const { version } = document;
  const start = await askForCell(server, editor, "Click the start of the maze.");
  const goal = start && (await askForCell(server, editor, "Now click the goal."));
  if (!start || !goal) {
    return;
  }
  if (document.version !== version) {
    throw new Error("the text changed meanwhile, so the ends were not saved.");
  }
  if (start.maze.line !== goal.maze.line || start.maze.character !== goal.maze.character) {
    throw new Error("the start and the goal must be in the same maze.");
  }
  await saveReading(server, {
    uri: identify(document).uri,
    position: start.maze,
    settings: { start: start.cell, goal: goal.cell },
    amends: true,
  });
}

/** Waits for a click on a cell. Returns `undefined` if the user cancels, or turns to another editor. */
async function askForCell(
  server: Server,
  editor: MazeEditor,
  title: string,
): Promise<ClickedCell | undefined> {
  const location = vscode.ProgressLocation.Notification;
  const clicked = await vscode.window.withProgress(
    { location, title, cancellable: true },
    (_, cancellation) => nextClick(editor, cancellation),
  );
  if (!clicked) {
    return undefined;
  }
  const readings = await server.request("maze/readings", {
    textDocument: identify(editor.document),
    position: fromPosition(clicked),
    lens: undefined,
  });
  if (!readings?.cell) {
    throw new Error("that is no cell of a maze, so the ends were not saved.");
  }
  return { maze: readings.position, cell: readings.cell };
}

function nextClick(
  editor: MazeEditor,
  cancellation: vscode.CancellationToken,
): Promise<vscode.Position | undefined> {
  // A click shows only as a change of the selection, so one at the cursor would go unseen.
  const { document } = editor;
  const end = document.lineAt(document.lineCount - 1).range.end;
  editor.selection = new vscode.Selection(document.positionAt(document.offsetAt(end) - 1), end);
  return new Promise((resolve) => {
    const finish = (position?: vscode.Position): void => {
      listeners.dispose();
      resolve(position);
    };
    const listeners = vscode.Disposable.from(
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections: [first], kind }) => {
        const isClick = kind === vscode.TextEditorSelectionChangeKind.Mouse && first?.isEmpty;
        if (isClick && textEditor.document === document) {
          finish(first.active);
        }
      }),
      vscode.window.onDidChangeActiveTextEditor((active) => {
        if (active && active.document !== document) {
          finish();
        }
      }),
      cancellation.onCancellationRequested(() => {
        finish();
      }),
    );
  });
}
