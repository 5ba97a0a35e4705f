//! Reads files within the size limit, and replaces them whole or not at all.

mod solution;

pub use solution::{Existing, SolutionFile};

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::limits;
use crate::text::Decoded;

/// Fails with [`io::ErrorKind::FileTooLarge`] past the limit, before the file is read.
pub fn read(path: &Path) -> io::Result<Decoded> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > limits::BYTES as u64 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    read_stream(file, length as usize)
}

/// Stops at the limit, so endless input ends too.
pub fn read_stream(stream: impl Read, expected_length: usize) -> io::Result<Decoded> {
    let mut bytes = Vec::with_capacity(expected_length);
    stream.take(limits::BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limits::BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(Decoded::new(bytes))
}

/// Writes beside the file and renames, so that a kill or a full disk leaves the old content whole.
/// The file keeps its permissions, and a symbolic link keeps pointing at it.
pub fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let target = follow_links(path)?;
    let existing = fs::metadata(&target).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    let folder =
        target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made by hand, since a temporary file is private by default and this one is here to stay.
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    let mut temporary = tempfile::Builder::new().prefix(".maze-").make_in(folder, create)?;
    if let Some(existing) = existing {
        keep_owner(temporary.as_file(), &existing);
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    temporary.as_file_mut().write_all(content)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&target)?;
    Ok(())
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = path.parent().unwrap_or(Path::new("")).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Only a privileged user may give a file away, and for anyone else there is no better outcome.
#[cfg(unix)]
fn keep_owner(file: &File, existing: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let _ = fchown(file, Some(existing.uid()), Some(existing.gid()));
}

#[cfg(not(unix))]
fn keep_owner(_: &File, _: &fs::Metadata) {}
