//! Reads files within the size limit, and replaces them whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

use crate::limits;
use crate::text;

/// Fails with [`io::ErrorKind::FileTooLarge`] past the limit, before the file is read.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > limits::BYTES as u64 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    read_stream(file, length as usize)
}

/// Stops at the limit, so endless input ends too.
pub fn read_stream(stream: impl Read, expected_length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected_length);
    stream.take(limits::BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limits::BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

pub fn read_text(path: &Path) -> io::Result<String> {
    Ok(text::decode(&read(path)?).into_owned())
}

/// Whether anything has this name, even a link that leads nowhere.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// The path from the root, with no `..` in it. Links before the last `..` are followed, and no others.
pub fn absolute(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).components() {
        resolved.push(part);
        if part == Component::ParentDir {
            resolved = real_path(&resolved).unwrap_or(resolved);
        }
    }
    resolved
}

/// With all links followed.
pub fn real_path(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok()
}

/// Writes beside the file and renames, so that a kill or a full disk leaves the old content whole.
/// The file keeps its owner, permissions and attributes, and a symbolic link keeps pointing at it.
pub fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let target = follow_links(path)?;
    let existing = fs::metadata(&target).ok();
    if let Some(existing) = &existing {
        check_writable(&target, existing)?;
    }
    // Made by hand, since a temporary file is private by default and this one is here to stay.
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    let mut temporary =
        tempfile::Builder::new().prefix(".maze-").make_in(folder_of(&target), create)?;
    if let Some(existing) = existing {
        keep_owner(temporary.as_file(), &existing)?;
        temporary.as_file().set_permissions(existing.permissions())?;
        keep_attributes(temporary.path(), &target)?;
    }
    temporary.as_file_mut().write_all(content)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&target)?;
    Ok(())
}

/// Fails where the folder that would hold `file` is missing, or takes no new files.
pub fn check_folder(file: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder_of(file)).map(drop)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A rename needs leave to write the folder alone, so the file's own is asked for here.
fn check_writable(path: &Path, existing: &fs::Metadata) -> io::Result<()> {
    if !existing.is_file() {
        Err(io::Error::other("it is not a regular file"))
    } else if existing.permissions().readonly() {
        Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"))
    } else {
        File::options().write(true).open(path).map(drop)
    }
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

/// Only a privileged user may give a file away, so anyone else cannot replace another's file.
#[cfg(unix)]
fn keep_owner(file: &File, existing: &fs::Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let new = file.metadata()?;
    if (new.uid(), new.gid()) == (existing.uid(), existing.gid()) {
        return Ok(());
    }
    fchown(file, Some(existing.uid()), Some(existing.gid()))
        .map_err(|error| io::Error::new(error.kind(), "its owner or group would change"))
}

#[cfg(not(unix))]
fn keep_owner(_: &File, _: &fs::Metadata) -> io::Result<()> {
    Ok(())
}

/// Gives `new` the extended attributes of `old`, and no others. An access control list is one of them.
#[cfg(unix)]
fn keep_attributes(new: &Path, old: &Path) -> io::Result<()> {
    // Listing fails where the file system has no attributes.
    let names =
        xattr::list(old).into_iter().flatten().chain(xattr::list(new).into_iter().flatten());
    for name in names {
        let kept = match (xattr::get(old, &name)?, xattr::get(new, &name)?) {
            (wanted, held) if wanted == held => continue,
            (Some(wanted), _) => xattr::set(new, &name, &wanted),
            (None, _) => xattr::remove(new, &name),
        };
        kept.map_err(|error| {
            io::Error::new(error.kind(), "its access list or attributes would change")
        })?;
    }
    Ok(())
}

#[cfg(not(unix))]
fn keep_attributes(_: &Path, _: &Path) -> io::Result<()> {
    Ok(())
}

/// Whether two paths lead to one file that exists.
pub fn are_the_same(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}
