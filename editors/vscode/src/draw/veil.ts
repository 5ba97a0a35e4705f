// Keeps a row from looking shifted between a key and its repair.
//
// VS Code inserts a typed character before we hear of it. So an empty decoration waits at each cursor. It
// grows over whatever is typed there, in the same step, and shows that text with no width and no colour.

import * as vscode from "vscode";

import type { Selections } from "./cursors";
import { shifted, type Change } from "./text";

function newLayer(): vscode.TextEditorDecorationType {
  return vscode.window.createTextEditorDecorationType({
    letterSpacing: "-1ch",
    opacity: "0",
    rangeBehavior: vscode.DecorationRangeBehavior.OpenOpen,
  });
}

export class Veil implements vscode.Disposable {
  /**
   * A key may be on its way while the cursor moves, and setting a decoration again would uncover it. So
   * the new place gets the other layer, and the old one is lifted later.
   */
  private layers = { upper: newLayer(), lower: newLayer() };
  /** The edits that would take the hidden text out of the document again. */
  private removals: Change[] = [];

  dispose(): void {
    this.layers.upper.dispose();
    this.layers.lower.dispose();
  }

  /** Hides whatever is typed next at these cursors. The earlier places stay covered until `liftOld`. */
  cover(cursors: [vscode.TextEditor, Selections][]): void {
    this.layers = { upper: this.layers.lower, lower: this.layers.upper };
    for (const [editor, selections] of cursors) {
      const places = selections.map(({ active }) => new vscode.Range(active, active));
      editor.setDecorations(this.layers.upper, places);
    }
  }

  liftOld(editors: vscode.TextEditor[]): void {
    for (const editor of editors) {
      editor.setDecorations(this.layers.lower, []);
    }
  }

  get hiddenText(): readonly Change[] {
    return this.removals;
  }

  /** Stops tracking the hidden text. The next repair is then one edit, which is right but may show a shift. */
  forgetHiddenText(): void {
    this.removals = [];
  }

  noteTyping(changes: Change[]): void {
    const isInsideHiddenText = ({ start }: Change): boolean =>
      this.removals.some((hidden) => hidden.start < start && start < hidden.end);
    if (changes.some((change) => change.start < change.end || isInsideHiddenText(change))) {
      this.forgetHiddenText();
      return;
    }
    const removal = (start: number, length: number): Change => ({
      start,
      end: start + length,
      text: "",
    });
    const earlier = this.removals.map(({ start, end }) =>
      removal(shifted(start, changes), end - start),
    );
    const added = changes.map(({ start, text }) =>
      removal(shifted(start, changes) - text.length, text.length),
    );
    this.removals = [...earlier, ...added];
  }
}
