// Registers commands so that a failure reaches the user as a plain message.

import * as vscode from "vscode";

export function isMaze(document: vscode.TextDocument): boolean {
  return document.languageId === "maze";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A notification renders Markdown links, and a file's name must not become one. */
export function asPlainText(text: string): string {
  return text.replaceAll("](", "] (");
}

export function showError(error: unknown): void {
  void vscode.window.showErrorMessage(`Maze: ${asPlainText(messageOf(error))}`);
}

export function command(name: string, run: () => Promise<void> | void): vscode.Disposable {
  return vscode.commands.registerCommand(name, async () => {
    try {
      await run();
    } catch (error) {
      showError(error);
    }
  });
}

/** Runs on the active maze, or on a visible one while the preview or the walkthrough is active. */
export function mazeCommand(
  name: string,
  run: (editor: vscode.TextEditor) => Promise<void> | void,
): vscode.Disposable {
  return command(name, () => {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    const editors = activeTextEditor ? [activeTextEditor] : visibleTextEditors;
    const editor = editors.find(({ document }) => isMaze(document));
    if (!editor) {
      throw new Error("open a maze first.");
    }
    return run(editor);
  });
}
