// Tells the keys that VS Code has already typed into a document from all other edits.

import * as vscode from "vscode";

import type { BoundKey, Typed } from "./keys";
import type { Change } from "./text";

export function changesIn({ contentChanges }: vscode.TextDocumentChangeEvent): Change[] {
  return contentChanges.map(({ rangeOffset, rangeLength, text }) => ({
    start: rangeOffset,
    end: rangeOffset + rangeLength,
    text,
  }));
}

/**
 * The key that made these changes, if a key did. `selections` are the editor's from just before, and
 * `lastTyped` is what went in last, if nothing has happened since.
 */
export function keyBehind(
  changes: readonly vscode.TextDocumentContentChangeEvent[],
  selections: readonly vscode.Selection[],
  lastTyped: string,
): Typed | BoundKey | undefined {
  const text = changes[0]?.text;
  if (text === undefined || changes.some((change) => change.text !== text)) {
    return undefined;
  }
  const eachChange = (
    fits: (range: vscode.Range, selection: vscode.Selection) => boolean,
  ): boolean =>
    changes.every(({ range }) => selections.some((selection) => fits(range, selection)));

  if (eachChange((range, selection) => range.isEqual(selection))) {
    return text === "" ? "delete" : { typed: text, replacesLast: false };
  }
  if (eachChange((range, { active }) => range.isSingleLine && range.end.isEqual(active))) {
    if (changes.every(({ rangeLength }) => rangeLength === lastTyped.length)) {
      return { typed: text, replacesLast: true };
    }
    return text === "" ? "backspace" : undefined;
  }
  const deletesAhead = eachChange(
    (range, { active }) => range.isSingleLine && range.start.isEqual(active),
  );
  return deletesAhead && text === "" ? "delete" : undefined;
}
