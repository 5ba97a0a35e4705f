// A picture from the server, decoded.

import type { Cell, Picture, SolverRoute, Tile } from "../src/preview/messages";
import { Tint } from "../src/tint";

export class Scene {
  readonly heat: Uint8Array | undefined;
  /** A level's tiles, by index. */
  readonly tiles: Map<number, Tile | undefined>;
  private readonly costs: DataView | undefined;

  constructor(
    readonly picture: Picture,
    readonly uri: string,
    readonly tints: Uint8Array,
    readonly solver: SolverRoute | undefined,
  ) {
    const palette = new Map(picture.level?.palette.map((tile) => [tile.symbol, tile]));
    this.tiles = new Map(picture.level?.tiles.map(([cell, symbol]) => [cell, palette.get(symbol)]));
    this.heat = picture.heat === null ? undefined : decode(picture.heat);
    this.costs = picture.costs === null ? undefined : new DataView(decode(picture.costs).buffer);
  }

  index([row, column]: Cell): number {
    return row * this.picture.columns + column;
  }

  isEnd(cell: Cell): boolean {
    const ends: (number | undefined)[] = [Tint.entrance, Tint.exit, Tint.unreachable];
    return ends.includes(this.tints[this.index(cell)]) && !this.tiles.has(this.index(cell));
  }

  cost(cell: Cell): number {
    return this.costs?.getUint32(4 * this.index(cell), true) ?? 0;
  }
}

export function decode(base64: string): Uint8Array<ArrayBuffer> {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) {
    bytes[at] = characters.charCodeAt(at);
  }
  return bytes;
}
