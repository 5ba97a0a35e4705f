// Between the protocol's positions and VS Code's.

import * as vscode from "vscode";
import type { Position, Range } from "vscode-languageclient";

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
