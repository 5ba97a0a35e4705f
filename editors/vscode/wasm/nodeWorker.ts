// The worker that holds the server in Node.js.

import { parentPort } from "node:worker_threads";

import { Engine } from "./engine";
import type { Bytes } from "./packets";

const engine = new Engine(
  (packet) => parentPort?.postMessage(packet, [packet.buffer]),
  setImmediate,
);
parentPort?.on("message", (message: Bytes) => {
  engine.receive(message);
});
