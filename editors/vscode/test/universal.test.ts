import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { after, before, describe, it } from "node:test";

import { UNIVERSAL_PACKAGE } from "../scripts/build";
import { Editor, eventually, skip } from "./editor";
import { DEMOLITION, POLARITY, SMALL, SMALL_SOLVED } from "./mazes";

const NOTE = "# Kept by hand\n";
const files = {
  "maze.toml": NOTE,
  "polarity.maze": POLARITY,
  "small.maze": SMALL,
  "solve.py": `MAZE = [\n${SMALL.replace(/.+/g, '    "$&",')}]\n`,
  "walls.in": DEMOLITION,
  "walls.sol": "99\n",
};

/** Has the workers spoil the packet that asks for the path as text, at which the server panics. */
function plantPanic(installed) {
  const spoil = `{
    const set = Uint8Array.prototype.set;
    Uint8Array.prototype.set = function (bytes, ...rest) {
      set.call(this, bytes, ...rest);
      if (bytes.length < 400 && String.fromCharCode(...bytes).includes("maze/pathAsText")) this[0] = 0;
    };
  }`;
  for (const worker of ["nodeWorker.js", "browserWorker.js"]) {
    fs.appendFileSync(path.join(installed, "dist", worker), spoil);
  }
}

for (const [place, kind] of [
  ["Node.js", "workspace"],
  ["the browser", "web"],
]) {
  describe(`the universal package in ${place}`, { skip }, () => {
    const editor = new Editor();
    const settings = { "remote.extensionKind": { "maze-lsp.maze": [kind] } };
    const prepare = () => plantPanic(editor.installed);
    before(() => editor.start({ files, settings, prepare, vsix: UNIVERSAL_PACKAGE }));
    after(() => editor.stop());

    it("has no native program, and inserts the path in one click", async () => {
      assert.ok(!fs.existsSync(path.join(editor.installed, "server")));
      await editor.open("small.maze");
      await editor.clickLens("10 steps");
      await editor.expectSaved("small.maze", SMALL_SOLVED);
      assert.deepEqual(editor.languageServers(), []);
    });

    it("exports a picture, and paints in the preview", async () => {
      await editor.run("Maze: Export picture");
      await editor.pick("The maze with its path");
      await editor.entry("..").waitFor();
      await editor.page.keyboard.press("Enter");
      await editor.notification("wrote small.svg").waitFor();
      assert.match(editor.read("small.svg"), /<svg/);

      await editor.run("Maze: Open preview");
      await editor.preview.locator("#summary", { hasText: "10 steps" }).waitFor();
      await editor.dragInPreview([5, 9], [3, 2], [3, 2]);
      await editor.preview.locator("#summary", { hasText: "no route" }).waitFor();
      await editor.page.locator('.tab[aria-label^="Preview"] .codicon-close').click();
    });

    it("saves a reading in maze.toml, and follows that file", async () => {
      await editor.open("polarity.maze");
      await editor.clickLens("wall 0, S → E: 7 steps");
      await editor.lens("7 steps · Insert path").waitFor();
      assert.match(editor.read("maze.toml"), /Kept by hand/);
      assert.match(editor.read("maze.toml"), /wall = "0"/);
      editor.write("maze.toml", NOTE);
      await editor.lens("Is 0 or 1 the wall").waitFor();
    });

    it("asks before it replaces a solution file", async () => {
      await editor.open("walls.in");
      await editor.clickLens("cost 4");
      const question = editor.notification("walls.sol exists and differs");
      await question.waitFor();
      assert.equal(editor.read("walls.sol"), "99\n");
      await question.getByRole("button", { name: "Replace", exact: true }).click();
      await eventually(() => assert.equal(editor.read("walls.sol"), "4\n1\n2 3 4\n"));
    });

    it("solves a maze in code", async () => {
      await editor.open("solve.py");
      await editor.lens("10 steps").waitFor();
    });

    it("starts the server again after a panic, with the text as it is in the editor", async () => {
      await editor.replace(4, 9, " ");
      await editor.lens(" 6 steps").waitFor();
      await editor.run("Maze: Copy path");
      await editor.notification("disposed").waitFor();
      await editor.replace(5, 11, "*");
      await editor.lens("no route").waitFor();
    });
  });
}

describe("a platform package whose program does not run", { skip }, () => {
  const editor = new Editor();
  const prepare = () => fs.writeFileSync(path.join(editor.installed, "server/maze"), "broken");
  before(() => editor.start({ files, prepare }));
  after(() => editor.stop());

  it("falls back to WebAssembly, and restarts that on request", async () => {
    await editor.open("small.maze");
    await editor.lens("10 steps").waitFor();
    await editor.run("Maze: Restart server");
    await editor.replace(3, 4, " ");
    await editor.lens(" 6 steps").waitFor();
  });
});
