// A picture from the server, decoded.

import type { Cell, Picture } from "../src/preview/messages";

export class Scene {
  readonly tints: Uint8Array;
  readonly heat: Uint8Array | undefined;
  private readonly costs: DataView | undefined;

  constructor(readonly picture: Picture) {
    this.tints = decode(picture.tints);
    this.heat = picture.heat === null ? undefined : decode(picture.heat);
    this.costs = picture.costs === null ? undefined : new DataView(decode(picture.costs).buffer);
  }

  index([row, column]: Cell): number {
    return row * this.picture.columns + column;
  }

  cost(cell: Cell): number {
    return this.costs?.getUint32(4 * this.index(cell), true) ?? 0;
  }
}

function decode(base64: string): Uint8Array {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) {
    bytes[at] = characters.charCodeAt(at);
  }
  return bytes;
}
