//! What the server needs of the place where it runs. The handlers are the same everywhere.
//!
//! The native shell is a process, with threads, a clock and a disk. The web shell is a WebAssembly
//! module with none of them, so it asks its host. Each offers the names that are exported here.

#[cfg(not(target_family = "wasm"))]
pub mod native;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
use native as chosen;
#[cfg(target_family = "wasm")]
use web as chosen;

pub use chosen::{
    editor_ended, follow, fresh_seed, local_path, run_aside, sleep, uri_of, with_files,
};
