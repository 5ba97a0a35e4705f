// The language client: starts the server when it is first needed, and sends it our own requests.

import * as vscode from "vscode";
import {
  ErrorAction,
  LanguageClient,
  State,
  type ErrorHandler,
  type TextDocumentIdentifier,
} from "vscode-languageclient/node";

import { showsLivePath } from "./appearance";
import { isMaze, showError } from "./commands";
import { locateServer } from "./locateServer";
import type { Requests } from "./protocol";
import { keepSelectionsDuring, withSelectionsKept } from "./selection";

const NO_SERVER =
  "no server runs on this machine. Install the extension's build for this platform, " +
  "or put the maze program on PATH, or name it in maze.server.path.";

export function identify(document: vscode.TextDocument): TextDocumentIdentifier {
  return { uri: document.uri.toString() };
}

export class Server implements vscode.Disposable {
  readonly log = vscode.window.createOutputChannel("Maze", { log: true });
  private readonly analysed = new vscode.EventEmitter<vscode.Uri>();
  /** Fires when the server has solved a document's newest version. */
  readonly onDidAnalyse = this.analysed.event;
  private client: Promise<LanguageClient | undefined> | undefined;
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly extensionPath: string) {
    const startFor = (document: vscode.TextDocument): void => {
      if (isMaze(document)) {
        this.client ??= this.start();
      }
    };
    this.subscriptions = vscode.Disposable.from(
      this.log,
      this.analysed,
      vscode.workspace.onDidOpenTextDocument(startFor),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.restart()),
      vscode.workspace.onDidChangeConfiguration(async (event) => {
        if (event.affectsConfiguration("maze.server.path")) {
          await this.restart();
        } else if (event.affectsConfiguration("maze.livePath")) {
          const settings = { maze: { livePath: showsLivePath() } };
          await (
            await this.client
          )?.sendNotification("workspace/didChangeConfiguration", { settings });
        }
      }),
    );
    vscode.workspace.textDocuments.forEach(startFor);
  }

  async request<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method][0],
  ): Promise<Requests[Method][1]> {
    const client = await (this.client ??= this.start());
    if (!client) {
      throw new Error(NO_SERVER);
    }
    return client.sendRequest(method, params);
  }

  async restart(): Promise<void> {
    await (this.client = this.stop().then(() => this.start()));
  }

  async stop(): Promise<void> {
    const client = await this.client;
    if (client?.state === State.Starting) {
      // After a crash. It cannot be stopped until it runs, and would stay beside the next.
      await client.start().catch(showError);
    }
    if (client?.state === State.Running) {
      await client.stop().catch(showError);
    }
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async start(): Promise<LanguageClient | undefined> {
    const command = await locateServer(this.extensionPath, this.log);
    if (command === undefined) {
      void this.offerHelp();
      return undefined;
    }
    const client: LanguageClient = new LanguageClient(
      "maze",
      "Maze",
      { command, args: ["lsp"] },
      {
        documentSelector: [{ language: "maze" }],
        outputChannel: this.log,
        initializationOptions: () => ({ livePath: showsLivePath() }),
        errorHandler: {
          // By default a failed write stops the client for good, though it is often the first
          // sign that the server died. The close follows it.
          error: () => ({ action: ErrorAction.Continue, handled: true }),
          closed: () => restarter.closed(),
        },
        middleware: {
          handleDiagnostics: (uri, diagnostics, next) => {
            next(uri, diagnostics);
            this.analysed.fire(uri);
          },
          resolveCodeAction: async (action, token, next) =>
            withSelectionsKept(await next(action, token)),
          workspace: {
            handleApplyEdit: (params, next) =>
              keepSelectionsDuring(async () =>
                next(params, new vscode.CancellationTokenSource().token),
              ),
          },
        },
      },
    );
    // It starts a server that died again, unless that keeps happening, and opens the documents in it.
    const restarter: ErrorHandler = client.createDefaultErrorHandler();
    try {
      await client.start();
      return client;
    } catch (error) {
      showError(error);
      return undefined;
    }
  }

  private async offerHelp(): Promise<void> {
    const choice = await vscode.window.showErrorMessage(
      `Maze: ${NO_SERVER}`,
      "Open setting",
      "Show log",
    );
    if (choice === "Open setting") {
      await vscode.commands.executeCommand("workbench.action.openSettings", "maze.server.path");
    } else if (choice === "Show log") {
      this.log.show();
    }
  }
}
