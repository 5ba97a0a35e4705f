// Maze: New.

import * as vscode from "vscode";

import { messageOf } from "./errors";
import type { Kind } from "./protocol";
import type { Server } from "./server";

function pick(kinds: Kind[], title: string): Thenable<vscode.QuickPickItem | undefined> {
  const items = kinds.map(([label, description]) => ({ label, description }));
  return vscode.window.showQuickPick(items, { title });
}

/** Reads "21x41", or "12 of 11x11..21x41" for a set. The server judges the size. */
function orderIn(reply: string): { size: string | undefined; count: number | undefined } {
  const [, count, size] = /^\s*(?:([1-9]\d{0,8})(?:\s+of\s+|\s*$))?(.*?)\s*$/.exec(reply) ?? [];
  return { size: size === "" ? undefined : size, count: count ? Number(count) : undefined };
}

export async function newMaze(server: Server): Promise<void> {
  const { dialects, algorithms, shapes } = await server.request("maze/kinds", {});
  const shaped = shapes.map((name): Kind => [name, "A grid in this shape"]);
  const dialect = await pick([...dialects, ...shaped], "New maze: dialect or shape");
  const algorithm = dialect && (await pick(algorithms, "New maze: passages"));
  if (!dialect || !algorithm) {
    return;
  }
  let prompt =
    "ROWSxCOLUMNS, or nothing for a size that fits the screen. For a set: 12 of 11x11..21x41";
  let value: string | undefined;
  while (
    (value = await vscode.window.showInputBox({ title: "New maze: size", prompt, value })) !==
    undefined
  ) {
    try {
      const { text, seed } = await server.request("maze/new", {
        ...(shapes.includes(dialect.label)
          ? { dialect: "grid", shape: dialect.label }
          : { dialect: dialect.label }),
        algorithm: algorithm.label,
        ...orderIn(value),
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
