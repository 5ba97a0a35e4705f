//! Any pixels, read as a picture of a maze.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| maze_lsp::fuzzing::picture(bytes));
