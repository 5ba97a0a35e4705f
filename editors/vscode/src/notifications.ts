// Shows text that may come from a user's file.

import * as vscode from "vscode";

import { messageOf } from "./errors";

/** A notification renders Markdown links, and a file's name must not become one. */
export function asPlainText(text: string): string {
  return text.replaceAll("](", "] (");
}

export function showError(error: unknown): void {
  void vscode.window.showErrorMessage(`Maze: ${asPlainText(messageOf(error))}`);
}
