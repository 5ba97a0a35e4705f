// The cursors of each editor that shows one document: where VS Code has them, and where they belong.
//
// An editor is known by its column, since VS Code makes a new one each time a tab comes back into view.

import * as vscode from "vscode";

import type { Veil } from "./veil";

export type Column = vscode.ViewColumn | undefined;
export type Selections = readonly vscode.Selection[];

export class Cursors {
  /**
   * The cursors that VS Code last reported. `editor.selections` will not do, since it changes
   * before the screen does.
   */
  private readonly shown = new Map<Column, Selections>();
  /** Where the cursors belong after the keystrokes so far, for each editor that does not show that yet. */
  readonly wanted = new Map<Column, Selections>();
  /** The cursors that we are setting, so that VS Code's report of them is not taken for a move by the user. */
  private readonly written = new Map<Column, Selections>();

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly veil: Veil,
  ) {
    for (const editor of this.editors) {
      this.shown.set(editor.viewColumn, editor.selections);
    }
    this.moveVeil();
  }

  /** Moves the veil (see veil.ts) to the cursors on screen. Call it only when no typed text awaits repair. */
  moveVeil(): void {
    this.veil.cover(this.editors.map((editor) => [editor, this.shownIn(editor.viewColumn)]));
    this.veil.liftOld(this.editors);
  }

  shownIn(column: Column): Selections {
    return this.shown.get(column) ?? [];
  }

  /** Records cursors that VS Code has reported. Returns false if they are only the ones that we set. */
  note(column: Column, selections: Selections): boolean {
    this.shown.set(column, selections);
    return !areEqual(selections, this.written.get(column) ?? []);
  }

  /** Holds each cursor where it is, before a typed character pushes those behind it in the row. */
  pin(): void {
    for (const { viewColumn } of this.editors) {
      this.wanted.set(viewColumn, this.wanted.get(viewColumn) ?? this.shownIn(viewColumn));
    }
  }

  /** Puts the cursors of each editor in view where they belong. The one in `column` scrolls to its cursor. */
  async show(column: Column): Promise<void> {
    this.veil.cover(
      this.editors.map((editor) => [editor, this.wanted.get(editor.viewColumn) ?? []]),
    );
    for (const editor of this.editors) {
      const selections = this.wanted.get(editor.viewColumn) ?? [];
      const [first] = selections;
      if (first && !areEqual(selections, this.shownIn(editor.viewColumn))) {
        this.written.set(editor.viewColumn, selections);
        editor.selections = selections;
        if (editor.viewColumn === column) {
          editor.revealRange(new vscode.Range(first.active, first.active));
        }
      }
    }
    // VS Code answers in order, so by the end of this it has reported the new cursors.
    await vscode.commands.executeCommand("noop");
    this.written.clear();
  }

  /**
   * Stops managing the cursors of the visible editors. A hidden editor still gets its cursors when
   * it is shown.
   */
  release(): void {
    this.veil.liftOld(this.editors);
    for (const { viewColumn } of this.editors) {
      this.wanted.delete(viewColumn);
    }
  }

  private get editors(): vscode.TextEditor[] {
    return vscode.window.visibleTextEditors.filter(({ document }) => document === this.document);
  }
}

function areEqual(these: Selections, those: Selections): boolean {
  return (
    these.length === those.length && these.every((selection, at) => those[at]?.isEqual(selection))
  );
}
