// Runs the WebAssembly server inside a worker.

import { pack, type Bytes } from "./packets";

/** The functions of src/server/shell/web/exports.rs. */
interface Exports {
  memory: WebAssembly.Memory;
  maze_buffer(length: number): number;
  maze_accept(): void;
  maze_run(): void;
  maze_next(): number;
}

export class Engine {
  private server: Exports | undefined;
  private hasModule = false;
  private isRunDue = false;
  private readonly waiting: Bytes[] = [];

  /** `later` calls its argument once the messages that have reached the worker by now are in. */
  constructor(
    private readonly post: (packet: Bytes) => void,
    private readonly later: (run: () => void) => void,
  ) {}

  /** The first message is the module, and the rest are packets. */
  receive(message: Bytes): void {
    if (this.hasModule) {
      this.waiting.push(message);
      this.runSoon();
      return;
    }
    this.hasModule = true;
    WebAssembly.instantiate(message).then(
      ({ instance }) => {
        this.server = instance.exports as unknown as Exports;
        this.runSoon();
      },
      (error: unknown) => {
        this.fail(error);
      },
    );
  }

  /** A solve cannot be cancelled here, so the edits that came during the last go in together. */
  private runSoon(): void {
    if (!this.isRunDue) {
      this.isRunDue = true;
      this.later(() => {
        this.isRunDue = false;
        this.run();
      });
    }
  }

  private run(): void {
    const { server } = this;
    if (!server) {
      return;
    }
    try {
      for (const packet of this.waiting.splice(0)) {
        bufferOf(server, packet.length).set(packet);
        server.maze_accept();
      }
      server.maze_run();
      this.postAll(server);
    } catch (error) {
      // A trap ruins the server, but the text of a panic can still be fetched.
      this.server = undefined;
      try {
        this.postAll(server);
      } finally {
        this.fail(error);
      }
    }
  }

  private postAll(server: Exports): void {
    for (let length = server.maze_next(); length > 0; length = server.maze_next()) {
      this.post(bufferOf(server, length).slice());
    }
  }

  private fail(error: unknown): void {
    this.post(pack({ kind: "end", status: 1 }, new TextEncoder().encode(String(error))));
  }
}

function bufferOf(server: Exports, length: number): Bytes {
  // The call may grow the memory, so it comes first. Past 2 GiB an address arrives negative.
  const address = server.maze_buffer(length) >>> 0;
  return new Uint8Array(server.memory.buffer, address, length);
}
