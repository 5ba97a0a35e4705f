// Real VS Code for the tests: code-server with the packaged extension, driven in Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import * as fs from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { chromium, type Browser, type Page } from "playwright-core";

import { EXTENSION, PACKAGE, ROOT } from "../scripts/build";
import { BROWSER, PATIENCE, eventually, onPath, skipWithoutBrowser } from "./browser";

export { eventually };

/** How long after a move of the cursor, or new diagnostics, VS Code asks for its light bulb's actions. */
const LIGHT_BULB_DELAY = 250;
const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.colorTheme": "Default Dark Modern",
  "chat.disableAIFeatures": true,
  "files.autoSave": "off",
  // VS Code drops a request for code actions when an extension registers a provider of them meanwhile.
  // Git does so at a moment that a test cannot see, so only a test that needs Git turns it on.
  "git.enabled": false,
  "security.workspace.trust.startupPrompt": "never",
  "editor.fontFamily": "DejaVu Sans Mono",
  // The extension's defaults for mazes must win over these.
  "files.trimTrailingWhitespace": true,
  "editor.wordWrap": "on",
};

const CODE_SERVER = onPath("code-server");

/** Why the tests cannot run here, if they cannot. Under CI that is a failure. */
export const skip = (!CODE_SERVER && "code-server is not on PATH") || skipWithoutBrowser;
assert.ok(!(skip && process.env.CI), `${skip}`);

export const example = (name) => fs.readFileSync(path.join(ROOT, "examples", name), "utf8");

export class Editor {
  page!: Page;
  private browser?: Browser;
  private server?: ChildProcess;
  private loads = 0;
  private readonly home = fs.mkdtempSync(path.join(tmpdir(), "maze-vscode-"));
  readonly folder = path.join(this.home, "mazes [é] here");
  readonly extensions = path.join(this.home, "extensions");

  async start({
    files,
    settings = {},
    trusted = true,
    prepare = () => {},
    vsix = PACKAGE,
    size = [1280, 800],
  }) {
    for (const [name, content] of Object.entries(files)) {
      this.write(name, content);
    }
    const data = path.join(this.home, "data");
    fs.mkdirSync(path.join(data, "User"), { recursive: true });
    fs.writeFileSync(
      path.join(data, "User/settings.json"),
      JSON.stringify({ ...SETTINGS, ...settings }),
    );
    const shared = [
      "--user-data-dir",
      data,
      "--extensions-dir",
      this.extensions,
      "--config",
      path.join(this.home, "config.yaml"),
    ];
    // No Rust and no `maze` on PATH: the package must bring all that it needs.
    const PATH = [path.dirname(CODE_SERVER!), "/usr/bin", "/bin"].join(path.delimiter);
    const env = { HOME: this.home, PATH, EXTENSIONS_GALLERY: "{}" };
    execFileSync(CODE_SERVER!, [...shared, "--install-extension", vsix], { env, stdio: "pipe" });
    prepare();

    const port = await freePort();
    const flags = [
      "--auth",
      "none",
      "--disable-telemetry",
      "--disable-update-check",
      "--disable-getting-started-override",
    ];
    flags.push(
      "--bind-addr",
      `127.0.0.1:${port}`,
      ...(trusted ? ["--disable-workspace-trust"] : []),
    );
    this.server = spawn(CODE_SERVER!, [...shared, ...flags], {
      env,
      stdio: "ignore",
      detached: true,
    });
    await eventually(async () => assert.ok((await fetch(`http://127.0.0.1:${port}/healthz`)).ok));

    this.browser = await chromium.launch(BROWSER);
    this.page = await this.browser.newPage({ viewport: { width: size[0], height: size[1] } });
    this.page.setDefaultTimeout(PATIENCE);
    await this.page.goto(`http://127.0.0.1:${port}/?folder=${encodeURIComponent(this.folder)}`);
    await this.page.locator(".explorer-folders-view .monaco-list-row").first().waitFor();
    await this.waitForExtensions();
  }

  /**
   * Until the extensions have started, the palette lacks their commands. Each load of the window has
   * an extension host of its own, which says in its log when that is.
   */
  private async waitForExtensions() {
    this.loads += 1;
    const logs = path.join(this.home, "data/logs");
    await eventually(() => {
      const log = fs
        .readdirSync(logs, { recursive: true, encoding: "utf8" })
        .find((name) => name.endsWith(path.join(`exthost${this.loads}`, "remoteexthost.log")));
      assert.ok(log, "the extension host has no log");
      assert.match(fs.readFileSync(path.join(logs, log), "utf8"), /Eager extensions activated/);
    });
  }

  async stop() {
    await this.browser?.close();
    if (this.server?.pid) {
      process.kill(-this.server.pid, "SIGKILL");
    }
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  get installed() {
    const { publisher, name } = JSON.parse(
      fs.readFileSync(path.join(EXTENSION, "package.json"), "utf8"),
    );
    return path.join(
      this.extensions,
      fs.readdirSync(this.extensions).find((entry) => entry.startsWith(`${publisher}.${name}`))!,
    );
  }

  /** The ids and command lines of the language servers that this editor started. */
  languageServers() {
    const lines = execFileSync("ps", ["-e", "-ww", "-o", "pid=,pgid=,args="], { encoding: "utf8" })
      .trim()
      .split("\n");
    const processes = lines.map((line) => /(\d+)\s+(\d+)\s+(.*)/.exec(line)!);
    return processes
      .filter(
        ([, , group, command]) =>
          Number(group) === this.server!.pid && / lsp( --stdio)?$/.test(command),
      )
      .map(([, id, , command]) => ({ id: Number(id), command }));
  }

  write(name, content) {
    fs.mkdirSync(path.dirname(path.join(this.folder, name)), { recursive: true });
    fs.writeFileSync(path.join(this.folder, name), content);
  }

  read(name) {
    return fs.readFileSync(path.join(this.folder, name), "utf8");
  }

  /** The text of the user's own settings. */
  get userSettings() {
    return fs.readFileSync(path.join(this.home, "data/User/settings.json"), "utf8");
  }

  status(text) {
    return this.page.locator(".statusbar-item", { hasText: text });
  }

  async reload() {
    await Promise.all([this.page.waitForEvent("load"), this.run("Developer: Reload Window")]);
    await this.waitForExtensions();
  }

  /** Answers the dialog that asks where to save. */
  async saveAs(name) {
    await this.entry("..").waitFor();
    await this.page.locator(".quick-input-box input").fill(path.join(this.folder, name));
    await this.page.keyboard.press("Enter");
  }

  async newMaze(algorithm, size, dialect = "labyrinth") {
    await this.run("Maze: New");
    await this.entry("labyrinth").waitFor();
    await this.page.keyboard.type(dialect);
    await this.pick(dialect);
    await this.pick(algorithm);
    await this.page.locator(".quick-input-message", { hasText: "ROWSxCOLUMNS" }).waitFor();
    await this.page.keyboard.type(`${size}\n`);
    await this.page.locator('.monaco-editor[data-uri^="untitled:"]').waitFor();
  }

  async open(name) {
    await this.page
      .locator(`.explorer-folders-view .monaco-list-row[aria-label^="${name}"]`)
      .first()
      .dblclick();
    await this.page
      .locator(`.editor-instance .monaco-editor[data-uri$="/${name}"] .view-line`)
      .first()
      .waitFor();
  }

  /** An entry of the open quick pick. */
  entry(label) {
    return this.page.locator(".quick-input-list .monaco-list-row", { hasText: label }).first();
  }

  async pick(label) {
    await this.entry(label).click();
  }

  /** The palette lists the commands that apply as it opens, so a test first waits for its maze. */
  async run(command) {
    await this.page.keyboard.press("F1");
    await this.page.locator(".quick-input-box input").fill(`>${command}`);
    await this.pick(command);
  }

  /**
   * The light bulb's request cancels one that a key has started. A page's timers fire in order, so
   * one that is set now, with the same delay, ends after the light bulb's however slow the machine is.
   */
  private async waitForLightBulb() {
    await this.page.evaluate(
      (delay) => new Promise((resolve) => setTimeout(resolve, delay)),
      LIGHT_BULB_DELAY,
    );
  }

  /** Takes the first code action at the cursor, which must have this title. */
  async takeAction(title) {
    await this.waitForLightBulb();
    await this.page.keyboard.press("Control+.");
    await this.page
      .locator(".action-widget .monaco-list-row.focused", { hasText: title })
      .waitFor();
    await this.page.keyboard.press("Enter");
  }

  /** Takes the refactoring with this title at the cursor. */
  async refactor(title) {
    const entry = this.page.locator(".action-widget .monaco-list-row", { hasText: title });
    await this.waitForLightBulb();
    await this.page.keyboard.press("Control+Shift+r");
    await entry.waitFor();
    // A sheet keeps the mouse from the menu until it moves.
    await this.page.mouse.move(1, 1);
    await entry.click();
  }

  async goTo(line, column) {
    await this.page.keyboard.press("Control+g");
    await this.page.locator(".quick-input-box input").fill(`:${line}:${column}`);
    await this.entry(`line ${line}`).waitFor();
    await this.page.keyboard.press("Enter");
    await this.expectCursor(line, column);
  }

  /** Clicks in the middle of a character, by its line and column from 1. */
  async clickCharacter(line, column) {
    const point = await this.page.evaluate(
      ([line, column]) => {
        const rows = [...document.querySelectorAll(".editor-instance .view-line > span")];
        rows.sort((one, other) => one.getBoundingClientRect().y - other.getBoundingClientRect().y);
        const { x, y, width, height } = rows[line - 1].getBoundingClientRect();
        return [x + (width * (column - 0.5)) / rows[line - 1].textContent.length, y + height / 2];
      },
      [line, column],
    );
    await this.page.mouse.click(point[0], point[1]);
  }

  /** Puts a character in the place of another, in one edit. */
  async replace(line, column, symbol) {
    await this.goTo(line, column);
    await this.page.keyboard.press("Shift+ArrowRight");
    await this.page.keyboard.type(symbol);
  }

  async expectCursor(line, column) {
    const status = this.page.locator('[id="status.editor.selection"]');
    await eventually(async () =>
      assert.match(await status.innerText(), new RegExp(`Ln ${line}, Col ${column}\\b`)),
    );
  }

  /** The lines of a file that are in view, without the hints at their ends. */
  shownLines(name) {
    const editor = this.page.locator(`.editor-instance .monaco-editor[data-uri$="/${name}"]`);
    return editor
      .first()
      .locator(".view-lines > .view-line")
      .evaluateAll((rows) =>
        rows
          .sort((one, other) => one.offsetTop - other.offsetTop)
          .map((row) =>
            [...row.querySelectorAll(':scope > span > span:not([class*="dyn-rule"])')]
              .map((piece) => piece.textContent.replaceAll("\u00a0", " "))
              .join(""),
          ),
      );
  }

  /** Waits until the editor shows `expected`, saves once, and compares the bytes. */
  async expectSaved(name, expected) {
    // A long line may be wrapped, and a long file is in view only in part.
    const unwrapped = (lines) => lines.map((line) => line.trimStart()).join("");
    const lines = expected.split(/\r?\n/);
    await eventually(async () => {
      const shown = await this.shownLines(name);
      const isWhole = shown.length >= lines.length || lines.length < 20;
      assert.ok(
        isWhole
          ? unwrapped(shown) === unwrapped(lines)
          : shown.length > 0 && unwrapped(lines).includes(unwrapped(shown)),
        `${name} shows\n${shown.join("\n")}\nand not\n${expected}`,
      );
    });
    await this.page.keyboard.press("Control+s");
    await eventually(() => assert.equal(this.read(name), expected));
  }

  async expectLanguage(language) {
    await eventually(async () =>
      assert.equal(
        (await this.page.locator('[id="status.editor.mode"]').innerText()).trim(),
        language,
      ),
    );
  }

  lens(text) {
    return this.page
      .locator(".codelens-decoration > *")
      .filter({ hasText: new RegExp(text.replaceAll(" ", "\\s")), visible: true })
      .first();
  }

  /** Clicks once. VS Code may show a lens as plain text first, so this waits until it is a link. */
  async clickLens(text) {
    await this.lens(text).and(this.page.locator("a")).click();
  }

  hint(text) {
    return this.page
      .locator('.view-line span[class*="dyn-rule"]', {
        hasText: new RegExp(text.replaceAll(" ", "\\s")),
      })
      .first();
  }

  notification(text) {
    return this.page.locator(".notification-toast", { hasText: text }).first();
  }

  get squiggles() {
    return this.page.locator(".editor-instance .squiggly-error");
  }

  /** How many background runs have the theme colour with this name. */
  painted(name) {
    return this.page.evaluate((name) => {
      const probe = document
        .querySelector(".editor-instance .monaco-editor")!
        .appendChild(document.createElement("div"));
      probe.style.backgroundColor = `var(--vscode-maze-${name}Background)`;
      const colour = getComputedStyle(probe).backgroundColor;
      probe.remove();
      const runs = [...document.querySelectorAll(".editor-instance .view-overlays .cdr")];
      return runs.filter((run) => getComputedStyle(run).backgroundColor === colour).length;
    }, name);
  }

  async hover(line, column, hasText = /row \d/) {
    await this.goTo(line, column);
    await this.run("Show or Focus Hover");
    const hover = this.page.locator(".monaco-hover").filter({ hasText, visible: true }).first();
    await hover.waitFor();
    return hover;
  }

  /** The middle of a cell of a small maze, which is centred with cells of the largest size. */
  async pointInPreview([rows, columns], [row, column]) {
    const { width, height } = (await this.preview.locator("canvas").boundingBox())!;
    const cell = Math.floor(Math.min(56, (width - 24) / columns, (height - 24) / rows));
    return {
      x: width / 2 + cell * (column - columns / 2 - 0.5),
      y: height / 2 + cell * (row - rows / 2 - 0.5),
      cell,
    };
  }

  async dragInPreview(size, fromCell, toCell) {
    const box = (await this.preview.locator("canvas").boundingBox())!;
    const [from, to] = [
      await this.pointInPreview(size, fromCell),
      await this.pointInPreview(size, toCell),
    ];
    await this.page.mouse.move(box.x + from.x, box.y + from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(box.x + to.x, box.y + to.y);
    await this.page.mouse.up();
  }

  get preview() {
    return this.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }
}

async function freePort() {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}
