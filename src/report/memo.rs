//! What one version of a document hands to the next: grids to patch, and outcomes, so that only an
//! edited maze is solved again.
//!
//! An outcome is reused only for an equal puzzle, and depends on nothing else. So a memo can save
//! time, and can never change a result.

use std::sync::Arc;

use super::{Report, Solved};
use crate::dialect::{Body, Earlier, Maze, Tiling};
use crate::search::{CostOutcome, Outcome};
use crate::text::Splice;

#[derive(Debug, Default)]
pub struct Memo(Vec<Option<Known>>);

#[derive(Clone, Debug)]
pub(super) enum Known {
    Drawn(Arc<Outcome>, Arc<Tiling>),
    Listed(Arc<CostOutcome>),
}

impl Report {
    pub fn memo(&self) -> Memo {
        let known = self.mazes.iter().map(|maze| match &maze.solved {
            Solved::Drawn(drawn) => Some(Known::Drawn(drawn.outcome.clone(), drawn.tiling.clone())),
            Solved::Listed(listed) => Some(Known::Listed(listed.outcome.clone())),
            Solved::Unread => None,
        });
        Memo(known.collect())
    }
}

impl Memo {
    /// A copy, so that a search that is cancelled loses nothing. A lone maze is moved out instead:
    /// it is the edited one, and its memory is wanted for the new search.
    pub fn hand_over(&mut self) -> Self {
        if self.0.len() > 1 { Self(self.0.clone()) } else { std::mem::take(self) }
    }

    /// A lone maze that was edited gives up its own grid. Others give a copy, since their outcomes
    /// may be wanted yet.
    pub(super) fn grid_to_patch(&mut self, index: usize, splice: Splice) -> Option<Earlier> {
        let Known::Drawn(outcome, tiling) = self.0.get(index)?.clone()? else { return None };
        if self.0.len() == 1 && tiling.is_changed_by(splice) {
            self.0.clear();
        }
        let grid = Arc::try_unwrap(outcome)
            .map_or_else(|shared| shared.puzzle.grid.clone(), |outcome| outcome.puzzle.grid);
        Some(Earlier { grid, tiling, splice })
    }

    /// For each maze, its outcome if it is known. The rest is freed before any new search begins.
    pub(super) fn matching(self, mazes: &[Maze]) -> Vec<Option<Known>> {
        let find = |(index, maze): (usize, &Maze)| {
            // An edit may add or remove mazes, and those after it keep their place from the end.
            let from_the_end =
                (index + self.0.len()).checked_sub(mazes.len()).filter(|&at| at != index);
            let mut candidates =
                [Some(index), from_the_end].into_iter().filter_map(|at| self.0.get(at?)?.as_ref());
            candidates.find(|known| known.answers(&maze.body)).cloned()
        };
        mazes.iter().enumerate().map(find).collect()
    }
}

impl Known {
    fn answers(&self, body: &Body) -> bool {
        match (self, body) {
            (Self::Drawn(outcome, _), Body::Drawn(drawn)) => outcome.puzzle == drawn.puzzle,
            (Self::Listed(outcome), Body::Listed(listed)) => outcome.problem == listed.problem,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dialect::Options;

    #[test]
    fn only_the_edited_maze_is_solved_again() {
        let (narrow, wide) = ("* *\n* *\n* *\n", "* **\n*  *\n** *\n");
        let before = Report::new(format!("{narrow}\n{wide}\n{narrow}"), &Options::default());
        let (at, added) = (narrow.len() + 1, "** *\n*  *\n** *\n\n");
        let edited = format!("{narrow}\n{added}{wide}\n{narrow}");
        let splice = Splice::new(at..at, added.len());
        let after = Report::after(before.memo(), splice, edited, &Options::default());

        let outcome =
            |report: &Report, index: usize| report.mazes[index].drawn().unwrap().outcome.clone();
        let reused: Vec<Option<usize>> = (0..4)
            .map(|new| {
                (0..3).find(|&old| Arc::ptr_eq(&outcome(&before, old), &outcome(&after, new)))
            })
            .collect();
        assert_eq!(reused, [Some(0), None, Some(1), Some(2)]);
    }
}
