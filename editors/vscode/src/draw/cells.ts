// Asks the server what a keystroke does to cells, and waits for one that is starting again.

import type * as vscode from "vscode";

import { showNotice } from "../edits";
import { showError } from "../notifications";
import type { Edits } from "../protocol";
import { identify, type Server } from "../server";
import type { Cells } from "./sketch";

/** A server that died is back within a second or two. These are in milliseconds. */
const TIME_TO_RESTART = 10_000;
const TIME_BETWEEN_TRIES = 100;

export function cellsOf(server: Server, document: vscode.TextDocument): Cells {
  let isServerGone = false;
  const ask = async (request: () => Promise<Edits | null>): Promise<Edits | null> => {
    for (const deadline = Date.now() + TIME_TO_RESTART; ;) {
      try {
        const answer = await request();
        isServerGone = false;
        showNotice(answer);
        return answer;
      } catch (error) {
        if (isServerGone) {
          throw error;
        }
        if (Date.now() > deadline) {
          isServerGone = true;
          showError(error);
        }
        await new Promise((resolve) => setTimeout(resolve, TIME_BETWEEN_TRIES));
      }
    }
  };
  const textDocument = identify(document);
  return {
    typeOver: (typed) => ask(() => server.request("maze/typeOver", { textDocument, ...typed })),
    toggle: (selected) =>
      ask(() => server.request("maze/toggleWalls", { textDocument, ...selected })),
  };
}
