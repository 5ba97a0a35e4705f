// The text and cursors as the keys so far leave them. The document is only made to look like this,
// so the outcome cannot depend on when the editor or the server gets round to a key. The playground uses it too.

import type { Position, Range } from "vscode-languageclient";

import type { Edits, Keystroke } from "../protocol";
import type { BoundKey, Direction, Selection, Typed } from "./keys";
import {
  applied,
  difference,
  indexed,
  keepingLengths,
  moved,
  plainChange,
  shifted,
  withChanges,
  type Change,
} from "./text";

/** What the server knows of the cells in a text. */
export interface Cells {
  /** Asks what a keystroke does to cells. The result is `null` if it meets none. It fails if no server runs. */
  typeOver(typed: {
    text: string;
    cursors: Position[];
    anchors: Position[];
    key: Keystroke;
  }): Promise<Edits | null>;
  toggle(selected: { text: string; selections: Range[] }): Promise<Edits | null>;
}

/** The keys that concern the text and its cursors alone. */
export type SketchKey = Exclude<BoundKey, "cut" | "save" | "undo"> | Typed;

/** One undo step: the change and the cursors that restore an earlier state. */
interface Step {
  change: Change;
  selections: Selection[];
}

export class Sketch {
  private readonly past: Step[] = [];
  private readonly future: Step[] = [];
  /** The lines that have been rows. A stray symbol may spoil the maze, but must not shift them. */
  private readonly rows = new Set<number>();

  constructor(
    public text: string,
    public selections: Selection[],
    private readonly cells: Cells,
  ) {}

  get selectedText(): string {
    return this.selections
      .map(({ anchor, active }) => this.text.substring(anchor, active))
      .join("\n");
  }

  /** `eol` is the line end that Enter types. */
  async carryOut(key: SketchKey, eol: string): Promise<void> {
    if (typeof key !== "string") {
      await this.carryOutWithDetails(key, eol);
    } else if (key === "tab") {
      this.move("right", false);
    } else if (key === "redo") {
      this.travel(this.future, this.past);
    } else if (key === "selectAll") {
      this.selections = [{ anchor: 0, active: this.text.length }];
    } else if (key === "escape") {
      const [first = cursorAt(0), second] = this.selections;
      this.selections = [second ? first : cursorAt(first.active)];
    } else {
      await this.asOneStep(() => (key === "toggle" ? this.toggle() : this.press(key, eol)));
    }
  }

  /** Replaces the text with one that no keystroke made, such as another program's edit, as one undo step. */
  adopt(newText: string): void {
    const { text, selections } = this;
    this.text = newText;
    this.rows.clear();
    this.record(text, selections);
  }

  /**
   * Takes over changes that were made to `shown`, a text that does not equal the sketch yet. Returns false, and
   * does nothing, where one of them touches the part that differs.
   */
  merge(shown: string, changes: Change[]): boolean {
    const repair = difference(shown, this.text);
    const isApart = ({ start, end }: Change): boolean => end <= repair.start || start >= repair.end;
    if (!changes.every(isApart)) {
      return false;
    }
    const rebased = changes.map(({ start, end, text }) => {
      const moved = start < repair.end ? start : shifted(start, [repair]);
      return { start: moved, end: moved + end - start, text };
    });
    this.adopt(withChanges(this.text, rebased));
    this.selections = this.selections.map(({ anchor, active }) => ({
      anchor: shifted(anchor, rebased),
      active: shifted(active, rebased),
    }));
    return true;
  }

  private async carryOutWithDetails(key: Exclude<SketchKey, string>, eol: string): Promise<void> {
    if ("move" in key) {
      this.move(key.move, key.select ?? false);
    } else if ("addCursor" in key) {
      const document = indexed(this.text);
      const added = this.selections.map(({ active }) => moved(document, active, key.addCursor));
      this.selections = distinct([...this.selections, ...added.map(cursorAt)]);
    } else {
      if (key.replacesLast) {
        this.undo();
      }
      await this.asOneStep(() => this.type(key.typed, eol));
    }
  }

  private move(direction: Direction, selects: boolean): void {
    const document = indexed(this.text);
    const selections = this.selections.map(({ anchor, active }) => {
      if (!selects && anchor !== active && (direction === "left" || direction === "right")) {
        return cursorAt(direction === "left" ? Math.min(anchor, active) : Math.max(anchor, active));
      }
      const reached = moved(document, active, direction);
      return { anchor: selects ? anchor : reached, active: reached };
    });
    this.selections = distinct(selections);
  }

  /** Returns whether there was a step to undo. */
  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  private travel(from: Step[], to: Step[]): boolean {
    const step = from.pop();
    if (!step) {
      return false;
    }
    const text = applied(this.text, step.change);
    to.push({ change: difference(text, this.text), selections: this.selections });
    [this.text, this.selections] = [text, step.selections];
    return true;
  }

  private record(textBefore: string, selections: Selection[]): void {
    this.past.push({ change: difference(this.text, textBefore), selections });
    this.future.length = 0;
  }

  private async asOneStep(work: () => Promise<void>): Promise<void> {
    const { text, selections } = this;
    await work();
    this.record(text, selections);
  }

  /** Types over the cells at the cursors. Text of several lines is a paste, and is inserted as in any file. */
  private async type(text: string, eol: string): Promise<void> {
    if (/[\r\n]/.test(text)) {
      this.pressPlainly({ symbol: text }, eol);
      return;
    }
    for (const symbol of text) {
      await this.press({ symbol }, eol);
    }
  }

  private async toggle(): Promise<void> {
    const document = indexed(this.text);
    const selections = this.selections.map(({ anchor, active }) => ({
      start: document.positionAt(Math.min(anchor, active)),
      end: document.positionAt(Math.max(anchor, active)),
    }));
    const answer = await this.cells.toggle({ text: this.text, selections }).catch(() => null);
    const changes = changesOf(this.text, answer?.edits ?? []);
    this.text = withChanges(this.text, changes);
    // A cell keeps its cursor, even where its new symbol is longer or the row had to be padded up to it.
    const kept = (offset: number): number =>
      shifted(
        offset,
        changes.filter(({ start }) => start < offset),
      );
    this.selections = this.selections.map(({ anchor, active }) => ({
      anchor: kept(anchor),
      active: kept(active),
    }));
  }

  private async press(key: Keystroke, eol: string): Promise<void> {
    const document = indexed(this.text);
    const cursors = this.selections.map(({ active }) => document.positionAt(active));
    const anchors = this.selections.map(({ anchor }) => document.positionAt(anchor));
    // With no server, any line may be a row.
    const answer = await this.cells
      .typeOver({ text: this.text, cursors, anchors, key })
      .catch(() => undefined);
    if (answer) {
      cursors.forEach(({ line }) => this.rows.add(line));
      this.apply(
        changesOf(this.text, answer.edits),
        (answer.cursors ?? cursors).map((cursor) => document.offsetAt(cursor)),
      );
    } else if (answer === undefined || cursors.some(({ line }) => this.rows.has(line))) {
      const changes = this.selections.map((selection) => keepingLengths(this.text, selection, key));
      this.apply(
        changes,
        changes.map(({ start, end }) => (typeof key === "object" ? end : start)),
      );
    } else {
      this.pressPlainly(key, eol);
    }
  }

  private pressPlainly(key: Keystroke, eol: string): void {
    const { lineCount } = indexed(this.text);
    const changes = this.selections.map((selection) => plainChange(this.text, selection, key, eol));
    this.apply(
      changes,
      changes.map(({ end }) => end),
    );
    if (indexed(this.text).lineCount !== lineCount) {
      this.rows.clear();
    }
  }

  /** The cursors are offsets in the text before the changes. */
  private apply(changes: Change[], cursors: number[]): void {
    let untouched = this.text.length;
    let offsets = cursors;
    for (const change of [...changes].sort((a, b) => b.start - a.start)) {
      if (change.end <= untouched) {
        const growth = change.text.length - (change.end - change.start);
        offsets = offsets.map((offset) => (offset >= change.end ? offset + growth : offset));
        this.text = applied(this.text, change);
        untouched = change.start;
      }
    }
    this.selections = [...new Set(offsets)].map(cursorAt);
  }
}

function cursorAt(offset: number): Selection {
  return { anchor: offset, active: offset };
}

function distinct(selections: Selection[]): Selection[] {
  return [...new Map(selections.map((selection) => [selection.active, selection])).values()];
}

function changesOf(text: string, edits: Edits["edits"]): Change[] {
  const document = indexed(text);
  return edits.map(({ range, newText }) => ({
    start: document.offsetAt(range.start),
    end: document.offsetAt(range.end),
    text: newText,
  }));
}
