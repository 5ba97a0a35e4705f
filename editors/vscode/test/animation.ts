// npm run animation: records the README's animation in the real editor. It needs ImageMagick.

import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";

import { ROOT } from "../scripts/build";
import { Editor, example } from "./editor";

const NAME = "labyrinth.maze";
const SETTINGS = {
  "editor.fontSize": 15,
  "editor.scrollBeyondLastLine": false,
  "editor.cursorBlinking": "solid",
  "editor.lightbulb.enabled": "off",
  "breadcrumbs.enabled": false,
  "window.title": "examples",
  "workbench.activityBar.location": "hidden",
  "workbench.editor.splitSizing": "distribute",
};

async function record(editor, frame) {
  const { keyboard } = editor.page;
  await editor.open(NAME);
  await editor.lens("steps").waitFor();
  await keyboard.press("Control+b");
  await editor.run("Maze: Open preview");
  await editor.preview.locator("#summary", { hasText: "steps" }).waitFor();
  await editor.run("View: Focus First Editor Group");
  await editor.page.mouse.move(0, 0);
  await frame(1.5);

  await editor.goTo(12, 6);
  await keyboard.press("Shift+ArrowRight");
  await frame(0.7);
  await keyboard.type("*");
  await editor.lens("no route").waitFor();
  await frame(2);

  await editor.lens("Open").hover();
  await frame(0.7);
  await editor.clickLens("Open");
  await editor.lens("steps").waitFor();
  await frame(1.5);

  await editor.lens("steps").hover();
  await frame(0.7);
  await editor.clickLens("steps");
  await editor.lens("Clear").waitFor();
  await frame(2.5);
}

async function main() {
  const folder = fs.mkdtempSync(path.join(tmpdir(), "maze-frames-"));
  const frames: string[] = [];
  const editor = new Editor();
  try {
    await editor.start({ files: { [NAME]: example(NAME) }, settings: SETTINGS, size: [1100, 600] });
    await record(editor, async (seconds) => {
      const file = path.join(folder, `${frames.length}.png`);
      await editor.page.waitForTimeout(600);
      await editor.page.screenshot({ path: file });
      frames.push("-delay", String(seconds * 100), file);
    });
    const animation = path.join(ROOT, "docs/images/editing.gif");
    execFileSync("convert", [...frames, "+dither", "-layers", "Optimize", animation]);
  } finally {
    await editor.stop();
    fs.rmSync(folder, { recursive: true });
  }
}

void main();
