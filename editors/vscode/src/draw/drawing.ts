// One document in draw mode: queues all that the user does to it for the sketch, and makes the document follow.
//
// VS Code types each character itself, as in any file, so none can be lost and no other file is
// affected. We take the character from the change, and put the row right when the queue is empty.

import * as vscode from "vscode";

import { applyEdits, isOwnEdit, waitFor } from "../edits";
import { showError } from "../notifications";
import { toPosition } from "../positions";
import type { Server } from "../server";
import { cellsOf } from "./cells";
import { Cursors, type Column, type Selections } from "./cursors";
import type { BoundKey, Selection, Typed } from "./keys";
import { Sketch } from "./sketch";
import { difference, indexed, withChanges, type Change } from "./text";
import { changesIn, keyBehind } from "./typing";
import { Veil } from "./veil";

type Input =
  | BoundKey
  | Typed
  /** A click, or a command of VS Code, has put the cursors of one editor here. */
  | { place: Selections; column: Column }
  /** The keys from now on go to this editor. */
  | { focus: Column }
  /** Something other than a key has turned the text `before` into the text `after`. */
  | { changes: Change[]; before: string; after: string };

export class Drawing implements vscode.Disposable {
  private readonly veil = new Veil();
  private readonly sketch: Sketch;
  private readonly cursors: Cursors;
  private readonly knownEditors = new WeakSet(vscode.window.visibleTextEditors);
  private readonly queue: Input[] = [];
  /** The work in progress, which ends when the queue is empty and the document equals the sketch. */
  private burst: Promise<void> | undefined;
  /** The editor whose cursors the sketch has, and the one that has the focus by now. */
  private sketchedColumn: Column;
  private focusedColumn: Column;
  /** The document's text as of its last report. */
  private shownText: string;
  private lastTyped = "";
  /** VS Code is about to report where its own typing left the cursor, and that report must be ignored. */
  private isCursorReportDue = false;
  /** The text that we are writing, so that VS Code's report of it is not taken for an edit by the user. */
  private writtenText: string | undefined;
  /**
   * The place in the queue of a key whose change gave just the text that we are writing. The user
   * pressed that key only if our edit is refused.
   */
  private indexOfDoubtfulKey: number | undefined;

  constructor(
    private readonly server: Server,
    private readonly document: vscode.TextDocument,
  ) {
    this.shownText = document.getText();
    this.sketch = new Sketch(this.shownText, [], cellsOf(server, document));
    this.cursors = new Cursors(document, this.veil);
    this.sketchedColumn = this.focusedColumn = vscode.window.activeTextEditor?.viewColumn;
  }

  dispose(): void {
    this.veil.dispose();
  }

  async settled(): Promise<void> {
    await this.burst;
  }

  press(input: Input): void {
    this.lastTyped = typeof input === "object" && "typed" in input ? input.typed : "";
    this.queue.push(input);
    if (!this.burst) {
      this.cursors.pin();
      this.takeCursorsOf(this.sketchedColumn);
      this.burst = this.work();
      waitFor(this.document, this.burst);
    }
  }

  noteChange(event: vscode.TextDocumentChangeEvent): void {
    if (event.contentChanges.length === 0) {
      return;
    }
    const [before, after] = [this.shownText, this.document.getText()];
    this.shownText = after;
    const isWhatWeWrite = after === this.writtenText;
    const mayBeKey = event.reason === undefined && (isWhatWeWrite || !isOwnEdit(event));
    const selections = this.cursors.shownIn(this.focusedColumn);
    const key = mayBeKey ? keyBehind(event.contentChanges, selections, this.lastTyped) : undefined;
    this.isCursorReportDue = key !== undefined;
    if (isWhatWeWrite) {
      this.writtenText = undefined;
      this.veil.forgetHiddenText();
      if (key !== undefined) {
        this.indexOfDoubtfulKey = this.queue.length;
        this.queue.push(key);
      }
      return;
    }
    if (key !== undefined) {
      this.veil.noteTyping(changesIn(event));
      this.press(key);
      return;
    }
    this.veil.forgetHiddenText();
    if (this.burst) {
      this.press({ changes: changesIn(event), before, after });
    } else {
      this.takeCursorsOf(this.sketchedColumn);
      this.sketch.adopt(after);
      this.cursors.moveVeil();
    }
  }

  noteSelections({ textEditor, selections, kind }: vscode.TextEditorSelectionChangeEvent): void {
    const column = textEditor.viewColumn;
    this.knownEditors.add(textEditor);
    const isNews = this.cursors.note(column, selections);
    const followsTyping = this.isCursorReportDue && column === this.focusedColumn;
    if (followsTyping) {
      this.isCursorReportDue = false;
    } else if (!this.burst) {
      this.lastTyped = "";
      this.cursors.moveVeil();
    }
    // A cursor that an edit has pushed along is reported with no kind.
    const isByTyping = followsTyping && kind === vscode.TextEditorSelectionChangeKind.Keyboard;
    if (this.burst && isNews && kind !== undefined && !isByTyping) {
      this.press({ place: selections, column });
    }
  }

  noteFocus(editor: vscode.TextEditor): void {
    const { viewColumn } = editor;
    // An editor that has just come into view reports its cursors in no other way.
    if (!this.knownEditors.has(editor)) {
      this.knownEditors.add(editor);
      this.cursors.note(viewColumn, editor.selections);
    }
    this.focusedColumn = viewColumn;
    if (this.burst ?? this.cursors.wanted.has(viewColumn)) {
      this.press({ focus: viewColumn });
    } else {
      this.sketchedColumn = viewColumn;
      this.cursors.moveVeil();
    }
  }

  private async work(): Promise<void> {
    const heldFindings = this.server.holdFindings(this.document);
    // The caller stores this promise before any of the work is done.
    await Promise.resolve();
    try {
      for (let input; !this.document.isClosed && (input = this.queue.shift()) !== undefined;) {
        await this.carryOut(input);
        if (this.queue.length === 0) {
          await this.write();
        }
      }
    } catch (error) {
      this.queue.length = 0;
      this.sketch.adopt(this.document.getText());
      this.cursors.moveVeil();
      showError(error);
    }
    this.cursors.release();
    this.burst = undefined;
    heldFindings.dispose();
  }

  private async carryOut(input: Input): Promise<void> {
    const { sketch } = this;
    const eol = this.document.eol === vscode.EndOfLine.CRLF ? "\r\n" : "\n";
    if (input === "cut") {
      if (sketch.selections.some(({ anchor, active }) => anchor !== active)) {
        vscode.env.clipboard.writeText(sketch.selectedText).then(undefined, showError);
      }
      await sketch.carryOut("delete", eol);
    } else if (input === "undo") {
      if (!sketch.undo()) {
        vscode.window.setStatusBarMessage("Turn draw mode off to undo what came before it", 5000);
      }
    } else if (input === "save") {
      // Not awaited, since saving waits for the queue.
      void this.settled().then(async () => this.document.save());
    } else if (typeof input === "string") {
      await sketch.carryOut(input, eol);
    } else if ("place" in input) {
      this.parkCursors();
      this.cursors.wanted.set(input.column, input.place);
      this.takeCursorsOf(this.sketchedColumn);
    } else if ("focus" in input) {
      this.parkCursors();
      this.takeCursorsOf(input.focus);
    } else if ("changes" in input) {
      if (!sketch.merge(input.before, input.changes)) {
        // That edit rewrote the very cells that waited for their repair, so its text stands.
        sketch.adopt(input.after);
      }
    } else {
      await sketch.carryOut(input, eol);
    }
  }

  /**
   * VS Code refuses an edit where the text has changed meanwhile. That change is then in the queue, and
   * we write again after it.
   */
  private async write(): Promise<void> {
    const { document, sketch } = this;
    while (document.getText() !== sketch.text) {
      if (this.queue.length > 0 || document.isClosed) {
        return;
      }
      const { version } = document;
      if (!(await this.writeText()) && document.version === version) {
        throw new Error("the editor refused an edit, so a row may have shifted.");
      }
    }
    if (this.queue.length === 0) {
      this.veil.forgetHiddenText();
      this.parkCursors();
      await this.cursors.show(this.sketchedColumn);
    }
  }

  /**
   * Makes the document equal the sketch. Hidden text is removed in a first edit, so that nothing
   * visibly shifts.
   */
  private async writeText(): Promise<boolean> {
    const { document } = this;
    const { hiddenText } = this.veil;
    const text = document.getText();
    const changes = hiddenText.length > 0 ? hiddenText : [difference(text, this.sketch.text)];
    const edits = changes.map(({ start, end, text }) => ({
      range: { start: document.positionAt(start), end: document.positionAt(end) },
      newText: text,
    }));
    this.writtenText = withChanges(text, changes);
    // The repair is one undo step with the typing.
    const undoStops = {
      undoStopBefore: false,
      undoStopAfter: this.writtenText === this.sketch.text,
    };
    const isWritten = await applyEdits(document, { version: document.version, edits }, undoStops);
    if (isWritten && this.indexOfDoubtfulKey !== undefined) {
      this.queue.splice(this.indexOfDoubtfulKey, 1);
    }
    this.writtenText = this.indexOfDoubtfulKey = undefined;
    return isWritten;
  }

  /** Gives the sketch the cursors of one editor. */
  private takeCursorsOf(column: Column): void {
    const text = indexed(this.sketch.text);
    const selections = this.cursors.wanted.get(column) ?? this.cursors.shownIn(column);
    this.sketchedColumn = column;
    this.sketch.selections = selections.map(({ anchor, active }) => ({
      anchor: text.offsetAt(anchor),
      active: text.offsetAt(active),
    }));
  }

  /** Hands the sketch's cursors back to their editor. */
  private parkCursors(): void {
    const text = indexed(this.sketch.text);
    const inEditor = ({ anchor, active }: Selection): vscode.Selection =>
      new vscode.Selection(
        toPosition(text.positionAt(anchor)),
        toPosition(text.positionAt(active)),
      );
    this.cursors.wanted.set(this.sketchedColumn, this.sketch.selections.map(inEditor));
  }
}
