import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { SERVER } from "../scripts/build";
import { DrawModel, FORMS } from "./drawModel";
import { Editor, eventually, example, skip } from "./editor";
import { SMALL, lines } from "./mazes";

const FIRST_SEED = Number(process.env.MAZE_SEED ?? 1);
const SEEDS = Array.from(
  { length: Number(process.env.MAZE_CASES ?? 6) },
  (_, at) => FIRST_SEED + at,
);
const ROOM = new DrawModel().text;
const LATTICE = lines(
  "+---+---+---+---+",
  "| S             |",
  "+   +   +   +   +",
  "|             G |",
  "+---+---+---+---+",
);

const LARGE = execFileSync(SERVER, "new --size 501x501 --seed 3 --dialect grid".split(" "), {
  encoding: "utf8",
});

/** The seeds take turns at each form of the room, with one editor and with two. */
const modelFor = (seed) => new DrawModel(Object.values(FORMS)[seed % 4], seed % 3 !== 0);

/** The real server, with each of its answers held back for 60 ms. */
const SLOW_SERVER = `#!${process.execPath}
const stdio = ["inherit", "pipe", "inherit"];
const server = require("child_process").spawn(${JSON.stringify(SERVER)}, process.argv.slice(2), { stdio });
server.stdout.on("data", (data) => setTimeout(() => process.stdout.write(data), 60));
server.on("exit", () => process.exit(1));
`;

/** Another extension, which can keep the extension host busy, edit after a keystroke, or own typing as a Vim mode does. */
const NEIGHBOUR = `const { Position, WorkspaceEdit, commands, window, workspace } = require("vscode");
exports.activate = () => {
  commands.registerCommand("neighbour.stall", () => {
    const timer = setInterval(() => { for (const end = Date.now() + 150; Date.now() < end; ); }, 200);
    setTimeout(() => clearInterval(timer), 4000);
  });
  commands.registerCommand("neighbour.note", () => {
    const watch = workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0) {
        watch.dispose();
        const edit = new WorkspaceEdit();
        edit.insert(document.uri, new Position(0, 0), "A note\\n");
        workspace.applyEdit(edit);
      }
    });
    window.showInformationMessage("The neighbour will add a note");
  });
  commands.registerCommand("neighbour.type", () => {
    commands.registerCommand("type", (key) => commands.executeCommand("default:type", key));
    window.showInformationMessage("The neighbour owns typing");
  });
};`;

describe("draw mode in VS Code, with a slow server", { skip }, () => {
  const editor = new Editor();
  const rooms = ["composed", "turned", "vim", "noted", "toggled", "dying", "steady"];
  const files = {
    ...Object.fromEntries(SEEDS.map((seed) => [`seed${seed}.maze`, modelFor(seed).text])),
    ...Object.fromEntries(rooms.map((name) => [`${name}.maze`, ROOM])),
    "maze.toml": lines(
      "[[mazes]]",
      `files = ${JSON.stringify(SEEDS.filter((seed) => modelFor(seed).form === FORMS.matrix).map((seed) => `seed${seed}.maze`))}`,
      'wall = "0"',
    ),
    "labyrinth.maze": example("labyrinth.maze"),
    "large.maze": LARGE,
    "lattice.maze": LATTICE,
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
      { command: "neighbour.note", title: "Add a note after the next key" },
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
  before(() => editor.start({ files, settings, prepare, size: [1280, 1100] }));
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

  function roomWith(...actions) {
    const model = new DrawModel();
    actions.forEach((action) => model.press(action));
    return model.text;
  }

  /** The pause is the speed of the typist, and waits for nothing. */
  async function pressEvery(pause, ...keys) {
    for (const key of keys) {
      await editor.page.keyboard.press(key);
      await sleep(pause);
    }
  }

  for (const seed of SEEDS) {
    it(`gives the model's text and cursors for random actions at random speeds, seed ${seed}`, async () => {
      const model = modelFor(seed);
      await drawIn(`seed${seed}.maze`, ...model.place);
      const hasTwoEditors = model.possibleActions.includes("Control+2");
      if (hasTwoEditors) {
        await editor.run("View: Split Editor Right");
        await editor.page.locator(".editor-instance .codelens-decoration").nth(1).waitFor();
        model.press("Control+2");
      }
      if (seed % 5 < 2) {
        await editor.run("Stall the host");
      }
      let state = seed;
      const random = (count) => (state = (state * 48271) % 2147483647) % count;
      const done: string[] = [];
      for (let count = 0; count < 80; count++) {
        const action = model.possibleActions[random(model.possibleActions.length)];
        // A pause now and then lets a key meet the repair of the keys before it.
        await pressEvery(random(8) === 0 ? random(400) : 10, ...model.keysFor(action));
        model.press(action);
        done.push(action);
      }
      await expectDrawn(`seed${seed}.maze`, model.text, done.join(" "));
      for (const focus of hasTwoEditors ? ["Control+1", "Control+2"] : ["Control+1"]) {
        await pressEvery(0, focus, "Escape", "Escape");
        [focus, "Escape", "Escape"].forEach((action) => model.press(action));
        await editor.expectCursor(...model.place);
      }
      if (hasTwoEditors) {
        await editor.run("View: Close Editor Group");
      }
    });
  }

  it("keeps a row's width when toggles and typing take turns", async () => {
    await drawIn("labyrinth.maze", 2, 3);
    const round = ["Control+Alt+w", "ArrowRight", "Space", "*"];
    await pressEvery(40, "*", "*", ...round, ...round, ...round);
    const rows = example("labyrinth.maze").split("\n");
    const toggled = (at) => (rows[1][at] === "*" ? " " : "*");
    rows[1] = `${rows[1].slice(0, 2)}**${toggled(4)} *${toggled(7)} *${toggled(10)} *${rows[1].slice(13)}`;
    await expectDrawn("labyrinth.maze", rows.join("\n"));
  });

  it("gives the same row in a large maze, where each key takes longer", async () => {
    await drawIn("large.maze", 4, 3);
    const round = ["Control+Alt+w", "ArrowRight", "Space", "#"];
    await pressEvery(250, "#", "#", ...round, ...round, ...round);
    const rows = LARGE.split("\n");
    rows[3] = `# ##  ## #  #${rows[3].slice(13)}`;
    await expectDrawn("large.maze", rows.join("\n"));
  });

  it("shows a row at its own width in every frame", async () => {
    await drawIn("steady.maze", 5, 3);
    const watch = await editor.page.evaluateHandle(() => {
      const seen = { widths: new Set<number>(), mostCharacters: 0 };
      const observer = new MutationObserver(() => {
        for (const row of document.querySelectorAll(
          '[data-uri$="/steady.maze"] .view-line > span',
        )) {
          const cells = [...row.querySelectorAll(':scope > span:not([class*="dyn-rule"])')];
          const width = cells.reduce((sum, piece) => sum + piece.getBoundingClientRect().width, 0);
          const characters = cells.map((piece) => piece.textContent).join("").length;
          seen.mostCharacters = Math.max(seen.mostCharacters, characters);
          if (characters > 0) {
            seen.widths.add(Math.round(width));
          }
        }
      });
      observer.observe(document.querySelector('[data-uri$="/steady.maze"] .view-lines')!, {
        childList: true,
        subtree: true,
      });
      return seen;
    });
    for (const pause of [0, 40, 90, 200]) {
      await pressEvery(pause, "#", "#", ".", "#");
    }
    const rows = ROOM.split("\n");
    rows[4] = `#.${"##.#".repeat(4)}..#`;
    await expectDrawn("steady.maze", rows.join("\n"));
    const { widths, mostCharacters } = await watch.evaluate((seen) => ({
      ...seen,
      widths: [...seen.widths],
    }));
    assert.ok(mostCharacters > rows[4].length, "no frame was drawn between a key and its repair");
    assert.ok(Math.max(...widths) - Math.min(...widths) <= 2, `the widths were ${widths}`);
  });

  it("toggles the walls of a lattice", async () => {
    await drawIn("lattice.maze", 3, 2);
    const on = Array(4).fill("ArrowRight");
    await pressEvery(
      10,
      "Control+Alt+w",
      ...on,
      "Control+Alt+w",
      ...on,
      "Control+Alt+w",
      "Control+z",
    );
    await expectDrawn("lattice.maze", LATTICE.replace("+   +   +", "+---+---+"));
  });

  it("toggles cell after cell with draw mode off", async () => {
    await editor.open("toggled.maze");
    await editor.lens("·").waitFor();
    await editor.goTo(5, 11);
    await pressEvery(35, ...Array(8).fill(["Control+Alt+w", "ArrowRight"]).flat());
    await expectDrawn("toggled.maze", roomWith(...Array(8).fill("wall")));
    await editor.expectCursor(5, 19);
  });

  it("repairs a row though another program edits the file first", async () => {
    await drawIn("noted.maze", 5, 11);
    await editor.run("Add a note after the next key");
    await editor.notification("The neighbour will add a note").waitFor();
    await editor.page.keyboard.press("#");
    await editor.expectSaved("noted.maze", `A note\n${roomWith("wall")}`);
    await editor.page.keyboard.press("#");
    await expectDrawn("noted.maze", `A note\n${roomWith("wall", "wall")}`);
  });

  it("loses no key when the server dies midway", async () => {
    await drawIn("dying.maze", 5, 11);
    const server = editor.languageServers().find(({ command }) => !command.includes("slow-server"));
    await pressEvery(0, "#", "#", "Control+Alt+w");
    process.kill(server!.id, "SIGKILL");
    await pressEvery(10, "ArrowDown", "#", "Control+Alt+w");
    await expectDrawn(
      "dying.maze",
      roomWith("wall", "wall", "toggle", "ArrowDown", "wall", "toggle"),
    );
  });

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
    const expectRow = (row) =>
      eventually(async () => assert.equal((await editor.shownLines("composed.maze"))[4], row));
    const compose = async (text, cells = text) => {
      await input.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
      await expectRow(`#.........${cells}`.padEnd(20, ".") + "#");
    };
    await compose("k");
    await compose("ka");
    await input.send("Input.insertText", { text: "#" });
    await expectRow("#.........#.........#");
    await compose("k", "#k");
    await compose("", "#");
    await expectDrawn("composed.maze", roomWith("wall"));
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
    await expectDrawn("turned.maze", roomWith("wall", "wall", "wall"));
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
    await editor.expectSaved("vim.maze", roomWith("wall", "wall"));
  });
});
