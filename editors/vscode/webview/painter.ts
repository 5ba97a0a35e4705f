// Draws a scene. It looks up the cell under each pixel, so a frame costs the same for any maze.

import type { Cell } from "../src/preview/messages";
import { Tint } from "../src/tint";
import { Palette } from "./palette";
import type { Scene } from "./scene";
import type { Axis, Viewport } from "./viewport";

const SMALLEST_LABELLED_CELL = 14;
/** Below this many pixels a cell, sampling alone would leave holes in the path. */
const SMALLEST_SAMPLED_CELL = 3;
const NEVER_LOST: number[] = [Tint.path, Tint.breach, Tint.entrance, Tint.exit];

export class Painter {
  palette = new Palette();
  private image: ImageData | undefined;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly view: Viewport,
  ) {}

  paint(scene: Scene, cursor: Cell | null): void {
    const { width, height } = this.context.canvas;
    if (this.image?.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
    }
    const pixels = new Uint32Array(this.image.data.buffer);
    this.sampleCells(scene, pixels, width, height);
    if (this.view.x.scale < SMALLEST_SAMPLED_CELL) {
      this.plotPath(scene, pixels, width, height);
    }
    this.context.putImageData(this.image, 0, 0);
    this.outlineMaze();
    if (this.view.x.scale >= SMALLEST_LABELLED_CELL) {
      this.writeLabels(scene, width, height);
    }
    if (cursor) {
      const [left, top, across, down] = this.view.rectangle(cursor);
      this.context.strokeStyle = this.palette.focus;
      this.context.lineWidth = 2 * devicePixelRatio;
      this.context.strokeRect(left - 1, top - 1, across + 2, down + 2);
    }
  }

  /** A maze with no outer wall would otherwise run out into the background. */
  private outlineMaze(): void {
    const { x, y } = this.view;
    this.context.strokeStyle = this.palette.outline;
    this.context.lineWidth = 1;
    this.context.strokeRect(
      x.edge(0) - 0.5,
      y.edge(0) - 0.5,
      x.edge(x.count) - x.edge(0) + 1,
      y.edge(y.count) - y.edge(0) + 1,
    );
  }

  private sampleCells(scene: Scene, pixels: Uint32Array, width: number, height: number): void {
    const { x, y } = this.view;
    const columns = Int32Array.from({ length: width }, (_, pixel) => x.indexAt(pixel + 0.5));
    const { tints: colours, heat: heatColours } = this.palette;
    const { tints, heat } = scene;
    pixels.fill(colours[Tint.floor] ?? 0);
    for (let top = 0; top < height; top++) {
      const row = y.indexAt(top + 0.5);
      if (top > 0 && row === y.indexAt(top - 0.5)) {
        pixels.copyWithin(top * width, (top - 1) * width, top * width);
        continue;
      }
      for (let left = 0; y.contains(row) && left < width; left++) {
        const column = columns[left] ?? -1;
        if (x.contains(column)) {
          const tint = tints[row * x.count + column] ?? Tint.floor;
          const isGround = tint === Tint.floor || tint === Tint.reached;
          const level = isGround ? (heat?.[row * x.count + column] ?? 0) : 0;
          pixels[top * width + left] = (level > 0 ? heatColours[level] : colours[tint]) ?? 0;
        }
      }
    }
  }

  private plotPath({ tints }: Scene, pixels: Uint32Array, width: number, height: number): void {
    const { x, y } = this.view;
    for (const tint of NEVER_LOST) {
      const reach = tint === Tint.path ? 0 : 2;
      for (let at = tints.indexOf(tint); at >= 0; at = tints.indexOf(tint, at + 1)) {
        const left = Math.floor(x.edge(at % x.count));
        const top = Math.floor(y.edge(Math.floor(at / x.count)));
        if (left < reach || left >= width - reach) {
          continue;
        }
        for (let line = Math.max(0, top - reach); line <= top + reach && line < height; line++) {
          pixels.fill(
            this.palette.tints[tint] ?? 0,
            line * width + left - reach,
            line * width + left + reach + 1,
          );
        }
      }
    }
  }

  private writeLabels(scene: Scene, width: number, height: number): void {
    const { context, view } = this;
    context.fillStyle = this.palette.foreground;
    context.font = `${Math.floor(view.x.scale / 2)}px sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    for (const row of inView(view.y, height)) {
      for (const column of inView(view.x, width)) {
        const text = label(scene, [row, column]);
        if (text !== undefined) {
          const [left, top, across, down] = view.rectangle([row, column]);
          context.fillText(text, left + across / 2, top + down * 0.54, across - 2);
        }
      }
    }
  }
}

function inView(axis: Axis, pixels: number): number[] {
  const first = Math.max(0, axis.indexAt(0));
  const end = Math.min(axis.count, axis.indexAt(pixels) + 1);
  return Array.from({ length: Math.max(0, end - first) }, (_, at) => first + at);
}

function label(scene: Scene, cell: Cell): string | undefined {
  switch (scene.tints[scene.index(cell)]) {
    case Tint.entrance:
      return "S";
    case Tint.exit:
      return "E";
    default:
      return scene.cost(cell) > 0 ? String(scene.cost(cell)) : undefined;
  }
}
