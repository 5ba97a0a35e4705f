import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { after, before, describe, it } from "node:test";

import { Editor, eventually, skip } from "./editor";
import { SMALL, SMALL_BLOCKED, lines } from "./mazes";

describe("seeing, mending and drawing in VS Code", { skip }, () => {
  const editor = new Editor();
  const files = {
    "small.maze": SMALL,
    "blocked.maze": lines("* ***", "* * *", "*** *"),
    "drawn.maze": SMALL,
    "matrix.maze": lines("1 1 1", "1 1 1"),
    "two.maze": `Easy\n${SMALL}\nShut\n${SMALL_BLOCKED}`,
    "plain.md": "abc\n",
  };
  const expectPainted = (name, runs) =>
    eventually(async () => assert.equal(await editor.painted(name), runs));
  const drawStatus = (text) => editor.page.locator(".statusbar-item", { hasText: text });

  /** Stands for a Vim mode: once told to, it owns typing. */
  function installRival() {
    const folder = path.join(editor.extensions, "test.rival-1.0.0");
    fs.mkdirSync(folder);
    const contributes = { commands: [{ command: "rival.start", title: "Start rival" }] };
    const manifest = {
      name: "rival",
      publisher: "test",
      version: "1.0.0",
      engines: { vscode: "^1.91.0" },
      main: "main.js",
      contributes,
    };
    fs.writeFileSync(path.join(folder, "package.json"), JSON.stringify(manifest));
    fs.writeFileSync(
      path.join(folder, "main.js"),
      `const { commands, window } = require("vscode");
      exports.activate = () => commands.registerCommand("rival.start", () => {
        commands.registerCommand("type", (key) => commands.executeCommand("default:type", key));
        window.showInformationMessage("The rival owns typing");
      });`,
    );
    // Without its list, VS Code looks in the folder.
    fs.rmSync(path.join(editor.extensions, "extensions.json"));
  }
  before(() => editor.start({ files, prepare: installRival }));
  after(() => editor.stop());

  it("paints the path, and the blockage when there is none, unless that is switched off", async () => {
    await editor.open("small.maze");
    await expectPainted("path", 3);
    await expectPainted("wall", 12);
    await editor.replace(3, 2, "*");
    await expectPainted("path", 0);
    await expectPainted("reached", 1);
    await expectPainted("breach", 1);
    await editor.page.keyboard.press("Control+z");
    await expectPainted("path", 3);

    await editor.run("Maze: Toggle live path");
    await expectPainted("path", 0);
    await expectPainted("wall", 12);
    await editor.run("Maze: Toggle live path");
    await expectPainted("path", 3);
  });

  it("makes cells square, and back", async () => {
    const aspect = async () => {
      const row = editor.page.locator(".editor-instance .view-line").nth(2);
      return (
        (await row.locator("> span").boundingBox())!.width / 9 / (await row.boundingBox())!.height
      );
    };
    await editor.run("Maze: Toggle square cells");
    await eventually(async () => assert.ok(Math.abs((await aspect()) - 1) < 0.03));
    await editor.run("Maze: Toggle square cells");
    await eventually(async () => assert.ok((await aspect()) < 0.6));
  });

  it("explains a cell and a wall", async () => {
    assert.match(
      await (await editor.hover(2, 6)).innerText(),
      /3 steps from the entrance · 11 steps to the exit\s+Off the path: a detour of 4 steps/,
    );
    await editor.page.keyboard.press("Escape");
    assert.match(await (await editor.hover(3, 4)).innerText(), /4 steps shorter/);
    await editor.page.keyboard.press("Escape");
  });

  it("lists a file's mazes in the outline", async () => {
    await editor.open("two.maze");
    await editor.lens("no route").waitFor();
    await editor.run("Go to Symbol in Editor");
    await editor.pick("Shut");
    await editor.expectCursor(8, 1);
  });

  it("opens the fewest walls with a quick fix", async () => {
    await editor.open("blocked.maze");
    await editor.squiggles.first().waitFor();
    await editor.goTo(3, 4);
    await editor.takeAction("Open 1 wall");
    await editor.expectSaved("blocked.maze", lines("* ***", "*   *", "*** *"));
  });

  it("toggles walls across a selection", async () => {
    await editor.goTo(2, 2);
    await editor.page.keyboard.press("Shift+ArrowRight");
    await editor.page.keyboard.press("Shift+ArrowRight");
    await editor.page.keyboard.press("Control+Alt+w");
    await editor.expectSaved("blocked.maze", lines("* ***", "*** *", "*** *"));
    await editor.page.keyboard.press("Control+Alt+w");
    await editor.expectSaved("blocked.maze", lines("* ***", "*   *", "*** *"));
  });

  it("types over cells in draw mode, and nowhere else", async () => {
    await editor.open("drawn.maze");
    await drawStatus("Draw: off").click();
    await drawStatus("Draw: on").waitFor();
    await editor.goTo(4, 7);
    await editor.page.keyboard.type("*****");
    await editor.expectCursor(4, 10);
    await editor.goTo(3, 4);
    await editor.page.keyboard.press("Backspace");
    await editor.page.keyboard.type("* ");
    await editor.page.keyboard.press("Delete");
    await editor.expectSaved(
      "drawn.maze",
      lines("*** *****", "*     * *", "* *  ** *", "*     ***", "***** ***"),
    );

    await editor.open("plain.md");
    await editor.goTo(1, 2);
    await editor.page.keyboard.type("12");
    await editor.page.keyboard.press("Backspace");
    await editor.expectSaved("plain.md", "a1bc\n");
  });

  it("skips separators in draw mode", async () => {
    await editor.open("matrix.maze");
    await drawStatus("Draw: off").click();
    await drawStatus("Draw: on").waitFor();
    await editor.goTo(1, 3);
    await editor.page.keyboard.type("0 0\n10");
    await editor.expectSaved("matrix.maze", lines("1 0 0", "1 0 1"));
    await drawStatus("Draw: on").click();
    await drawStatus("Draw: off").waitFor();
  });

  it("steps aside where another extension owns typing", async () => {
    await editor.run("Start rival");
    await editor.notification("The rival owns typing").waitFor();
    await editor.run("Maze: Toggle draw mode");
    await editor.notification("handles typing, so draw mode is off").waitFor();
    assert.equal(await drawStatus("Draw: off").count(), 1);
  });
});
