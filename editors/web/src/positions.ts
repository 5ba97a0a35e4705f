// Between the protocol's positions and CodeMirror's offsets. Both count UTF-16.

import type { Text } from "@codemirror/state";
import type { Position, Range } from "vscode-languageserver-types";

export interface Span {
  from: number;
  to: number;
}

export function positionAt(text: Text, offset: number): Position {
  const line = text.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}

export function offsetAt(text: Text, { line, character }: Position): number {
  if (line >= text.lines) {
    return text.length;
  }
  const { from, to } = text.line(line + 1);
  return Math.min(from + character, to);
}

export function rangeOf(text: Text, { from, to }: Span): Range {
  return { start: positionAt(text, from), end: positionAt(text, to) };
}

export function spanOf(text: Text, { start, end }: Range): Span {
  return { from: offsetAt(text, start), to: offsetAt(text, end) };
}
