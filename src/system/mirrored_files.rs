//! `files` for WebAssembly, where the files are the host's, and each answer of the host takes a while.
//!
//! Work runs against a [`Mirror`] of what the host has told so far. The mirror notes the files that the
//! work asked for in vain, and what it would write. The server's web shell does the rest.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io;
use std::path::{Path, PathBuf};

use crate::text;

/// A file's bytes, `None` where there is no such file, or why it cannot be read.
pub type Fetched = Result<Option<Vec<u8>>, String>;

#[derive(Default)]
pub struct Mirror {
    pub fetched: HashMap<PathBuf, Fetched>,
    /// The files that the work asked for and that have not been fetched. It saw them as missing, so
    /// its result counts only if this is empty.
    pub unknown: BTreeSet<PathBuf>,
    pub writes: BTreeMap<PathBuf, Vec<u8>>,
}

thread_local! {
    static IN_USE: RefCell<Mirror> = RefCell::default();
}

impl Mirror {
    pub fn run<T>(&mut self, work: impl FnOnce() -> T) -> T {
        self.writes.clear();
        IN_USE.set(std::mem::take(self));
        let outcome = work();
        *self = IN_USE.take();
        outcome
    }
}

/// Work sees what it has written itself, as it would on a disk.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    if let Some(written) = IN_USE.with_borrow(|mirror| mirror.writes.get(path).cloned()) {
        return Ok(written);
    }
    IN_USE.with_borrow_mut(|mirror| match mirror.fetched.get(path) {
        Some(Ok(Some(bytes))) => Ok(bytes.clone()),
        Some(Ok(None)) => Err(io::ErrorKind::NotFound.into()),
        Some(Err(reason)) => Err(io::Error::other(reason.clone())),
        None => {
            mirror.unknown.insert(path.to_owned());
            Err(io::ErrorKind::NotFound.into())
        }
    })
}

pub fn read_text(path: &Path) -> io::Result<String> {
    Ok(text::decode(&read(path)?).into_owned())
}

/// A file that cannot be read exists too, so nothing takes its place unasked.
pub fn exists(path: &Path) -> bool {
    !read(path).is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
}

pub use exists as is_file;

/// Paths come from URIs here, so they are absolute already.
pub fn absolute(path: &Path) -> PathBuf {
    path.to_owned()
}

/// The host does not tell where links lead.
pub fn real_path(_: &Path) -> Option<PathBuf> {
    None
}

pub fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    IN_USE.with_borrow_mut(|mirror| mirror.writes.insert(path.to_owned(), content.to_owned()));
    Ok(())
}

/// An editor makes the folder of a file that it writes, so there is nothing to check beforehand.
pub fn check_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

/// The host's files may ignore case.
pub fn are_the_same(one: &Path, other: &Path) -> bool {
    one.to_string_lossy().to_lowercase() == other.to_string_lossy().to_lowercase()
}
