//! The command line, run as the real binary. A file for each command or concern.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod config;
mod corpus;
mod fixtures;
mod new;
mod prompt;
mod render;
mod solve;
mod verify;

// These need a Unix shell, its limits and its special files.
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod writing;
