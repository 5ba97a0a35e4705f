import { after, before, describe, it } from "node:test";

import { Editor, skip } from "./editor";
import { lines } from "./mazes";

const hex = (top) => lines(top, "ED6", "", "0,0", "2,1");
// Its cells are two lines high, and so is a wall between them.
const art = (side) =>
  lines(" __ __ __", `|S    ${side}  |`, `|   __${side}  |`, "|  |   G |", "|__|__ __|");

const MAZES = [
  { name: "hex.maze", open: hex("953"), blocked: hex("97B") },
  { name: "underscore.maze", open: art(" "), blocked: art("|") },
];

describe("thin walls in the preview", { skip }, () => {
  const editor = new Editor();
  const files = Object.fromEntries(MAZES.map(({ name, open }) => [name, open]));
  before(() => editor.start({ files }));
  after(() => editor.stop());
  const summary = (text) => editor.preview.locator("#summary", { hasText: text }).waitFor();

  for (const { name, open, blocked } of MAZES) {
    it(`paints a wall between two cells of ${name}, and erases it`, async () => {
      await editor.open(name);
      await editor.lens("3 steps").waitFor();
      await editor.run("Maze: Open preview");
      await summary("3 steps");
      const wall = [1, 2.5];
      await editor.dragInPreview([2, 3], wall, wall);
      await summary("no route");
      await editor.squiggles.first().waitFor();
      await editor.expectSaved(name, blocked);
      await editor.dragInPreview([2, 3], wall, wall);
      await summary("3 steps");
      await editor.expectSaved(name, open);
      await editor.run("View: Close All Editors");
    });
  }
});
