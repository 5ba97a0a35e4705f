// Zoom and pan: where the cells lie on the canvas, in its pixels.

import type { Cell, Picture } from "../src/preview/messages";

/** The thickness of a thin wall, as a share of the distance between two. */
const THIN_WALL = 0.16;
const MARGIN = 12;
const LARGEST_FITTED_CELL = 56;
const SCALES = { least: 0.02, most: 400 };

/** One direction of the view. */
export class Axis {
  offset = 0;
  scale = 1;
  count = 0;
  thin = false;

  /** Where the row or column with this index begins. */
  edge(index: number): number {
    return this.offset + this.scale * this.units(index);
  }

  units(index: number): number {
    return this.thin ? Math.floor(index / 2) + (index % 2) * THIN_WALL : index;
  }

  /**
   * The row or column at a pixel, which may lie outside the maze. `reach` widens thin walls, to
   * make them easy to hit.
   */
  indexAt(pixel: number, reach = 0): number {
    const units = (pixel - this.offset) / this.scale;
    if (!this.thin) {
      return Math.floor(units);
    }
    const whole = Math.floor(units + reach);
    return 2 * whole + (units - whole < THIN_WALL + reach ? 0 : 1);
  }

  contains(index: number): boolean {
    return index >= 0 && index < this.count;
  }
}

export class Viewport {
  readonly x = new Axis();
  readonly y = new Axis();
  /** Until the user zooms or pans, the maze is fitted whenever it or the view changes size. */
  isFitted = true;

  show({ rows, columns, thin }: Picture): void {
    Object.assign(this.y, { count: rows, thin });
    Object.assign(this.x, { count: columns, thin });
  }

  fit(width: number, height: number): void {
    const [across, down] = [this.x.units(this.x.count), this.y.units(this.y.count)];
    const room = Math.min((width - 2 * MARGIN) / across, (height - 2 * MARGIN) / down);
    const largest = Math.min(room, LARGEST_FITTED_CELL * devicePixelRatio);
    // Whole pixels keep all cells the same size.
    const scale = largest >= 3 ? Math.floor(largest) : Math.max(largest, SCALES.least);
    Object.assign(this.x, { scale, offset: Math.round((width - across * scale) / 2) });
    Object.assign(this.y, { scale, offset: Math.round((height - down * scale) / 2) });
  }

  zoom(factor: number, x: number, y: number): void {
    const scale = Math.min(Math.max(this.x.scale * factor, SCALES.least), SCALES.most);
    for (const [axis, fixed] of [
      [this.x, x],
      [this.y, y],
    ] as const) {
      axis.offset = fixed - ((fixed - axis.offset) * scale) / axis.scale;
      axis.scale = scale;
    }
    this.isFitted = false;
  }

  pan(right: number, down: number): void {
    this.x.offset += right;
    this.y.offset += down;
    this.isFitted = false;
  }

  cellAt(x: number, y: number, reach = 0): Cell | undefined {
    const cell: Cell = [this.y.indexAt(y, reach), this.x.indexAt(x, reach)];
    return this.y.contains(cell[0]) && this.x.contains(cell[1]) ? cell : undefined;
  }

  /** A cell's left, top, width and height, in pixels. */
  rectangle([row, column]: Cell): [number, number, number, number] {
    const [left, top] = [this.x.edge(column), this.y.edge(row)];
    return [left, top, this.x.edge(column + 1) - left, this.y.edge(row + 1) - top];
  }
}
