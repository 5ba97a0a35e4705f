// Plain editing of a string: what the keys do outside a maze's rows, and how the cursor moves.

import { TextDocument } from "vscode-languageserver-textdocument";

import type { Keystroke } from "../protocol";
import type { Direction, Selection } from "./keys";

const LINES_IN_A_PAGE = 20;

export interface Change {
  start: number;
  end: number;
  text: string;
}

/** A text that can turn offsets into positions, and back. */
export function indexed(text: string): TextDocument {
  return TextDocument.create("", "", 0, text);
}

/** The one change that turns `from` into `to`, as small as whole characters allow. */
export function difference(from: string, to: string): Change {
  const shorter = Math.min(from.length, to.length);
  let start = 0;
  while (start < shorter && from[start] === to[start]) {
    start++;
  }
  if (splitsPair(from, start) || splitsPair(to, start)) {
    start--;
  }
  let kept = 0;
  while (start + kept < shorter && from[from.length - 1 - kept] === to[to.length - 1 - kept]) {
    kept++;
  }
  if (splitsPair(from, from.length - kept) || splitsPair(to, to.length - kept)) {
    kept--;
  }
  return { start, end: from.length - kept, text: to.slice(start, to.length - kept) };
}

export function applied(text: string, change: Change): string {
  return text.slice(0, change.start) + change.text + text.slice(change.end);
}

/** The changes do not overlap, and each is in offsets of the text before them all. */
export function withChanges(text: string, changes: readonly Change[]): string {
  return [...changes].sort((a, b) => b.start - a.start).reduce(applied, text);
}

/** Where an offset is after some changes. One inside a change stays, since our edits leave each cell in its place. */
export function shifted(offset: number, changes: readonly Change[]): number {
  const before = changes.filter(({ end }) => end <= offset);
  return before.reduce(
    (moved, { start, end, text }) => moved + text.length - (end - start),
    offset,
  );
}

/** Whether the offset lies inside a CRLF, or inside a character of two code units. */
function splitsPair(text: string, offset: number): boolean {
  const isInLineEnd = text[offset - 1] === "\r" && text[offset] === "\n";
  return isInLineEnd || (text.codePointAt(offset - 1) ?? 0) > 0xffff;
}

function before(text: string, offset: number): number {
  return Math.max(0, offset - (splitsPair(text, offset - 1) ? 2 : 1));
}

function after(text: string, offset: number): number {
  return Math.min(text.length, offset + (splitsPair(text, offset + 1) ? 2 : 1));
}

function lineAround(document: TextDocument, offset: number): [start: number, end: number] {
  const { line } = document.positionAt(offset);
  const start = document.offsetAt({ line, character: 0 });
  const text = document.getText();
  let end = offset;
  while (end < text.length && text[end] !== "\n" && text[end] !== "\r") {
    end++;
  }
  return [start, end];
}

export function moved(document: TextDocument, offset: number, direction: Direction): number {
  const text = document.getText();
  const [start, end] = lineAround(document, offset);
  const byLines = (count: number): number => {
    const { line, character } = document.positionAt(offset);
    const target = Math.min(Math.max(line + count, 0), document.lineCount - 1);
    const [first, last] = lineAround(document, document.offsetAt({ line: target, character: 0 }));
    const reached = Math.min(first + character, last);
    return splitsPair(text, reached) ? reached - 1 : reached;
  };
  switch (direction) {
    case "left":
      return before(text, offset);
    case "right":
      return after(text, offset);
    case "up":
      return byLines(-1);
    case "down":
      return byLines(1);
    case "pageUp":
      return byLines(-LINES_IN_A_PAGE);
    case "pageDown":
      return byLines(LINES_IN_A_PAGE);
    case "top":
      return 0;
    case "bottom":
      return text.length;
    case "home":
      return start;
    case "end":
      return end;
    case "runLeft":
      return offset - (/(.)\1*$/u.exec(text.slice(start, offset))?.[0].length ?? 0);
    case "runRight":
      return offset + (/^(.)\1*/u.exec(text.slice(offset, end))?.[0].length ?? 0);
  }
}

/** The change that a keystroke makes in ordinary text. The cursor goes to the end of the change. */
export function plainChange(
  text: string,
  selection: Selection,
  key: Keystroke,
  eol: string,
): Change {
  const start = Math.min(selection.anchor, selection.active);
  const end = Math.max(selection.anchor, selection.active);
  switch (key) {
    case "backspace":
      return { start: start === end ? before(text, start) : start, end, text: "" };
    case "delete":
      return { start, end: start === end ? after(text, end) : end, text: "" };
    case "enter":
      return { start, end, text: eol };
    default:
      return { start, end, text: key.symbol };
  }
}

/** The plain change, made so that no line becomes longer or shorter. */
export function keepingLengths(text: string, selection: Selection, key: Keystroke): Change {
  const { start, end } = plainChange(text, selection, typeof key === "object" ? "delete" : key, "");
  const covered = text.slice(start, end);
  if (key === "enter" || (selection.anchor === selection.active && /[\r\n]/.test(covered))) {
    return { start: selection.active, end: selection.active, text: "" };
  }
  return {
    start,
    end,
    text: covered.replace(/./gu, () => (typeof key === "object" ? key.symbol : " ")),
  };
}
