//! Whole distance fields, for hovers and heat maps.

use std::collections::VecDeque;

use crate::cancel;
use crate::grid::{Cell, Grid};

const UNREACHED: u32 = u32::MAX;

/// The moves from the nearest source to each cell.
#[derive(Debug)]
pub struct Distances(Vec<u32>);

impl Distances {
    pub fn new(grid: &Grid, sources: &[Cell]) -> Self {
        cancel::check();
        let mut moves = vec![UNREACHED; grid.shape.padded_len()];
        for source in sources {
            moves[source.index()] = 0;
        }
        let mut queue: VecDeque<Cell> = sources.iter().copied().collect();
        while let Some(cell) = queue.pop_front() {
            for next in grid.shape.neighbours(cell) {
                if grid.is_open(next) && moves[next.index()] == UNREACHED {
                    moves[next.index()] = moves[cell.index()] + 1;
                    queue.push_back(next);
                }
            }
        }
        Self(moves)
    }

    pub fn to(&self, cell: Cell) -> Option<usize> {
        Some(self.0[cell.index()]).filter(|&moves| moves != UNREACHED).map(|moves| moves as usize)
    }
}
