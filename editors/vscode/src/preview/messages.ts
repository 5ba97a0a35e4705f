// What passes between the extension and the preview's page.

/** A row and a column from 0, with thin walls and posts counted. */
export type Cell = [number, number];

/** The server's `maze/preview` result. The long fields are base64, in reading order. */
export interface Picture {
  maze: number;
  title: string | null;
  summary: string;
  rows: number;
  columns: number;
  thin: boolean;
  paintable: boolean;
  serial: number;
  /** Each cell's tint. It is `null` where only the changes are sent, in `repaints`. */
  tints: string | null;
  repaints: Repaint[] | null;
  heat: string | null;
  costs: string | null;
  level: LevelPicture | null;
}

/** A bit for each cell from `first` on, the lowest first. The cells with one now have this tint. */
export type Repaint = [tint: number, first: number, mask: string];

/** A cell is an index in reading order here, and a step an index into the route. */
export interface LevelPicture {
  tiles: [cell: number, symbol: string][];
  route: number[];
  stops: number[];
  jumps: number[];
  palette: Tile[];
  hasTrap: boolean;
}

export interface Tile {
  symbol: string;
  /** What is written on the tile: an arrow, a word, or else its symbol. */
  label: string;
  name: string;
  tint: number;
}

/** What a player does. A cell is an index in reading order. */
export type Input = { go: [down: number, across: number] } | { to: number } | "jump" | "undo";
export type Ask = "hint" | "trap";

/** The server's `maze/play` result, which src/server/features/play.rs describes. */
export interface Progress {
  at: number;
  trail: number[];
  cleared: number[];
  status: string;
  isLost: boolean;
  hint: number | null;
  wayIntoATrap: number[] | null;
}

/** What a stroke paints, where that is not walls. */
export type Brush = "floor" | { tile: string };

/** The server's `maze/search` result, which src/server/features/search.rs describes. */
export interface Search {
  visits: string;
  foundAt: string;
  counts: string;
  route: string;
  verdict: string;
}

/** What the user's solver answered. Its cells count from 1, and leave thin walls out. */
export interface SolverRoute {
  cells: Cell[];
  message: string;
}

export type ToPage =
  | { type: "searches"; searches: string[] }
  | { type: "search"; search: Search | null; reason: string }
  | {
      type: "picture";
      uri: string;
      picture: Picture;
      since: number | undefined;
      solver?: SolverRoute | undefined;
    }
  | { type: "progress"; progress: Progress | null; reason: string }
  | { type: "nothing"; reason: string }
  | { type: "cursor"; cell: Cell | null };

export type FromPage =
  | { type: "watch"; search: string }
  /** All the inputs of a game so far, or none when it ends. */
  | { type: "play"; inputs: Input[] | undefined; ask: Ask | undefined }
  | { type: "ready" | "heatMap"; heatMap: boolean }
  | {
      type: "stroke";
      uri: string;
      maze: number;
      cells: Cell[];
      wall: boolean;
      brush: Brush | undefined;
    }
  | { type: "moveEnd"; uri: string; maze: number; from: Cell; to: Cell }
  | { type: "reveal"; maze: number; cell: Cell }
  /** The page lacks the picture that it was sent a change of. */
  | { type: "lostPicture" }
  | { type: "undo" | "redo" | "save" | "export" | "insertPath" };

/** What the page keeps, so that it comes back after a reload of the window. */
export interface PageState {
  heatMap: boolean;
  uri?: string | undefined;
}
