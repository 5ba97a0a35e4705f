// Follows the fingers on the picture. Two of them zoom and pan it.

import type { Viewport } from "./viewport";

type Point = [x: number, y: number];

export class Pinch {
  private readonly fingers = new Map<number, Point>();
  /**
   * Whether a pinch is under way. It lasts until the last finger is lifted, so that one left behind
   * does not paint.
   */
  isOn = false;

  constructor(private readonly view: Viewport) {}

  press({ pointerId, pointerType }: PointerEvent, at: Point): void {
    if (pointerType === "touch") {
      this.fingers.set(pointerId, at);
      this.isOn ||= this.fingers.size > 1;
    }
  }

  /** Keeps what is under each finger under it. */
  move({ pointerId }: PointerEvent, to: Point): void {
    const from = this.fingers.get(pointerId);
    if (!from) {
      return;
    }
    const other = [...this.fingers].find(([id]) => id !== pointerId)?.[1];
    this.fingers.set(pointerId, to);
    if (other) {
      const apart = ([x, y]: Point): number => Math.max(1, Math.hypot(x - other[0], y - other[1]));
      this.view.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
      this.view.zoom(apart(to) / apart(from), (to[0] + other[0]) / 2, (to[1] + other[1]) / 2);
    }
  }

  release({ pointerId }: PointerEvent): void {
    this.fingers.delete(pointerId);
    this.isOn &&= this.fingers.size > 0;
  }
}
