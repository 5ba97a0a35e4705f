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

pub use decode::is_picture;

use crate::model::{Mask, Place, Size};
use area::Area;
use compare::{Comparison, compare};
use layouts::Layout;
use marks::Ends;
use tones::{Palette, Tones};

/// How many layouts are compared with a picture before it is given up.
const MOST_LAYOUTS: usize = 12;
/// An outer wall with more narrow gaps than this is none.
const MOST_GAPS: usize = 4;
/// The corridors of a maze with a longer outer wall, in cells, do not run all round it by chance.
const LONG_OUTER_WALL: usize = 48;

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

/// A maze as it was read from a picture.
struct Traced {
    walls: Mask,
    ends: Ends,
    /// A frame or the picture's own edge shows where the maze ends, so it needs no outer wall.
    is_bounded: bool,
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
    {
        return Ok(traced.text());
    }
    let traced = trace(&tones)?;
    if !traced.is_like_a_maze() {
        return Err(PictureError::NoGrid);
    }
    if !traced.is_bounded
        && traced.gaps().into_iter().filter(|&width| width == 1).count() > MOST_GAPS
    {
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
    for layout in layouts::that_may_fit(tones, &area).into_iter().take(MOST_LAYOUTS) {
        crate::cancel::check();
        match compare(tones, &layout) {
            Comparison::Same(walls) => match with_ends(tones, &area, &layout, walls) {
                Ok(traced) if traced.ends.are_centred => return Ok(traced),
                outcome if matches!(fallback, Err(PictureError::NoGrid)) => fallback = outcome,
                _ => {}
            },
            Comparison::NearlySame(spot) => return fallback.or(Err(PictureError::Differs(spot))),
            Comparison::Different => {}
        }
    }
    fallback
}

fn with_ends(
    tones: &Tones,
    area: &Area,
    layout: &Layout,
    walls: Mask,
) -> Result<Traced, PictureError> {
    let ends = marks::find_ends(tones, layout, &walls)?;
    let mut traced = Traced { walls, ends, is_bounded: layout.is_framed || area.is_all_of(tones) };
    if layout.kind == layouts::Kind::ThinWalls && traced.has_corners() {
        traced.add_posts();
    }
    Ok(traced)
}

impl Traced {
    /// The cells at the edge, clockwise from the top left.
    fn edge(&self) -> Vec<Place> {
        let Size { rows, columns } = self.walls.size;
        let top = (0..columns).map(|column| (0, column));
        let right = (1..rows).map(|row| (row, columns - 1));
        let bottom = (0..columns - 1).rev().map(|column| (rows - 1, column));
        let left = (1..rows - 1).rev().map(|row| (row, 0));
        top.chain(right)
            .chain(bottom)
            .chain(left)
            .map(|(row, column)| Place { row, column })
            .collect()
    }

    /// The width of each gap in the edge that has no mark in it.
    fn gaps(&self) -> Vec<usize> {
        let is_shut = |place: &Place| self.walls.contains(*place) || self.ends.at(*place).is_some();
        self.edge().split(is_shut).map(<[Place]>::len).filter(|&width| width > 0).collect()
    }

    fn is_mostly_open_at_the_edge(&self) -> bool {
        4 * self.gaps().into_iter().sum::<usize>() > self.edge().len()
    }

    fn has_corners(&self) -> bool {
        let Size { rows, columns } = self.walls.size;
        [(0, 0), (0, columns - 1), (rows - 1, 0), (rows - 1, columns - 1)]
            .into_iter()
            .all(|(row, column)| self.walls.contains(Place { row, column }))
    }

    /// Without marked ends, only an outer wall with more walls inside it tells a maze from an icon or a photo.
    fn is_like_a_maze(&self) -> bool {
        let is_marked = |marker: u8| self.ends.markers.values().any(|&other| other == marker);
        if is_marked(b'S') && is_marked(b'E') {
            return true;
        }
        let mut rows = self.walls.is_inside.chunks(self.walls.size.columns);
        let has_inner_wall =
            |row: &[bool]| row.split(|&is_wall| !is_wall).filter(|run| !run.is_empty()).count() > 2;
        let is_open_field = self.is_bounded && self.is_mostly_open_at_the_edge();
        let has_two_doors = self.has_corners()
            && self.gaps().len() == 2
            && Size::new(5, 5).fits_in(self.walls.size);
        has_two_doors || (!is_open_field && rows.any(has_inner_wall))
    }

    /// Whether these can only be the walls of a maze, and not its corridors.
    fn is_clearly_walled(&self) -> bool {
        let floor = Mask::from_fn(self.walls.size, |place| !self.walls.contains(place));
        let floor_cells = floor.is_inside.iter().filter(|&&is_floor| is_floor).count();
        self.gaps().len() <= 2
            && !self.is_mostly_open_at_the_edge()
            && 4 * floor_cells >= floor.is_inside.len()
            && (self.edge().len() >= LONG_OUTER_WALL || floor.pieces().len() == 1)
    }

    /// Where four rooms meet with no wall between them, a picture often has no post. A text always has.
    fn add_posts(&mut self) {
        let Size { rows, columns } = self.walls.size;
        for row in (2..rows - 1).step_by(2) {
            for column in (2..columns - 1).step_by(2) {
                self.walls.is_inside[row * columns + column] = true;
            }
        }
    }

    fn text(&self) -> String {
        // Blanks along an open edge would be taken for the space round a shaped maze.
        let is_walled =
            self.has_corners() && self.gaps().len() <= 2 && !self.is_mostly_open_at_the_edge();
        let floor = if self.is_bounded && !is_walled { b'.' } else { b' ' };
        let columns = self.walls.size.columns;
        let mut text = Vec::with_capacity(self.walls.is_inside.len() + self.walls.size.rows);
        for row in self.walls.is_inside.chunks(columns) {
            text.extend(row.iter().map(|&is_wall| if is_wall { b'#' } else { floor }));
            text.push(b'\n');
        }
        for (place, &marker) in &self.ends.markers {
            text[place.row * (columns + 1) + place.column] = marker;
        }
        String::from_utf8(text).expect("all symbols are ASCII")
    }
}
