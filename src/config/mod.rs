//! What `maze.toml` says of a file. Finding and reading it is the job of `system`.

mod parse;
mod save;
mod table;

use std::path::PathBuf;
use std::sync::Arc;

use crate::finding::Finding;
use crate::options::Options;
pub use parse::Config;
pub use save::with_reading;

pub const FILE_NAME: &str = "maze.toml";

/// All that applies to one file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub options: Options,
    /// A `files` glob matches the file, so it must be a maze.
    pub is_claimed: bool,
    pub is_excluded: bool,
    /// The mistake in `maze.toml`, if there is one. The other fields are then the defaults, so that
    /// a typo never silences a check.
    pub broken_config: Option<Arc<BrokenConfig>>,
}

/// A `bad-config` finding, with the file that it points into.
#[derive(Debug, PartialEq)]
pub struct BrokenConfig {
    pub path: PathBuf,
    pub text: String,
    pub finding: Finding,
}
