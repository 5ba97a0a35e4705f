// Applies the edits that the server works out for a stroke, a toggle or a path.

import * as vscode from "vscode";
import type { Position, Range } from "vscode-languageclient";

import { isOutdated } from "./errors";
import type { Edits } from "./protocol";
import { keepSelectionsDuring } from "./selection";

const TRIES = 3;

export function fromPosition({ line, character }: Position): Position {
  return { line, character };
}

/** VS Code's own range becomes an array in JSON. */
export function fromRange({ start, end }: Range): Range {
  return { start: fromPosition(start), end: fromPosition(end) };
}

export function toPosition({ line, character }: Position): vscode.Position {
  return new vscode.Position(line, character);
}

export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(toPosition(start), toPosition(end));
}

export function showNotice(answer: Edits | null): void {
  if (answer?.notice !== undefined) {
    vscode.window.setStatusBarMessage(answer.notice, 8000);
  }
}

/** Applies what `ask` gives as one undo step, and asks again if the text has moved on meanwhile. */
export async function applyFresh(
  document: vscode.TextDocument,
  ask: () => Promise<Edits | null>,
): Promise<Edits | null> {
  for (let tried = 0; tried < TRIES; tried++) {
    const answer = await ask().catch((error: unknown) => {
      if (!isOutdated(error)) {
        throw error;
      }
      return undefined;
    });
    if (
      answer === null ||
      (answer?.version === document.version && (await apply(document, answer)))
    ) {
      showNotice(answer);
      return answer;
    }
  }
  throw new Error("the text kept changing, so the edit was not made.");
}

async function apply(document: vscode.TextDocument, { edits }: Edits): Promise<boolean> {
  const edit = new vscode.WorkspaceEdit();
  for (const { range, newText } of edits) {
    edit.replace(document.uri, toRange(range), newText);
  }
  return edits.length === 0 || keepSelectionsDuring(async () => vscode.workspace.applyEdit(edit));
}
