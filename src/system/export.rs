//! Writes the pictures of a document's mazes to files.

use std::path::{Path, PathBuf};

use super::files;
use crate::dialect::demand_of;
use crate::font::{Font, NotAFont, Typesetter};
use crate::ide::{MazeAnalysis, NoPicture};
use crate::limits;
use crate::options::Options;
use crate::render::{self, Format, RenderError, Style, Worksheet};
use crate::text::quoted;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    NoPicture(#[from] NoPicture),
    #[error("{0} has errors in its text, so the worksheet was not written")]
    InvalidInWorksheet(String),
    #[error("cannot use the font {}: {}", .0.display(), .1)]
    BadFont(PathBuf, String),
    #[error(
        "too-large: a PDF holds at most {} mazes, with {} million cells and thin walls in all; split the file, or draw pictures",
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

/// A worksheet is laid out as a whole, so all its mazes are in memory at once. This refuses too many before any is
/// read. A text that is refused on other grounds passes, since reading it will say why.
pub fn check_worksheet_size(text: &str, options: &Options) -> Result<(), ExportError> {
    match demand_of(text, options) {
        Ok(demand)
            if demand.mazes > limits::MAZES_IN_PDF || demand.sites > limits::SITES_IN_PDF =>
        {
            Err(ExportError::TooLargeForPdf)
        }
        _ => Ok(()),
    }
}

/// The file of a font that the user has chosen, if there is one.
pub struct FontFile(Option<(PathBuf, Vec<u8>)>);

impl FontFile {
    pub fn read(path: Option<&Path>) -> Result<Self, ExportError> {
        let Some(path) = path else { return Ok(Self(None)) };
        match files::read(path) {
            Ok(bytes) => Ok(Self(Some((path.to_owned(), bytes)))),
            Err(error) => Err(ExportError::BadFont(path.to_owned(), error.to_string())),
        }
    }

    pub fn typesetter(&self) -> Result<Typesetter<'_>, ExportError> {
        let Some((path, bytes)) = &self.0 else { return Ok(Typesetter::new(None)) };
        match Font::new(bytes) {
            Ok(font) => Ok(Typesetter::new(Some(font))),
            Err(error @ NotAFont) => Err(ExportError::BadFont(path.clone(), error.to_string())),
        }
    }
}

/// Whether this name asks for one document with all the mazes, and not for a picture of each.
pub fn is_worksheet(output: &Path) -> bool {
    output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"))
}

/// Writes the mazes of `text` into one PDF, or nothing where one of them is refused.
pub fn export_worksheet(
    text: &str,
    mazes: &[MazeAnalysis],
    source: Option<&Path>,
    output: &Path,
    style: Style,
    worksheet: Worksheet,
    typesetter: &mut Typesetter,
) -> Result<(), ExportError> {
    if source.is_some_and(|source| files::are_the_same(source, output)) {
        return Err(ExportError::OverSource(output.to_owned()));
    }
    let mut scenes = Vec::new();
    for (number, maze) in (1..).zip(mazes) {
        if maze.trusted().is_none() {
            let title = maze.safe_title(text).map(|title| format!(", {},", quoted(&title)));
            let name = format!("maze {number}{}", title.unwrap_or_default());
            return Err(ExportError::InvalidInWorksheet(name));
        }
        scenes.push(maze.scene(text, style)?);
    }
    let content = worksheet.print(&scenes, typesetter)?;
    files::check_folder(output)
        .and_then(|()| files::replace(output, &content))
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
    /// Checks the output's name and folder first, so that a mistake in them gives one message and
    /// not one for each picture.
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
        typesetter: &mut Typesetter,
    ) -> Result<PathBuf, ExportError> {
        let path = numbered_path(self.output, number);
        if self.source.is_some_and(|source| files::are_the_same(source, &path)) {
            return Err(ExportError::OverSource(path));
        }
        maze.trusted().ok_or(NoPicture::Invalid)?;
        let scene = maze.scene(text, self.style)?;
        let picture = render::render(&scene, self.format, typesetter)?;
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
