import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { SERVER } from "../scripts/build";
import { DrawModel } from "./drawModel";
import { Editor, eventually, skip } from "./editor";
import { SMALL, lines } from "./mazes";

const FIRST_SEED = Number(process.env.MAZE_SEED ?? 1);
const SEEDS = Array.from(
  { length: Number(process.env.MAZE_CASES ?? 4) },
  (_, at) => FIRST_SEED + at,
);
const ROOM = new DrawModel().text;

/** The real server, with each of its answers held back for 60 ms. */
const SLOW_SERVER = `#!${process.execPath}
const stdio = ["inherit", "pipe", "inherit"];
const server = require("child_process").spawn(${JSON.stringify(SERVER)}, process.argv.slice(2), { stdio });
server.stdout.on("data", (data) => setTimeout(() => process.stdout.write(data), 60));
`;

/** Another extension, which can keep the extension host busy, or own typing as a Vim mode does. */
const NEIGHBOUR = `const { commands, window } = require("vscode");
exports.activate = () => {
  commands.registerCommand("neighbour.stall", () => {
    const timer = setInterval(() => { for (const end = Date.now() + 150; Date.now() < end; ); }, 200);
    setTimeout(() => clearInterval(timer), 4000);
  });
  commands.registerCommand("neighbour.type", () => {
    commands.registerCommand("type", (key) => commands.executeCommand("default:type", key));
    window.showInformationMessage("The neighbour owns typing");
  });
};`;

describe("draw mode in VS Code, with a slow server", { skip }, () => {
  const editor = new Editor();
  const rooms = [
    ...SEEDS.map((seed) => `seed${seed}.maze`),
    "composed.maze",
    "turned.maze",
    "vim.maze",
  ];
  const files = {
    ...Object.fromEntries(rooms.map((name) => [name, ROOM])),
    "drawn.maze": `Title\n${SMALL}`,
    "matrix.maze": lines("1 1 1", "1 1 1"),
    "plain.md": "abc\n",
    "slow-server": SLOW_SERVER,
  };
  const settings = { "maze.server.path": path.join(editor.folder, "slow-server") };

  function prepare() {
    fs.chmodSync(settings["maze.server.path"], 0o755);
    const folder = path.join(editor.extensions, "test.neighbour-1.0.0");
    fs.mkdirSync(folder);
    const commands = [
      { command: "neighbour.stall", title: "Stall the host" },
      { command: "neighbour.type", title: "Own typing" },
    ];
    const manifest = {
      name: "neighbour",
      publisher: "test",
      version: "1.0.0",
      engines: { vscode: "^1.91.0" },
      main: "main.js",
      contributes: { commands },
    };
    fs.writeFileSync(path.join(folder, "package.json"), JSON.stringify(manifest));
    fs.writeFileSync(path.join(folder, "main.js"), NEIGHBOUR);
    // Without its list, VS Code looks in the folder.
    fs.rmSync(path.join(editor.extensions, "extensions.json"));
  }
  before(() => editor.start({ files, settings, prepare }));
  after(() => editor.stop());

  async function drawIn(name, line, column) {
    await editor.open(name);
    await editor.lens("·").waitFor();
    await editor.status("Draw: off").click();
    await editor.status("Draw: on").waitFor();
    await editor.goTo(line, column);
  }

  /** Saves once: the key takes its turn like any other. */
  async function expectDrawn(name, expected, message = "") {
    await editor.page.keyboard.press("Control+s");
    await eventually(() =>
      assert.equal(editor.read(name), expected, `${message}\n${editor.read(name)}\n${expected}`),
    );
  }

  function roomWith(...keys) {
    const model = new DrawModel();
    keys.forEach((key) => model.press(key));
    return model.text;
  }

  for (const seed of SEEDS) {
    it(`gives the model's text and cursor for random keys 10 ms apart, seed ${seed}`, async () => {
      const model = new DrawModel();
      await drawIn(`seed${seed}.maze`, model.row + 1, model.column + 1);
      if (seed % 2 === 0) {
        await editor.run("Stall the host");
      }
      let state = seed;
      const random = (count) => (state = (state * 48271) % 2147483647) % count;
      const pressed: string[] = [];
      for (let count = 0; count < 80; count++) {
        const key = model.possibleKeys[random(model.possibleKeys.length)];
        model.press(key);
        pressed.push(key);
        await editor.page.keyboard.press(key);
        // A pause now and then lets a key meet the repair of the keys before it.
        await sleep(random(8) === 0 ? random(400) : 10);
      }
      await expectDrawn(`seed${seed}.maze`, model.text, pressed.join(" "));
      await editor.expectCursor(model.row + 1, model.column + 1);
    });
  }

  it("stops at a row's end, and types as usual in a title", async () => {
    await drawIn("drawn.maze", 5, 7);
    await editor.page.keyboard.type("*****");
    await editor.expectCursor(5, 10);
    await editor.goTo(1, 6);
    await editor.page.keyboard.type(" onee");
    await editor.page.keyboard.press("Backspace");
    await expectDrawn("drawn.maze", `Title one\n${SMALL.replace("*       *", "*     ***")}`);
  });

  it("skips separators", async () => {
    await drawIn("matrix.maze", 1, 3);
    await editor.page.keyboard.type("0 0\n10");
    await expectDrawn("matrix.maze", lines("1 0 0", "1 0 1"));
  });

  it("takes one cell for a composed character, and none for a cancelled one", async () => {
    await drawIn("composed.maze", 5, 11);
    const input = await editor.page.context().newCDPSession(editor.page);
    const compose = async (text) => {
      await input.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
      await sleep(300);
    };
    await compose("k");
    await compose("ka");
    await input.send("Input.insertText", { text: "#" });
    await sleep(300);
    await compose("k");
    await compose("");
    await expectDrawn("composed.maze", roomWith("#"));
  });

  it("loses no key on turning to another file and back", async () => {
    await editor.open("plain.md");
    await drawIn("turned.maze", 5, 11);
    await editor.page.keyboard.type("##");
    await editor.open("plain.md");
    await editor.page.keyboard.type("12");
    await editor.page.keyboard.press("Backspace");
    await editor.expectSaved("plain.md", "1abc\n");
    await editor.open("turned.maze");
    await editor.page.keyboard.type("#");
    await expectDrawn("turned.maze", roomWith("#", "#", "#"));
  });

  it("stays on after a reload, and for a new maze that is saved under a name", async () => {
    await editor.reload();
    await editor.status("Draw: on").waitFor();
    await editor.newMaze("blank", "5x7");
    await editor.status("Draw: off").click();
    await editor.status("Draw: on").waitFor();
    await editor.run("File: Save As...");
    await editor.saveAs("named.maze");
    await editor.page.locator('.monaco-editor[data-uri$="/named.maze"]').waitFor();
    await editor.lens("5×7").waitFor();
    await editor.status("Draw: on").waitFor();
  });

  it("works beside an extension that owns typing", async () => {
    await editor.run("Own typing");
    await editor.notification("The neighbour owns typing").waitFor();
    await drawIn("vim.maze", 5, 11);
    await editor.page.keyboard.type("##");
    await editor.expectSaved("vim.maze", roomWith("#", "#"));
  });
});
