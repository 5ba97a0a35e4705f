// The commands that switch the live path and square cells. Both are settings, so they last.

import * as vscode from "vscode";

import { command } from "./commands";

/** The width of a character, and the least height that does not clip a row, in font sizes. */
const CHARACTER_WIDTH = { ofConsolas: 0.55, ofOthers: 0.602 };
const ROW_HEIGHT = 0.95;

/** While cells are square, this holds what the user had set for mazes before. */
const SPACING_BEFORE = "maze.spacingBefore";

type Spacing = Partial<Record<"lineHeight" | "letterSpacing", unknown>>;

export function showsLivePath(): boolean {
  return vscode.workspace.getConfiguration("maze").get<unknown>("livePath") !== false;
}

export function registerAppearanceCommands(memory: vscode.Memento): vscode.Disposable {
  return vscode.Disposable.from(
    command("maze.toggleLivePath", toggleLivePath),
    command("maze.toggleSquareCells", () => toggleSquareCells(memory)),
  );
}

async function toggleLivePath(): Promise<void> {
  const settings = vscode.workspace.getConfiguration("maze");
  const isGlobal = settings.inspect("livePath")?.workspaceValue === undefined;
  await settings.update("livePath", !showsLivePath(), isGlobal);
}

async function toggleSquareCells(memory: vscode.Memento): Promise<void> {
  const settings = vscode.workspace.getConfiguration("editor", { languageId: "maze" });
  const current: Spacing = {
    lineHeight: settings.inspect("lineHeight")?.globalLanguageValue,
    letterSpacing: settings.inspect("letterSpacing")?.globalLanguageValue,
  };
  const fontSize = settings.get("fontSize", 14);
  const lineHeight = Math.max(8, Math.round(fontSize * ROW_HEIGHT));
  const isConsolas = /^\W*Consolas/.test(settings.get("fontFamily", ""));
  const width = isConsolas ? CHARACTER_WIDTH.ofConsolas : CHARACTER_WIDTH.ofOthers;
  const letterSpacing = Number((lineHeight - fontSize * width).toFixed(2));

  const before = memory.get<Spacing>(SPACING_BEFORE);
  // Square settings may also have come from another machine, with nothing remembered here.
  const isOn = before
    ? current.letterSpacing !== undefined
    : current.letterSpacing === letterSpacing;
  await memory.update(SPACING_BEFORE, isOn ? undefined : current);
  const wanted: Spacing = isOn ? (before ?? {}) : { lineHeight, letterSpacing };
  for (const name of ["lineHeight", "letterSpacing"] as const) {
    await settings.update(name, wanted[name], vscode.ConfigurationTarget.Global, true);
  }
}
