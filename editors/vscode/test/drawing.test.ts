import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";

import { Editor, eventually, skip } from "./editor";
import { SMALL, SMALL_BLOCKED, lines } from "./mazes";

describe("seeing and fixing in VS Code", { skip }, () => {
  const editor = new Editor();
  const files = {
    "small.maze": SMALL,
    "blocked.maze": lines("* ***", "* * *", "*** *"),
    "two.maze": `Easy\n${SMALL}\nShut\n${SMALL_BLOCKED}`,
  };
  const expectPainted = (name, runs) =>
    eventually(async () => assert.equal(await editor.painted(name), runs));
  const settings = { "[maze]": { "editor.lineHeight": 21 } };
  before(() => editor.start({ files, settings }));
  after(() => editor.stop());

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
    // The chord is for Windows, where Ctrl+Alt is AltGr and types characters.
    await editor.page.keyboard.press("Control+k");
    await editor.page.keyboard.press("x");
    await editor.expectSaved("blocked.maze", lines("* ***", "*   *", "*** *"));
  });

  it("paints the path, and the blockage when there is none, unless that is switched off", async () => {
    await editor.open("small.maze");
    await expectPainted("path", 3);
    await expectPainted("wall", 12);
    await editor.replace(3, 2, "*");
    await expectPainted("path", 0);
    await expectPainted("reached", 1);
    await expectPainted("breach", 1);
    await expectPainted("unreachable", 1);
    await editor.page.keyboard.press("Control+z");
    await expectPainted("path", 3);

    await editor.run("Maze: Toggle live path");
    await expectPainted("path", 0);
    await expectPainted("wall", 12);
    await editor.run("Maze: Toggle live path");
    await expectPainted("path", 3);
  });

  it("makes cells square, and gives the user's own spacing back", async () => {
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
    await eventually(() =>
      assert.deepEqual(JSON.parse(editor.userSettings)["[maze]"], settings["[maze]"]),
    );
  });

  it("explains a cell and a wall", async () => {
    await editor.hover(
      2,
      6,
      /3 steps from the entrance · 11 steps to the exit\s+Off the path: a detour of 4 steps/,
    );
    await editor.page.keyboard.press("Escape");
    await editor.hover(3, 4, /4 steps shorter/);
    await editor.page.keyboard.press("Escape");
  });

  it("lists a file's mazes in the outline", async () => {
    await editor.open("two.maze");
    await editor.lens("no route").waitFor();
    await editor.run("Go to Symbol in Editor");
    await editor.pick("Shut");
    await editor.expectCursor(8, 1);
  });
});
