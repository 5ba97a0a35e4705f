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

mod api;
mod cancel;
mod cli;
mod config;
mod dialect;
mod files;
mod finding;
#[cfg(fuzzing)]
pub mod fuzzing;
mod generate;
mod grid;
mod limits;
mod render;
mod report;
mod search;
mod server;
mod sync;
mod text;
mod verify;

pub use api::{Finding, Maze, Solution, Unsolved, check, read};
pub use dialect::{Dialect, Options};
pub use finding::Severity;

/// The `maze` program. It is public only so that `main.rs` can call it.
#[doc(hidden)]
pub use cli::main as run_command_line;
