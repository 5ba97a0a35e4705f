// Mazes in code and Markdown. The server hears of such a file only once a cheap look has found
// something like a maze in it, and the file keeps its language.

import * as vscode from "vscode";

import { HOSTS, hostOf, isFile } from "./documents";
import { mayHoldMaze } from "./glance";
import type { Server } from "./server";

const HOST_FILE =
  /\.(md|markdown|jsonc?|py|java|c|cc|cpp|cxx|h|hpp|cs|[cm]?js|jsx|tsx?|rs|go|ipynb)$/i;
/** A larger file is data or a bundle, and is not looked at. */
const LONGEST_TEXT = 2 << 20;
/** How long typing must rest before the text is looked at again, in milliseconds. */
const PAUSE = 500;

export function watchHosts(server: Server): vscode.Disposable {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const look = (): void => {
    for (const { document } of vscode.window.visibleTextEditors) {
      if (isCandidate(document) && mayHoldMaze(document.getText())) {
        HOSTS.add(hostOf(document).toString());
        server.attach(hostOf(document));
        publish();
      }
    }
  };
  look();
  return vscode.Disposable.from(
    vscode.window.onDidChangeVisibleTextEditors(look),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (isCandidate(document)) {
        clearTimeout(timer);
        timer = setTimeout(look, PAUSE);
      }
    }),
    vscode.workspace.onDidChangeConfiguration(async (event) => {
      if (event.affectsConfiguration("maze.inOtherFiles")) {
        const hadHosts = HOSTS.size > 0;
        HOSTS.clear();
        publish();
        if (hadHosts) {
          await server.restart();
        }
        look();
      }
    }),
  );
}

function isCandidate(document: vscode.TextDocument): boolean {
  return (
    (isFile(document.uri) || isCodeCell(document)) &&
    document.languageId !== "maze" &&
    HOST_FILE.test(document.uri.path) &&
    !HOSTS.has(hostOf(document).toString()) &&
    vscode.workspace.getConfiguration("maze", document).get<unknown>("inOtherFiles") !== false &&
    document.offsetAt(new vscode.Position(document.lineCount, 0)) <= LONGEST_TEXT
  );
}

function isCodeCell(document: vscode.TextDocument): boolean {
  return document.uri.scheme === "vscode-notebook-cell" && document.languageId === "python";
}

export function isHostFile(document: vscode.TextDocument): boolean {
  return HOST_FILE.test(document.uri.path);
}

/** Menus show our commands for the files in this list. */
function publish(): void {
  const paths = Array.from(HOSTS, (uri) => vscode.Uri.parse(uri)).flatMap((uri) => [
    uri.path,
    uri.fsPath,
  ]);
  void vscode.commands.executeCommand("setContext", "maze.hostFiles", paths);
}
