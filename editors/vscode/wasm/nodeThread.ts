// Starts the server's worker in Node.js.

import { Worker } from "node:worker_threads";

import type { StartThread } from "./connection";

export function nodeThread(script: string): StartThread {
  return (receive, fail) =>
    new Worker(script).on("message", receive).on("error", (error) => {
      fail(error.message);
    });
}
