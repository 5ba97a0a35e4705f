//! Reads, solves and checks mazes kept as text.
//!
//! ```
//! use maze_lsp::{Options, check, read};
//!
//! let text = "* ***\n*   *\n*** *\n";
//! let mazes = read(text, &Options::default())?;
//! assert_eq!(mazes[0].solve()?.steps(), 4);
//!
//! let findings = check("* ***\n* * *\n*** *\n", &Options::default());
//! assert_eq!(findings[0].code, "unreachable-exit");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(not(target_family = "wasm"), forbid(unsafe_code))]
#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "the command line is left out")
)]

mod api;
mod cancel;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod config;
mod convert;
mod detect;
mod dialect;
mod finding;
mod font;
#[cfg(fuzzing)]
pub mod fuzzing;
mod generate;
mod ide;
mod limits;
mod lint;
mod model;
mod options;
mod picture;
mod render;
mod server;
mod solve;
mod sync;
mod system;
mod text;
#[cfg(not(target_family = "wasm"))]
mod trial;
mod verify;

pub use api::{Finding, Maze, Solution, Unsolved, check, read};
pub use finding::Severity;
pub use options::{Dialect, Options};

/// The `maze` program. It is public only so that `main.rs` can call it.
#[doc(hidden)]
#[cfg(not(target_family = "wasm"))]
pub use cli::main as run_command_line;

#[cfg(test)]
#[path = "../tests/ide/mod.rs"]
mod tests;
