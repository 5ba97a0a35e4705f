//! Pictures of a maze, fit to print.

mod canvas;
mod geometry;
mod level;
mod pdf;
mod pdf_font;
mod png;
mod print;
mod scene;
mod svg;
mod text;
mod thin;
mod worksheet;

use std::path::Path;

pub use scene::Scene;
pub use worksheet::{Paper, Worksheet};

use crate::font::Typesetter;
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
    /// Walls that are whole cells are drawn as lines through their middles.
    pub has_thin_lines: bool,
    /// In pixels. By default it suits the size of the maze.
    pub cell_size: Option<u32>,
}

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error("the picture's name must end in .svg, .png, .txt or .pdf")]
    UnknownFormat,
    #[error("too-large: the picture would be {width}×{height} pixels; {}", match fitting {
        Some(size) => format!("a cell size of {size} would fit"),
        None => "no cell size would fit, so render it as .txt".to_owned(),
    })]
    TooLarge { width: u64, height: u64, fitting: Option<u32> },
    #[error("cannot encode the picture: {0}")]
    Encoding(#[from] ::png::EncodingError),
    #[error("cannot embed the font: {0}")]
    Font(subsetter::Error),
}

impl Format {
    pub fn of(path: &Path) -> Result<Self, RenderError> {
        match path.extension().map(|end| end.to_string_lossy().to_lowercase()).as_deref() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            Some("txt") => Ok(Self::Text),
            _ => Err(RenderError::UnknownFormat),
        }
    }
}

/// The content of a picture file.
pub fn render(
    scene: &Scene,
    format: Format,
    typesetter: &mut Typesetter,
) -> Result<Vec<u8>, RenderError> {
    match format {
        Format::Text => Ok(text::render(scene)),
        Format::Svg => {
            Ok(svg::render(scene, &Geometry::fit(scene, scene.style.cell_size)?).into_bytes())
        }
        Format::Png => {
            Ok(png::render(scene, &Geometry::fit(scene, scene.style.cell_size)?, typesetter)?)
        }
    }
}
