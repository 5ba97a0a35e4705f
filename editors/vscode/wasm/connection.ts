// One run of the WebAssembly server, as the extension and the playground see it.

import { messageOf } from "../src/errors";
import { pack, unpack, type Bytes, type Question } from "./packets";

export interface Thread {
  postMessage(message: Uint8Array): void;
  terminate(): unknown;
}

export type StartThread = (
  receive: (packet: Bytes) => void,
  fail: (reason: string) => void,
) => Thread;

/** All that it takes to start the server. */
export interface Program {
  module: Uint8Array;
  startThread: StartThread;
}

/** The server has no files of its own. It reads `maze.toml` and writes pictures through this. */
export interface Files {
  /** Reads a file. The result is `undefined` if there is none, and an error if it cannot be read. */
  read(uri: string): Promise<Uint8Array | undefined>;
  write(uri: string, content: Bytes): Promise<void>;
}

export interface Listener {
  /** A message of the protocol, as JSON in UTF-8. */
  message(body: Bytes): void;
  /** Called once, when the server stops. After a panic, `reason` is the panic's message. */
  end(status: number, reason: string): void;
}

export class Connection {
  private thread: Thread | undefined;

  constructor(
    program: Program,
    private readonly files: Files,
    private readonly listener: Listener,
  ) {
    this.thread = program.startThread(
      (packet) => {
        this.receive(packet);
      },
      (reason) => {
        this.end(1, reason);
      },
    );
    this.thread.postMessage(program.module);
    this.thread.postMessage(pack({ kind: "start", seed: Math.floor(Math.random() * 2 ** 32) }));
  }

  send(body: Uint8Array): void {
    this.thread?.postMessage(pack({ kind: "message" }, body));
  }

  /** Stops the server at once. The listener hears no more. */
  close(): void {
    this.thread?.terminate();
    this.thread = undefined;
  }

  private end(status: number, reason: string): void {
    if (this.thread) {
      this.close();
      this.listener.end(status, reason);
    }
  }

  private receive(packet: Bytes): void {
    if (!this.thread) {
      return;
    }
    const [head, bytes] = unpack(packet);
    if (head.kind === "message") {
      this.listener.message(bytes);
    } else if (head.kind === "end") {
      this.end(head.status, new TextDecoder().decode(bytes));
    } else {
      const { id } = head;
      void this.answer(head, bytes)
        .then(
          (content) => pack({ kind: "reply", id, found: content !== undefined }, content),
          (error: unknown) => pack({ kind: "reply", id, found: false, error: messageOf(error) }),
        )
        .then((reply) => this.thread?.postMessage(reply));
    }
  }

  private async answer(question: Question, bytes: Bytes): Promise<Uint8Array | undefined> {
    switch (question.action) {
      case "read":
        return this.files.read(question.uri);
      case "write":
        await this.files.write(question.uri, bytes);
        return undefined;
      case "sleep":
        await new Promise((resolve) => setTimeout(resolve, question.milliseconds));
        return undefined;
    }
  }
}
