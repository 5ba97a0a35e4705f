//! The language server, driven through the real binary's pipes. A file for each feature.

#[path = "../common/mod.rs"]
mod common;

mod actions;
mod client;
mod clients;
mod config;
mod demolition;
mod diagnostics;
mod drawing;
mod explaining;
mod fixes;
mod hosts;
mod levels;
mod lifecycle;
mod model;
mod pictures;
mod programs;
mod reading;
mod refactorings;
mod text;
mod transport;
