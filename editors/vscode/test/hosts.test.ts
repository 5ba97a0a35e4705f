import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";

import { Editor, eventually, skip } from "./editor";
import { lines } from "./mazes";

const program = (...rows) =>
  lines(
    "from collections import deque",
    "",
    "MAZE = [",
    ...rows.map((row) => `    "${row}",`),
    "]",
    "MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
    "",
    "def solve(maze):",
    "    return deque(maze)",
  );
const ROWS = ["#######", "#S....#", "#.###.#", "#...E.#", "#######"];

describe("mazes in code and Markdown, in VS Code", { skip }, () => {
  const editor = new Editor();
  const files = {
    "plain.py": lines("def add(a, b):", "    return a + b"),
    "bfs.py": program(...ROWS),
    "notes.md": lines("# Notes", "", "```maze", "* ***", "* * *", "*** *", "```"),
    "ends.py": lines(
      "maze = [",
      "    [0, 1, 0, 0],",
      "    [0, 1, 0, 1],",
      "    [0, 0, 0, 0],",
      "]",
      "start = (0, 0)",
      "end = (2, 3)",
      "print(maze, start)",
    ),
    "cells.ipynb": JSON.stringify({
      cells: [
        {
          cell_type: "code",
          metadata: {},
          outputs: [],
          execution_count: null,
          source: program(...ROWS),
        },
      ],
      metadata: { language_info: { name: "python" } },
      nbformat: 4,
      nbformat_minor: 2,
    }),
    "other.hs": lines("maze =", '  [ "#####"', '  , "#S.E#"', '  , "#####" ]'),
  };
  before(() => editor.start({ files }));
  after(() => editor.stop());
  const progress = (text) => editor.preview.locator("#progress", { hasText: text }).waitFor();

  it("starts no server for a program with no maze", async () => {
    await editor.open("plain.py");
    await editor.run("Maze: Show log");
    await editor.page.locator(".output-view .monaco-editor.focused").waitFor();
    assert.deepEqual(editor.languageServers(), []);
    await editor.run("View: Toggle Panel Visibility");
  });

  it("shows the path in a list of strings, and the file stays Python", async () => {
    await editor.open("bfs.py");
    await editor.lens("grid 5×7 · 5 steps").waitFor();
    await eventually(async () => assert.equal(await editor.painted("path"), 2));
    await editor.expectLanguage("Python");
  });

  it("plays a search to its end, and steps back", async () => {
    await editor.run("Maze: Open preview");
    await editor.preview.locator("#summary", { hasText: "5 steps" }).waitFor();
    await editor.preview.locator("#search").selectOption("Depth-first");
    await progress("a route of 7 steps, 2 more than the shortest");
    await editor.preview.locator("#back").click();
    await progress("7 visited · 2 in the frontier");
    await editor.preview.locator("#search").selectOption("");
    await editor.preview.locator("#player").waitFor({ state: "hidden" });
  });

  it("paints a wall into the string, and shows no squiggle on an embedded maze that is blocked", async () => {
    await editor.dragInPreview([5, 7], [2, 3], [4, 3]);
    await editor.lens("no route").waitFor();
    assert.equal(await editor.squiggles.count(), 0);
    await editor.expectSaved(
      "bfs.py",
      program("#######", "#S#...#", "#.###.#", "#.#.E.#", "#######"),
    );
    await editor.page.keyboard.press("Control+z");
    await editor.lens("5 steps").waitFor();
  });

  it("copies the path as moves", async () => {
    await editor.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await editor.run("Maze: Copy path");
    await editor.pick("Moves as UDLR");
    await eventually(async () =>
      assert.equal(await editor.page.evaluate(() => navigator.clipboard.readText()), "DDRRR"),
    );
  });

  it("follows the variable for the goal, and marks it when it leaves the grid", async () => {
    await editor.open("ends.py");
    await editor.lens("grid 3×4 · 5 steps").waitFor();
    await editor.replace(7, 11, "1");
    await editor.lens("grid 3×4 · 3 steps").waitFor();
    await editor.hover(7, 2, /The goal is given on line 7/);
    await editor.replace(7, 11, "9");
    await editor.squiggles.first().waitFor();
  });

  it("solves the maze in a notebook's cell", async () => {
    await editor.page.locator('.monaco-list-row[aria-label^="cells.ipynb"]').first().dblclick();
    const lenses = editor.page.locator(".notebookOverlay .codelens-decoration");
    await lenses.filter({ hasText: /grid.5×7.·.5.steps/ }).waitFor();
  });

  it("gives a labelled fence its squiggle", async () => {
    await editor.open("notes.md");
    await editor.squiggles.first().waitFor();
    await editor.expectLanguage("Markdown");
  });

  it("solves a selection in any file", async () => {
    await editor.open("other.hs");
    await editor.page.keyboard.press("Control+a");
    await editor.run("Maze: Solve selection");
    await editor.lens("grid 3×5 · 2 steps").waitFor();
  });
});
