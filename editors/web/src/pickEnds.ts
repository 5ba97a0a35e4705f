// Answers a question about the ends: the user clicks the start and then the goal in the text.

import type { Position } from "vscode-languageserver-types";

import { runCommand } from "./findings";
import { notify } from "./notice";
import type { Session } from "./session";

/** Ends the wait for a click, when the button is pressed again. */
let waiting = new AbortController();

export async function pickEnds(session: Session): Promise<void> {
  const { version } = session;
  waiting.abort();
  waiting = new AbortController();
  const start = await askForCell(session, version, "Click the start of the maze in the text.");
  const goal = await askForCell(session, version, "Now click the goal.");
  if (start.maze.line !== goal.maze.line) {
    throw new Error("The start and the goal must be in the same maze.");
  }
  const { uri } = session.textDocument;
  const settings = { start: start.cell, goal: goal.cell };
  const choice = { uri, position: start.maze, settings, amends: true };
  notify("");
  await runCommand(session, { title: "", command: "maze.lsp.saveReading", arguments: [choice] });
}

async function askForCell(
  session: Session,
  version: number,
  prompt: string,
): Promise<{ maze: Position; cell: string }> {
  notify(prompt);
  await new Promise((resolve) => {
    session.view.dom.addEventListener("click", resolve, { once: true, signal: waiting.signal });
  });
  if (session.version !== version) {
    throw new Error("The text changed meanwhile, so the ends were not saved.");
  }
  const { client, textDocument, cursor: position } = session;
  const readings = await client.request("maze/readings", { textDocument, position, lens: null });
  if (!readings?.cell) {
    throw new Error("That is no cell of a maze, so the ends were not saved.");
  }
  return { maze: readings.position, cell: readings.cell };
}
