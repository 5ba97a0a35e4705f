// VS Code moves the cursor to the end of an edit that covers it. Our edits leave every cell in its
// place, so the cursor should stay too.

import * as vscode from "vscode";

import { holdsMazes } from "./documents";

const RESTORE = "maze.restoreSelections";

/** Returns what puts the selections of every visible maze back to where they are now. */
function rememberSelections(): () => void {
  const remembered = vscode.window.visibleTextEditors
    .filter(({ document }) => holdsMazes(document))
    .map((editor) => ({ editor, selections: editor.selections, lines: editor.document.lineCount }));
  return () => {
    for (const { editor, selections, lines } of remembered) {
      if (editor.document.lineCount === lines) {
        editor.selections = selections;
      }
    }
  };
}

let editsUnderWay = 0;

/** Draw mode must not take an edit of ours for a key, though it may change the selected cell alone. */
export function isOwnEditUnderWay(): boolean {
  return editsUnderWay > 0;
}

export async function keepSelectionsDuring<T>(edit: () => Promise<T>): Promise<T> {
  const restore = rememberSelections();
  editsUnderWay++;
  try {
    return await edit();
  } finally {
    editsUnderWay--;
    restore();
  }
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
