// The entry point where the extension runs in a browser, with the WebAssembly server.

import * as vscode from "vscode";
// It tells the client library that it is in a browser.
import "vscode-languageclient/browser";

import { browserThread } from "../../wasm/browserThread";
import { start } from "../extension";
import { WasmClient } from "./wasmClient";

export { deactivate } from "../extension";

export function activate(context: vscode.ExtensionContext): void {
  // No process can start here, so the commands that run a solver are hidden.
  void vscode.commands.executeCommand("setContext", "maze.lacksProgram", true);
  start(context, async (log, options) => {
    // The extension's files may have another origin than its host, from which no worker may start.
    const file = vscode.Uri.joinPath(context.extensionUri, "dist/browserWorker.js");
    const code = new TextDecoder().decode(await vscode.workspace.fs.readFile(file));
    const script = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    return WasmClient.load(context.extensionUri, browserThread(script), log, options);
  });
}
