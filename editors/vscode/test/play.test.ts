import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";

import { Editor, eventually, skip } from "./editor";
import { lines } from "./mazes";

const CELLAR = lines(
  "# maze: door=k=D spent-keys=k ice=~ one-way=>",
  "#########",
  "#S.k.D..#",
  "#.#######",
  "#.~~>D.E#",
  "#########",
);

describe("playing a level in VS Code", { skip }, () => {
  const editor = new Editor();
  before(() => editor.start({ files: { "cellar.maze": CELLAR } }));
  after(() => editor.stop());
  const status = (text) => editor.preview.locator("#game-status", { hasText: text }).waitFor();
  const click = (name) => editor.preview.getByRole("button", { name, exact: true }).click();
  const walk = async (...directions) => {
    for (const direction of directions) {
      await editor.page.keyboard.press(`Arrow${direction}`);
    }
  };

  it("warns of the trap, and tints it", async () => {
    await editor.open("cellar.maze");
    await editor.lens("12 steps").waitFor();
    await eventually(async () => assert.ok((await editor.painted("trap")) > 0));
    await editor.hover(3, 6, /leaves none for the door at row 4/);
    await editor.page.keyboard.press("Escape");
  });

  it("says at once that the level is lost, and takes the move back", async () => {
    await editor.run("Maze: Open preview");
    await editor.preview.locator("#summary", { hasText: "12 steps" }).waitFor();
    await click("Play");
    await walk("Up", "Right", "Right", "Right");
    await status(/^3 steps \(best 12\) · keys: k$/);
    await walk("Right");
    await status("can no longer be won");
    await editor.page.keyboard.press("Control+z");
    await status(/^3 steps/);
  });

  it("slides over the ice to a win, and has changed no text", async () => {
    await walk("Left", "Left", "Left", "Down", "Down", "Right");
    await status(/^11 steps/);
    await editor.dragInPreview([5, 9], [2, 2], [2, 5]);
    await walk("Right", "Right");
    await status("You have won · 14 steps");
    await editor.run("View: Focus First Editor Group");
    await editor.expectSaved("cellar.maze", CELLAR);
  });

  it("walks the shortest way into a trap", async () => {
    await click("Show the trap");
    await status("can no longer be won · 4 steps");
  });
});
