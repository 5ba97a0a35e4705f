//! Finds the files to check, in a stable order.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use crate::cli::input::{Loader, Source};
use crate::system::repository_root;

pub struct Candidate {
    pub source: Source,
    /// It was given on the command line, and not found in a folder.
    pub is_named: bool,
    pub is_regular: bool,
}

/// Lists the files under the given paths. It respects `.gitignore` and `.ignore`, and skips hidden
/// files and links to folders.
pub fn candidates(paths: &[PathBuf], loader: &Loader) -> Vec<Result<Candidate, String>> {
    let named: HashSet<&Path> = paths.iter().map(|path| shortened(path)).collect();
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    for path in paths {
        if !path.is_dir() {
            let is_new = seen.insert(shortened(path).to_owned());
            found.extend(is_new.then(|| {
                Ok(Candidate { source: loader.source(path), is_named: true, is_regular: true })
            }));
            continue;
        }
        // In a repository, a `.gitignore` above its root does not count. Outside one, all of them do.
        let mut walker = WalkBuilder::new(path);
        for entry in
            walker.require_git(repository_root(path).is_some()).sort_by_file_name(Ord::cmp).build()
        {
            match entry.as_ref().map(|entry| shortened(entry.path())) {
                Err(error) => found.push(Err(format!("cannot read {error}"))),
                Ok(file)
                    if file.as_os_str().is_empty()
                        || file.is_dir()
                        || !seen.insert(file.to_owned()) => {}
                Ok(file) => {
                    let (is_named, is_regular) = (named.contains(file), file.is_file());
                    found.push(Ok(Candidate { source: Source::file(file), is_named, is_regular }));
                }
            }
        }
    }
    found
}

fn shortened(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}

impl Candidate {
    pub fn has_maze_extension(&self) -> bool {
        let name = self.source.name().to_lowercase();
        [".maze", ".maze.txt", ".ber"].iter().any(|ending| name.ends_with(ending))
    }

    /// Whether a file looks binary from its first bytes, so that a picture or a build product need
    /// not be read whole. UTF-16 text has zero bytes too, and does not count.
    pub fn is_binary(&self) -> bool {
        let mut head = Vec::new();
        let read =
            self.source.on_disk().map(|path| File::open(path)?.take(1024).read_to_end(&mut head));
        read.is_some_and(|read| read.is_ok())
            && head.contains(&0)
            && !matches!(head[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
    }
}
