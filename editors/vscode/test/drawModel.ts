// What draw mode should do in a room, written as plainly as can be.

export const SIZE = { rows: 9, columns: 21 };

/**
 * The ways to write the room down. `stride` is the characters from one cell to the next. In the lattice, the
 * model's cells are the partitions between two rows of rooms, and each `+` stands for a separator.
 */
export const FORMS = {
  grid: { wall: "#", floor: ".", stride: 1, eol: "\n" },
  crlf: { wall: "#", floor: ".", stride: 1, eol: "\r\n" },
  matrix: { wall: "0", floor: "1", stride: 2, eol: "\n" },
  lattice: { wall: "-", floor: " ", stride: 4, eol: "\n" },
};

/** A selection stays in one row, and reaches from `anchor` to `column`. */
interface Cursor {
  row: number;
  column: number;
  anchor: number;
}

export class DrawModel {
  cells: boolean[][] = Array.from({ length: SIZE.rows }, (_, row) =>
    Array.from(
      { length: SIZE.columns },
      (_, column) => row % (SIZE.rows - 1) === 0 || column % (SIZE.columns - 1) === 0,
    ),
  );
  /** The cursors of the left editor and of the right one. */
  editors: Cursor[][] = [0, 1].map(() => [{ row: 4, column: 10, anchor: 10 }]);
  focus = 0;
  private past: { cells: boolean[][]; cursors: Cursor[]; steps: number }[] = [];

  constructor(
    readonly form = FORMS.grid,
    private readonly hasTwoEditors = false,
  ) {}

  get cursors() {
    return this.editors[this.focus];
  }

  get isLattice() {
    return this.form === FORMS.lattice;
  }

  /** The line and column of the first cursor, from 1. */
  get place(): [number, number] {
    const { row, column } = this.cursors[0];
    const { stride } = this.form;
    return this.isLattice ? [2 * row + 1, column * stride + 2] : [row + 1, column * stride + 1];
  }

  get text() {
    if (this.isLattice) {
      const posts = this.cells.map(
        (row) => `+${row.map((isWall) => (isWall ? "---+" : "   +")).join("")}\n`,
      );
      const rooms = `|${" ".repeat(4 * SIZE.columns - 1)}|\n`;
      return posts.join(rooms).replace("|   ", "| S ").replace("   |\n", " G |\n");
    }
    const { wall, floor, stride, eol } = this.form;
    const rows = this.cells.map((row) => row.map((isWall) => (isWall ? wall : floor)));
    [rows[1][1], rows[1][SIZE.columns - 2]] = ["S", "E"];
    return rows.map((row) => row.join(" ".repeat(stride - 1)) + eol).join("");
  }

  /** The actions that keep the cursors away from the border and the markers. */
  get possibleActions() {
    const { column, anchor } = this.cursors[0];
    const rows = this.cursors.map(({ row }) => row);
    const actions = ["Escape", ...(this.past.length > 0 ? ["Control+z"] : [])];
    if (column < SIZE.columns - 2) {
      actions.push("wall", "wall", "wall", "floor", "floor", "toggle", "toggle");
      actions.push("ArrowRight", "Shift+ArrowRight", "Delete", "Control+Delete", "Control+x");
    }
    if (column > 2) {
      actions.push("ArrowLeft", "Shift+ArrowLeft", "Backspace", "Control+Backspace");
    }
    if (Math.min(...rows) > 2) {
      actions.push("ArrowUp");
    }
    if (Math.max(...rows) < SIZE.rows - 2) {
      actions.push(
        "ArrowDown",
        ...(column === anchor && !this.isLattice ? ["Shift+Alt+ArrowDown"] : []),
      );
    }
    if (this.hasTwoEditors) {
      actions.push("Control+1", "Control+2");
    }
    return actions;
  }

  /** The keys that make an action. The cursor moves by characters, so it takes two to pass a separator. */
  keysFor(action) {
    const { wall, floor, stride } = this.form;
    const { column, anchor } = this.cursors[0];
    const endsSelection = column !== anchor && !action.startsWith("Shift+");
    if (/Arrow(Left|Right)/.test(action) && !endsSelection) {
      return Array(stride).fill(action);
    }
    if (this.isLattice && /^Arrow(Up|Down)/.test(action)) {
      return [action, action];
    }
    // In a lattice a key passes a post before it reaches the next partition.
    if (this.isLattice && column === anchor && (action === "wall" || action === "floor")) {
      return [this.form[action], "ArrowRight"];
    }
    if (this.isLattice && column === anchor && action.endsWith("Backspace")) {
      return [action, action];
    }
    if (action === "Control+z") {
      return Array(this.past.at(-1)!.steps).fill(action);
    }
    return [{ wall, floor, toggle: "Control+Alt+w" }[action] ?? action];
  }

  press(action) {
    if (action === "Control+z") {
      const { cells, cursors } = this.past.pop()!;
      [this.cells, this.editors[this.focus]] = [cells, cursors];
    } else if (action === "Control+1" || action === "Control+2") {
      this.focus = action === "Control+1" ? 0 : 1;
    } else if (action === "Escape") {
      const [first, ...others] = this.cursors.splice(0);
      this.cursors.push(others.length > 0 ? first : { ...first, anchor: first.column });
    } else if (action === "Shift+Alt+ArrowDown") {
      this.cursors.push({ ...this.cursors.at(-1)!, row: this.cursors.at(-1)!.row + 1 });
    } else if (action.includes("Arrow")) {
      this.cursors.forEach((cursor) => move(cursor, action));
    } else {
      const steps = action.endsWith("Backspace") ? this.keysFor(action).length : 1;
      this.past.push(structuredClone({ cells: this.cells, cursors: this.cursors, steps }));
      this.paint(action);
    }
  }

  private paint(action) {
    const { column, anchor } = this.cursors[0];
    const [start, end] = [Math.min(anchor, column), Math.max(anchor, column)];
    const from = start === end && action.endsWith("Backspace") ? start - 1 : start;
    const to = start === end ? from + 1 : end;
    const hasFloor = this.cursors.some(({ row }) =>
      this.cells[row].slice(from, to).includes(false),
    );
    for (const cursor of this.cursors) {
      this.cells[cursor.row].fill(action === "wall" || (action === "toggle" && hasFloor), from, to);
      if (action !== "toggle") {
        cursor.column = cursor.anchor = action === "wall" || action === "floor" ? to : from;
      }
    }
  }
}

function move(cursor: Cursor, action) {
  const { column, anchor } = cursor;
  if (action.startsWith("Shift+")) {
    cursor.column += action.endsWith("Right") ? 1 : -1;
    return;
  }
  if (action === "ArrowRight") {
    cursor.column = column === anchor ? column + 1 : Math.max(column, anchor);
  } else if (action === "ArrowLeft") {
    cursor.column = column === anchor ? column - 1 : Math.min(column, anchor);
  } else {
    cursor.row += action === "ArrowDown" ? 1 : -1;
  }
  cursor.anchor = cursor.column;
}
