// VS Code moves the cursor to the end of an edit that covers it. Our edits leave every cell in its
// place, so the cursor should stay too.

import * as vscode from "vscode";

import { isMaze } from "./commands";

const RESTORE = "maze.restoreSelections";

/** Returns what puts the selections of every visible maze back to where they are now. */
function rememberSelections(): () => void {
  const remembered = vscode.window.visibleTextEditors
    .filter(({ document }) => isMaze(document))
    .map((editor) => ({ editor, selections: editor.selections, lines: editor.document.lineCount }));
  return () => {
    for (const { editor, selections, lines } of remembered) {
      if (editor.document.lineCount === lines) {
        editor.selections = selections;
      }
    }
  };
}

export async function keepSelectionsDuring<T>(edit: () => Promise<T>): Promise<T> {
  const restore = rememberSelections();
  const result = await edit();
  restore();
  return result;
}

let restoreAfterAction: (() => void) | undefined;

/** The editor applies an action's edit itself, and then runs its command. */
export function withSelectionsKept<Action extends vscode.CodeAction | null | undefined>(
  action: Action,
): Action {
  if (action?.edit && !action.command) {
    restoreAfterAction = rememberSelections();
    action.command = { title: "Keep the cursor", command: RESTORE };
  }
  return action;
}

export function registerSelectionCommand(): vscode.Disposable {
  return vscode.commands.registerCommand(RESTORE, () => {
    restoreAfterAction?.();
    restoreAfterAction = undefined;
  });
}
