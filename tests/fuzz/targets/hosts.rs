//! Any bytes, read as source code, JSON and Markdown.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| maze_lsp::fuzzing::hosts(bytes));
