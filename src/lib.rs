//! Reads, solves and checks mazes kept as text.

mod cancel;
mod config;
mod dialect;
mod files;
mod finding;
mod grid;
mod limits;
mod report;
mod search;
mod text;
mod verify;
