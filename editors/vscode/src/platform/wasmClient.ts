// A language client whose server is the WebAssembly module, in a worker.

import * as vscode from "vscode";
import {
  AbstractMessageReader,
  AbstractMessageWriter,
  BaseLanguageClient,
  type DataCallback,
  type Disposable,
  type LanguageClientOptions,
  type Message,
  type MessageTransports,
} from "vscode-languageclient";

import { Connection, type Listener, type Program, type StartThread } from "../../wasm/connection";
import { messageOf } from "../errors";
import { editorFiles } from "./editorFiles";

export class WasmClient extends BaseLanguageClient {
  /** Loads the WebAssembly server. Returns `undefined` if the package was built without it. */
  static async load(
    extension: vscode.Uri,
    startThread: StartThread,
    log: vscode.OutputChannel,
    options: LanguageClientOptions,
  ): Promise<WasmClient | undefined> {
    try {
      const file = vscode.Uri.joinPath(extension, "dist/maze.wasm");
      const module = await vscode.workspace.fs.readFile(file);
      log.appendLine("The server runs as WebAssembly.");
      return new WasmClient({ module, startThread }, options);
    } catch (error) {
      log.appendLine(`There is no WebAssembly server: ${messageOf(error)}`);
      return undefined;
    }
  }

  private constructor(
    private readonly program: Program,
    options: LanguageClientOptions,
  ) {
    super("maze", "Maze", options);
  }

  /** The client calls this again after a panic, and then opens its documents in the new server. */
  protected override createMessageTransports(): Promise<MessageTransports> {
    const reader = new Reader(this.outputChannel);
    const writer = new Writer(new Connection(this.program, editorFiles, reader));
    return Promise.resolve({ reader, writer });
  }
}

class Reader extends AbstractMessageReader implements Listener {
  private callback: DataCallback | undefined;

  constructor(private readonly log: vscode.OutputChannel) {
    super();
  }

  listen(callback: DataCallback): Disposable {
    this.callback = callback;
    return { dispose: () => (this.callback = undefined) };
  }

  message(body: Uint8Array): void {
    this.callback?.(JSON.parse(new TextDecoder().decode(body)) as Message);
  }

  end(status: number, reason: string): void {
    if (status !== 0) {
      this.log.appendLine(`The server ended. ${reason}`);
    }
    this.fireClose();
  }
}

class Writer extends AbstractMessageWriter {
  constructor(private readonly connection: Connection) {
    super();
  }

  write(message: Message): Promise<void> {
    this.connection.send(new TextEncoder().encode(JSON.stringify(message)));
    return Promise.resolve();
  }

  end(): void {
    this.connection.close();
  }

  override dispose(): void {
    super.dispose();
    this.connection.close();
  }
}
