// Maze: Export picture.

import * as vscode from "vscode";
import { ResponseError } from "vscode-languageclient";

import { baseName, isFile } from "./documents";
import { asPlainText } from "./notifications";
import { identify, type Server } from "./server";

/** The save dialog asks about one file. The server names the others that it would replace. */
interface Refusal {
  existing?: string[];
}

/** What a picture can show. In a worksheet, `path` adds an answer key at the end. */
const CONTENTS = [
  { label: "The maze with its path", path: true, heatMap: false, isWorksheet: false },
  { label: "The maze alone", path: false, heatMap: false, isWorksheet: false },
  { label: "The path on a heat map", path: true, heatMap: true, isWorksheet: false },
  { label: "The heat map alone", path: false, heatMap: true, isWorksheet: false },
  { label: "A PDF worksheet with a key", path: true, heatMap: false, isWorksheet: true },
  { label: "A PDF worksheet alone", path: false, heatMap: false, isWorksheet: true },
];

export async function exportPicture(server: Server, document: vscode.TextDocument): Promise<void> {
  const contents = await vscode.window.showQuickPick(CONTENTS, { title: "Export picture" });
  if (!contents) {
    return;
  }
  const settings = vscode.workspace.getConfiguration("maze.export", document);
  const name = baseName(document.uri.path).replace(/(?<=.)\.[^.]*$/, "");
  const workspace = vscode.workspace.workspaceFolders?.[0]?.uri;
  const folder = isFile(document.uri) ? vscode.Uri.joinPath(document.uri, "..") : workspace;
  const output = await vscode.window.showSaveDialog({
    defaultUri:
      folder && vscode.Uri.joinPath(folder, name + (contents.isWorksheet ? ".pdf" : ".svg")),
    filters: contents.isWorksheet ? { PDF: ["pdf"] } : { Picture: ["svg", "png", "txt"] },
  });
  if (!output) {
    return;
  }
  const write = (replace: string[]): Promise<string[]> =>
    server.request("maze/export", {
      textDocument: identify(document),
      output: output.toString(),
      path: contents.path,
      heatMap: contents.heatMap,
      thin: settings.get("thinWalls") === true,
      letterPaper: settings.get("paper") === "letter",
      font: fontOf(settings.get("font", ""), workspace),
      replace,
    });
  const written = await write([]).catch(async (error: unknown) => {
    const existing =
      error instanceof ResponseError ? (error.data as Refusal | undefined)?.existing : undefined;
    if (!existing) {
      throw error;
    }
    const question = `Replace ${named(existing)}?`;
    const detail = "Each maze of this file gets a numbered picture.";
    const answer = await vscode.window.showWarningMessage(
      question,
      { modal: true, detail },
      "Replace",
    );
    return answer ? write(existing) : undefined;
  });
  if (written) {
    void vscode.window.showInformationMessage(`Maze: wrote ${named(written)}.`);
  }
}

function named(files: string[]): string {
  const first = asPlainText(baseName(files[0] ?? ""));
  return files.length > 1 ? `${first} and ${files.length - 1} more` : first;
}

/** The setting is a whole path, or one from the workspace's folder. */
function fontOf(setting: string, workspace: vscode.Uri | undefined): string | undefined {
  if (setting === "") {
    return undefined;
  }
  const isWhole = /^([a-z]:)?[\\/]/i.test(setting);
  return (
    isWhole || !workspace ? vscode.Uri.file(setting) : vscode.Uri.joinPath(workspace, setting)
  ).toString();
}
