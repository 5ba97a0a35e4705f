// Insert path, Clear path and Toggle walls.

import * as vscode from "vscode";

import type { ActiveMaze, MazeEditor } from "./activeMaze";
import { mazeCommand } from "./commands";
import { applyFresh, fromPosition, fromRange } from "./edits";
import { identify, type Server } from "./server";

export function registerEditCommands(server: Server, activeMaze: ActiveMaze): vscode.Disposable {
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
      await applyFresh(editor.document, () =>
        server.request("maze/toggleWalls", {
          textDocument: identify(editor.document),
          selections: editor.selections.map(fromRange),
        }),
      );
    }),
  );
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
      throw new Error("put the cursor in an open area with walls round it, in a file of up to 256 KB.");
    }
    return { version, edits: action.edit.get(document.uri) };
  });
}
