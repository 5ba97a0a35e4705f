//! How a dialect gets the cells of a maze from its text. An open document has a reader that reuses
//! the work of the last keystroke, and gives the same result.

use super::Holding;
use super::cells::{CellGrid, RowFormat};
use super::demolition::{CellList, ListFormat};
use crate::text::{Skim, Span};

pub trait Reader {
    /// Of the whole text.
    fn skim(&mut self) -> Skim;

    /// How many of the mazes that it reads are kept at once.
    fn holding(&self) -> Holding {
        Holding::OneMaze
    }

    /// Says which maze of the text, by its index, the next questions are for.
    fn begin_maze(&mut self, _index: usize) {}

    /// What [`CellGrid::read`] gives.
    fn cell_grid(&mut self, rows: &[Span], format: &RowFormat) -> CellGrid;

    /// What [`CellList::read`] gives.
    fn cell_list(&mut self, format: &ListFormat) -> CellList;
}

/// Reads everything from this text.
pub struct FreshReader<'t>(pub &'t str);

impl Reader for FreshReader<'_> {
    fn skim(&mut self) -> Skim {
        Skim::of(self.0)
    }

    fn cell_grid(&mut self, rows: &[Span], format: &RowFormat) -> CellGrid {
        CellGrid::read(self.0, rows, format)
    }

    fn cell_list(&mut self, format: &ListFormat) -> CellList {
        CellList::read(self.0, format)
    }
}
