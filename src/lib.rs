//! Reads, solves and checks mazes kept as text.

mod cancel;
mod grid;
mod limits;
mod search;
mod text;
