// npm start: builds everything, installs it into the VS Code on PATH, and opens an example.

import { spawnSync, type SpawnSyncOptions } from "node:child_process";
import { existsSync } from "node:fs";
import * as path from "node:path";

import { PACKAGE, ROOT, SERVER, buildPackage } from "./build";

const EDITORS = ["code", "codium", "code-server"];
const EXAMPLES = path.join(ROOT, "examples");
const EXAMPLE = path.join(EXAMPLES, "labyrinth.maze");

/** On Windows the editors are batch files, which only a shell runs. */
function succeeds(
  program: string,
  args: string[],
  stdio: SpawnSyncOptions["stdio"] = "inherit",
): boolean {
  const shell = process.platform === "win32";
  const quote = (word: string): string => (shell && /[\\/]/.test(word) ? `"${word}"` : word);
  return spawnSync(quote(program), args.map(quote), { stdio, shell }).status === 0;
}

/** code-server runs on the first `node` on PATH, and with too old a one it starts no extension. */
function preferNodeBeside(program: string): void {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const own = folders.filter((folder) => existsSync(path.join(folder, program))).slice(0, 1);
  process.env.PATH = [...own, ...folders].join(path.delimiter);
}

async function start(): Promise<boolean> {
  await buildPackage({ native: true, wasm: false });
  preferNodeBeside("code-server");
  const editor = EDITORS.find((name) => succeeds(name, ["--version"], "ignore"));
  if (editor === undefined) {
    console.log(
      `\nNone of ${EDITORS.join(", ")} is on PATH. In VS Code, run "Extensions: Install from VSIX" on\n  ${PACKAGE}`,
    );
    console.log(`\nThe command line is ${SERVER}. Here it solves ${EXAMPLE}:\n`);
    return succeeds(SERVER, ["solve", EXAMPLE]);
  }
  if (!succeeds(editor, ["--install-extension", PACKAGE, "--force"])) {
    return false;
  }
  if (editor === "code-server") {
    console.log(
      "\ncode-server runs until you press Ctrl+C. Open its address below in a browser, " +
        `and click ${path.basename(EXAMPLE)}.\n`,
    );
    // It opens a folder that it is given, and no file.
    return succeeds(editor, ["--ignore-last-opened", EXAMPLES]);
  }
  return succeeds(editor, [EXAMPLES, EXAMPLE]);
}

void start().then((succeeded) => {
  process.exitCode = succeeded ? 0 : 1;
});
