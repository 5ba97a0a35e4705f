//! The `.sol` file that goes with a demolition file.

use std::path::{Path, PathBuf};

use super::files::{exists, is_file, read_text};

pub struct SolutionFile {
    pub path: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Nothing,
    Same,
    Different,
}

impl SolutionFile {
    pub fn beside(puzzle: &Path) -> Self {
        // A puzzle that is itself named `.sol` must not be replaced by its answer.
        let is_named_so = puzzle.extension().is_some_and(|end| end.eq_ignore_ascii_case("sol"));
        Self { path: puzzle.with_extension(if is_named_so { "sol.sol" } else { "sol" }) }
    }

    /// Compares the numbers, since line ends and blank lines mean nothing.
    pub fn compare(&self, content: &[u8]) -> Existing {
        if !exists(&self.path) {
            return Existing::Nothing;
        }
        let new = String::from_utf8_lossy(content);
        let is_same = is_file(&self.path)
            && read_text(&self.path)
                .is_ok_and(|old| old.split_whitespace().eq(new.split_whitespace()));
        if is_same { Existing::Same } else { Existing::Different }
    }
}
