import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { after, before, describe, it } from "node:test";

import { ROOT } from "../scripts/build";
import { Editor, eventually, skip } from "./editor";
import { POLARITY, WITHOUT_ENDS, lines } from "./mazes";

const ZERO_OPEN = path.join(ROOT, "../shared/cases/text/zero-open.txt");
const hasZeroOpen = fs.existsSync(ZERO_OPEN);

describe("a question in VS Code", { skip }, () => {
  const editor = new Editor();
  const files = {
    "polarity.maze": POLARITY,
    "ends.maze": WITHOUT_ENDS,
    "zero-open.txt": hasZeroOpen ? fs.readFileSync(ZERO_OPEN) : "",
    "first.maze": lines("S11E", "0110", "0000"),
    "second.maze": lines("S1E0", "0100", "0000"),
  };
  before(() => editor.start({ files }));
  after(() => editor.stop());

  it(
    "is settled in one click in a text file of 0 and 1",
    { skip: !hasZeroOpen && !process.env.CI && "the shared folder is missing" },
    async () => {
      await editor.open("zero-open.txt");
      await editor.lens("Is 0 or 1 the wall").waitFor();
      await editor.squiggles.first().waitFor();
      assert.equal(await editor.painted("path"), 0);
      await editor.clickLens("wall 1, .*: 7 steps");
      await editor.lens("7 steps · Insert path").waitFor();
      await eventually(async () => assert.equal(await editor.squiggles.count(), 0));
      await eventually(async () => assert.ok((await editor.painted("path")) > 2));
      assert.equal(editor.read("zero-open.txt"), files["zero-open.txt"].toString());
    },
  );

  it("is settled by a quick fix, and the reading is then changed from the lens", async () => {
    await editor.open("polarity.maze");
    await editor.lens("Is 0 or 1 the wall").waitFor();
    await editor.goTo(1, 2);
    await editor.takeAction("wall 1, S → E: 3 steps");
    await editor.lens("3 steps · Insert path").waitFor();
    assert.match(editor.read("maze.toml"), /files = \["\/polarity.maze"\]\nwall = "1"/);

    await editor.clickLens("wall 1 · S → E");
    await editor.pick("Name the goal");
    await editor.page.locator(".quick-input-message", { hasText: "ROW,COLUMN" }).waitFor();
    await editor.page.keyboard.type("1,3\n");
    await editor.lens("2 steps").waitFor();
    assert.equal(editor.read("polarity.maze"), POLARITY);
  });

  it("is settled by a click on the start, where the cursor is already, and one on the goal", async () => {
    await editor.open("ends.maze");
    await editor.clickLens("Pick the ends");
    await editor.notification("Click the start").waitFor();
    await editor.clickCharacter(1, 0.75);
    await editor.notification("Now click the goal").waitFor();
    await editor.clickCharacter(3, 0.75);
    await editor.lens("6 steps · Insert path").waitFor();
    assert.match(editor.read("maze.toml"), /start = "1,1"\ngoal = "3,1"/);
    assert.equal(editor.read("ends.maze"), WITHOUT_ENDS);
  });

  it("is settled at once for the files of a folder that the choice fits", async () => {
    await editor.open("first.maze");
    await editor.clickLens("Other");
    await editor.pick("Choose for all files");
    await editor.page.locator(".quick-input-title", { hasText: "each file" }).waitFor();
    await editor.pick("wall 0");
    await editor.notification("fits 1 other file").waitFor();
    await editor.open("second.maze");
    await editor.lens("2 steps · Insert path").waitFor();
  });
});
