// Builds the server and the extension for this machine, and packs them into a .vsix.

import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import * as path from "node:path";

import { listing } from "./listing";

export const EXTENSION = path.resolve(__dirname, "..");
export const ROOT = path.resolve(EXTENSION, "../..");
const PROGRAM = process.platform === "win32" ? "maze.exe" : "maze";
const PLATFORM = `${process.platform}-${process.arch}`;
const LISTING = "dist/listing.md";
export const SERVER = path.join(EXTENSION, "server", PROGRAM);
export const PACKAGE = path.join(EXTENSION, `maze-${PLATFORM}.vsix`);

export async function buildPackage(): Promise<void> {
  buildServer();
  await bundle();
  copyFileSync(path.join(ROOT, "LICENSE"), path.join(EXTENSION, "LICENSE"));
  const readme = readFileSync(path.join(EXTENSION, "README.md"), "utf8");
  writeFileSync(path.join(EXTENSION, LISTING), listing(readme, process.env));
  await createVSIX({
    readmePath: LISTING,
    cwd: EXTENSION,
    packagePath: PACKAGE,
    target: PLATFORM,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
}

/** Linked statically where that is possible, so that it needs no particular C library. */
function buildServer(): void {
  const host = execFileSync("rustc", ["--print", "host-tuple"], { encoding: "utf8" }).trim();
  const linking = process.platform === "darwin" ? "" : "-C target-feature=+crt-static";
  const messages = execFileSync(
    "cargo",
    [
      "build",
      "--release",
      "--locked",
      "--target",
      host,
      "--message-format=json-render-diagnostics",
    ],
    {
      cwd: ROOT,
      env: { ...process.env, RUSTFLAGS: `${process.env.RUSTFLAGS ?? ""} ${linking}` },
      stdio: ["ignore", "pipe", "inherit"],
      encoding: "utf8",
      maxBuffer: 1 << 26,
    },
  );
  const built = messages
    .trim()
    .split("\n")
    .map((line) => (JSON.parse(line) as { executable?: string | null }).executable)
    .find(Boolean);
  if (!built) {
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
    entryPoints: ["src/extension.ts"],
    platform: "node",
    target: "node20",
    external: ["vscode"],
  });
  await build({
    ...shared,
    entryPoints: ["webview/preview.ts", "webview/preview.css"],
    target: "es2022",
  });
}
