// Starts the server's worker in a browser.

import type { Bytes } from "./packets";
import type { StartThread } from "./connection";

export function browserThread(script: string): StartThread {
  return (receive, fail) => {
    const worker = new Worker(script);
    worker.onmessage = (event: MessageEvent<Bytes>) => {
      receive(event.data);
    };
    worker.onerror = (event) => {
      fail(event.message);
    };
    return worker;
  };
}
