// The tints that the server last sent. A scene has its own copy, since a stroke draws on that.

import type { Picture, Repaint } from "../src/preview/messages";
import { decode } from "./scene";

export class ReceivedTints {
  private serial: number | undefined;
  private tints = new Uint8Array();

  /** The tints of `picture`, or nothing where it is a change of one that never arrived. */
  take(picture: Picture, since: number | undefined): Uint8Array | undefined {
    if (picture.tints !== null) {
      this.tints = decode(picture.tints);
    } else if (since === this.serial) {
      for (const repaint of picture.repaints ?? []) {
        this.repaint(repaint);
      }
    } else {
      return undefined;
    }
    this.serial = picture.serial;
    return this.tints.slice();
  }

  private repaint([tint, first, mask]: Repaint): void {
    const [bytes, tints] = [atob(mask), this.tints];
    for (let at = 0; at < bytes.length; at++) {
      // Each turn takes the lowest bit that is left.
      for (let bits = bytes.charCodeAt(at); bits !== 0; bits &= bits - 1) {
        tints[first + 8 * at + 31 - Math.clz32(bits & -bits)] = tint;
      }
    }
  }
}
