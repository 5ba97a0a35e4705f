//! The colour of each cell: what the editor paints behind the text, and what a picture shows.

use super::{DrawnReport, ListedReport, MazeReport, Solved};
use crate::grid::{Cell, Terrain, tile};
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

    /// Calls `visit` in order for the stretches with tints in the lines that meet `visible`. Each
    /// lies within one line, and comes as its offset and a tint for each of its bytes.
    pub fn visit_tinted_text(
        &self,
        text: &str,
        visible: Span,
        solution: bool,
        mut visit: impl FnMut(usize, &[Tint]),
    ) {
        match &self.solved {
            Solved::Drawn(drawn) => {
                for row in drawn.layout.rows_touching(visible) {
                    crate::cancel::check();
                    let tints = drawn.tints_of_row(row, solution);
                    let bytes = drawn.layout.spread_over_bytes(text, row, tints, Tint::Floor);
                    visit(drawn.layout.rows[row].start(), &bytes);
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
                        let start = entry.span().start();
                        visit(start, &vec![Tint::Breach; on_one_line - start]);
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
        let range = puzzle.grid.shape.row_range(row);
        let plain = |&held: &u8| if held == tile::WALL { Tint::Wall } else { Tint::Floor };
        let mut tints: Vec<Tint> = puzzle.grid.row(row).iter().map(plain).collect();
        let blockage = outcome.blockage.as_ref().filter(|_| solution);
        if solution {
            let (cells, tint) = match blockage {
                Some(blockage) => (&blockage.reached, Tint::Reached),
                None => (outcome.route_set(), Tint::Path),
            };
            cells.within(range.clone()).for_each(|cell| tints[cell.index() - range.start] = tint);
        }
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
