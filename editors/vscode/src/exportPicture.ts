// Maze: Export picture.

import { homedir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";

import { asPlainText } from "./commands";
import { identify, type Server } from "./server";

const CONTENTS = [
  { label: "The maze with its path", path: true, heatMap: false },
  { label: "The maze alone", path: false, heatMap: false },
  { label: "The path on a heat map", path: true, heatMap: true },
  { label: "The heat map alone", path: false, heatMap: true },
];

export async function exportPicture(server: Server, document: vscode.TextDocument): Promise<void> {
  const contents = await vscode.window.showQuickPick(CONTENTS, { title: "Export picture" });
  if (!contents) {
    return;
  }
  const source = path.parse(document.fileName);
  const workspace = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
  const folder = document.uri.scheme === "file" ? source.dir : (workspace ?? homedir());
  const output = await vscode.window.showSaveDialog({
    defaultUri: vscode.Uri.file(path.join(folder, `${source.name}.svg`)),
    filters: { Picture: ["svg", "png", "txt"] },
  });
  if (!output) {
    return;
  }
  const written = await server.request("maze/export", {
    textDocument: identify(document),
    output: output.fsPath,
    path: contents.path,
    heatMap: contents.heatMap,
  });
  const first = asPlainText(path.basename(written[0] ?? ""));
  const others = written.length > 1 ? ` and ${written.length - 1} more` : "";
  void vscode.window.showInformationMessage(`Maze: wrote ${first}${others}.`);
}
