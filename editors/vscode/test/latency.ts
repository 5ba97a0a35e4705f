// Times a key that cuts or restores the path, up to the frame that shows its outcome, in real VS Code.

import { execFileSync } from "node:child_process";

import { SERVER } from "../scripts/build";
import { Editor } from "./editor";

const SIDES = [21, 1001];
const KEYS = 20;
const TARGETS = [2, 1.5];

const maze = (words, input = "") =>
  execFileSync(SERVER, words.split(" "), {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 26,
    stdio: "pipe",
  });

/** Runs in a page. Gives the time of the first frame after `isShown` has become true. */
const WHEN = `(isShown) => new Promise((resolve) => {
  const look = () => isShown() ? setTimeout(() => resolve(Date.now())) : requestAnimationFrame(look);
  look();
})`;

function coloursShow(name) {
  return `{
    const editor = document.querySelector(".editor-instance .monaco-editor");
    const probe = editor.appendChild(document.createElement("div"));
    probe.style.backgroundColor = "var(--vscode-maze-${name}Background)";
    const colour = getComputedStyle(probe).backgroundColor;
    probe.remove();
    const known = new Map();
    const has = (run) => {
      if (!known.has(run.className)) known.set(run.className, getComputedStyle(run).backgroundColor);
      return known.get(run.className) === colour;
    };
    window.shown = (${WHEN})(() => [...editor.querySelectorAll(".view-overlays .cdr")].some(has));
    window.pressed = new Promise((resolve) => addEventListener("keydown", () => resolve(Date.now()), { capture: true, once: true }));
    0
  }`;
}

async function timeKeys(editor, name, text) {
  const { path } = JSON.parse(maze("solve --format json", text));
  const [line, column] = path[Math.floor(path.length / 2)];
  await editor.run("View: Focus First Editor Group");
  await editor.open(name);
  await editor.goTo(line, column);
  const canvas = editor.preview.locator("canvas");
  const times = { colours: [] as number[], preview: [] as number[] };
  for (let key = 0; key < KEYS; key++) {
    const cuts = key % 2 === 0;
    await editor.page.keyboard.press("Shift+ArrowRight");
    await editor.page.waitForTimeout(1500);
    await editor.page.evaluate(coloursShow(cuts ? "reached" : "path"));
    const summarySays = `() => document.getElementById("summary").textContent.includes("${cuts ? "no route" : "steps"}")`;
    await canvas.evaluate(
      (_, script) => void (0, eval)(script),
      `window.shown = (${WHEN})(${summarySays})`,
    );
    await editor.page.keyboard.press(cuts ? "*" : "Space");
    const pressed: number = await editor.page.evaluate("window.pressed");
    times.colours.push((await editor.page.evaluate<number>("window.shown")) - pressed);
    times.preview.push((await canvas.evaluate(() => window["shown"])) - pressed);
    await editor.page.keyboard.press("ArrowLeft");
  }
  const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
  return [median(times.colours), median(times.preview)];
}

async function main() {
  const texts = SIDES.map((side) => maze(`new --size ${side}x${side} --seed 1`));
  const files = Object.fromEntries(SIDES.map((side, at) => [`side${side}.maze`, texts[at]]));
  const editor = new Editor();
  try {
    await editor.start({ files });
    await editor.open("side21.maze");
    await editor.run("Maze: Open preview");
    await editor.preview.locator("#summary", { hasText: "steps" }).waitFor();
    const small = await timeKeys(editor, "side21.maze", texts[0]);
    const large = await timeKeys(editor, "side1001.maze", texts[1]);
    console.log("| From a key to | 21×21 | 1001² | Ratio |\n|---|---|---|---|");
    ["The text's colours", "The painted preview"].forEach((name, at) => {
      const ratio = large[at] / small[at];
      const judged = `${ratio.toFixed(1)}×${ratio > TARGETS[at] ? " **missed**" : ""}`;
      console.log(`| ${name} | ${small[at]} ms | ${large[at]} ms | ${judged} |`);
    });
  } finally {
    await editor.stop();
  }
}

void main();
