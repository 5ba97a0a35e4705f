// The text and cursors as the keys so far leave them. The document is only made to look like this,
// so the outcome cannot depend on when VS Code or the server gets round to a key.

import type { Position } from "vscode-languageclient";

import type { Edits, Keystroke } from "../protocol";
import type { Direction, Selection } from "./keys";
import {
  applied,
  difference,
  indexed,
  keepingLengths,
  moved,
  plainChange,
  type Change,
} from "./text";

/** Asks what a key does to a maze's cells. It gives `null` where the key meets none. */
export type AskServer = (typed: {
  text: string;
  cursors: Position[];
  anchors: Position[];
  key: Keystroke;
}) => Promise<Edits | null>;

/** What leads back to an earlier state. */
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
    private readonly askServer: AskServer,
  ) {}

  get selectedText(): string {
    return this.selections
      .map(({ anchor, active }) => this.text.substring(anchor, active))
      .join("\n");
  }

  /** The keys are one undo step. */
  async press(keys: Keystroke[], eol: string): Promise<void> {
    const { text, selections } = this;
    for (const key of keys) {
      await this.pressOne(key, eol);
    }
    this.record(text, selections);
  }

  /** Takes over an edit that was not made by a key, as one undo step. */
  adopt(newText: string): void {
    const { text, selections } = this;
    this.text = newText;
    this.rows.clear();
    this.record(text, selections);
  }

  move(direction: Direction, selects: boolean): void {
    const document = indexed(this.text);
    this.selections = this.selections.map(({ anchor, active }) => {
      if (!selects && anchor !== active && (direction === "left" || direction === "right")) {
        return cursorAt(direction === "left" ? Math.min(anchor, active) : Math.max(anchor, active));
      }
      const reached = moved(document, active, direction);
      return { anchor: selects ? anchor : reached, active: reached };
    });
  }

  /** Returns whether there was a step to undo. */
  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  redo(): boolean {
    return this.travel(this.future, this.past);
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

  private async pressOne(key: Keystroke, eol: string): Promise<void> {
    const document = indexed(this.text);
    const cursors = this.selections.map(({ active }) => document.positionAt(active));
    const anchors = this.selections.map(({ anchor }) => document.positionAt(anchor));
    const answer = await this.askServer({ text: this.text, cursors, anchors, key });
    if (answer) {
      cursors.forEach(({ line }) => this.rows.add(line));
      const changes = answer.edits.map(({ range, newText }) => ({
        start: document.offsetAt(range.start),
        end: document.offsetAt(range.end),
        text: newText,
      }));
      this.apply(
        changes,
        (answer.cursors ?? cursors).map((cursor) => document.offsetAt(cursor)),
      );
    } else if (cursors.some(({ line }) => this.rows.has(line))) {
      const changes = this.selections.map((selection) => keepingLengths(this.text, selection, key));
      this.apply(
        changes,
        changes.map(({ start, end }) => (typeof key === "object" ? end : start)),
      );
    } else {
      const changes = this.selections.map((selection) =>
        plainChange(this.text, selection, key, eol),
      );
      this.apply(
        changes,
        changes.map(({ end }) => end),
      );
      if (indexed(this.text).lineCount !== document.lineCount) {
        this.rows.clear();
      }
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
