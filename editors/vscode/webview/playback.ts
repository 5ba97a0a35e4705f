// A search from the server, decoded, and the moment of it that is on show.

import type { Search } from "../src/preview/messages";
import { Tint } from "../src/tint";
import { decode } from "./scene";

const NEVER = 0xffff_ffff;

export class Playback {
  /** The number of steps taken. */
  time = 0;
  readonly verdict: string;
  private readonly visits: Uint32Array;
  private readonly foundAt: Uint32Array;
  private readonly visitedAt: Uint32Array;
  private readonly counts: Uint32Array;
  private readonly isOnRoute: Uint8Array;

  constructor(search: Search) {
    const numbers = (base64: string): Uint32Array => new Uint32Array(decode(base64).buffer);
    this.verdict = search.verdict;
    this.visits = numbers(search.visits);
    this.foundAt = numbers(search.foundAt);
    this.counts = numbers(search.counts);
    this.visitedAt = new Uint32Array(this.foundAt.length).fill(NEVER);
    this.visits.forEach((cell, step) => {
      this.visitedAt[cell] = Math.min(this.visitedAt[cell] ?? NEVER, step + 1);
    });
    this.isOnRoute = new Uint8Array(this.foundAt.length);
    for (const cell of numbers(search.route)) {
      this.isOnRoute[cell] = 1;
    }
  }

  get duration(): number {
    return this.visits.length;
  }

  get isOver(): boolean {
    return this.time >= this.duration;
  }

  /** The cell that the last step visited. */
  get head(): number | undefined {
    return this.isOver ? undefined : this.visits[this.time - 1];
  }

  get status(): string {
    const [visited, frontier] = this.counts.subarray(2 * this.time);
    const counts = `${visited ?? 0} visited · ${frontier ?? 0} in the frontier`;
    return this.isOver ? `${counts} · ${this.verdict}` : counts;
  }

  /** The tint of a cell now. Walls and ends keep their own, and the live path is hidden. */
  tintOf(cell: number, own: number): number {
    if (own === Tint.wall || own === Tint.breach) {
      return Tint.wall;
    }
    if (own === Tint.entrance || own === Tint.exit || own === Tint.unreachable) {
      return own;
    }
    if (this.isOver && this.isOnRoute[cell] === 1) {
      return Tint.path;
    }
    if ((this.visitedAt[cell] ?? NEVER) <= this.time) {
      return Tint.visited;
    }
    if ((this.foundAt[cell] ?? NEVER) <= this.time) {
      return Tint.frontier;
    }
    return own === Tint.path || own === Tint.reached ? Tint.floor : own;
  }
}
