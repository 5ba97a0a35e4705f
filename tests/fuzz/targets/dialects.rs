//! Any bytes, read in each dialect in turn.

#![no_main]

use maze_lsp::Dialect::{Demolition, Grid, Labyrinth, Lattice, Matrix};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for dialect in [Labyrinth, Matrix, Demolition, Grid, Lattice] {
        maze_lsp::fuzzing::document(bytes, Some(dialect));
    }
});
