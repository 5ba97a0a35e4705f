// Insert path, Clear path and Toggle walls.

import * as vscode from "vscode";

import { mazeCommand } from "./commands";
import { applyFresh, fromPosition, fromRange } from "./edits";
import { identify, type Server } from "./server";

export function registerEditCommands(server: Server): vscode.Disposable {
  const onMazeAtCursor = (command: string) => async (editor: vscode.TextEditor) => {
    const target = {
      ...identify(editor.document),
      position: fromPosition(editor.selection.active),
    };
    await server.request("workspace/executeCommand", { command, arguments: [target] });
  };
  return vscode.Disposable.from(
    mazeCommand("maze.insertPath", onMazeAtCursor("maze.lsp.insertPath")),
    mazeCommand("maze.clearPath", onMazeAtCursor("maze.lsp.clearPath")),
    mazeCommand("maze.toggleWalls", async (editor) => {
      await applyFresh(editor.document, () =>
        server.request("maze/toggleWalls", {
          textDocument: identify(editor.document),
          selections: editor.selections.map(fromRange),
        }),
      );
    }),
  );
}
