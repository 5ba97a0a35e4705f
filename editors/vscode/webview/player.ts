// The controls for watching a search: which one, play, pause, step, scrub and speed.

import type { Search } from "../src/preview/messages";
import { element } from "./element";
import { Playback } from "./playback";

/** At the usual speed a search takes this many seconds, within these bounds on steps a second. */
const USUAL_SECONDS = 12;
const SLOWEST = 6;

export class Player {
  playback: Playback | undefined;
  private readonly choice = element("search") as HTMLSelectElement;
  private readonly scrubber = element("time") as HTMLInputElement;
  private readonly speed = element("speed") as HTMLSelectElement;
  private isPlaying = false;
  private playsOnArrival = false;
  /** The number of steps played, with the fraction of a step that is carried from frame to frame. */
  private exactTime = 0;

  constructor(
    private readonly redraw: () => void,
    onChoice: (search: string) => void,
  ) {
    this.choice.addEventListener("change", () => {
      this.playsOnArrival = true;
      onChoice(this.choice.value);
    });
    element("play").addEventListener("click", () => {
      this.setPlaying(!this.isPlaying);
    });
    element("back").addEventListener("click", () => {
      this.pauseAt((this.playback?.time ?? 0) - 1);
    });
    element("step").addEventListener("click", () => {
      this.pauseAt((this.playback?.time ?? 0) + 1);
    });
    this.scrubber.addEventListener("input", () => {
      this.pauseAt(Number(this.scrubber.value));
    });
  }

  offer(searches: string[]): void {
    this.choice.length = 1;
    this.choice.append(...searches.map((name) => new Option(name)));
  }

  /** A search that comes again after an edit stays where it was, or at its end if it was over. */
  load(search: Search | null, reason = ""): void {
    const before = this.playback;
    this.playback = search ? new Playback(search) : undefined;
    element("player").hidden = !search;
    element("progress").textContent = reason;
    this.scrubber.max = String(this.playback?.duration ?? 0);
    this.seek(this.playsOnArrival || !before ? 0 : before.isOver ? Infinity : before.time);
    if (this.playsOnArrival || !search) {
      this.setPlaying(search !== null);
    }
    this.playsOnArrival = false;
  }

  private pauseAt(time: number): void {
    this.setPlaying(false);
    this.seek(time);
  }

  private seek(time: number): void {
    if (this.playback) {
      this.exactTime = Math.max(0, Math.min(time, this.playback.duration));
      this.playback.time = Math.floor(this.exactTime);
      this.scrubber.value = String(this.playback.time);
      element("progress").textContent = this.playback.status;
    }
    this.redraw();
  }

  private setPlaying(isPlaying: boolean): void {
    const starts = isPlaying && !this.isPlaying;
    this.isPlaying = isPlaying;
    element("play").textContent = isPlaying ? "Pause" : "Run";
    if (starts) {
      if (this.playback?.isOver) {
        this.seek(0);
      }
      this.advance(performance.now());
    }
  }

  private advance(since: number): void {
    requestAnimationFrame((now) => {
      if (!this.isPlaying || !this.playback) {
        return;
      }
      const stepsASecond =
        Math.max(SLOWEST, this.playback.duration / USUAL_SECONDS) * Number(this.speed.value);
      this.seek(this.exactTime + (stepsASecond * Math.max(0, now - since)) / 1000);
      if (this.playback.isOver) {
        this.setPlaying(false);
      } else {
        this.advance(now);
      }
    });
  }
}
