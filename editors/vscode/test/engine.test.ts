import assert from "node:assert/strict";
import * as fs from "node:fs";
import { it } from "node:test";

import { MODULE } from "../scripts/build";
import { Engine } from "../wasm/engine";
import { pack, unpack } from "../wasm/packets";
import { eventually } from "./editor";
import { SMALL } from "./mazes";

function started() {
  const received: { head; text: string }[] = [];
  const engine = new Engine((packet) => {
    const [head, bytes] = unpack(packet);
    received.push({ head, text: Buffer.from(bytes).toString() });
  }, setImmediate);
  engine.receive(fs.readFileSync(MODULE));
  engine.receive(pack({ kind: "start", seed: 1 }));
  const send = (message) =>
    engine.receive(pack({ kind: "message" }, Buffer.from(JSON.stringify(message))));
  return { engine, received, send };
}

it("ends with the text of a panic", async () => {
  const { engine, received } = started();
  engine.receive(new TextEncoder().encode("no head\n"));
  await eventually(() => assert.deepEqual(received[0].head, { kind: "end", status: 101 }));
  assert.match(received[0].text, /the host sends known packets/);
});

it("solves only the last of the edits that came together", async () => {
  const { received, send } = started();
  const uri = "untitled:a.maze";
  const versions = () =>
    received
      .filter(({ text }) => text.includes("publishDiagnostics"))
      .map(({ text }) => JSON.parse(text).params.version);
  send({ id: 1, method: "initialize", params: { capabilities: {} } });
  const textDocument = { uri, languageId: "maze", version: 0, text: SMALL };
  send({ method: "textDocument/didOpen", params: { textDocument } });
  await eventually(() => assert.deepEqual(versions(), [0]));
  for (let version = 1; version <= 50; version++) {
    const contentChanges = [{ text: `Take ${version}\n${SMALL}` }];
    send({
      method: "textDocument/didChange",
      params: { textDocument: { uri, version }, contentChanges },
    });
  }
  await eventually(() => assert.deepEqual(versions(), [0, 50]));
});
