// The worker that holds the server in a browser.

import { Engine } from "./engine";
import type { Bytes } from "./packets";

// A message to oneself comes back sooner than a timer fires, and also in a hidden tab.
const { port1, port2 } = new MessageChannel();
const engine = new Engine(
  (packet) => {
    self.postMessage(packet, { transfer: [packet.buffer] });
  },
  (run) => {
    port1.onmessage = run;
    port2.postMessage(null);
  },
);
self.onmessage = (event: MessageEvent<Bytes>) => {
  engine.receive(event.data);
};
