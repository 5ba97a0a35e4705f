//! Any text, read as `maze.toml`.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| maze_lsp::fuzzing::config(text));
