// What the tests that drive a browser share.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE = Number(process.env.MAZE_PATIENCE ?? 60_000);
const CHROMIUM_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
];

const FOLDERS = (process.env.PATH ?? "").split(path.delimiter);
export const onPath = (...names) =>
  names.flatMap((name) => FOLDERS.map((folder) => path.join(folder, name))).find(fs.existsSync);
const CHROMIUM = onPath("chromium", "chromium-browser", "google-chrome");

export const BROWSER = { executablePath: CHROMIUM, args: CHROMIUM_FLAGS };

/** Why the tests cannot run here, if they cannot. Under CI that is a failure. */
export const skipWithoutBrowser = !CHROMIUM && "Chromium is not on PATH";
assert.ok(!(skipWithoutBrowser && process.env.CI), `${skipWithoutBrowser}`);

/** Tries `check` until it stops throwing. */
export async function eventually(check, patience = PATIENCE) {
  for (const deadline = Date.now() + patience; ; await sleep(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
    }
  }
}
