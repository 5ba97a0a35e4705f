// Builds the server as WebAssembly.

import * as path from "node:path";

import { cargo } from "./cargo";

/** Returns the module's file. `MAZE_CROSS_RUST` may name the `bin` folder of a Rust that has the target. */
export function buildModule(): string {
  const { MAZE_CROSS_RUST: folder, PATH = "", RUSTFLAGS = "" } = process.env;
  const target = ["--target", "wasm32-unknown-unknown", "--crate-type", "cdylib"];
  const files = cargo(["rustc", "--lib", "--profile", "web", ...target], {
    PATH: folder ? folder + path.delimiter + PATH : PATH,
    // Every current browser has these vector instructions, which the readers' loops are written for.
    RUSTFLAGS: `${RUSTFLAGS} -C target-feature=+simd128`,
  });
  const module = files.find((file) => file.endsWith(".wasm"));
  if (module === undefined) {
    throw new Error("cargo built no module");
  }
  return module;
}
