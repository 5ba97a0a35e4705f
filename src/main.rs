//! The `maze` program.

fn main() {}
