// The requests that the server adds to the protocol. Their handlers are in src/server/features.

import type { Position, Range, TextDocumentIdentifier, TextEdit } from "vscode-languageclient";

import type { Cell, Picture } from "./preview/messages";

export interface Edits {
  /** The edits fit this version of the document alone. */
  version: number;
  edits: TextEdit[];
  cursors?: Position[];
}

export type Key = { symbol: string } | "backspace" | "delete" | "enter";

type On<Params> = Params & { textDocument: TextDocumentIdentifier };

/** From this place on, each character of a line has one digit: its `Tint`. */
export type Stretch = [line: number, character: number, tints: string];

/** The parameters and the result of each. */
export interface Requests {
  "maze/cellAt": [On<{ position: Position }>, { maze: number; cell: Cell | null } | null];
  "maze/export": [On<{ output: string; path: boolean; heatMap: boolean }>, string[]];
  "maze/highlights": [
    On<{ range: Range; livePath: boolean }>,
    { version: number; stretches: Stretch[] } | null,
  ];
  "maze/new": [
    { dialect: string; algorithm: string; size: string | undefined },
    { text: string; seed: number },
  ];
  "maze/preview": [On<{ position: Position; livePath: boolean; heatMap: boolean }>, Picture | null];
  "maze/rangeOf": [On<{ maze: number; cell: Cell }>, Range | null];
  "maze/recognize": [{ uri: string; text: string }, boolean];
  "maze/stroke": [On<{ maze: number; cells: Cell[]; wall: boolean }>, Edits | null];
  "maze/toggleWalls": [On<{ selections: Range[] }>, Edits | null];
  "maze/typeOver": [On<{ cursors: Position[]; key: Key }>, Edits | null];
  "workspace/executeCommand": [{ command: string; arguments: unknown[] }, null];
}
