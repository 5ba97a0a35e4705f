// Builds the servers and the extension, and packs them into a .vsix.

import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import * as path from "node:path";

import { EXTENSION, ROOT, cargo } from "./cargo";
import { listing } from "./listing";
import { buildModule } from "./wasm";

export { EXTENSION, ROOT };
const PROGRAM = process.platform === "win32" ? "maze.exe" : "maze";
const PLATFORM = `${process.platform}-${process.arch}`;
const LISTING = "dist/listing.md";
export const SERVER = path.join(EXTENSION, "server", PROGRAM);
export const MODULE = path.join(EXTENSION, "dist/maze.wasm");
export const PACKAGE = path.join(EXTENSION, `maze-${PLATFORM}.vsix`);
export const UNIVERSAL_PACKAGE = path.join(EXTENSION, "maze-universal.vsix");

/** The servers that a package holds. One with no native server is the universal package. */
export interface Servers {
  native: boolean;
  wasm: boolean;
}

export async function buildPackage({ native, wasm }: Servers): Promise<void> {
  rmSync(path.dirname(MODULE), { recursive: true, force: true });
  await bundle();
  if (wasm) {
    copyFileSync(buildModule(), MODULE);
  }
  if (native) {
    buildServer();
  }
  copyFileSync(path.join(ROOT, "LICENSE"), path.join(EXTENSION, "LICENSE"));
  const readme = readFileSync(path.join(EXTENSION, "README.md"), "utf8");
  writeFileSync(path.join(EXTENSION, LISTING), listing(readme, process.env));
  await createVSIX({
    readmePath: LISTING,
    cwd: EXTENSION,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
    ...(native
      ? { packagePath: PACKAGE, target: PLATFORM }
      : { packagePath: UNIVERSAL_PACKAGE, ignoreFile: ignoringTheNativeServer() }),
  });
}

function ignoringTheNativeServer(): string {
  const file = path.join(EXTENSION, "dist/.universal-ignore");
  const rules = readFileSync(path.join(EXTENSION, ".vscodeignore"), "utf8");
  writeFileSync(file, rules.replace("!server/", ""));
  return file;
}

/** Linked statically where that is possible, so that it needs no particular C library. */
function buildServer(): void {
  const host = execFileSync("rustc", ["--print", "host-tuple"], { encoding: "utf8" }).trim();
  const linking = process.platform === "darwin" ? "" : "-C target-feature=+crt-static";
  const files = cargo(["build", "--release", "--target", host], {
    RUSTFLAGS: `${process.env.RUSTFLAGS ?? ""} ${linking}`,
  });
  const built = files.find((file) => path.basename(file) === PROGRAM);
  if (built === undefined) {
    throw new Error("cargo built no program");
  }
  rmSync(path.dirname(SERVER), { recursive: true, force: true });
  mkdirSync(path.dirname(SERVER));
  copyFileSync(built, SERVER);
}

async function bundle(): Promise<void> {
  const shared = { absWorkingDir: EXTENSION, bundle: true, minify: true, outdir: "dist" };
  await build({
    ...shared,
    entryPoints: { extension: "src/platform/desktop.ts", nodeWorker: "wasm/nodeWorker.ts" },
    platform: "node",
    target: "node20",
    external: ["vscode"],
  });
  await build({
    ...shared,
    entryPoints: ["src/platform/browser.ts"],
    format: "cjs",
    target: "es2022",
    external: ["vscode"],
  });
  await build({
    ...shared,
    entryPoints: ["webview/preview.ts", "webview/preview.css", "wasm/browserWorker.ts"],
    entryNames: "[name]",
    target: "es2022",
  });
}
