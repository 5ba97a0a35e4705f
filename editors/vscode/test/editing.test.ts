import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";
import { after, before, describe, it } from "node:test";

import { ROOT, SERVER } from "../scripts/build";
import { Editor, eventually, example, skip } from "./editor";
import { DEMOLITION, SMALL, SMALL_SOLVED, lines } from "./mazes";

const SAMPLE = path.join(ROOT, "../shared/corpus/labyrinth/sample_51");
const hasSample = fs.existsSync(`${SAMPLE}.txt`);
const solved = (input) =>
  execFileSync(SERVER, ["solve"], { input, encoding: "utf8", stdio: "pipe" });

describe("editing in VS Code", { skip }, () => {
  const editor = new Editor();
  const large = skip
    ? ""
    : execFileSync(SERVER, ["new", "--size", "301x301", "--seed", "1"], { encoding: "utf8" });
  const files = {
    "example.maze": example("labyrinth.maze"),
    "sample.maze": hasSample ? fs.readFileSync(`${SAMPLE}.txt`) : "",
    "small.maze": SMALL,
    "large.maze": large,
    "stale.maze": SMALL_SOLVED.replace("*+++  *", "*++++ *"),
    "matrix.maze": lines("1,0,0", "1,1,1", "0,0,1"),
    "walls.in": DEMOLITION,
    "walls.sol": "99\n",
    "contest.in": lines("4 3", "1 2 9", "2 3 7", "3 4 8"),
    "level.txt": lines("#####", "#S..#", "###.#", "#E..#", "#####"),
    "notes.txt": lines("Notes", "*****", "* buy milk", "* solve a maze"),
    "table.txt": lines("1,0,1", "0,1,1", "1,1,0"),
  };
  const settings = { "editor.codeActionsOnSave": { "source.updatePath": "explicit" } };
  before(() => editor.start({ files, settings, size: [1280, 1200] }));
  after(() => editor.stop());

  async function blockUndoAndInsert(name, expected) {
    await editor.open(name);
    await editor.lens("steps · Insert path").waitFor();
    await editor.replace(2, expected.indexOf("+") + 1, "*");
    await editor.squiggles.first().waitFor();
    await editor.lens("no route").waitFor();
    await editor.page.keyboard.press("Control+z");
    await editor.squiggles.first().waitFor({ state: "detached" });
    await editor.clickLens("steps · Insert path");
    await editor.expectSaved(name, expected);
    await editor.page.keyboard.press("Control+z");
    await editor.expectSaved(name, files[name].toString());
  }

  it("shows a squiggle on a blocked maze, and inserts the path in one click and one undo step", () =>
    blockUndoAndInsert("example.maze", solved(files["example.maze"])));

  it(
    "shows the squiggle and inserts the path in the public sample too",
    { skip: !hasSample && !process.env.CI && "the shared folder is missing" },
    () => blockUndoAndInsert("sample.maze", fs.readFileSync(`${SAMPLE}.expected`, "utf8")),
  );

  it("inserts and clears the path by command, hint and action, and keeps the cursor", async () => {
    await editor.open("small.maze");
    await editor.hint("exit · 10 steps").waitFor();
    await editor.goTo(4, 4);
    await editor.run("Maze: Insert path");
    await editor.expectSaved("small.maze", SMALL_SOLVED);
    await editor.expectCursor(4, 4);

    await editor.takeAction("Clear path");
    await editor.expectSaved("small.maze", SMALL);
    await editor.expectCursor(4, 4);

    await editor.hint("insert path").dblclick();
    await editor.expectSaved("small.maze", SMALL_SOLVED);
    await editor.run("Maze: Clear path");
    await editor.expectSaved("small.maze", SMALL);
  });

  it("keeps the cursor when the path is one large edit", async () => {
    await editor.open("large.maze");
    await editor.lens("Insert path").waitFor();
    await editor.goTo(6, 6);
    await editor.run("Maze: Insert path");
    await editor.expectSaved("large.maze", solved(large));
    await editor.expectCursor(6, 6);
  });

  it("refreshes a stale path on save, for those who ask", async () => {
    await editor.open("stale.maze");
    await editor.lens("Update path").waitFor();
    await editor.page.keyboard.press("Control+s");
    await eventually(() => assert.equal(editor.read("stale.maze"), SMALL_SOLVED));
  });

  it("keeps a matrix's separators", async () => {
    await editor.open("matrix.maze");
    await editor.clickLens("matrix 3×3, top left to right column · 3 steps · Insert path");
    await editor.expectSaved("matrix.maze", lines("P,0,0", "P,P,P", "0,0,1"));
  });

  it("explains a demolition file, and asks before it replaces a solution", async () => {
    await editor.open("walls.in");
    await editor.hint("demolish 1 of 1").waitFor();
    await editor.hover(4, 1, /Grey cell, row 1, column 3\s+Cost 7/);
    await editor.page.keyboard.press("Escape");
    await editor.clickLens("demolition 3×5 · cost 4 · 1 wall");
    const question = editor.notification("walls.sol exists and differs");
    await question.waitFor();
    assert.equal(editor.read("walls.sol"), "99\n");
    await question.getByRole("button", { name: "Replace", exact: true }).click();
    await eventually(() => assert.equal(editor.read("walls.sol"), "4\n1\n2 3 4\n"));
  });

  it("adopts a text file that is detected as a maze, once, and leaves other text alone", async () => {
    const others = ["contest.in", "notes.txt", "table.txt"];
    for (const name of [...others, "level.txt"]) {
      await editor.open(name);
    }
    await editor.lens("grid 5×5 · 6 steps").waitFor();
    await editor.run("Change Language Mode");
    await editor.page.locator(".quick-input-box input").fill("plaintext");
    await editor.pick("Plain Text");
    await editor.expectLanguage("Plain Text");
    for (const name of [...others, "level.txt"]) {
      await editor.open(name);
      await editor.expectLanguage("Plain Text");
    }
  });

  it("follows a change to maze.toml", async () => {
    await editor.open("small.maze");
    editor.write("maze.toml", lines('max-size = "3x3"', "[severity]", 'bad-size = "error"'));
    await editor.lens("1 error to fix").waitFor();
    editor.write("maze.toml", "");
    await editor.lens("10 steps").waitFor();
  });
});
