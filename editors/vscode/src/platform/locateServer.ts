// Finds a `maze` program that runs: the setting's, else the bundled one, else the one on PATH.

import { execFile } from "node:child_process";
import { chmod } from "node:fs/promises";
import { homedir } from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";

import { messageOf } from "../errors";

const PROGRAM = process.platform === "win32" ? "maze.exe" : "maze";

export async function locateServer(
  extensionPath: string,
  log: vscode.OutputChannel,
): Promise<string | undefined> {
  const bundled = path.join(extensionPath, "server", PROGRAM);
  // Some ways of unpacking an extension lose the run bit. A read-only install keeps its own.
  await chmod(bundled, 0o755).catch(() => undefined);
  if (!vscode.workspace.isTrusted) {
    return (await runs(bundled, log)) ? bundled : undefined;
  }

  const configured = configuredPath();
  for (const candidate of [configured, bundled, PROGRAM]) {
    if (candidate === undefined || !(await runs(candidate, log))) {
      continue;
    }
    if (configured !== undefined && candidate !== configured) {
      void vscode.window.showWarningMessage(
        "Maze: the program in maze.server.path does not run, so another is used. The log says why.",
      );
    }
    return candidate;
  }
  return undefined;
}

function configuredPath(): string | undefined {
  const setting = vscode.workspace.getConfiguration("maze").get<unknown>("server.path");
  if (typeof setting !== "string" || setting.trim() === "") {
    return undefined;
  }
  const expanded = setting.replace(/^~(?=[\\/])/, homedir());
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
  return folder !== undefined && /[\\/]/.test(expanded) ? path.resolve(folder, expanded) : expanded;
}

async function runs(program: string, log: vscode.OutputChannel): Promise<boolean> {
  try {
    const { stdout } = await promisify(execFile)(program, ["--version"], { timeout: 10_000 });
    log.appendLine(`${program}: ${stdout.trim()}`);
    return stdout.startsWith("maze ");
  } catch (error) {
    log.appendLine(`${program} does not run: ${messageOf(error)}`);
    return false;
  }
}
