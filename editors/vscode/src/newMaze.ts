// Maze: New.

import * as vscode from "vscode";

import { messageOf } from "./commands";
import type { Server } from "./server";

const DIALECTS: vscode.QuickPickItem[] = [
  { label: "labyrinth", description: "* walls, from a gap at the top to a gap at the bottom" },
  { label: "grid", description: "# walls, from S to E" },
  { label: "lattice", description: "thin walls between posts, as in micromouse" },
  { label: "matrix", description: "1 is open and 0 is a wall" },
  { label: "demolition", description: "walls that can be demolished at a cost" },
];

const ALGORITHMS: vscode.QuickPickItem[] = [
  { label: "backtracker", description: "long winding corridors" },
  { label: "prim", description: "many short dead ends" },
  { label: "kruskal", description: "an even mix of short passages" },
  { label: "wilson", description: "every maze equally likely" },
  { label: "blank", description: "an empty room to draw in" },
];

export async function newMaze(server: Server): Promise<void> {
  const dialect = await vscode.window.showQuickPick(DIALECTS, { title: "New maze: dialect" });
  const algorithm =
    dialect && (await vscode.window.showQuickPick(ALGORITHMS, { title: "New maze: passages" }));
  if (!dialect || !algorithm) {
    return;
  }
  let prompt = "ROWSxCOLUMNS, or nothing for a size that fits the screen";
  let value: string | undefined;
  while (
    (value = await vscode.window.showInputBox({ title: "New maze: size", prompt, value })) !==
    undefined
  ) {
    const size = value.trim() === "" ? undefined : value;
    try {
      const { text, seed } = await server.request("maze/new", {
        dialect: dialect.label,
        algorithm: algorithm.label,
        size,
      });
      const document = await vscode.workspace.openTextDocument({ language: "maze", content: text });
      await vscode.window.showTextDocument(document);
      vscode.window.setStatusBarMessage(`Maze seed: ${seed}`, 10_000);
      return;
    } catch (error) {
      prompt = messageOf(error);
    }
  }
}
