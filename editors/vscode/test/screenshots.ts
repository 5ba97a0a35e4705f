// npm run screenshots: takes the pictures of the docs and the listing in the real editor.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";

import { EXTENSION, ROOT } from "../scripts/build";
import { Editor, eventually, example } from "./editor";

const THEMES = {
  dark: "Dark Modern",
  light: "Light Modern",
  contrast: "Default High Contrast",
};

/** The top left of the window, which is enough for a small maze. */
const GARDEN = { x: 0, y: 0, width: 640, height: 240 };

async function take(editor, file, clip?) {
  await editor.page.mouse.move(0, 0);
  await editor.page.waitForTimeout(1500);
  await editor.page.screenshot({ path: file, clip });
}

async function squareCells(editor) {
  await editor.run("Maze: Toggle square cells");
  const row = editor.page.locator(".editor-instance .view-line > span").nth(2);
  await eventually(async () => assert.ok((await row.boundingBox()).width > 600));
}

async function inTheme(theme, name, scene, text = example(name), more = {}) {
  const editor = new Editor();
  const settings = {
    "workbench.colorTheme": THEMES[theme],
    "editor.fontSize": 16,
    "breadcrumbs.enabled": false,
    "window.title": "examples",
    "editor.lightbulb.enabled": "off",
    "maze.solver.flags": ["--dialect", "grid", "--seed", "1"],
    "[python]": {
      "editor.wordWrap": "off",
      "editor.minimap.enabled": false,
      "editor.fontSize": 13,
    },
  };
  try {
    await editor.start({ files: { [name]: text, ...more }, settings, size: [1100, 560] });
    await editor.open(name);
    await editor.lens("·").waitFor();
    await editor.page.keyboard.press("Control+b");
    await scene(editor);
  } finally {
    await editor.stop();
  }
}

const image = (name) => path.join(ROOT, "docs/images", name);

/** Follows the steps of the manual's walk-throughs. */
async function walkThroughs() {
  const page = fs.readFileSync(path.join(ROOT, "docs/first-maze.md"), "utf8");
  const garden = /\$ cat garden.maze\n([^$]*)/.exec(page)![1];
  const fixTheGarden = async (editor) => {
    await editor.squiggles.first().waitFor();
    await take(editor, image("garden-blocked.png"), GARDEN);
    await editor.clickLens("Open 1 wall");
    await editor.clickLens("Insert path");
    await editor.lens("Clear path").waitFor();
    await take(editor, image("garden-path.png"), GARDEN);
    await editor.page.keyboard.press("Control+z");
    await editor.lens("Insert path").waitFor();
    await editor.page.keyboard.press("Control+k");
    await editor.page.keyboard.press("g");
    await editor.status("Draw: on").waitFor();
    await editor.goTo(2, 5);
    await editor.page.keyboard.type("*");
    await editor.expectSaved("garden.maze", garden);
  };
  await inTheme("light", "garden.maze", fixTheGarden, garden);

  const testTheSolver = async (editor) => {
    await editor.run("Maze: Test my solver");
    await editor.page.getByPlaceholder("python3 solver.py {}").fill("python3 mine.py {}");
    await editor.page.keyboard.press("Enter");
    await editor.preview.locator("#solver", { hasText: "above the best" }).waitFor();
    await editor.notification("above the best").waitFor();
    await editor.run("Notifications: Clear All Notifications");
    await take(editor, image("solver.png"));
  };
  const files = { "mine.py": example("solver.py").replace("popleft", "pop") };
  await inTheme("light", "garden.maze", testTheSolver, garden, files);
}

async function reference() {
  await inTheme("dark", "labyrinth.maze", async (editor) => {
    await squareCells(editor);
    await take(editor, path.join(EXTENSION, "media/path.png"));
  });
  await inTheme("light", "labyrinth.maze", async (editor) => {
    await squareCells(editor);
    await editor.replace(12, 6, "*");
    await editor.squiggles.first().waitFor();
    await editor.page.keyboard.press("F8");
    await take(editor, path.join(EXTENSION, "media/blocked.png"));
  });
  await inTheme("dark", "demolition.in", async (editor) => {
    await editor.run("Maze: Open preview");
    await editor.preview.locator("#summary", { hasText: "cost" }).waitFor();
    await take(editor, path.join(EXTENSION, "media/preview.png"));
  });
  await inTheme("dark", "level.maze", async (editor) => {
    await editor.run("Maze: Open preview");
    await editor.preview.locator("#summary", { hasText: "stops" }).waitFor();
    await take(editor, image("level-editor.png"));
  });
  const rows = example("labyrinth.maze")
    .replace(/^[^*].*\n/gm, "")
    .trimEnd()
    .split("\n");
  const program = `from collections import deque\n\nMAZE = [\n${rows.map((row) => `    "${row}",\n`).join("")}]\n`;
  await inTheme(
    "dark",
    "bfs.py",
    async (editor) => {
      await editor.run("Maze: Open preview");
      await editor.preview.locator("#search").selectOption("Breadth-first");
      await editor.preview.locator("#progress", { hasText: /^\d{3} visited/ }).waitFor();
      await editor.preview.locator("#play").click();
      await take(editor, image("search.png"));
    },
    program,
  );
  await inTheme("contrast", "lattice.maze", async (editor) => {
    await editor.run("Maze: Open preview");
    await editor.preview.locator("#summary", { hasText: "steps" }).waitFor();
    await take(editor, image("high-contrast.png"));
  });
}

void walkThroughs().then(reference);
