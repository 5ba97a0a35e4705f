// Talks to one run of the server. It is all of JSON-RPC that the playground needs.

import type { Requester, Requests } from "../../vscode/src/protocol";
import { Connection, type Files, type Program } from "../../vscode/wasm/connection";

interface Message {
  id?: number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { code: number; message: string };
}

export interface Handlers {
  /** A request or a notification from the server. What it returns answers a request. */
  call(method: string, params: unknown): unknown;
  end(reason: string): void;
}

export class Client implements Requester {
  private readonly connection: Connection;
  private readonly waiting = new Map<number, (answer: Message) => void>();
  private lastId = 0;
  private hasEnded = false;

  constructor(
    program: Program,
    files: Files,
    private readonly handlers: Handlers,
  ) {
    this.connection = new Connection(program, files, {
      message: (body) => {
        this.receive(JSON.parse(new TextDecoder().decode(body)) as Message);
      },
      end: (_, reason) => {
        this.hasEnded = true;
        this.failWaiting();
        handlers.end(reason);
      },
    });
  }

  request<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method][0],
  ): Promise<Requests[Method][1]> {
    return this.ask(method, params);
  }

  /** A request of the protocol itself. */
  ask<Result>(method: string, params: unknown): Promise<Result> {
    const id = ++this.lastId;
    this.send({ id, method, params });
    return new Promise((resolve, reject) => {
      this.waiting.set(id, ({ result, error }) => {
        if (error) {
          reject(Object.assign(new Error(error.message), { code: error.code }));
        } else {
          resolve(result as Result);
        }
      });
      if (this.hasEnded) {
        this.failWaiting();
      }
    });
  }

  notify(method: string, params: unknown): void {
    this.send({ method, params });
  }

  private send(message: Message): void {
    this.connection.send(new TextEncoder().encode(JSON.stringify({ jsonrpc: "2.0", ...message })));
  }

  private receive(message: Message): void {
    const { id, method } = message;
    if (method !== undefined) {
      const result = this.handlers.call(method, message.params) ?? null;
      if (id !== undefined) {
        this.send({ id, result });
      }
    } else if (id !== undefined) {
      this.waiting.get(id)?.(message);
      this.waiting.delete(id);
    }
  }

  private failWaiting(): void {
    for (const answer of this.waiting.values()) {
      answer({ error: { code: 0, message: "The solver has stopped." } });
    }
    this.waiting.clear();
  }
}
