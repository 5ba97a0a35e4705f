// What draw mode should do in a room of `#` and `.`, written as plainly as can be.

export const SIZE = { rows: 9, columns: 21 };

export class DrawModel {
  cells = Array.from({ length: SIZE.rows }, (_, row) =>
    Array.from({ length: SIZE.columns }, (_, column): string =>
      row % (SIZE.rows - 1) === 0 || column % (SIZE.columns - 1) === 0 ? "#" : ".",
    ),
  );
  row = 4;
  column = 10;
  /** The other end of the selection, which stays in one row. */
  anchor = 10;
  private past: { cells: string[][]; row: number; column: number; anchor: number }[] = [];

  constructor() {
    this.cells[1][1] = "S";
    this.cells[1][SIZE.columns - 2] = "E";
  }

  get text() {
    return this.cells.map((row) => `${row.join("")}\n`).join("");
  }

  /** The keys that keep the cursor away from the border and the markers. */
  get possibleKeys() {
    const keys = this.past.length > 0 ? ["Control+z"] : [];
    if (this.column < SIZE.columns - 2) {
      keys.push(
        "#",
        "#",
        "#",
        ".",
        ".",
        "ArrowRight",
        "Shift+ArrowRight",
        "Delete",
        "Control+Delete",
        "Control+x",
      );
    }
    if (this.column > 2) {
      keys.push(
        "ArrowLeft",
        "Shift+ArrowLeft",
        "Backspace",
        "Shift+Backspace",
        "Control+Backspace",
      );
    }
    if (this.row > 2) {
      keys.push("ArrowUp");
    }
    if (this.row < SIZE.rows - 2) {
      keys.push("ArrowDown");
    }
    return keys;
  }

  press(key) {
    const [start, end] = [Math.min(this.anchor, this.column), Math.max(this.anchor, this.column)];
    const isSelected = start < end;
    const paint = (symbol, from, to, cursor) => {
      const { cells, row, column, anchor } = this;
      this.past.push({ cells: structuredClone(cells), row, column, anchor });
      cells[row].fill(symbol, from, to);
      this.column = this.anchor = cursor;
    };
    if (key === "#" || key === ".") {
      paint(key, start, isSelected ? end : end + 1, isSelected ? end : end + 1);
    } else if (key.endsWith("Backspace")) {
      paint(".", isSelected ? start : start - 1, end, isSelected ? start : start - 1);
    } else if (key.endsWith("Delete") || key === "Control+x") {
      paint(".", start, isSelected ? end : end + 1, start);
    } else if (key === "Control+z") {
      Object.assign(this, this.past.pop());
    } else if (key.startsWith("Shift+")) {
      this.column += key.endsWith("Right") ? 1 : -1;
    } else if (key === "ArrowRight") {
      this.column = this.anchor = isSelected ? end : end + 1;
    } else if (key === "ArrowLeft") {
      this.column = this.anchor = isSelected ? start : start - 1;
    } else {
      this.row += key === "ArrowDown" ? 1 : -1;
      this.anchor = this.column;
    }
  }
}
