//! Pictures of a maze, fit to print.

mod canvas;
mod geometry;
mod png;
mod print;
mod scene;
mod svg;
mod text;

use std::path::{Path, PathBuf};

pub use scene::Scene;

use crate::files;
use crate::report::{MazeReport, Report};
use geometry::Geometry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Text,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub shows_path: bool,
    pub shows_heat: bool,
    /// In pixels. By default it suits the size of the maze.
    pub cell_size: Option<u32>,
}

#[derive(Debug, thiserror::Error)]
pub enum Unrendered {
    #[error("the picture's name must end in .svg, .png or .txt")]
    UnknownFormat,
    #[error("a maze with errors in its text cannot be drawn")]
    Refused,
    #[error("too-large: the picture would be {width}×{height} pixels; {}", match fitting {
        Some(size) => format!("a cell size of {size} would fit"),
        None => "no cell size would fit, so render it as .txt".to_owned(),
    })]
    TooLarge { width: u64, height: u64, fitting: Option<u32> },
    #[error("{} is the maze's own file; give the picture another name", .0.display())]
    OverSource(PathBuf),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Unwritable(PathBuf, std::io::Error),
    #[error("cannot encode the picture: {0}")]
    Encoding(#[from] ::png::EncodingError),
}

impl Format {
    pub fn of(path: &Path) -> Result<Self, Unrendered> {
        match path.extension().map(|end| end.to_string_lossy().to_lowercase()).as_deref() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            Some("txt") => Ok(Self::Text),
            _ => Err(Unrendered::UnknownFormat),
        }
    }
}

/// Writes a picture of each maze in `report`, whose own file is `source`. One that fails does not
/// stop the others.
pub fn export(
    report: &Report,
    source: Option<&Path>,
    output: &Path,
    style: Style,
) -> Vec<Result<PathBuf, Unrendered>> {
    let source = source.and_then(|source| source.canonicalize().ok());
    let export_one = |(index, maze): (usize, &MazeReport)| {
        let path = numbered_path(output, index, report.mazes.len());
        if source.is_some() && path.canonicalize().ok() == source {
            return Err(Unrendered::OverSource(path));
        }
        match files::replace(&path, &render(&report.text, maze, Format::of(output)?, style)?) {
            Ok(()) => Ok(path),
            Err(error) => Err(Unrendered::Unwritable(path, error)),
        }
    };
    report.mazes.iter().enumerate().map(export_one).collect()
}

/// `out.svg` for a lone maze, and `out-1.svg`, `out-2.svg` and so on for several.
fn numbered_path(path: &Path, index: usize, count: usize) -> PathBuf {
    if count == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{}.", index + 1));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

fn render(
    text: &str,
    maze: &MazeReport,
    format: Format,
    style: Style,
) -> Result<Vec<u8>, Unrendered> {
    let scene =
        Scene::new(text, maze, style).filter(|_| !maze.is_refused).ok_or(Unrendered::Refused)?;
    match format {
        Format::Text => Ok(text::render(&scene)),
        Format::Svg => {
            Ok(svg::render(&scene, &Geometry::fit(&scene, style.cell_size)?).into_bytes())
        }
        Format::Png => Ok(png::render(&scene, &Geometry::fit(&scene, style.cell_size)?)?),
    }
}
