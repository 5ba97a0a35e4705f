// Maze: Solve selection, and Maze: Copy path.

import * as vscode from "vscode";

import type { MazeEditor } from "./activeMaze";
import { fromPosition } from "./positions";
import { identify, type Server } from "./server";

const LONGEST_SAMPLE = 60;

/** Opens the selected text as a maze of its own, so that the file stays as it is. */
export async function solveSelection(): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (!editor || editor.selection.isEmpty) {
    throw new Error("select the rows of a maze first.");
  }
  const { start, end } = editor.selection;
  // The first row keeps its place above the others, wherever in its line the selection begins.
  const before = editor.document.lineAt(start).text.slice(0, start.character);
  const indentation = /^\s*(\/\/)?\s*$/.test(before) ? before : "";
  const selected = indentation + editor.document.getText(new vscode.Range(start, end));
  const content = selected.replace(/^[ \t]*\/\//gm, "");
  const document = await vscode.workspace.openTextDocument({ language: "maze", content });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
}

export async function copyPath(server: Server, { document, selection }: MazeEditor): Promise<void> {
  const at = { textDocument: identify(document), position: fromPosition(selection.active) };
  const forms = (await server.request("maze/pathAsText", at)) ?? [];
  const items = forms.map(([label, text]) => ({
    label,
    description: text.slice(0, LONGEST_SAMPLE),
    text,
  }));
  const item = await vscode.window.showQuickPick(items, { title: "Copy path" });
  if (item) {
    await vscode.env.clipboard.writeText(item.text);
  }
}
