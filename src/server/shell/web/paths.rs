//! Paths for the editor's files, so that `maze.toml` is found by walking up as it is on a disk.
//!
//! `file:///a/b` is `/a/b`. Any other URI starts with its scheme and authority, as
//! `vscode-vfs:github/a/b` does.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use tower_lsp::lsp_types::Url;

/// The schemes of documents that are no files, though they may have a path.
const NOT_FILES: [&str; 2] = ["untitled", "vscode-notebook-cell"];

/// `None` for a document that is unsaved.
pub fn local_path(uri: &Url) -> Option<PathBuf> {
    if uri.cannot_be_a_base() || NOT_FILES.contains(&uri.scheme()) {
        return None;
    }
    let path = percent_decode_str(uri.path()).decode_utf8().ok()?;
    Some(match (uri.scheme(), uri.authority()) {
        ("file", "") => PathBuf::from(&*path),
        (scheme, authority) => PathBuf::from(format!("{scheme}:{authority}{path}")),
    })
}

pub fn uri_of(path: &Path) -> Option<Url> {
    let mut parts = path.to_str()?.split('/');
    let (scheme, authority) = match parts.next()? {
        "" => ("file", ""),
        origin => origin.split_once(':')?,
    };
    let mut uri = Url::parse(&format!("{scheme}://{authority}/")).ok()?;
    uri.path_segments_mut().ok()?.pop_if_empty().extend(parts);
    Some(uri)
}
