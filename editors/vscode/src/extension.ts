// The extension draws what the server tells it, and holds no maze logic.

import * as vscode from "vscode";

import { adoptMazes } from "./adoption";
import { registerAppearanceCommands } from "./appearance";
import { command, mazeCommand } from "./commands";
import { DrawMode } from "./drawMode";
import { registerEditCommands } from "./editCommands";
import { exportPicture } from "./exportPicture";
import { Highlights } from "./highlights";
import { newMaze } from "./newMaze";
import { Preview } from "./preview/panel";
import { registerSelectionCommand } from "./selection";
import { Server } from "./server";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = new Server(context.extensionPath);
  running = server;
  context.subscriptions.push(
    server,
    new Highlights(server),
    new DrawMode(server),
    adoptMazes(server, context.workspaceState),
    registerAppearanceCommands(),
    registerEditCommands(server),
    registerSelectionCommand(),
    command("maze.new", () => newMaze(server)),
    command("maze.restartServer", () => server.restart()),
    command("maze.showLog", () => {
      server.log.show();
    }),
    mazeCommand("maze.exportPicture", (editor) => exportPicture(server, editor.document)),
    mazeCommand("maze.openPreview", (editor) => {
      Preview.show(server, context.extensionUri, editor);
    }),
  );
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
