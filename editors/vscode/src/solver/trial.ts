// Runs `maze test` on the user's solver, and reads the lines of JSON that it prints.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

import type { Cell } from "../preview/messages";

export interface Trial {
  program: string;
  flags: string[];
  folder: string | undefined;
  input: string;
}

interface Passed {
  passed: number;
  mazes: number;
}

export interface Failure {
  verdict: "wrong" | "unreadable" | "crashed" | "timeout";
  message: string;
  /** The smallest maze found that shows it. */
  text: string;
  /** The solver's route, with rows and columns counted from 1. */
  route: Cell[];
  output: string | null;
  repeat: string;
}

type Result = { verdict: "correct"; mazes: number } | Failure;

/** Runs the solver. Aborting `stop` ends it and all that it started, and the result is then `undefined`. */
export async function runTrial(
  { program, flags, folder, input }: Trial,
  onPassed: (progress: Passed) => void,
  stop: AbortSignal,
): Promise<Result | undefined> {
  const child = spawn(program, ["test", "--format", "json", ...flags], { cwd: folder });
  stop.addEventListener("abort", () => {
    if (process.platform === "win32") {
      // Windows has no signal that would let `maze` end the solver itself.
      spawn("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
    } else {
      child.kill();
    }
  });
  // It may exit without reading, and its own message then says why.
  child.stdin.on("error", () => undefined).end(input);
  let result: Result | undefined;
  createInterface(child.stdout).on("line", (line) => {
    const message = JSON.parse(line) as Passed | Result;
    if ("passed" in message) {
      onPassed(message);
    } else {
      result = message;
    }
  });
  const [errors] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (!result && !stop.aborted) {
    throw new Error(
      errors
        .split("\n", 1)
        .join()
        .replace(/^error\S*: /, ""),
    );
  }
  return result;
}
