// What can happen to a sketch. Every one of these goes through one queue, in the order of the keyboard.

import type { Keystroke } from "../protocol";

/** A selection, with both ends as offsets in the sketch's text. */
export interface Selection {
  anchor: number;
  active: number;
}

export type Direction =
  | "left"
  | "right"
  | "up"
  | "down"
  | "home"
  | "end"
  | "runLeft"
  | "runRight"
  | "pageUp"
  | "pageDown"
  | "top"
  | "bottom";

/** The argument of the command `maze.drawKey`, as the key bindings of package.json give it. */
export type BoundKey =
  | Exclude<Keystroke, { symbol: string }>
  | "tab"
  | "cut"
  | "undo"
  | "redo"
  | "save"
  | "toggle"
  | "selectAll"
  | "escape"
  | { move: Direction; select?: boolean }
  | { addCursor: "up" | "down" };

/** Text that the editor itself has put in. An input method replaces what it typed last. */
export interface Typed {
  typed: string;
  replacesLast: boolean;
}
