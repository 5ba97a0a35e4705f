//! Compares one maze of an answer with the puzzle's, and follows its path.

use super::{Fault, fault};
use crate::dialect::Drawn;
use crate::grid::{Cell, Puzzle, tile};
use crate::search::{Followed, follow_drawn_path};
use crate::text::Span;

/// A maze that was read from a part of the answer.
pub struct Picture {
    pub drawn: Drawn,
    pub part: Span,
}

impl Picture {
    pub fn first_row(&self) -> Span {
        self.drawn.layout.rows[0].within(self.part)
    }

    pub fn span(&self, answer: &str, cell: Cell) -> Span {
        self.drawn.layout.span(self.part.of(answer), cell).within(self.part)
    }

    pub fn same_walls(&self, puzzle: &Puzzle, answer: &str) -> Result<(), Fault> {
        let (given, theirs) = (&puzzle.grid, &self.drawn.puzzle.grid);
        if given.shape != theirs.shape {
            return fault(
                self.first_row(),
                format!("this maze is {}, and the puzzle's is {}", theirs.size(), given.size()),
            );
        }
        let change = |cell: Cell| match (given.tile(cell), theirs.tile(cell)) {
            (tile::WALL, tile::WALL) => None,
            (tile::WALL, tile::DRAWN) => {
                Some("changed wall: the path runs through the puzzle's wall")
            }
            (tile::WALL, _) => Some("changed wall: the puzzle has a wall"),
            (_, tile::WALL) => Some("changed wall: the puzzle has no wall"),
            (tile::OPEN | tile::DRAWN, tile::KEPT) => {
                Some("changed cell: the puzzle has no such symbol")
            }
            _ => None,
        };
        match given.shape.cells().find_map(|cell| Some((cell, change(cell)?))) {
            Some((cell, change)) => {
                fault(self.span(answer, cell), format!("{change} at {}", given.describe(cell)))
            }
            None => Ok(()),
        }
    }

    pub fn steps(&self, puzzle: &Puzzle, answer: &str) -> Result<usize, Fault> {
        self.same_walls(puzzle, answer)?;
        let theirs = Puzzle::new(
            self.drawn.puzzle.grid.clone(),
            puzzle.starts.clone(),
            puzzle.goals.clone(),
        );
        let (cell, what) = match follow_drawn_path(&theirs) {
            Followed::Whole { steps } => return Ok(steps),
            Followed::MissesStart => {
                (puzzle.starts[0], "gap in the path: it does not cover the entrance")
            }
            Followed::BreaksOff(cell) => (cell, "gap in the path: it breaks off"),
            Followed::Branches(cell) => {
                (cell, "branch in the path: a cell is drawn off the way to the exit")
            }
        };
        fault(self.span(answer, cell), format!("{what} at {}", puzzle.grid.describe(cell)))
    }
}
