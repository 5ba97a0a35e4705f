// Registers commands so that a failure reaches the user as a plain message.

import * as vscode from "vscode";

import type { ActiveMaze, MazeEditor } from "./activeMaze";
import { messageOf } from "./errors";

/** Where a user's own text lives. The old side of a Git diff, for one, is not theirs to fix. */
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
  return isMaze(document) || HOSTS.has(document.uri.toString());
}

/** A notification renders Markdown links, and a file's name must not become one. */
export function asPlainText(text: string): string {
  return text.replaceAll("](", "] (");
}

export function showError(error: unknown): void {
  void vscode.window.showErrorMessage(`Maze: ${asPlainText(messageOf(error))}`);
}

export function command(
  name: string,
  run: (...args: unknown[]) => Promise<void> | void,
): vscode.Disposable {
  return vscode.commands.registerCommand(name, async (...args: unknown[]) => {
    try {
      await run(...args);
    } catch (error) {
      showError(error);
    }
  });
}

/** Runs on the active maze, or on the last one while the preview or the walkthrough is active. */
export function mazeCommand(
  activeMaze: ActiveMaze,
  name: string,
  run: (editor: MazeEditor, ...args: unknown[]) => Promise<void> | void,
): vscode.Disposable {
  return command(name, (...args) => {
    const { activeTextEditor, tabGroups } = vscode.window;
    if (
      !activeTextEditor &&
      tabGroups.activeTabGroup.activeTab?.input instanceof vscode.TabInputText
    ) {
      throw new Error(
        "VS Code shows extensions no file over 50 MB. The maze command line can read it.",
      );
    }
    const editor = activeTextEditor ?? activeMaze.editor;
    if (!editor || !holdsMazes(editor.document)) {
      throw new Error("open a maze first.");
    }
    return run(editor, ...args);
  });
}
