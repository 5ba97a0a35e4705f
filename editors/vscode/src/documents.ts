// Which documents the extension works on.

import type * as vscode from "vscode";

/** The URI schemes of documents that a user can edit. The old side of a Git diff, for example, is left out. */
export const SCHEMES = ["file", "untitled", "vscode-remote", "vscode-vfs", "vscode-notebook-cell"];

/** Whether the document is a file in a folder, on this machine or on another. */
export function isFile(uri: vscode.Uri): boolean {
  return ["file", "vscode-remote", "vscode-vfs"].includes(uri.scheme);
}

/** The last part of a path, from any system. */
export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

export function isMaze(document: vscode.TextDocument): boolean {
  return document.languageId === "maze" && SCHEMES.includes(document.uri.scheme);
}

/** The files of code and Markdown that the server is told of. */
export const HOSTS = new Set<string>();

export function holdsMazes(document: vscode.TextDocument): boolean {
  return isMaze(document) || HOSTS.has(hostOf(document).toString());
}

/** The cells of one notebook differ only in their fragments, and are served together. */
export function hostOf(document: vscode.TextDocument): vscode.Uri {
  return document.uri.with({ fragment: "" });
}
