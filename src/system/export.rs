//! Writes the pictures of a document's mazes to files.

use std::borrow::Borrow;
use std::path::{Path, PathBuf};

use super::files;
use crate::ide::MazeAnalysis;
use crate::limits;
use crate::render::{self, Format, RenderError, Style, Worksheet};

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("a maze with errors in its text cannot be drawn")]
    Invalid,
    #[error(
        "a PDF holds at most {} mazes, with {} million cells and thin walls in all; split the file, or draw pictures",
        limits::MAZES_IN_PDF,
        limits::SITES_IN_PDF / 1_000_000
    )]
    TooLargeForPdf,
    #[error(transparent)]
    Render(#[from] RenderError),
    #[error("{} is the maze's own file; give the picture another name", .0.display())]
    OverSource(PathBuf),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Unwritable(PathBuf, std::io::Error),
}

/// The mazes of one worksheet. It is laid out as a whole, so all of them are in memory at once.
pub struct WorksheetMazes<M> {
    pub mazes: Vec<M>,
    sites: u64,
}

impl<M: Borrow<MazeAnalysis>> WorksheetMazes<M> {
    pub fn new() -> Self {
        Self { mazes: Vec::new(), sites: 0 }
    }

    /// Takes one more maze, unless the worksheet would be too large then.
    pub fn with(mut self, maze: M) -> Result<Self, ExportError> {
        let shape = maze.borrow().model.as_ref().map(|model| model.grid().shape);
        self.sites += shape.map_or(0, |shape| shape.rows as u64 * shape.columns as u64);
        self.mazes.push(maze);
        if self.mazes.len() > limits::MAZES_IN_PDF || self.sites > limits::SITES_IN_PDF {
            return Err(ExportError::TooLargeForPdf);
        }
        Ok(self)
    }
}

/// Whether this name asks for one document with all the mazes, and not for a picture of each.
pub fn is_worksheet(output: &Path) -> bool {
    output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"))
}

/// Writes the mazes of `text` into one PDF, or nothing where one of them is refused.
pub fn export_worksheet(
    text: &str,
    mazes: &WorksheetMazes<impl Borrow<MazeAnalysis>>,
    source: Option<&Path>,
    output: &Path,
    style: Style,
    worksheet: Worksheet,
) -> Result<(), ExportError> {
    if source.is_some_and(|source| files::are_the_same(source, output)) {
        return Err(ExportError::OverSource(output.to_owned()));
    }
    let scenes = mazes
        .mazes
        .iter()
        .map(Borrow::borrow)
        .map(|maze| maze.trusted().and(maze.scene(text, style)));
    let scenes: Vec<_> = scenes.collect::<Option<_>>().ok_or(ExportError::Invalid)?;
    files::check_folder(output)
        .and_then(|()| files::replace(output, &worksheet.print(&scenes)))
        .map_err(|error| ExportError::Unwritable(output.to_owned(), error))
}

/// Where the pictures of one document go, and how they look.
pub struct Pictures<'a> {
    /// The document's own file.
    source: Option<&'a Path>,
    output: &'a Path,
    format: Format,
    style: Style,
}

impl<'a> Pictures<'a> {
    /// Fails on what would make every picture fail, so that one cause gets one message.
    pub fn new(
        source: Option<&'a Path>,
        output: &'a Path,
        style: Style,
    ) -> Result<Self, ExportError> {
        let format = Format::of(output)?;
        files::check_folder(output)
            .map_err(|error| ExportError::Unwritable(output.to_owned(), error))?;
        Ok(Self { source, output, format, style })
    }

    /// Writes the picture of one maze of `text`. `number` is present where it is one of several.
    pub fn write(
        &self,
        text: &str,
        maze: &MazeAnalysis,
        number: Option<usize>,
    ) -> Result<PathBuf, ExportError> {
        let path = numbered_path(self.output, number);
        if self.source.is_some_and(|source| files::are_the_same(source, &path)) {
            return Err(ExportError::OverSource(path));
        }
        let (Some(scene), false) = (maze.scene(text, self.style), maze.is_invalid) else {
            return Err(ExportError::Invalid);
        };
        let picture = render::render(&scene, self.format)?;
        match files::replace(&path, &picture) {
            Ok(()) => Ok(path),
            Err(error) => Err(ExportError::Unwritable(path, error)),
        }
    }
}

/// `out.svg` for a lone maze, and `out-1.svg`, `out-2.svg` and so on for several.
pub fn numbered_path(path: &Path, number: Option<usize>) -> PathBuf {
    let Some(number) = number else { return path.to_owned() };
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}
