// The WebAssembly server's files, through VS Code's own file system.

import * as vscode from "vscode";

import type { Files } from "../../wasm/connection";

export const editorFiles: Files = {
  async read(name) {
    const uri = vscode.Uri.parse(name);
    try {
      return await vscode.workspace.fs.readFile(uri);
    } catch (error) {
      if (isAbsence(error, uri)) {
        return undefined;
      }
      throw error;
    }
  },

  async write(name, content) {
    const uri = vscode.Uri.parse(name);
    const permissions = await vscode.workspace.fs.stat(uri).then(
      (existing) => existing.permissions,
      () => undefined,
    );
    if (permissions === vscode.FilePermission.Readonly) {
      throw new Error("it is read-only");
    }
    await vscode.workspace.fs.writeFile(uri, content);
  },
};

function isAbsence(error: unknown, uri: vscode.Uri): boolean {
  // A document that an extension makes up may have no file system behind it.
  if (vscode.workspace.fs.isWritableFileSystem(uri.scheme) === undefined) {
    return true;
  }
  // The search for `maze.toml` goes up past a hosted repository, where there are no files at all.
  if (uri.scheme === "vscode-vfs" && !vscode.workspace.getWorkspaceFolder(uri)) {
    return true;
  }
  const absences = ["FileNotFound", "FileNotADirectory", "FileIsADirectory"];
  return error instanceof vscode.FileSystemError && absences.includes(error.code);
}
