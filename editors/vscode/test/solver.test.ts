import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";

import { Editor, eventually, example, skip } from "./editor";
import { lines } from "./mazes";

const CORRIDOR = lines("#####", "#S E#", "#####");
const ROOM = lines("##S####", "#     #", "#     #", "#     #", "##E####");

describe("a student's solver in VS Code", { skip }, () => {
  const editor = new Editor();
  const files = {
    "mine.py": example("solver.py").replace("popleft", "pop"),
    "two.maze": `First\n${CORRIDOR}\nSecond\n${ROOM}`,
  };
  const settings = { "maze.solver.flags": ["--dialect", "grid", "--seed", "1"] };
  before(() => editor.start({ files, settings }));
  after(() => editor.stop());

  /** How many pixels of the picture have the colour of the line about the solver. */
  const dots = () =>
    editor.preview.locator("#solver").evaluate((line) => {
      const canvas = document.querySelector("canvas")!;
      const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
      const { color } = getComputedStyle(line);
      return data.filter(
        (red, at) => at % 4 === 0 && color === `rgb(${red}, ${data[at + 1]}, ${data[at + 2]})`,
      ).length;
    });

  it("asks for the command, and shows the small maze with both routes", async () => {
    await editor.run("Maze: Test my solver");
    await editor.page.getByPlaceholder("python3 solver.py {}").fill("python3 mine.py {}");
    await editor.page.keyboard.press("Enter");
    await editor.notification("testing your solver").waitFor();
    await editor.preview.locator("#solver", { hasText: "2 above the best" }).waitFor();
    await editor.preview.locator("#summary", { hasText: "steps" }).waitFor();
    await eventually(async () => assert.ok((await dots()) > 0));
  });

  it("drops the solver's route once the maze is changed", async () => {
    await editor.replace(2, 2, "#");
    await editor.preview.locator("#solver").waitFor({ state: "hidden" });
    await eventually(async () => assert.equal(await dots(), 0));
  });

  it("runs the same command on the maze at the cursor", async () => {
    await editor.open("two.maze");
    await editor.lens("2 steps").waitFor();
    await editor.goTo(3, 2);
    await editor.run("Maze: Run my solver");
    await editor.notification("right on this maze").waitFor();
    await editor.goTo(8, 2);
    await editor.run("Maze: Run my solver");
    await editor.preview.locator("#solver", { hasText: "above the best" }).waitFor();
  });
});
