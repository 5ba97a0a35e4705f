// Maze: Change reading. The server lists the other readings, and saves the one that is chosen.

import * as vscode from "vscode";
import type { Position } from "vscode-languageclient";

import type { MazeEditor } from "./activeMaze";
import { baseName, isFile } from "./documents";
import { fromPosition } from "./positions";
import type { ReadingChoice, Readings } from "./protocol";
import { identify, type Server } from "./server";

type Role = "wall" | "start" | "goal";

interface Item extends vscode.QuickPickItem {
  /** Asks the user, and returns the reading to save, or `undefined` if they cancel. */
  choose?: () => Promise<ReadingChoice | undefined>;
}

/** A lens says which maze it stood above. From the palette, the maze at the cursor is meant. */
export async function changeReading(
  server: Server,
  editor: MazeEditor,
  ofLens?: Position,
  lens?: unknown,
): Promise<void> {
  const textDocument = identify(editor.document);
  const asked = ofLens ?? fromPosition(editor.selection.active);
  const readings = await server.request("maze/readings", { textDocument, position: asked, lens });
  if (!readings) {
    throw new Error("there is no maze here");
  }
  const { position } = readings;
  const naming = (role: Role, value: string): ReadingChoice => ({
    uri: textDocument.uri,
    position,
    settings: { [role]: value },
    amends: true,
  });
  const ask = (role: Role, prompt: string): Item => ({
    label: `Name the ${role}…`,
    choose: async () => {
      const value = await vscode.window.showInputBox({ title: `Change reading: ${role}`, prompt });
      return value ? naming(role, value) : undefined;
    },
  });

  const items = readings.choices.map(itemFor);
  items.push({ label: "", kind: vscode.QuickPickItemKind.Separator });
  const { cell } = readings;
  if (cell !== null && !ofLens) {
    for (const role of ["start", "goal"] as const) {
      items.push({
        label: `Make the cell at the cursor the ${role}`,
        description: cell,
        choose: () => Promise.resolve(naming(role, cell)),
      });
    }
  }
  const anEnd = "One symbol, or ROW,COLUMN counted from 1";
  items.push(ask("wall", "The symbols that are walls"), ask("start", anEnd), ask("goal", anEnd));
  const { uri } = editor.document;
  if (isFile(uri) && readings.choices.length > 0) {
    items.push({
      label: "Choose for all files in this folder…",
      choose: () => chooseForFolder(uri, readings),
    });
  }

  const placeHolder = readings.current === null ? "" : `Now: ${readings.current}`;
  const item = await vscode.window.showQuickPick(items, { title: "Change reading", placeHolder });
  const choice = await item?.choose?.();
  if (choice) {
    await saveReading(server, choice);
  }
}

export async function saveReading(server: Server, choice: ReadingChoice): Promise<void> {
  const command = "maze.lsp.saveReading";
  await server.request("workspace/executeCommand", { command, arguments: [choice] });
}

function itemFor([title, choice]: Readings["choices"][number]): Item {
  // A symbol from the file must not be taken for the name of an icon.
  return { label: title.replaceAll("$(", "$\u200b("), choose: () => Promise.resolve(choice) };
}

/**
 * Extends a choice to the other files of the folder. The server skips any whose question it does
 * not settle.
 */
async function chooseForFolder(
  file: vscode.Uri,
  readings: Readings,
): Promise<ReadingChoice | undefined> {
  const item = await vscode.window.showQuickPick(readings.choices.map(itemFor), {
    title: "Choose a reading for each file in this folder that it fits",
  });
  const choice = await item?.choose?.();
  if (!choice) {
    return undefined;
  }
  const folder = vscode.Uri.joinPath(file, "..");
  const alsoFor = (await vscode.workspace.fs.readDirectory(folder))
    .filter(([name, type]) => type === vscode.FileType.File && name !== baseName(file.path))
    .map(([name]) => vscode.Uri.joinPath(folder, name).toString());
  return { ...choice, alsoFor };
}
