// The row of buttons that chooses what a stroke paints in a level.

import type { Brush, LevelPicture } from "../src/preview/messages";
import { TILE_COLOURS, Tint } from "../src/tint";

/** One button of the row. If it has no brush, a stroke paints or erases walls. */
export interface Choice {
  brush?: Brush;
  tint: number;
}

const WALLS: Choice = { tint: Tint.wall };

export class Brushes {
  chosen = WALLS;
  private shown = "";

  constructor(private readonly row: HTMLElement) {}

  show(palette: LevelPicture["palette"]): void {
    if (JSON.stringify(palette) === this.shown) {
      return;
    }
    this.shown = JSON.stringify(palette);
    this.chosen = WALLS;
    const tiles = palette.map(({ symbol, label, name, tint }) => {
      const swatch = document.createElement("span");
      swatch.className = "swatch";
      swatch.textContent = label;
      const colour = `var(--vscode-maze-${TILE_COLOURS.get(tint) ?? ""})`;
      swatch.style.background = `linear-gradient(${colour}, ${colour}), var(--vscode-editor-background)`;
      return this.button({ brush: { tile: symbol }, tint }, swatch, name);
    });
    const floor = this.button({ brush: "floor", tint: Tint.floor }, "Floor");
    this.row.replaceChildren(this.button(WALLS, "Wall"), floor, ...tiles);
    this.row.hidden = palette.length === 0;
  }

  private button(choice: Choice, ...content: (Node | string)[]): HTMLButtonElement {
    const button = document.createElement("button");
    button.append(...content);
    button.setAttribute("aria-pressed", String(choice === this.chosen));
    button.addEventListener("click", () => {
      this.chosen = choice;
      for (const other of Array.from(this.row.children)) {
        other.setAttribute("aria-pressed", String(other === button));
      }
    });
    return button;
  }
}
