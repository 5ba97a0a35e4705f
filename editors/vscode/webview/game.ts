// Play: walks the maze with keys, swipes or taps. The page only lists the inputs, and the engine says where they lead.

import type { Ask, Input, Progress } from "../src/preview/messages";
import { Tint } from "../src/tint";
import { element } from "./element";
import type { Scene } from "./scene";

/** The move of each key, as rows down and columns across. The corners of a number pad are the diagonals. */
const KEYS = new Map<string, Input>([
  ["ArrowUp", { go: [-1, 0] }],
  ["ArrowDown", { go: [1, 0] }],
  ["ArrowLeft", { go: [0, -1] }],
  ["ArrowRight", { go: [0, 1] }],
  ["Home", { go: [-1, -1] }],
  ["PageUp", { go: [-1, 1] }],
  ["End", { go: [1, -1] }],
  ["PageDown", { go: [1, 1] }],
  ["Enter", "jump"],
  ["Backspace", "undo"],
]);
/** The shortest movement, in pixels, that is a swipe and not a tap. */
const SHORTEST_SWIPE = 24;
/** How long each move takes while the way into a trap is shown, in milliseconds. */
const TIME_FOR_A_MOVE = 180;

export class Game {
  progress: Progress | undefined;
  /** The player's inputs so far, or `undefined` while no game is on. */
  private inputs: Input[] | undefined;
  private trail = new Set<number>();
  private cleared = new Set<number>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private awaitsTheTrap = false;

  constructor(private readonly send: (inputs: Input[] | undefined, ask?: Ask) => void) {
    const buttons = {
      game: () => {
        this.begin(this.inputs ? undefined : []);
      },
      "game-again": () => {
        this.begin([]);
      },
      "game-undo": () => {
        this.add("undo");
      },
      "game-hint": () => {
        send(this.inputs, "hint");
      },
      trap: () => {
        this.begin([], "trap");
      },
    };
    for (const [id, act] of Object.entries(buttons)) {
      element(id).addEventListener("click", () => {
        act();
        // The keys are for walking now, and Enter must not press the button again.
        element("maze").focus();
      });
    }
  }

  get isOn(): boolean {
    return this.inputs !== undefined;
  }

  /** Starts a game from these inputs, or ends it if they are `undefined`. */
  begin(inputs: Input[] | undefined, ask?: Ask): void {
    clearTimeout(this.timer);
    [this.inputs, this.awaitsTheTrap] = [inputs, ask === "trap"];
    element("game").setAttribute("aria-pressed", String(this.isOn));
    element("game-bar").hidden = !this.isOn;
    document.body.classList.toggle("playing", this.isOn);
    this.show(null, "");
    this.send(inputs, ask);
  }

  show(progress: Progress | null, reason: string): void {
    this.progress = this.isOn && progress ? progress : undefined;
    this.trail = new Set(progress?.trail);
    this.cleared = new Set(this.progress?.cleared);
    element("game-status").textContent = progress?.status ?? reason;
    element("game-status").classList.toggle("lost", progress?.isLost ?? false);
    if (this.awaitsTheTrap && progress?.wayIntoATrap) {
      this.awaitsTheTrap = false;
      this.walk(progress.wayIntoATrap);
    }
  }

  /** Whether the key was one of the game's. */
  press(event: KeyboardEvent): boolean {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    const input = isUndo ? "undo" : KEYS.get(event.key);
    if (!this.isOn || (input === "jump" && event.target instanceof HTMLButtonElement)) {
      return false;
    }
    if (event.key === "Escape") {
      this.begin(undefined);
    } else if (input) {
      this.add(input);
    }
    return input !== undefined || event.key === "Escape";
  }

  /** A swipe moves along its longer side. A tap aims at its cell. */
  swipe(across: number, down: number, cell: number | undefined): void {
    if (Math.hypot(across, down) >= SHORTEST_SWIPE) {
      const isUpright = Math.abs(down) > Math.abs(across);
      this.add({ go: isUpright ? [Math.sign(down), 0] : [0, Math.sign(across)] });
    } else if (cell !== undefined) {
      this.add({ to: cell });
    }
  }

  hasCleared(cell: number): boolean {
    return this.cleared.has(cell);
  }

  /**
   * A cell's tint during a game. The best route and the traps are hidden, and the cells walked look
   * like a path.
   */
  tintOf(scene: Scene, cell: number, own: number): number {
    const tile = this.cleared.has(cell) ? undefined : scene.tiles.get(cell);
    if (own === Tint.entrance || own === Tint.exit) {
      return own;
    }
    if (own === Tint.wall || own === Tint.breach) {
      return Tint.wall;
    }
    if (own === Tint.unreachable && !scene.tiles.has(cell)) {
      return Tint.exit;
    }
    return tile?.tint ?? (this.trail.has(cell) ? Tint.path : Tint.floor);
  }

  private add(input: Input): void {
    clearTimeout(this.timer);
    this.inputs?.push(input);
    this.send(this.inputs);
  }

  private walk([first, ...rest]: number[]): void {
    if (first !== undefined) {
      this.timer = setTimeout(() => {
        this.add({ to: first });
        this.walk(rest);
      }, TIME_FOR_A_MOVE);
    }
  }
}
