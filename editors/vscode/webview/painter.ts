// Draws a scene. It looks up the cell under each pixel, so a frame costs the same for any maze.

import type { Cell } from "../src/preview/messages";
import { Tint } from "../src/tint";
import type { Game } from "./game";
import { Palette } from "./palette";
import type { Playback } from "./playback";
import { drawPlayer, drawRoute, drawSolverRoute, drawStops } from "./route";
import type { Scene } from "./scene";
import type { Axis, Viewport } from "./viewport";

const SMALLEST_LABELLED_CELL = 14;
/** Below this many pixels a cell, sampling alone would leave holes in the path. */
const SMALLEST_SAMPLED_CELL = 3;
/** The single cells that are drawn larger than life then, and by how many pixels to each side. */
const LANDMARKS = [Tint.breach, Tint.demolished, Tint.entrance, Tint.exit, Tint.unreachable];
const REACH = 2;

export class Painter {
  palette = new Palette();
  private image: ImageData | undefined;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly view: Viewport,
  ) {}

  paint(scene: Scene, cursor: Cell | null, search: Playback | undefined, game: Game): void {
    const playback = game.isOn ? undefined : search;
    const showsTheRoute = !playback && !game.isOn;
    const tintOf = (cell: number, own: number): number =>
      game.isOn ? game.tintOf(scene, cell, own) : (playback?.tintOf(cell, own) ?? own);
    const { width, height } = this.context.canvas;
    if (this.image?.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
    }
    const pixels = new Uint32Array(this.image.data.buffer);
    this.sampleCells(scene, showsTheRoute ? undefined : tintOf, pixels, width, height);
    if (showsTheRoute && this.view.x.scale < SMALLEST_SAMPLED_CELL) {
      this.plotPath(scene, pixels, width, height);
      this.plotLandmarks(scene, pixels, width, height);
    }
    this.context.putImageData(this.image, 0, 0);
    this.outlineMaze();
    const level = showsTheRoute ? scene.picture.level : null;
    if (level) {
      drawRoute(this.context, this.view, this.palette, level);
    }
    if (this.view.x.scale >= SMALLEST_LABELLED_CELL) {
      this.writeLabels(scene, game, width, height);
      if (level) {
        drawStops(this.context, this.view, this.palette, level);
      }
    }
    if (scene.solver && showsTheRoute) {
      drawSolverRoute(this.context, this.view, this.palette, scene.solver, scene.picture.thin);
    }
    const { columns } = scene.picture;
    if (game.progress) {
      drawPlayer(this.context, this.view, this.palette, game.progress);
    }
    const head = game.progress?.hint ?? playback?.head;
    const idle = game.isOn ? null : cursor;
    const marked: Cell | null =
      head === undefined ? idle : [Math.floor(head / columns), head % columns];
    if (marked) {
      const [left, top, across, down] = this.view.rectangle(marked);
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

  private sampleCells(
    scene: Scene,
    tintOf: ((cell: number, own: number) => number) | undefined,
    pixels: Uint32Array,
    width: number,
    height: number,
  ): void {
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
          const own = tints[row * x.count + column] ?? Tint.floor;
          const tint = tintOf ? tintOf(row * x.count + column, own) : own;
          const isGround = tint === Tint.floor || tint === Tint.reached;
          const level = isGround ? (heat?.[row * x.count + column] ?? 0) : 0;
          pixels[top * width + left] = (level > 0 ? heatColours[level] : colours[tint]) ?? 0;
        }
      }
    }
  }

  private plotPath({ tints }: Scene, pixels: Uint32Array, width: number, height: number): void {
    const { x, y } = this.view;
    const colour = this.palette.tints[Tint.path] ?? 0;
    const columns = inView(x, width);
    const lefts = Int32Array.from(columns, (column) => Math.floor(x.edge(column)));
    for (const row of inView(y, height)) {
      const start = row * x.count + (columns[0] ?? 0);
      const top = Math.max(0, Math.floor(y.edge(row)));
      for (let at = 0; at < lefts.length; at++) {
        if (tints[start + at] === Tint.path) {
          pixels[top * width + Math.min(width - 1, Math.max(0, lefts[at] ?? 0))] = colour;
        }
      }
    }
  }

  private plotLandmarks(
    { tints }: Scene,
    pixels: Uint32Array,
    width: number,
    height: number,
  ): void {
    const { x, y } = this.view;
    for (const tint of LANDMARKS) {
      for (let at = tints.indexOf(tint); at >= 0; at = tints.indexOf(tint, at + 1)) {
        const left = Math.floor(x.edge(at % x.count));
        const top = Math.floor(y.edge(Math.floor(at / x.count)));
        if (left < REACH || left >= width - REACH) {
          continue;
        }
        for (let line = Math.max(0, top - REACH); line <= top + REACH && line < height; line++) {
          const middle = line * width + left;
          pixels.fill(this.palette.tints[tint] ?? 0, middle - REACH, middle + REACH + 1);
        }
      }
    }
  }

  private writeLabels(scene: Scene, game: Game, width: number, height: number): void {
    const { context, view } = this;
    context.fillStyle = this.palette.foreground;
    context.font = `${Math.floor(view.x.scale / 2)}px sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    for (const row of inView(view.y, height)) {
      for (const column of inView(view.x, width)) {
        const text = label(scene, [row, column]);
        if (text !== undefined && !game.hasCleared(scene.index([row, column]))) {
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
  const tile = scene.tiles.get(scene.index(cell));
  if (tile !== undefined) {
    return tile.label;
  }
  switch (scene.tints[scene.index(cell)]) {
    case Tint.entrance:
      return "S";
    case Tint.exit:
    case Tint.unreachable:
      return "E";
    default:
      return scene.cost(cell) > 0 ? String(scene.cost(cell)) : undefined;
  }
}
