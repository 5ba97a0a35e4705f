// Switches a document to the maze language when `maze.toml` claims it, or it is detected as a maze.

import * as vscode from "vscode";

import { SCHEMES, isFile, isMaze } from "./documents";
import { messageOf } from "./errors";
import { HEAD_LENGTH, mayBeMaze } from "./glance";
import { isHostFile } from "./hosts";
import { identify, type Server } from "./server";

const SETTINGS_FILE = "maze.toml";
const CANDIDATE = /\.(txt|lay|in)$/i;
const DECLINED = "maze.declined";
const MOST_REMEMBERED = 500;
/** How long typing must rest before the text is looked at again, in milliseconds. */
const PAUSE = 400;

/** A file that the user switches back to another language is left alone from then on. */
export class Adoption implements vscode.Disposable {
  private readonly adopted = new WeakSet<vscode.TextDocument>();
  private readonly timers = new WeakMap<vscode.TextDocument, ReturnType<typeof setTimeout>>();
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly memory: vscode.Memento,
  ) {
    const considerAll = (): void => {
      for (const document of vscode.workspace.textDocuments) {
        this.consider(document);
      }
    };
    const watcher = vscode.workspace.createFileSystemWatcher(`**/${SETTINGS_FILE}`);
    this.subscriptions = vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(considerAll),
      watcher.onDidChange(considerAll),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration("maze.detectMazes")) {
          considerAll();
        }
      }),
      vscode.workspace.onDidOpenTextDocument((document) => {
        this.consider(document);
      }),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (isPlainText(document)) {
          clearTimeout(this.timers.get(document));
          this.timers.set(
            document,
            setTimeout(() => {
              this.consider(document);
            }, PAUSE),
          );
        }
      }),
    );
    considerAll();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private get declined(): string[] {
    return this.memory.get(DECLINED, []);
  }

  private consider(document: vscode.TextDocument): void {
    this.adoptIfMaze(document).catch((error: unknown) => {
      this.server.log.appendLine(`Cannot tell whether a file is a maze: ${messageOf(error)}`);
    });
  }

  private async adoptIfMaze(document: vscode.TextDocument): Promise<void> {
    const { uri } = identify(document);
    if (
      isMaze(document) ||
      isHostFile(document) ||
      !SCHEMES.includes(document.uri.scheme) ||
      this.declined.includes(uri)
    ) {
      return;
    }
    if (this.adopted.has(document)) {
      await this.memory.update(DECLINED, [uri, ...this.declined].slice(0, MOST_REMEMBERED));
      return;
    }
    const { languageId } = document;
    const detects =
      vscode.workspace.getConfiguration("maze", document).get<unknown>("detectMazes") !== false;
    const head = detects && isPlainText(document) ? headOf(document) : "";
    // With no text, the server goes by `maze.toml` alone.
    const text = mayBeMaze(head) ? head : "";
    if (text === "" && !(await hasSettingsAbove(document.uri))) {
      return;
    }
    const isRecognized = await this.server.request("maze/recognize", { uri, text });
    if (isRecognized && document.languageId === languageId && !document.isClosed) {
      await vscode.languages.setTextDocumentLanguage(document, "maze");
      this.adopted.add(document);
    }
  }
}

function isPlainText(document: vscode.TextDocument): boolean {
  return (
    document.languageId === "plaintext" &&
    (document.isUntitled || CANDIDATE.test(document.uri.path))
  );
}

/** Whole lines from the start of the text, so that a huge log is never copied. */
function headOf(document: vscode.TextDocument): string {
  const { line } = document.positionAt(HEAD_LENGTH);
  const isShort = document.offsetAt(new vscode.Position(document.lineCount, 0)) <= HEAD_LENGTH;
  return document.getText(isShort ? undefined : new vscode.Range(0, 0, line, 0));
}

async function hasSettingsAbove(file: vscode.Uri): Promise<boolean> {
  const folder = vscode.Uri.joinPath(file, "..");
  if (!isFile(file) || folder.path === file.path) {
    return false;
  }
  const settings = vscode.Uri.joinPath(folder, SETTINGS_FILE);
  return vscode.workspace.fs.stat(settings).then(
    () => true,
    () => hasSettingsAbove(folder),
  );
}
