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
  tints: string;
  heat: string | null;
  costs: string | null;
}

export type ToPage =
  | { type: "picture"; picture: Picture }
  | { type: "nothing"; reason: string }
  | { type: "cursor"; cell: Cell | null };

export type FromPage =
  | { type: "ready" | "heatMap"; heatMap: boolean }
  | { type: "stroke"; maze: number; cells: Cell[]; wall: boolean }
  | { type: "reveal"; maze: number; cell: Cell }
  | { type: "undo" | "redo" };
