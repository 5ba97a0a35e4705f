//! The language server. Only this folder knows protocol types.
//!
//! A keystroke goes one way: a [`shell`] receives it, [`transport`] and [`backend`] hand it to
//! [`documents`], which edits the rope and makes a [`snapshot`], and [`publisher`] analyses that and
//! sends the findings.

mod abilities;
mod backend;
mod background;
mod capabilities;
mod documents;
mod features;
mod positions;
mod publisher;
mod shell;
mod snapshot;
mod state;
mod transport;
mod watch;

#[cfg(fuzzing)]
pub use shell::native::filter_stream;
#[cfg(not(target_family = "wasm"))]
pub use shell::native::serve;
