//! Any bytes, read as the input of `maze lsp`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| maze_lsp::fuzzing::transport(bytes));
