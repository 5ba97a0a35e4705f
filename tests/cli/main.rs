//! The command line, run as the real binary. A file for each command or concern.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod config;
mod convert;
mod corpus;
mod hosts;
mod levels;
mod new;
mod prompt;
mod questions;
mod render;
mod shapes;
mod solve;
mod traps;
mod verify;
mod worksheet;

// These need a Unix shell, its limits and its special files.
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod solvers;
#[cfg(unix)]
mod writing;

#[cfg(windows)]
mod windows;
