// Insert path, Clear path, Fill with a maze and Toggle walls.

import * as vscode from "vscode";
import type { Range } from "vscode-languageclient";

import type { ActiveMaze, MazeEditor } from "./activeMaze";
import { mazeCommand } from "./commands";
import type { DrawMode } from "./draw/mode";
import { shifted } from "./draw/text";
import { changesIn } from "./draw/typing";
import { applyFresh } from "./edits";
import { fromPosition, fromRange } from "./positions";
import { identify, type Server } from "./server";

export function registerEditCommands(
  server: Server,
  activeMaze: ActiveMaze,
  drawMode: DrawMode,
): vscode.Disposable {
  const editPath = (clear: boolean) => async (editor: MazeEditor) => {
    await applyFresh(editor.document, async () => {
      const answer = await server.request("maze/pathEdits", {
        textDocument: identify(editor.document),
        position: fromPosition(editor.selection.active),
        clear,
      });
      if (answer?.notice === undefined) {
        return answer;
      }
      void vscode.window.showInformationMessage(answer.notice);
      return null;
    });
  };
  return vscode.Disposable.from(
    mazeCommand(activeMaze, "maze.insertPath", editPath(false)),
    mazeCommand(activeMaze, "maze.clearPath", editPath(true)),
    mazeCommand(activeMaze, "maze.fill", fill),
    mazeCommand(activeMaze, "maze.toggleWalls", async (editor) => {
      if (!drawMode.take(editor.document, "toggle")) {
        await toggleWalls(server, editor);
      }
    }),
  );
}

/** Toggles the cells that are selected now, wherever the cursor or the text has gone when the edit is made. */
async function toggleWalls(server: Server, { document, selections }: MazeEditor): Promise<void> {
  let spans = selections.map(({ start, end }) => [start, end].map((at) => document.offsetAt(at)));
  const following = vscode.workspace.onDidChangeTextDocument((event) => {
    if (event.document === document) {
      const changes = changesIn(event);
      spans = spans.map((span) => span.map((offset) => shifted(offset, changes)));
    }
  });
  const rangeOf = ([start = 0, end = 0]: number[]): Range =>
    fromRange(new vscode.Range(document.positionAt(start), document.positionAt(end)));
  await applyFresh(document, () =>
    server.request("maze/toggleWalls", {
      textDocument: identify(document),
      selections: spans.map(rangeOf),
    }),
  ).finally(() => {
    following.dispose();
  });
}

/** Takes the server's code action, which other editors list among their refactorings. */
async function fill({ document, selection }: MazeEditor): Promise<void> {
  await applyFresh(document, async () => {
    const { version } = document;
    const [action] = await vscode.commands.executeCommand<vscode.CodeAction[]>(
      "vscode.executeCodeActionProvider",
      document.uri,
      selection,
      "refactor.rewrite.fill",
    );
    if (!action?.edit) {
      throw new Error(
        "put the cursor in an open area with walls round it, in a file of up to 256 KB.",
      );
    }
    return { version, edits: action.edit.get(document.uri) };
  });
}
