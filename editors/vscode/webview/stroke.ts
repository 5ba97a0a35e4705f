// One drag of the mouse. It only gathers cells: the server decides what they become.

import type { Cell } from "../src/preview/messages";
import { Tint } from "../src/tint";
import type { Choice } from "./brushes";
import type { Scene } from "./scene";
import type { Viewport } from "./viewport";

/** How far from a thin wall the pointer still hits it, as a share of a room. */
const REACH = 0.17;

export class Stroke {
  readonly cells = new Map<number, Cell>();
  /** The tints that it has painted over. */
  private readonly covered = new Map<number, number>();
  /** A stroke that begins on a wall erases, and any other paints. */
  wall: boolean | undefined;

  constructor(
    readonly scene: Scene,
    private readonly view: Viewport,
    readonly choice: Choice,
    private x: number,
    private y: number,
  ) {
    this.touch(x, y);
  }

  /** Takes in every cell on the way, since a quick pointer skips many between two events. */
  moveTo(x: number, y: number): void {
    const steps = Math.ceil((4 * Math.hypot(x - this.x, y - this.y)) / this.view.x.scale);
    for (let step = 1; step <= steps; step++) {
      const along = (from: number, to: number, taken: number): number =>
        from + ((to - from) * taken) / steps;
      // Across and then down, so that a slanted stroke has no diagonal gaps.
      this.touch(along(this.x, x, step), along(this.y, y, step - 1));
      this.touch(along(this.x, x, step), along(this.y, y, step));
    }
    [this.x, this.y] = [x, y];
  }

  /** Takes the stroke off the picture again. */
  cancel(): void {
    for (const [index, tint] of this.covered) {
      this.scene.tints[index] = tint;
    }
  }

  private touch(x: number, y: number): void {
    const cell = this.view.cellAt(x, y, REACH);
    const isRoomOrPost = cell && this.scene.picture.thin && (cell[0] + cell[1]) % 2 === 0;
    if (!cell || isRoomOrPost) {
      return;
    }
    const index = this.scene.index(cell);
    const tint = this.scene.tints[index];
    this.wall ??= tint !== Tint.wall && tint !== Tint.breach;
    this.covered.set(index, this.covered.get(index) ?? tint ?? Tint.floor);
    this.cells.set(index, cell);
    // Shown at once; the server's next picture replaces it.
    const plain = this.wall ? Tint.wall : Tint.floor;
    this.scene.tints[index] = this.choice.brush ? this.choice.tint : plain;
  }
}
