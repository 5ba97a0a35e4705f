import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";

import { Editor, eventually, skip } from "./editor";
import { lines } from "./mazes";

const ROWS = ["#########", "#S...D.E#", "#.#######", "#...k.$.#", "#########"];
const level = (rows) => lines("# maze: collect=$ door=k=D", ...rows);

describe("a level in VS Code", { skip }, () => {
  const editor = new Editor();
  before(() => editor.start({ files: { "level.maze": level(ROWS) } }));
  after(() => editor.stop());
  const summary = (text) => editor.preview.locator("#summary", { hasText: text }).waitFor();

  it("colours a key like its door, numbers the stops, and leads from the door to the key", async () => {
    await editor.open("level.maze");
    await editor.lens("20 steps · 2 stops").waitFor();
    await eventually(async () => assert.equal(await editor.painted("pair1"), 2));
    await editor.hint("stop 1 k").waitFor();
    await editor.goTo(3, 6);
    await editor.page.keyboard.press("F12");
    await editor.expectCursor(5, 5);
  });

  it("explains a door that is painted across the way to its key, and undoes it in one step", async () => {
    await editor.run("Maze: Open preview");
    await summary("20 steps");
    await editor.preview.getByRole("button", { name: "Door" }).click();
    await editor.dragInPreview([5, 9], [4, 2], [4, 3]);
    await editor.squiggles.first().waitFor();
    await summary("no route");
    await editor.run("View: Focus First Editor Group");
    await editor.hover(3, 8, /the key 'k' lies behind its own door/);
    await editor.page.keyboard.press("Escape");
    await editor.page.keyboard.press("Control+z");
    await summary("20 steps");
    await editor.expectSaved("level.maze", level(ROWS));
  });

  it("lets the start be dragged", async () => {
    await editor.dragInPreview([5, 9], [2, 2], [4, 8]);
    await editor.expectSaved("level.maze", level(ROWS).replace("#S", "#.").replace("$.#", "$S#"));
  });
});
