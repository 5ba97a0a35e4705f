//! The colour of each cell: what the editor paints behind the text, and what a picture shows.

use super::{DrawnReport, ListedReport, MazeReport, Solved};
use crate::grid::{Cell, Terrain};
use crate::text::Span;

/// The numbers are those that the preview receives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Floor = 0,
    Wall = 1,
    Path = 2,
    /// What the entrance reaches, where that is not the exit.
    Reached = 3,
    /// A wall to open or to demolish.
    Breach = 4,
    Entrance = 5,
    Exit = 6,
    /// A wall that can be demolished.
    Grey = 7,
}

impl MazeReport {
    /// The tints of one row of the grid. Without `solution`, nothing gives the route away.
    pub fn tints_of_row(&self, row: usize, solution: bool) -> Vec<Tint> {
        match &self.solved {
            Solved::Drawn(drawn) => drawn.tints_of_row(row, solution),
            Solved::Listed(listed) => listed.tints_of_row(row, solution),
            Solved::Unread => Vec::new(),
        }
    }

    /// Calls `visit` for each run of one tint in the rows that meet `visible`, in order, floor aside.
    pub fn visit_tinted_runs(
        &self,
        text: &str,
        visible: Span,
        solution: bool,
        mut visit: impl FnMut(Span, Tint),
    ) {
        match &self.solved {
            Solved::Drawn(drawn) => {
                for row in drawn.layout.rows_touching(visible) {
                    crate::cancel::check();
                    let tints = drawn.tints_of_row(row, solution);
                    let runs = || tints.chunk_by(|a, b| a == b);
                    let spans = drawn.layout.spans_of_runs(text, row, runs().map(<[Tint]>::len));
                    spans
                        .zip(runs())
                        .filter(|(_, run)| run[0] != Tint::Floor)
                        .for_each(|(span, run)| visit(span, run[0]));
                }
            }
            Solved::Listed(ListedReport { listing, outcome }) if solution => {
                for entry in listing.entries_touching(text, visible) {
                    if entry
                        .cell(outcome.problem.grid.shape)
                        .and_then(|cell| outcome.turn_of(cell))
                        .is_some()
                    {
                        // An entry may be broken over lines, and a run may not.
                        let on_one_line = crate::text::line_end(
                            &text[..entry.span().end()],
                            entry.span().start(),
                        );
                        visit(Span::new(entry.span().start(), on_one_line), Tint::Breach);
                    }
                }
            }
            _ => {}
        }
    }
}

impl DrawnReport {
    fn tints_of_row(&self, row: usize, solution: bool) -> Vec<Tint> {
        let (outcome, puzzle) = (&self.outcome, &self.outcome.puzzle);
        let (route, blockage) =
            (outcome.route_set(), outcome.blockage.as_ref().filter(|_| solution));
        let tint = |cell: Cell| match () {
            _ if solution && route.contains(cell) => Tint::Path,
            _ if blockage.is_some_and(|blockage| blockage.reached.contains(cell)) => Tint::Reached,
            _ if puzzle.grid.is_open(cell) => Tint::Floor,
            _ => Tint::Wall,
        };
        let mut tints: Vec<Tint> = puzzle.grid.shape.row_cells(row).map(tint).collect();
        let range = puzzle.grid.shape.row_range(row);
        let breach = blockage.map_or(&[][..], |blockage| &blockage.walls_in_reading_order);
        for (cells, tint) in
            [(breach, Tint::Breach), (&puzzle.goals, Tint::Exit), (&puzzle.starts, Tint::Entrance)]
        {
            let from = cells.partition_point(|cell| cell.index() < range.start);
            for cell in cells[from..].iter().take_while(|cell| cell.index() < range.end) {
                tints[cell.index() - range.start] = tint;
            }
        }
        tints
    }
}

impl ListedReport {
    fn tints_of_row(&self, row: usize, solution: bool) -> Vec<Tint> {
        let problem = &self.outcome.problem;
        let route = self.outcome.route_set();
        let tint = |cell: Cell| match (problem.grid.terrain(cell), solution && route.contains(cell))
        {
            _ if problem.start == Some(cell) => Tint::Entrance,
            _ if problem.target == Some(cell) => Tint::Exit,
            (Terrain::White, false) => Tint::Floor,
            (Terrain::White, true) => Tint::Path,
            (Terrain::Grey(_), false) => Tint::Grey,
            (Terrain::Grey(_), true) => Tint::Breach,
            (Terrain::Black, _) => Tint::Wall,
        };
        problem.grid.shape.row_cells(row).map(tint).collect()
    }
}
