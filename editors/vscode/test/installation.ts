// Starts real VS Code for a test: code-server with the packaged extension, in Chromium, on a folder of its own.

import assert from "node:assert/strict";
import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import * as fs from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { chromium, type Browser, type Page } from "playwright-core";

import { EXTENSION, PACKAGE } from "../scripts/build";
import { BROWSER, PATIENCE, eventually, onPath, skipWithoutBrowser } from "./browser";

/**
 * A script for the page, which lists the timers that run for a light bulb. VS Code asks for its actions 250 ms
 * after a move of the cursor or new diagnostics, and nothing else shows that this is due.
 */
const WATCH_LIGHT_BULB = `{
  const { setTimeout: set, clearTimeout: clear } = window;
  const timers = (window.lightBulbTimers = new Set());
  window.setTimeout = (work, delay, ...rest) => {
    const timer = set(work, delay, ...rest);
    if (delay === 250) {
      timers.add(timer);
      set(() => timers.delete(timer), delay);
    }
    return timer;
  };
  window.clearTimeout = (timer) => { timers.delete(timer); clear(timer); };
}`;
/**
 * VS Code drops its menu of code actions whenever an extension registers a provider of them. These built-in
 * extensions do so seconds after the start or a change of settings, at a moment that a test cannot see.
 */
const SILENCED = ["json-language-features", "typescript-language-features", "extension-editing"];
const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.colorTheme": "Dark Modern",
  "chat.disableAIFeatures": true,
  "files.autoSave": "off",
  // Git would disturb the menu of code actions as `SILENCED` do, so only a test that needs Git turns it on.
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

export class Installation {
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
    SILENCED.forEach((name) => this.replaceWithAnEmptyExtension(name));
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
    await this.page.addInitScript(WATCH_LIGHT_BULB);
    await this.page.goto(`http://127.0.0.1:${port}/?folder=${encodeURIComponent(this.folder)}`);
    await this.page.locator(".explorer-folders-view .monaco-list-row").first().waitFor();
    await this.waitForExtensions();
  }

  /** An installed extension takes the place of a built-in one with its name and a lower version. */
  private replaceWithAnEmptyExtension(name) {
    const manifest = {
      name,
      publisher: "vscode",
      version: "99.0.0",
      engines: { vscode: "^1.91.0" },
    };
    const folder = path.join(this.extensions, `vscode.${name}-${manifest.version}`);
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, "package.json"), JSON.stringify(manifest));
  }

  /**
   * Until the extensions have started, the palette lacks their commands. Each load of the window has
   * an extension host of its own, which says in its log when that is.
   */
  protected async waitForExtensions() {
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
}

async function freePort() {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}
