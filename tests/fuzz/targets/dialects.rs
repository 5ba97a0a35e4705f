//! Any bytes, read in each dialect in turn.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| maze_lsp::fuzzing::dialects(bytes));
