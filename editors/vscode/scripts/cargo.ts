// Runs cargo on the project.

import { execFileSync } from "node:child_process";
import * as path from "node:path";

export const EXTENSION = path.resolve(__dirname, "..");
export const ROOT = path.resolve(EXTENSION, "../..");

/** Returns the files that it built, the last first. */
export function cargo(words: string[], env: NodeJS.ProcessEnv): string[] {
  const flags = ["--locked", "--message-format=json-render-diagnostics"];
  const messages = execFileSync("cargo", [...words, ...flags], {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  const lines = messages.trim().split("\n").reverse();
  return lines.flatMap((line) => (JSON.parse(line) as { filenames?: string[] }).filenames ?? []);
}
