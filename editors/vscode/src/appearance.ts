// The commands that switch the live path and square cells. Both are settings, so they last.

import * as vscode from "vscode";

import { command } from "./commands";

/** The width of a character, and the least height that does not clip a row, in font sizes. */
const CHARACTER_WIDTH = process.platform === "win32" ? 0.55 : 0.602;
const ROW_HEIGHT = 0.95;

export function showsLivePath(): boolean {
  return vscode.workspace.getConfiguration("maze").get<unknown>("livePath") !== false;
}

export function registerAppearanceCommands(): vscode.Disposable {
  return vscode.Disposable.from(
    command("maze.toggleLivePath", toggleLivePath),
    command("maze.toggleSquareCells", toggleSquareCells),
  );
}

async function toggleLivePath(): Promise<void> {
  const settings = vscode.workspace.getConfiguration("maze");
  const isGlobal = settings.inspect("livePath")?.workspaceValue === undefined;
  await settings.update("livePath", !showsLivePath(), isGlobal);
}

async function toggleSquareCells(): Promise<void> {
  const settings = vscode.workspace.getConfiguration("editor", { languageId: "maze" });
  const isOn = settings.inspect("letterSpacing")?.globalLanguageValue !== undefined;
  const fontSize = settings.get("fontSize", 14);
  const lineHeight = Math.max(8, Math.round(fontSize * ROW_HEIGHT));
  const letterSpacing = Number((lineHeight - fontSize * CHARACTER_WIDTH).toFixed(2));
  for (const [name, value] of Object.entries({ lineHeight, letterSpacing })) {
    await settings.update(name, isOn ? undefined : value, vscode.ConfigurationTarget.Global, true);
  }
}
