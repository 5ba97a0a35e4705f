//! Any bytes, read as a file with no flags.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| maze_lsp::fuzzing::recognition(bytes));
