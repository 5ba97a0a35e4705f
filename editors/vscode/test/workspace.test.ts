import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, describe, it } from "node:test";

import { Editor, eventually, skip } from "./editor";
import { SMALL, SMALL_BLOCKED, lines } from "./mazes";

describe("a workspace with other files in it", { skip }, () => {
  const editor = new Editor();
  const files = {
    "log.txt": "2024-01-01 10:00:00 INFO request served\n".repeat(100_000),
    "later.txt": "",
    "one.lvl": lines("S.#", "..E"),
    "fixed.maze": SMALL_BLOCKED,
    "huge.maze": `${"*".repeat(999)}\n`.repeat(54_000),
  };
  function prepare() {
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.test", ...args], {
        cwd: editor.folder,
        stdio: "pipe",
      });
    git("init");
    git("add", "fixed.maze");
    git("commit", "--message", "Add a maze");
    editor.write("fixed.maze", SMALL);
  }
  const settings = { "maze.trace.server": "messages", "git.enabled": true };
  before(() => editor.start({ files, prepare, settings }));
  after(() => editor.stop());

  it("starts no server, and says nothing, for text that is no maze", async () => {
    await editor.open("log.txt");
    // Once this command has run, the extension is active and has seen the file.
    await editor.run("Maze: Show log");
    await editor.page.locator(".output-view .monaco-editor.focused").waitFor();
    assert.deepEqual(editor.languageServers(), []);
    assert.equal(await editor.notification("Maze").count(), 0);
  });

  it("adopts a text file that becomes a maze, and traces at the setting's word alone", async () => {
    await editor.open("later.txt");
    await editor.page.keyboard.insertText(SMALL);
    await editor.lens("10 steps").waitFor();
    await editor.page
      .locator(".output-view .view-line", { hasText: /Received\sresponse/ })
      .first()
      .waitFor();
  });

  it("adopts a file once maze.toml claims it", async () => {
    await editor.open("one.lvl");
    await editor.expectLanguage("Plain Text");
    editor.write("maze.toml", lines("[[mazes]]", 'files = ["*.lvl"]'));
    await editor.lens("3 steps").waitFor();
    // The explorer redraws its rows for the new file, which must not happen under the next click.
    await editor.page
      .locator('.explorer-folders-view .monaco-list-row[aria-label^="maze.toml"]')
      .waitFor();
  });

  it("finds no fault in the old side of a Git diff", async () => {
    await editor.open("fixed.maze");
    await editor.page.locator('.editor-actions [aria-label*="Open Changes"]').click();
    await editor.page
      .locator(".monaco-diff-editor .view-line", { hasText: "*******" })
      .first()
      .waitFor();
    // The server has had both sides by the time it answers for a keystroke in the new one.
    await editor.page.locator(".monaco-diff-editor .modified .view-line").nth(5).click();
    await editor.page.keyboard.press("Control+Home");
    await editor.page.keyboard.insertText("A title\n");
    await editor.page
      .locator(".monaco-diff-editor .modified .view-line", { hasText: "title" })
      .waitFor();
    await editor.hover(3, 2);
    await editor.page.keyboard.press("Escape");
    await eventually(async () =>
      assert.match(
        await editor.page.locator('[id="status.problems"]').innerText(),
        /^\s*0\s+0\s*$/,
      ),
    );
  });

  it("names VS Code's limit for a file that is past it", async () => {
    await editor.page
      .locator('.explorer-folders-view .monaco-list-row[aria-label^="huge.maze"]')
      .dblclick();
    await editor.page.getByRole("button", { name: "Open Anyway" }).click();
    await editor.expectLanguage("Maze");
    await editor.run("Maze: Insert path");
    await editor.notification("no file over 50 MB").waitFor();
  });
});
