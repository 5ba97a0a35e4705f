// What passes between the WebAssembly server and its host: a line of JSON, and then any bytes.
// src/server/shell/web/host.rs is the other side.

export type Bytes = Uint8Array<ArrayBuffer>;

export type ToServer =
  | { kind: "start"; seed: number }
  | { kind: "message" }
  | { kind: "reply"; id: number; found: boolean; error?: string };

export type Question =
  { action: "read" | "write"; uri: string } | { action: "sleep"; milliseconds: number };

export type FromServer =
  | { kind: "message" }
  | ({ kind: "question"; id: number } & Question)
  | { kind: "end"; status: number };

const LINE_END = 10;

export function pack(head: ToServer | FromServer, bytes: Uint8Array = new Uint8Array()): Bytes {
  const line = new TextEncoder().encode(`${JSON.stringify(head)}\n`);
  const packet = new Uint8Array(line.length + bytes.length);
  packet.set(line);
  packet.set(bytes, line.length);
  return packet;
}

export function unpack(packet: Bytes): [head: FromServer, bytes: Bytes] {
  const end = packet.indexOf(LINE_END);
  const head = JSON.parse(new TextDecoder().decode(packet.subarray(0, end))) as FromServer;
  return [head, packet.subarray(end + 1)];
}
