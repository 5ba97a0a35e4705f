// Real VS Code for the tests: code-server with the packaged extension, driven in Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import * as fs from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Browser, type Page } from "playwright-core";

import { EXTENSION, PACKAGE, ROOT } from "../scripts/build";

const PATIENCE = 60_000;
/** How long a menu or a gesture gets to take effect before it is tried again. */
const ONE_TRY = 5_000;
const CHROMIUM_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
];
const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.colorTheme": "Default Dark Modern",
  "chat.disableAIFeatures": true,
  "files.autoSave": "off",
  "security.workspace.trust.startupPrompt": "never",
  "editor.fontFamily": "DejaVu Sans Mono",
  // The extension's defaults for mazes must win over these.
  "files.trimTrailingWhitespace": true,
  "editor.wordWrap": "on",
};

const FOLDERS = (process.env.PATH ?? "").split(path.delimiter);
const onPath = (...names) =>
  names.flatMap((name) => FOLDERS.map((folder) => path.join(folder, name))).find(fs.existsSync);
const CODE_SERVER = onPath("code-server");
const CHROMIUM = onPath("chromium", "chromium-browser", "google-chrome");

/** Why the tests cannot run here, if they cannot. Under CI that is a failure. */
export const skip =
  (!CODE_SERVER && "code-server is not on PATH") || (!CHROMIUM && "Chromium is not on PATH");
assert.ok(!(skip && process.env.CI), `${skip}`);

export const example = (name) => fs.readFileSync(path.join(ROOT, "examples", name), "utf8");

/** Tries `check` until it stops throwing. */
export async function eventually(check, patience = PATIENCE) {
  for (const deadline = Date.now() + patience; ; await sleep(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
    }
  }
}

export class Editor {
  page!: Page;
  private browser?: Browser;
  private server?: ChildProcess;
  private readonly home = fs.mkdtempSync(path.join(tmpdir(), "maze-vscode-"));
  readonly folder = path.join(this.home, "mazes [é] here");
  readonly extensions = path.join(this.home, "extensions");

  async start({ files, settings = {}, trusted = true, prepare = () => {}, size = [1280, 800] }) {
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
    execFileSync(CODE_SERVER!, [...shared, "--install-extension", PACKAGE], { env, stdio: "pipe" });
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

    this.browser = await chromium.launch({ executablePath: CHROMIUM, args: CHROMIUM_FLAGS });
    this.page = await this.browser.newPage({ viewport: { width: size[0], height: size[1] } });
    this.page.setDefaultTimeout(PATIENCE);
    await this.page.goto(`http://127.0.0.1:${port}/?folder=${encodeURIComponent(this.folder)}`);
    await this.page.locator(".explorer-folders-view .monaco-list-row").first().waitFor();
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
        ([, , group, command]) => Number(group) === this.server!.pid && command.endsWith(" lsp"),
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

  /** A menu lists what there is as it opens, so one that opened too early is opened again. */
  private async openMenu(open, entry) {
    await eventually(async () => {
      await open();
      await entry.waitFor({ timeout: ONE_TRY }).catch(async (error) => {
        await this.page.keyboard.press("Escape");
        throw error;
      });
    });
  }

  async run(command) {
    const openPalette = async () => {
      await this.page.keyboard.press("F1");
      await this.page.locator(".quick-input-box input").fill(`>${command}`, { timeout: ONE_TRY });
    };
    await this.openMenu(openPalette, this.entry(command));
    await this.pick(command);
  }

  /** Takes the first code action at the cursor, which must have this title. */
  async takeAction(title) {
    await this.openMenu(
      () => this.page.keyboard.press("Control+."),
      this.page.locator(".action-widget .monaco-list-row.focused", { hasText: title }),
    );
    await this.page.keyboard.press("Enter");
  }

  async goTo(line, column) {
    await this.page.keyboard.press("Control+g");
    await this.page.locator(".quick-input-box input").fill(`:${line}:${column}`);
    await this.entry(`line ${line}`).waitFor();
    await this.page.keyboard.press("Enter");
    await this.expectCursor(line, column);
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

  /** Saves until the file holds `expected`, so that the bytes are compared and not their look. */
  async expectSaved(name, expected) {
    await eventually(async () => {
      await this.page.keyboard.press("Control+s");
      assert.equal(this.read(name), expected);
    });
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

  /**
   * VS Code redraws lenses and hints for a while after an edit, and drops a click that lands on one
   * meanwhile. So `gesture` is repeated for as long as `effect` says that it did nothing at all.
   */
  async insist(gesture, effect) {
    await eventually(async () => {
      await gesture();
      await eventually(async () => assert.ok(await effect(), "nothing happened"), ONE_TRY);
    });
  }

  /** Edits a file with one gesture, and expects that to be the whole edit. */
  async editBy(gesture, name, expected) {
    const saved = async () => {
      await this.page.keyboard.press("Control+s");
      return this.read(name);
    };
    const before = this.read(name);
    await this.insist(gesture, async () => (await saved()) !== before);
    await this.expectSaved(name, expected);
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

  async hover(line, column) {
    await this.goTo(line, column);
    await this.run("Show or Focus Hover");
    const hover = this.page
      .locator(".monaco-hover")
      .filter({ hasText: /row \d/, visible: true })
      .first();
    await hover.waitFor();
    return hover;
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
