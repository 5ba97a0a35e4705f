//! Reads a maze from a clean picture of a square grid.
//!
//! ```text
//! file ─decode─▶ pixels ─tones─▶ wall, floor or colour ─area─▶ where the maze is ─layouts─▶ grids that may fit
//!      ─compare─▶ the first whose cells match the picture ─marks─▶ its ends ─▶ text
//! ```
//!
//! The result is a text in the dialect `grid`. Where it has no ends, the usual question about them follows.

mod area;
mod compare;
mod decode;
mod layouts;
mod marks;
mod tones;
mod traced;

pub use decode::is_picture;

use crate::model::{Mask, Size};
use area::Area;
use compare::{Comparison, compare};
use layouts::Layout;
use tones::{Palette, Tones};
use traced::Traced;

/// How many layouts are compared with a picture before it is given up.
const MOST_LAYOUTS: usize = 12;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("too-large: the picture has {0}×{1} pixels, and at most {millions} million are read", millions = crate::limits::PIXELS_TO_READ / 1_000_000)]
    TooLarge(u32, u32),
    #[error("cannot read the picture: {0}")]
    Unreadable(#[from] image::ImageError),
    #[error(
        "found no maze on a square grid in this picture. A photo, a round maze, or a maze among other things cannot be read"
    )]
    NoGrid,
    #[error(
        "the picture is not plain wall or floor at {0}, so the maze was not read. Clean that place and try again"
    )]
    Differs(Spot),
    #[error(
        "the maze has no outer wall, so its edge cannot be told from the margin. Crop the picture to the maze"
    )]
    NoOuterWall,
    #[error(
        "the picture has more coloured marks than a start and a goal, as at {0}. Remove the others"
    )]
    TooManyMarks(Spot),
}

/// A place in the picture, in pixels from its top left.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    x: usize,
    y: usize,
}

impl std::fmt::Display for Spot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} pixels from the left and {} from the top", self.x, self.y)
    }
}

/// The maze in a picture file, as text.
pub fn read_maze(file: &[u8]) -> Result<String, PictureError> {
    let image = decode::decode(file)?;
    let palette = Palette::of(&image).ok_or(PictureError::NoGrid)?;
    let tones = Tones::of(&image, palette);
    // The walls are dark, unless the light pixels clearly draw a maze with an outer wall.
    if area::floor_may_be_an_outline(&tones)
        && let Ok(traced) = trace(&Tones::of(&image, palette.reversed()))
        && traced.is_clearly_walled()
        && traced.is_like_a_maze()
    {
        return Ok(traced.text());
    }
    let traced = trace(&tones)?;
    if !traced.is_like_a_maze() {
        return Err(PictureError::NoGrid);
    }
    if traced.lacks_an_outer_wall() {
        return Err(PictureError::NoOuterWall);
    }
    Ok(traced.text())
}

/// The dark pixels of a picture file.
pub fn read_mask(file: &[u8]) -> Result<Mask, PictureError> {
    let image = decode::decode(file)?;
    let size = Size::new(image.height() as usize, image.width() as usize);
    let is_inside = image.pixels().map(|pixel| tones::brightness(pixel.0) < 128.0).collect();
    Ok(Mask { size, is_inside })
}

/// Takes the coarsest layout that matches the picture. One in whose cells the marks are centred goes first.
fn trace(tones: &Tones) -> Result<Traced, PictureError> {
    let area = Area::of_walls(tones).ok_or(PictureError::NoGrid)?;
    // What to give if nothing better comes: a maze whose marks are off centre, or the first reason to refuse.
    let mut fallback = Err(PictureError::NoGrid);
    let mut near_miss: Option<(Spot, f64)> = None;
    for layout in layouts::that_may_fit(tones, &area).into_iter().take(MOST_LAYOUTS) {
        crate::cancel::check();
        // Much finer cells would take a flaw for a part of the maze.
        if near_miss.is_some_and(|(_, cell_size)| layout.cell_size() < 0.75 * cell_size) {
            break;
        }
        match compare(tones, &layout) {
            Comparison::Same(walls) => match with_ends(tones, &area, &layout, walls) {
                Ok(traced) if traced.ends.are_centred => return Ok(traced),
                outcome if matches!(fallback, Err(PictureError::NoGrid)) => fallback = outcome,
                _ => {}
            },
            Comparison::NearlySame(spot) => {
                near_miss = near_miss.or(Some((spot, layout.cell_size())))
            }
            Comparison::Different => {}
        }
    }
    fallback.map_err(|error| near_miss.map_or(error, |(spot, _)| PictureError::Differs(spot)))
}

fn with_ends(
    tones: &Tones,
    area: &Area,
    layout: &Layout,
    walls: Mask,
) -> Result<Traced, PictureError> {
    let ends = marks::find_ends(tones, layout, &walls)?;
    let mut traced = Traced {
        walls,
        ends,
        is_bounded: layout.is_framed || area.is_all_of(tones),
        has_tiny_cells: layout.has_tiny_cells(),
    };
    if layout.kind == layouts::Kind::ThinWalls && traced.has_corners() {
        traced.add_posts();
    }
    Ok(traced)
}
