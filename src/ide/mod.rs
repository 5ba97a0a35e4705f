//! What an editor or a command shows of a document, as plain functions on our own types.
//!
//! The command line and the server both present an [`Analysis`]. Nothing here knows the protocol.

pub mod actions;
mod analysis;
mod answer;
mod changes;
mod choices;
mod document;
pub mod drawing;
mod evidence;
pub mod hints;
pub mod hover;
mod kept;
pub mod level;
mod maze;
mod patching;
pub mod path_text;
pub mod reading;
mod round_trip;
mod summary;

pub use analysis::Analysis;
pub use choices::Choice;
pub use document::Document;
pub use maze::{MazeAnalysis, Model, NoPicture};
