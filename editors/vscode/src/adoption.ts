// Switches a plain text file to the maze language when the server says that it is plainly a maze.

import * as vscode from "vscode";

import { isMaze, messageOf } from "./commands";
import { identify, type Server } from "./server";

const CANDIDATE = /\.(txt|lay|in)$/i;
/** VS Code hands an extension no larger document. */
const LONGEST_TEXT = 50 << 20;
const DECLINED = "maze.declined";
const MOST_REMEMBERED = 500;

/** A file that the user switches back to another language is left alone from then on. */
export function adoptMazes(server: Server, memory: vscode.Memento): vscode.Disposable {
  const adopted = new WeakSet<vscode.TextDocument>();
  const declined = (): string[] => memory.get(DECLINED, []);

  const consider = async (document: vscode.TextDocument): Promise<void> => {
    const { uri } = identify(document);
    if (adopted.has(document)) {
      if (!isMaze(document)) {
        await memory.update(DECLINED, [uri, ...declined()].slice(0, MOST_REMEMBERED));
      }
      return;
    }
    const isWanted =
      vscode.workspace.getConfiguration("maze", document).get<unknown>("detectMazes") !== false;
    const isCandidate = (): boolean => document.languageId === "plaintext" && !document.isClosed;
    if (
      !isWanted ||
      !isCandidate() ||
      !CANDIDATE.test(document.uri.path) ||
      declined().includes(uri)
    ) {
      return;
    }
    const text = document.getText();
    if (
      text.length <= LONGEST_TEXT &&
      (await server.request("maze/recognize", { uri, text })) &&
      isCandidate()
    ) {
      adopted.add(document);
      await vscode.languages.setTextDocumentLanguage(document, "maze");
    }
  };
  const onOpen = (document: vscode.TextDocument): void => {
    consider(document).catch((error: unknown) => {
      server.log.appendLine(`Cannot tell whether a file is a maze: ${messageOf(error)}`);
    });
  };
  vscode.workspace.textDocuments.forEach(onOpen);
  return vscode.workspace.onDidOpenTextDocument(onOpen);
}
