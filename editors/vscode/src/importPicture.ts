// Maze: Import picture.

import * as vscode from "vscode";

import { toBase64 } from "./base64";
import type { Server } from "./server";

/** The largest picture. Encoded in base64, it must still fit in one message to the server. */
const MOST_BYTES = 128 << 20;

/** `picture` is given where the command comes from the Explorer's menu. */
export async function importPicture(server: Server, picture: unknown): Promise<void> {
  const file = picture instanceof vscode.Uri ? picture : await askForPicture();
  if (!file) {
    return;
  }
  if ((await vscode.workspace.fs.stat(file)).size > MOST_BYTES) {
    throw new Error("this picture is over 128 MB. The maze command line can read it.");
  }
  const bytes = await vscode.workspace.fs.readFile(file);
  const content = await server.request("maze/import", { picture: toBase64(bytes) });
  const document = await vscode.workspace.openTextDocument({ language: "maze", content });
  await vscode.window.showTextDocument(document);
}

async function askForPicture(): Promise<vscode.Uri | undefined> {
  const chosen = await vscode.window.showOpenDialog({
    title: "Import picture",
    defaultUri: vscode.workspace.workspaceFolders?.[0]?.uri,
    filters: { Picture: ["png", "jpg", "jpeg", "gif", "bmp"] },
  });
  return chosen?.[0];
}
