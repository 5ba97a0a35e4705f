//! All that the command line and the server ask of the operating system. The engine calls none of it.

pub mod export;
#[cfg_attr(target_family = "wasm", path = "mirrored_files.rs")]
pub mod files;
#[cfg(not(target_family = "wasm"))]
pub mod process;
mod settings;
mod solution_file;

pub use settings::{SettingsFinder, is_settled_by, save_reading};
pub use solution_file::{Existing, SolutionFile};

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

/// A seed from the system's randomness, short enough to copy by hand.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// The root of the Git repository that holds `path`, if one does.
pub fn repository_root(path: &Path) -> Option<PathBuf> {
    let path = path.canonicalize().ok()?;
    path.ancestors().find(|above| above.join(".git").exists()).map(Path::to_owned)
}

/// The path from the current folder, where the file lies below it.
pub fn name_from_here(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).to_string_lossy().into_owned()
}
