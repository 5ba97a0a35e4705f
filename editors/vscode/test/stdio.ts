// The WebAssembly server on standard input and output, for the protocol tests and the benchmark.
// It runs in the extension's own worker, and its files are those of the disk.

import * as fs from "node:fs";
import * as path from "node:path";

import { Connection } from "../wasm/connection";
import { nodeThread } from "../wasm/nodeThread";

// From target/web, where `npm run build:stdio` puts this.
const DIST = path.join(__dirname, "../../editors/vscode/dist");

const connection = new Connection(
  {
    module: fs.readFileSync(path.join(DIST, "maze.wasm")),
    startThread: nodeThread(path.join(DIST, "nodeWorker.js")),
  },
  {
    read: (uri) =>
      fs.promises.readFile(new URL(uri)).catch((error) => {
        if (!["ENOENT", "ENOTDIR", "EISDIR", "ERR_INVALID_URL_SCHEME"].includes(error.code)) {
          throw error;
        }
        return undefined;
      }),
    write: (uri, content) => fs.promises.writeFile(new URL(uri), content),
  },
  {
    message: (body) =>
      process.stdout.write(
        Buffer.concat([Buffer.from(`Content-Length: ${body.length}\r\n\r\n`), body]),
      ),
    end: (status, reason) => {
      process.stderr.write(reason);
      process.stdout.write("", () => process.exit(status));
    },
  },
);

let chunks: Buffer[] = [];
let [held, needed] = [0, 0];
process.stdin.on("data", (chunk: Buffer) => {
  chunks.push(chunk);
  held += chunk.length;
  while (held >= needed) {
    const unread = Buffer.concat(chunks);
    const start = unread.indexOf("\r\n\r\n") + 4;
    if (start < 4) {
      return;
    }
    needed =
      start + Number(/Content-Length: *(\d+)/i.exec(unread.toString("latin1", 0, start))![1]);
    if (held >= needed) {
      connection.send(unread.subarray(start, needed));
      [chunks, held, needed] = [[unread.subarray(needed)], held - needed, 0];
    }
  }
});
process.stdin.on("end", () => connection.send(Buffer.from('{"jsonrpc":"2.0","method":"exit"}')));
