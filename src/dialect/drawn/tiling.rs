//! Turns rows of text into a grid. After an edit, it patches the earlier grid where rows changed.

use std::any::Any;
use std::sync::Arc;

use crate::dialect::split::Block;
use crate::grid::{Frame, Grid, Shape, tile};
use crate::text::{Span, Splice};

/// A dialect's way to read one row. It sees only itself and that row, so an equal tiler makes the
/// same tiles of the same text, and a patched grid cannot differ from a fresh one.
pub trait Tiler: PartialEq + Send + Sync + 'static {
    /// `tiles` come as walls. Returns whether they tell all, with no marker or stray to look into.
    fn tile(&self, row: usize, line: &str, tiles: &mut [u8]) -> bool;
}

/// How a grid was made.
#[derive(Debug)]
pub struct Tiling {
    tiler: Box<dyn Any + Send + Sync>,
    rows: Vec<Span>,
    /// Those whose tiles do not tell all, in order.
    pub(in crate::dialect) odd_rows: Vec<usize>,
}

/// The grid of a maze in an earlier version of the text. Any will do: what does not fit is not used.
pub struct Earlier {
    pub grid: Grid,
    pub tiling: Arc<Tiling>,
    /// From that version to this one.
    pub splice: Splice,
}

impl Tiling {
    pub(in crate::dialect) fn of<T: Tiler>(
        block: &Block,
        tiler: T,
        columns: usize,
        frame: Frame,
        earlier: Option<Earlier>,
    ) -> (Grid, Self) {
        let shape = Shape { rows: block.rows.len(), columns };
        let earlier = earlier.filter(|earlier| {
            earlier.grid.shape == shape && earlier.tiling.tiler.downcast_ref() == Some(&tiler)
        });
        let (mut grid, before) = match earlier {
            Some(Earlier { grid, tiling, splice }) => (grid, Some((tiling, splice))),
            None => (Grid::solid(shape.rows, columns, frame), None),
        };
        (grid.frame, grid.usual_width) = (frame, columns);

        let is_odd = |&row: &usize| {
            let (span, tiles) = (block.rows[row], grid.row_mut(row));
            if let Some((before, splice)) = &before {
                if splice.carry(before.rows[row]) == Some(span) {
                    return before.is_odd(row);
                }
                tiles.fill(tile::WALL);
            }
            !tiler.tile(row, span.of(block.text), tiles)
        };
        let odd_rows = (0..shape.rows).filter(is_odd).collect();
        (grid, Self { tiler: Box::new(tiler), rows: block.rows.clone(), odd_rows })
    }

    pub fn is_changed_by(&self, splice: Splice) -> bool {
        splice.carry(self.rows[0].cover(self.rows[self.rows.len() - 1])).is_none()
    }

    pub(in crate::dialect) fn is_odd(&self, row: usize) -> bool {
        self.odd_rows.binary_search(&row).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dialect::{self, Body, Dialect, Drawn, Options};
    use crate::generate;

    fn drawn(text: &str, mut earlier: Option<Earlier>) -> Drawn {
        let mut mazes = dialect::reread(text, &Options::default(), |_| earlier.take()).unwrap();
        let Body::Drawn(drawn) = mazes.remove(0).body else { panic!("{text} is not drawn") };
        drawn
    }

    #[test]
    fn only_the_changed_row_is_read_again() {
        for dialect in Dialect::all().filter(|dialect| dialect.spec().reader.is_some()) {
            let mut text = generate::sample(dialect, 1);
            let Drawn { puzzle, layout, tiling, .. } = drawn(&text, None);
            // No reading gives this, so it shows which rows were left alone.
            let mut grid = puzzle.grid;
            grid.shape.cells().for_each(|cell| grid.set(cell, tile::DRAWN));

            let at = layout.rows[3].end();
            text.insert(at, ' ');
            let splice = Splice::new(at..at, 1);
            let patched = drawn(&text, Some(Earlier { grid, tiling, splice })).puzzle.grid;
            let is_read = |&row: &usize| patched.row(row)[0] != tile::DRAWN;
            assert_eq!(Vec::from_iter((0..patched.shape.rows).filter(is_read)), [3], "{dialect}");
        }
    }
}
