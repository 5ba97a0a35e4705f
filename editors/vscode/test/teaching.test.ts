import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";
import { after, before, describe, it } from "node:test";

import { SERVER } from "../scripts/build";
import { Editor, skip } from "./editor";
import { lines } from "./mazes";

const ROOM = lines("My room", "#######", "#S    #", "# ### #", "#    E#", "#######");

describe("sets and refactorings in VS Code", { skip }, () => {
  const editor = new Editor();
  const settings = { "maze.export.paper": "letter", "maze.export.thinWalls": true };
  before(() => editor.start({ files: { "room.maze": ROOM }, settings, size: [1280, 1000] }));
  after(() => editor.stop());

  it("turns the maze at the cursor, and undoes that in one step", async () => {
    await editor.open("room.maze");
    await editor.lens("5×7").waitFor();
    await editor.goTo(3, 4);
    await editor.refactor("Turn clockwise");
    await editor.lens("7×5").waitFor();
    await editor.page.keyboard.press("Control+z");
    await editor.lens("5×7").waitFor();
    await editor.expectSaved("room.maze", ROOM);
  });

  it("makes a set, and exports the worksheet that the command line would", async () => {
    await editor.newMaze("sidewinder", "3 of 5x5..9x13");
    await editor.lens("9×13").waitFor();
    await editor.page.keyboard.press("Control+s");
    await editor.saveAs("set.maze");
    await editor.page.locator('.monaco-editor[data-uri$="/set.maze"]').waitFor();
    await editor.lens("7×9").waitFor();
    await editor.run("Maze: Export picture");
    await editor.pick("A PDF worksheet with a key");
    await editor.saveAs("set.pdf");
    await editor.notification("wrote set.pdf").waitFor();

    const command = "render set.maze --output expected.pdf --answers --thin --paper letter";
    execFileSync(SERVER, command.split(" "), { cwd: editor.folder });
    const bytesOf = (name) => fs.readFileSync(path.join(editor.folder, name));
    assert.deepEqual(bytesOf("set.pdf"), bytesOf("expected.pdf"));
  });
});
