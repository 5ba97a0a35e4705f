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
