// Registers commands so that a failure reaches the user as a plain message.

import * as vscode from "vscode";

import type { ActiveMaze, MazeEditor } from "./activeMaze";
import { holdsMazes } from "./documents";
import { showError } from "./notifications";

/** A command that gets this as its first argument does nothing. */
const REHEARSAL = "maze.rehearsal";

/**
 * VS Code holds back the first use of a command that an extension lists, to activate the extension, and the keys
 * that follow overtake it meanwhile. So a command whose order matters is run once, to no effect, at the start.
 */
export function rehearse(name: string): void {
  const commands = [{ command: name, args: REHEARSAL }];
  vscode.commands.executeCommand("runCommands", { commands }).then(undefined, showError);
}

export function command(
  name: string,
  run: (...args: unknown[]) => Promise<void> | void,
): vscode.Disposable {
  return vscode.commands.registerCommand(name, async (...args: unknown[]) => {
    try {
      if (args[0] !== REHEARSAL) {
        await run(...args);
      }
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
