// Builds the static site, and serves it.

import { build, context } from "esbuild";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import * as path from "node:path";

import { EXTENSION, ROOT } from "../../vscode/scripts/cargo";
import { buildModule } from "../../vscode/scripts/wasm";
import { page } from "../../vscode/src/preview/page";
import { EXAMPLES } from "../src/examples";
import { writeManual } from "./manual";

const WEB = path.join(ROOT, "editors/web");
const SITE = path.join(WEB, "dist");

interface Manifest {
  contributes: { colors: { id: string; defaults: Record<"light" | "dark", string> }[] };
}

export async function buildSite(): Promise<void> {
  rmSync(SITE, { recursive: true, force: true });
  mkdirSync(path.join(SITE, "examples"), { recursive: true });
  const copy = (from: string, to: string): void => {
    copyFileSync(from, path.join(SITE, to));
  };
  copy(buildModule(), "maze.wasm");
  copy(path.join(WEB, "src/index.html"), "index.html");
  copy(path.join(EXTENSION, "media/icon.png"), "icon.png");
  for (const { file } of EXAMPLES) {
    copy(path.join(ROOT, "examples", file), `examples/${file}`);
  }
  writeFileSync(
    path.join(SITE, "preview.html"),
    page((name) => name, "'self'"),
  );
  writeManual(SITE);
  await build({
    absWorkingDir: WEB,
    entryPoints: [
      "src/main.ts",
      "src/manual.css",
      "src/page.css",
      "src/preview.ts",
      "src/preview.css",
      "../vscode/wasm/browserWorker.ts",
    ],
    entryNames: "[name]",
    outdir: SITE,
    bundle: true,
    minify: true,
    target: "es2022",
    footer: { css: mazeColours() },
  });
}

/** Serves on this machine alone. With port 0, any free one is taken. */
export async function serveSite(port: number): Promise<{ address: string; stop(): Promise<void> }> {
  const server = await context({});
  const serving = await server.serve({ host: "127.0.0.1", port, servedir: SITE });
  return { address: `http://127.0.0.1:${serving.port}/`, stop: () => server.dispose() };
}

/** The extension's theme colours, as the variables that VS Code makes of them. */
function mazeColours(): string {
  const manifest = readFileSync(path.join(EXTENSION, "package.json"), "utf8");
  const { colors } = (JSON.parse(manifest) as Manifest).contributes;
  const rule = (theme: "light" | "dark"): string => {
    const variables = colors.map(
      ({ id, defaults }) => `--vscode-${id.replace(".", "-")}:${defaults[theme]}`,
    );
    return `:root{${variables.join(";")}}`;
  };
  return `${rule("light")}@media (prefers-color-scheme:dark){${rule("dark")}}`;
}
