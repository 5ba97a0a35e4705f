// The entry point where the extension runs in Node.js: a native server, or else the WebAssembly one.

import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

import { nodeThread } from "../../wasm/nodeThread";
import { start } from "../extension";
import { registerSolverCommands } from "../solver/commands";
import { locateServer } from "./locateServer";
import { WasmClient } from "./wasmClient";

export { deactivate } from "../extension";

export function activate(context: vscode.ExtensionContext): void {
  const services = start(context, async (log, options) => {
    const command = await locateServer(context.extensionPath, log);
    await vscode.commands.executeCommand("setContext", "maze.lacksProgram", command === undefined);
    if (command !== undefined) {
      return new LanguageClient("maze", "Maze", { command, args: ["lsp"] }, options);
    }
    const startThread = nodeThread(context.asAbsolutePath("dist/nodeWorker.js"));
    return WasmClient.load(context.extensionUri, startThread, log, options);
  });
  const locate = (): Promise<string | undefined> =>
    locateServer(context.extensionPath, services.server.log);
  context.subscriptions.push(registerSolverCommands(services, locate));
}
