// The extension draws what the server tells it, and holds no maze logic.

import * as vscode from "vscode";
import { Position } from "vscode-languageclient";

import { ActiveMaze } from "./activeMaze";
import { Adoption } from "./adoption";
import { registerAppearanceCommands } from "./appearance";
import { changeReading } from "./changeReading";
import { command, mazeCommand, rehearse } from "./commands";
import { DrawMode } from "./draw/mode";
import { registerEditCommands } from "./editCommands";
import { registerEdits } from "./edits";
import { exportPicture } from "./exportPicture";
import { Highlights } from "./highlights";
import { watchHosts } from "./hosts";
import { importPicture } from "./importPicture";
import { newMaze } from "./newMaze";
import { pickEnds } from "./pickEnds";
import type { Services } from "./preview/panel";
import { registerPreview } from "./preview/register";
import { Server, type MakeClient } from "./server";
import { copyPath, solveSelection } from "./textCommands";

let running: Server | undefined;

/** Called by the entry point for the desktop, or by that for the browser. */
export function start(context: vscode.ExtensionContext, makeClient: MakeClient): Services {
  const server = new Server(makeClient);
  running = server;
  const activeMaze = new ActiveMaze(server);
  const drawMode = new DrawMode(server, context.workspaceState, activeMaze);
  const services = { server, activeMaze, drawMode, extension: context.extensionUri };
  context.subscriptions.push(
    server,
    activeMaze,
    drawMode,
    new Highlights(server),
    new Adoption(server, context.workspaceState),
    watchHosts(server),
    registerAppearanceCommands(context.globalState),
    registerEditCommands(server, activeMaze, drawMode),
    registerPreview(services),
    registerEdits(),
    command("maze.solveSelection", solveSelection),
    mazeCommand(activeMaze, "maze.copyPath", (editor) => copyPath(server, editor)),
    command("maze.new", () => newMaze(server)),
    command("maze.importPicture", (picture) => importPicture(server, picture)),
    command("maze.restartServer", () => server.restart()),
    command("maze.showLog", () => {
      server.log.show();
    }),
    mazeCommand(activeMaze, "maze.changeReading", (editor, position, lens) =>
      changeReading(server, editor, Position.is(position) ? position : undefined, lens),
    ),
    mazeCommand(activeMaze, "maze.pickEnds", (editor) => pickEnds(server, editor)),
    mazeCommand(activeMaze, "maze.exportPicture", (editor) =>
      exportPicture(server, editor.document),
    ),
  );
  rehearse("maze.toggleWalls");
  return services;
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
