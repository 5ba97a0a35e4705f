//! Reads, solves and checks mazes kept as text.

mod cancel;
mod config;
mod dialect;
mod files;
mod finding;
mod generate;
mod grid;
mod limits;
mod render;
mod report;
mod search;
mod text;
mod verify;
