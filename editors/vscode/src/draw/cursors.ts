// The cursors of each editor that shows one document: where VS Code has them, and where they belong.
//
// An editor is known by its column, since VS Code makes a new one each time a tab comes back into view.

import * as vscode from "vscode";

import type { Veil } from "./veil";

export type Column = vscode.ViewColumn | undefined;
export type Selections = readonly vscode.Selection[];

export class Cursors {
  /** As VS Code last reported them. An editor's own field runs ahead when we set it. */
  private readonly shown = new Map<Column, Selections>();
  /** Where the keys so far leave them, for the editors that do not show that yet. */
  readonly wanted = new Map<Column, Selections>();
  /** What we are setting, so that its report is not taken for the user's doing. */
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

  /** Puts the veil at the cursors as they are shown. It is for moments when no key waits for its repair. */
  moveVeil(): void {
    this.veil.cover(this.editors.map((editor) => [editor, this.shownIn(editor.viewColumn)]));
    this.veil.liftOld(this.editors);
  }

  shownIn(column: Column): Selections {
    return this.shown.get(column) ?? [];
  }

  /** Returns false where it is the report of our own setting. */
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

  /** Leaves the editors in view to VS Code again. A hidden one gets its cursors when it comes back. */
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
