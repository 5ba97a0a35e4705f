// The requests that the server adds to the protocol. Their handlers are in src/server/features.

import type { Position, Range, TextDocumentIdentifier, TextEdit } from "vscode-languageclient";

import type { Ask, Brush, Cell, Input, Picture, Progress, Search } from "./preview/messages";

export interface Edits {
  /** The edits fit this version of the document alone. */
  version: number;
  edits: TextEdit[];
  /** Where each cursor goes, in the text before the edits. */
  cursors?: Position[];
  notice?: string;
}

export type Keystroke = { symbol: string } | "backspace" | "delete" | "enter";

type On<Params> = Params & { textDocument: TextDocumentIdentifier };

/** A run of painted characters. `tints` has a character for each, which is `0` plus its `Tint`. */
export type Stretch = [line: number, character: number, tints: string];

export type Kind = [name: string, description: string];

/** The argument of the command `maze.lsp.saveReading`. */
export interface ReadingChoice {
  uri: string;
  position: Position;
  /** The settings to save, under the names that `maze.toml` uses. */
  settings: Record<string, string>;
  /** Whether the settings change only a part of the current reading, and keep the rest. */
  amends: boolean;
  /** Further settings, where one name stands several times. */
  more?: [name: string, value: string][];
  /** Whether the settings replace the whole settings line, with its level rules. */
  replacesRules?: boolean;
  /** Other files. The reading is saved for each of them whose question it settles. */
  alsoFor?: string[];
}

export interface Readings {
  /** Where the maze is now. */
  position: Position;
  current: string | null;
  /** What the settings line of the maze says. */
  given: [name: string, value: string][];
  choices: [title: string, choice: ReadingChoice][];
  /** The cell at the position, as `ROW,COLUMN`. */
  cell: string | null;
  /** The settings for kinds of ground, such as ice. */
  ground: SettingField[];
}

/** One setting, as a form shows it. */
export interface SettingField {
  name: string;
  label: string;
  example: string;
  /** It may stand several times in a line. In a form, spaces separate its values. */
  repeats?: boolean;
}

/** The parameters and the result of each. */
export interface Requests {
  "maze/cellAt": [On<{ position: Position }>, { maze: number; cell: Cell | null } | null];
  "maze/export": [
    On<{
      output: string;
      path: boolean;
      heatMap: boolean;
      thin: boolean;
      letterPaper: boolean;
      font?: string | undefined;
      replace: string[];
    }>,
    string[],
  ];
  "maze/highlights": [
    On<{ range: Range; livePath: boolean }>,
    { version: number; stretches: Stretch[] } | null,
  ];
  /** The picture is the content of its file, in base64. The result is the maze as text. */
  "maze/import": [{ picture: string }, string];
  "maze/kinds": [
    Record<string, never>,
    { dialects: Kind[]; algorithms: Kind[]; shapes: string[]; searches: string[] },
  ];
  "maze/moveEnd": [On<{ maze: number; from: Cell; to: Cell }>, Edits | null];
  "maze/new": [
    {
      dialect: string;
      algorithm: string;
      size: string | undefined;
      count: number | undefined;
      shape?: string | undefined;
    },
    { text: string; seed: number },
  ];
  "maze/pathAsText": [On<{ position: Position }>, [form: string, text: string][] | null];
  "maze/pathEdits": [On<{ position: Position; clear: boolean }>, Edits | null];
  "maze/play": [On<{ maze: number; inputs: Input[]; ask: Ask | undefined }>, Progress | null];
  "maze/preview": [
    On<{ position: Position; livePath: boolean; heatMap: boolean; since: number | undefined }>,
    Picture | null,
  ];
  "maze/rangeOf": [On<{ maze: number; cell: Cell }>, Range | null];
  "maze/readings": [On<{ position: Position; lens: unknown }>, Readings | null];
  "maze/recognize": [{ uri: string; text: string }, boolean];
  "maze/search": [On<{ maze: number; search: string }>, Search | null];
  "maze/stroke": [
    On<{ maze: number; cells: Cell[]; wall: boolean; brush?: Brush | undefined }>,
    Edits | null,
  ];
  /** This request and the next work on `text` if it is given, and otherwise on the document. */
  "maze/toggleWalls": [On<{ text?: string; selections: Range[] }>, Edits | null];
  "maze/typeOver": [
    On<{ text?: string; cursors: Position[]; anchors: Position[]; key: Keystroke }>,
    Edits | null,
  ];
  "workspace/executeCommand": [{ command: string; arguments: unknown[] }, null];
}

export interface Requester {
  request<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method][0],
  ): Promise<Requests[Method][1]>;
}
