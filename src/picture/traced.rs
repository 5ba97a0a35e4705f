//! The cells that were read from a picture: whether they look like a maze, and their text.

use super::marks::Ends;
use crate::model::{Mask, Place, Size};

/// An outer wall with more narrow gaps than this is none.
const MOST_GAPS: usize = 4;
/// The corridors of a maze with a longer outer wall, in cells, do not run all round it by chance.
const LONG_OUTER_WALL: usize = 48;

/// At least one of so many cells of a maze is floor. A screenshot of text has fewer.
const CELLS_PER_FLOOR: usize = 8;

/// A maze as it was read from a picture.
pub struct Traced {
    pub walls: Mask,
    pub ends: Ends,
    /// A frame or the picture's own edge shows where the maze ends, so it needs no outer wall.
    pub is_bounded: bool,
    /// Its cells are so small that any drawing would fit them.
    pub has_tiny_cells: bool,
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

    pub fn has_corners(&self) -> bool {
        let Size { rows, columns } = self.walls.size;
        [(0, 0), (0, columns - 1), (rows - 1, 0), (rows - 1, columns - 1)]
            .into_iter()
            .all(|(row, column)| self.walls.contains(Place { row, column }))
    }

    /// Whether the cells look like a maze. With no marked ends, that needs an outer wall with more
    /// walls inside, which an icon or a photo lacks.
    pub fn is_like_a_maze(&self) -> bool {
        let is_marked = |marker: u8| self.ends.markers.values().any(|&other| other == marker);
        let floor_cells = self.walls.is_inside.iter().filter(|&&is_wall| !is_wall).count();
        if self.has_tiny_cells
            && CELLS_PER_FLOOR * floor_cells < self.walls.is_inside.len()
            && !is_marked(b'S')
        {
            return false;
        }
        // A sprite has colours too, but no wall or frame round it, and no end in its outline.
        let has_an_outline = self.is_bounded
            || self.has_corners()
            || self.edge().into_iter().filter(|&place| self.ends.at(place).is_some()).count()
                == self.ends.markers.len();
        if is_marked(b'S') && is_marked(b'E') {
            return has_an_outline || !self.has_tiny_cells;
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

    /// Whether the maze lacks an outer wall, so that the picture's margin could hide rows of floor.
    /// The wide bays of a shaped maze do not count as such a lack.
    pub fn lacks_an_outer_wall(&self) -> bool {
        !self.is_bounded && self.gaps().into_iter().filter(|&width| width == 1).count() > MOST_GAPS
    }

    /// Whether these can only be the walls of a maze, and not its corridors.
    pub fn is_clearly_walled(&self) -> bool {
        let floor = Mask::from_fn(self.walls.size, |place| !self.walls.contains(place));
        let floor_cells = floor.is_inside.iter().filter(|&&is_floor| is_floor).count();
        self.gaps().len() <= 2
            && !self.is_mostly_open_at_the_edge()
            && 4 * floor_cells >= floor.is_inside.len()
            && (self.edge().len() >= LONG_OUTER_WALL || floor.pieces().len() == 1)
    }

    /// Adds a post wherever four rooms meet. A picture often leaves it out where no wall touches
    /// it, but a text always has it.
    pub fn add_posts(&mut self) {
        let Size { rows, columns } = self.walls.size;
        for row in (2..rows - 1).step_by(2) {
            for column in (2..columns - 1).step_by(2) {
                self.walls.is_inside[row * columns + column] = true;
            }
        }
    }

    pub fn text(&self) -> String {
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
