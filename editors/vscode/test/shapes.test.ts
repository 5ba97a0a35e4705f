import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, describe, it } from "node:test";

import { SERVER } from "../scripts/build";
import { Editor, eventually, skip } from "./editor";
import { SMALL, lines } from "./mazes";

const OUTLINE = lines(
  "    ###S###",
  "    #     #",
  "#####     #####",
  "#             #",
  "#      ####   #",
  "#             #",
  "#####     #####",
  "    #     #",
  "    ###E###",
);

describe("shapes, pictures and a narrow window in VS Code", { skip }, () => {
  const editor = new Editor();
  const files = {
    "outline.maze": OUTLINE,
    "small.maze": SMALL,
    "keys.maze": lines("###############", "#@abcdefABCDEF#", "###############"),
    "waiting.txt": SMALL,
    ".vscode/settings.json": '{ "maze.detectMazes": false }',
  };
  const prepare = () =>
    execFileSync(SERVER, ["render", "small.maze", "--thin", "-o", "small.png"], {
      cwd: editor.folder,
    });
  before(() => editor.start({ files, prepare, size: [900, 700] }));
  after(() => editor.stop());

  it("fills an outline, and keeps its walls and markers", async () => {
    await editor.open("outline.maze");
    await editor.lens("steps").waitFor();
    await editor.goTo(4, 3);
    await editor.run("Maze: Fill with a maze");
    await editor.page.locator(".tab.dirty", { hasText: "outline.maze" }).waitFor();
    await editor.page.keyboard.press("Control+s");
    await eventually(() => assert.notEqual(editor.read("outline.maze"), OUTLINE));
    const filled = editor.read("outline.maze");
    assert.ok(
      [...OUTLINE].every(
        (symbol, at) => filled[at] === symbol || (symbol === " " && filled[at] === "#"),
      ),
    );
    assert.match(
      execFileSync(SERVER, ["solve", "--stats"], { input: filled, encoding: "utf8" }),
      /loops: 0/,
    );
    await editor.expectCursor(4, 3);
  });

  it("imports a picture", async () => {
    await editor.run("Maze: Import picture");
    await editor.pick("small.png");
    await editor.page.locator('.monaco-editor[data-uri^="untitled:"]').waitFor();
    await editor.lens("grid 5×9 · 10 steps").waitFor();
  });

  it("makes a maze in a shape", async () => {
    await editor.newMaze("prim", "15x15", "heart");
    await editor.lens("grid 1").waitFor();
    await editor.page.locator(".view-line", { hasText: /^\s+#E#/ }).waitFor();
  });

  it("adopts the files that are open when detection is turned on", async () => {
    await editor.open("waiting.txt");
    await editor.expectLanguage("Plain Text");
    editor.write(".vscode/settings.json", '{ "maze.detectMazes": true }');
    await editor.expectLanguage("Maze");
  });

  it("shows every brush in a narrow preview", async () => {
    await editor.open("keys.maze");
    await editor.lens("keys").waitFor();
    await editor.run("Maze: Open preview");
    const brushes = editor.preview.locator("#brushes button");
    await brushes.nth(10).waitFor();
    const isInView = (brush) => brush.getBoundingClientRect().right <= innerWidth;
    assert.ok(await brushes.last().evaluate(isInView));
  });
});
