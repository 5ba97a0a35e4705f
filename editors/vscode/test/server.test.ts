import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { after, before, describe, it } from "node:test";

import { SERVER } from "../scripts/build";
import { Editor, eventually, skip } from "./editor";
import { SMALL } from "./mazes";

/** A workspace whose settings name a program of its own, which leaves a mark when it runs. */
function startWithOwnServer(editor, trusted, prepare) {
  const files = {
    "small.maze": SMALL,
    ".vscode/settings.json": JSON.stringify({ "maze.server.path": "./own-server" }),
    "own-server": `#!/bin/sh\ntouch "$(dirname "$0")/ran"\nexec "${SERVER}" "$@"\n`,
  };
  const prepareAll = () => {
    fs.chmodSync(path.join(editor.folder, "own-server"), 0o755);
    prepare(path.join(editor.installed, "server/maze"));
  };
  return editor.start({ files, trusted, prepare: prepareAll });
}

describe("an untrusted workspace", { skip }, () => {
  const editor = new Editor();
  before(() => startWithOwnServer(editor, false, (bundled) => fs.chmodSync(bundled, 0o644)));
  after(() => editor.stop());

  it("gets the bundled server, even one that has lost its run bit", async () => {
    await editor.open("small.maze");
    await editor.lens("10 steps").waitFor();
    assert.deepEqual(
      editor.languageServers().map(({ command }) => command),
      [`${editor.installed}/server/maze lsp`],
    );
    assert.ok(!fs.existsSync(path.join(editor.folder, "ran")));
  });

  it("offers no command that runs a solver", async () => {
    await editor.page.keyboard.press("F1");
    await editor.page.locator(".quick-input-box input").fill(">Maze: T");
    await editor.entry("Toggle walls").waitFor();
    assert.equal(await editor.entry("Test my solver").count(), 0);
    await editor.page.keyboard.press("Escape");
  });

  it("restarts a server that died, with the text as it is in the editor", async () => {
    await editor.replace(3, 4, " ");
    await editor.lens(" 6 steps").waitFor();
    const [{ id }] = editor.languageServers();
    process.kill(id, "SIGKILL");
    await eventually(() => assert.ok(editor.languageServers().some((server) => server.id !== id)));
    await editor.replace(4, 6, "*");
    await editor.lens("no route").waitFor();
    await editor.page.keyboard.press("Control+z");
    await editor.lens(" 6 steps").waitFor();
  });

  it("restarts the server on request, and shows its log", async () => {
    const [{ id }] = editor.languageServers();
    await editor.run("Maze: Restart server");
    await eventually(() =>
      assert.deepEqual(
        editor.languageServers().map((server) => server.id === id),
        [false],
      ),
    );
    await editor.run("Maze: Show log");
    await editor.page
      .locator(".output-view .view-line", { hasText: /maze\s\d/ })
      .first()
      .waitFor();
  });
});

describe("a trusted workspace with no bundled server", { skip }, () => {
  const editor = new Editor();
  before(() =>
    startWithOwnServer(editor, true, (bundled) => {
      fs.rmSync(bundled);
      fs.rmSync(path.join(editor.installed, "dist/maze.wasm"), { force: true });
    }),
  );
  after(() => editor.stop());

  it("runs the program that the setting names", async () => {
    await editor.open("small.maze");
    await editor.lens("10 steps").waitFor();
    assert.ok(fs.existsSync(path.join(editor.folder, "ran")));
  });

  it("restarts a server whose death is first noticed in writing to it", async () => {
    // Once the server is killed, its input is closed while its output stays open.
    const script = `#!/bin/sh\n"${SERVER}" "$@" || exec sleep 60 <&-\n`;
    editor.write("own-server", script);
    await editor.run("Maze: Restart server");
    await eventually(() => assert.equal(editor.languageServers().length, 2));
    await editor.replace(3, 4, " ");
    await editor.lens(" 6 steps").waitFor();

    const { id } = editor.languageServers().find(({ command }) => command === `${SERVER} lsp`);
    process.kill(id, "SIGKILL");
    await eventually(() => assert.ok(editor.languageServers().every((other) => other.id !== id)));
    await editor.replace(4, 6, "*");
    await editor.lens("no route").waitFor();
  });

  it("says what to do when no server runs", async () => {
    fs.rmSync(path.join(editor.folder, "own-server"));
    await editor.run("Maze: Restart server");
    const help = editor.notification("no server runs on this machine");
    await help.waitFor();
    assert.match(await help.innerText(), /Open setting/);
  });
});
