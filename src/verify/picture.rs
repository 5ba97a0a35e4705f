//! A maze as an answer shows it. It is compared with the puzzle's, and its path is followed.

use super::tracing;
use super::{Fault, fault};
use crate::detect::Spacing;
use crate::dialect::{Body, Layout};
use crate::ide::Model;
use crate::model::{Grid, Level, Overlay, Site};
use crate::options::Dialect;
use crate::solve::{Followed, Staleness, follow_drawn_path, level};
use crate::text::Span;

pub struct Picture {
    pub grid: Grid,
    pub overlay: Overlay,
    /// A marker of the start or the goal, where the puzzle does not have it.
    pub moved_marker: Option<Site>,
    pub first_row: Span,
    pub places: Places,
}

/// Where a picture's sites stand in the answer.
pub enum Places {
    Traced {
        spacing: Spacing,
        rows: Vec<Span>,
    },
    /// A dialect read it from this part of the answer, and found these starts and goals marked.
    Read {
        layout: Box<dyn Layout>,
        part: Span,
        ends: [Vec<Site>; 2],
    },
}

impl Picture {
    pub fn read(body: Body, dialect: Dialect, answer: &str, part: Span) -> Self {
        let Body { maze, layout, overlay, .. } = body;
        let sites = Vec::from_iter(maze.grid.shape.row_sites(0));
        let first_row = layout.span_of_first_run(part.of(answer), &sites).within(part);
        let has_listed_ends = dialect.rules().has_path_line && !overlay.path.is_empty();
        let mut ends = [maze.starts, maze.goals];
        ends.iter_mut()
            .for_each(|ends| ends.retain(|&end| has_listed_ends || overlay.symbols.contains(end)));
        Self {
            grid: maze.grid,
            overlay,
            moved_marker: None,
            first_row,
            places: Places::Read { layout, part, ends },
        }
    }

    pub fn span(&self, answer: &str, site: Site) -> Span {
        match &self.places {
            Places::Read { layout, part, .. } => layout.span(part.of(answer), site).within(*part),
            Places::Traced { spacing, rows } => {
                let place = self.grid.shape.place(site);
                let cell =
                    tracing::cells(*spacing, answer, rows[place.row]).get(place.column).copied();
                let shown = |cell: Span| {
                    if cell.trimmed(answer).is_empty() { cell } else { cell.trimmed(answer) }
                };
                cell.map_or(Span::empty(rows[place.row].end()), shown)
            }
        }
    }

    pub fn has_path(&self) -> bool {
        !self.overlay.path.is_empty()
    }

    /// Whether it shows the puzzle as it was given, where that is not yet a whole route.
    pub fn is_echo_of(&self, puzzle: &Model, answer: &str) -> bool {
        !self.has_path()
            && self.same_walls(puzzle, answer).is_ok()
            && self.follow(puzzle, answer).is_err()
    }

    pub fn same_walls(&self, puzzle: &Model, answer: &str) -> Result<(), Fault> {
        let (given, theirs, overlay) = (puzzle.grid(), &self.grid, &self.overlay);
        if given.shape != theirs.shape {
            let message =
                format!("this maze is {}, and the puzzle's is {}", theirs.size(), given.size());
            return fault(self.first_row, message);
        }
        let moved_marker = self.moved_marker_in(puzzle);
        for site in given.shape.sites() {
            let change = match (given.is_open(site), theirs.is_open(site)) {
                (false, true) if overlay.path.contains(site) => {
                    "changed wall: the path runs through the puzzle's wall"
                }
                (false, true) => "changed wall: the puzzle has a wall",
                (true, false) => "changed wall: the puzzle has no wall",
                _ if moved_marker == Some(site) => {
                    "moved marker: the puzzle does not have this one"
                }
                _ if overlay.symbols.contains(site)
                    && !puzzle.overlay.symbols.contains(site)
                    && !puzzle.maze().is_end(site) =>
                {
                    "changed cell: the puzzle has no such symbol"
                }
                _ => continue,
            };
            return fault(self.span(answer, site), format!("{change} at {}", given.describe(site)));
        }
        Ok(())
    }

    fn moved_marker_in(&self, puzzle: &Model) -> Option<Site> {
        let Places::Read { ends: [starts, goals], .. } = &self.places else {
            return self.moved_marker;
        };
        let moved_start = starts.iter().find(|&&start| !puzzle.maze().is_start(start));
        moved_start.or(goals.iter().find(|&&goal| !puzzle.maze().is_goal(goal))).copied()
    }

    /// The steps and the length of the drawn path, if it is a whole route.
    pub fn follow(&self, puzzle: &Model, answer: &str) -> Result<(usize, f64), Fault> {
        self.same_walls(puzzle, answer)?;
        let maze = puzzle.maze();
        if let Some(level) = maze.level() {
            return self.follow_in_level(puzzle, level, answer);
        }
        let (site, what) = match follow_drawn_path(maze, &self.overlay) {
            Followed::Whole { steps } => return Ok((steps, steps as f64)),
            Followed::MissesStart => {
                (maze.starts[0], "gap in the path: it does not cover the entrance")
            }
            Followed::BreaksOff(site) => (site, "gap in the path: it breaks off"),
            Followed::Branches(site) => {
                (site, "branch in the path: a cell is drawn off the way to the exit")
            }
        };
        fault(self.span(answer, site), format!("{what} at {}", maze.grid.describe(site)))
    }

    /// A drawing does not show the order of its stops, so it stands for the best route along it.
    fn follow_in_level(
        &self,
        puzzle: &Model,
        level: &Level,
        answer: &str,
    ) -> Result<(usize, f64), Fault> {
        let maze = puzzle.maze();
        if let Some(drawn) = level::route_along(maze, level, &self.overlay) {
            return Ok((drawn.steps, drawn.length()));
        }
        let missed =
            level::staleness(maze, level, &self.overlay).map_or(maze.starts[0], Staleness::site);
        let message = format!(
            "gap in the path: it does not finish the level, at {}",
            maze.grid.describe(missed)
        );
        fault(self.span(answer, missed), message)
    }

    /// A path of letters may go back and forth over the right cells.
    pub fn check_letters(&self, puzzle: &Model, answer: &str) -> Result<(), Fault> {
        let Places::Read { layout, part, .. } = &self.places else { return Ok(()) };
        match crate::lint::stale_path::find(
            part.of(answer),
            &**layout,
            &puzzle.solution,
            &self.overlay,
        ) {
            Some((_, span)) => fault(span.within(*part), "the path leaves the shortest way here"),
            None => Ok(()),
        }
    }
}
