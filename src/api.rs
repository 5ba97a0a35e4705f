//! The public library: a thin view of the engine. What is published here is kept in every later
//! release, so it stays small.

use std::fmt;
use std::sync::Arc;

use crate::dialect::{self, FreshReader, Parsed};
use crate::finding::{self, Severity};
use crate::ide::{Analysis, MazeAnalysis};
use crate::model::{self, Place, Route};
use crate::options::{Dialect, Options};
use crate::solve;
use crate::text::{Locator, Unit};

/// Reads the mazes in `text`, in order. There is at least one.
///
/// # Errors
///
/// The text is no maze in any dialect, or is past the size limits.
pub fn read(text: &str, options: &Options) -> Result<Vec<Maze>, Finding> {
    let mut mazes = Vec::new();
    match dialect::read_each(text, options, &mut FreshReader(text), |parsed| {
        mazes.push(Maze::new(text, parsed))
    }) {
        Ok(()) => Ok(mazes),
        Err(refusal) => Err(Finding::locate(&refusal, &mut Locator::new(text, Unit::Char))),
    }
}

/// All that `maze check` says of `text`, in the order of the text.
pub fn check(text: &str, options: &Options) -> Vec<Finding> {
    let analysis = Analysis::new(text.to_owned(), options);
    let mut locator = Locator::new(text, Unit::Char);
    analysis.findings().map(|finding| Finding::locate(finding, &mut locator)).collect()
}

impl Options {
    /// Reads every maze in this dialect, whatever it looks like.
    #[must_use]
    pub fn with_dialect(self, dialect: Dialect) -> Self {
        Self { dialect: Some(dialect), ..self }
    }

    /// Takes these symbols, and no others, as walls.
    #[must_use]
    pub fn with_wall(self, symbols: &str) -> Self {
        Self { wall: Some(symbols.to_owned()), ..self }
    }
}

/// One maze, read and not yet solved.
#[derive(Debug)]
pub struct Maze {
    dialect: Dialect,
    model: Option<Arc<model::Maze>>,
    is_invalid: bool,
    is_guess: bool,
}

impl Maze {
    fn new(text: &str, parsed: Parsed) -> Self {
        let (dialect, is_guess) = (parsed.dialect, parsed.inferred.is_some());
        // Only a search shows whether an unknown symbol or a second marker changes the answer.
        if !parsed.rivals.is_empty()
            || parsed.body.as_ref().is_some_and(|body| !body.unknown_cells.is_empty())
        {
            let maze = MazeAnalysis::solved_afresh(text, parsed);
            let model = maze.model().map(|model| model.solution.maze.clone());
            return Self { dialect, model, is_invalid: maze.is_invalid, is_guess };
        }
        let is_invalid = parsed.findings.doubt_the_reading();
        Self { dialect, model: parsed.body.map(|body| Arc::new(body.maze)), is_invalid, is_guess }
    }

    /// The dialect that it was read in.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// Whether its symbols or ends are not the usual ones. [`check`] says how they were read.
    pub fn is_guess(&self) -> bool {
        self.is_guess
    }

    /// Its rows and columns, unless it is too large or too broken to have any.
    pub fn size(&self) -> Option<(usize, usize)> {
        let size = self.model.as_ref()?.grid.size();
        Some((size.rows, size.columns))
    }

    /// Finds a shortest path, or the cheapest one in a demolition problem.
    ///
    /// # Errors
    ///
    /// There is no route, or the text has errors or leaves a question open.
    pub fn solve(&self) -> Result<Solution, Unsolved> {
        let (Some(maze), false) = (&self.model, self.is_invalid) else {
            return Err(Unsolved::Unreadable);
        };
        let why_not =
            || if solve::is_undecided(maze) { Unsolved::NotProven } else { Unsolved::NoRoute };
        Ok(Solution { route: solve::best_route(maze).ok_or_else(why_not)?, maze: maze.clone() })
    }
}

/// A best way through a maze.
#[derive(Clone, Debug)]
pub struct Solution {
    maze: Arc<model::Maze>,
    route: Route,
}

impl Solution {
    /// The number of moves, one fewer than the cells on the path.
    pub fn steps(&self) -> usize {
        self.route.steps
    }

    /// The row and column of each cell from the entrance to the exit, counted from 1.
    pub fn path(&self) -> impl Iterator<Item = (usize, usize)> {
        self.maze.grid.places_along(&self.route.sites).map(Place::numbered)
    }

    /// Whether no other path is as short. `None` for a demolition problem.
    pub fn is_unique(&self) -> Option<bool> {
        self.route.is_unique()
    }

    /// The total cost of the walls that a demolition problem's path goes through.
    pub fn cost(&self) -> Option<u64> {
        self.route.cost
    }
}

/// Why a maze has no [`Solution`]. [`check`] tells more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolved {
    /// No path leads from an entrance to an exit.
    #[error("the maze has no route")]
    NoRoute,
    /// The text has an error, such as a ragged row, or does not settle the wall and the ends.
    #[error("the maze has errors in its text")]
    Unreadable,
    /// It is a level with too many states to tell whether it has a route.
    #[error("it is not proven that the level has a route")]
    NotProven,
}

/// Something wrong with a maze, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Such as `ragged-row`.
    pub code: &'static str,
    /// How much it matters.
    pub severity: Severity,
    /// Says what is wrong and what to do, in words that may change.
    pub message: String,
    /// The line and the character at which it begins, counted from 1.
    pub start: (usize, usize),
    /// The line and the character after its end.
    pub end: (usize, usize),
}

impl Finding {
    pub(crate) fn locate(finding: &finding::Finding, locator: &mut Locator) -> Self {
        let [start, end] = [finding.span.start(), finding.span.end()].map(|offset| {
            let location = locator.locate(offset);
            (location.line + 1, location.column + 1)
        });
        Self {
            code: finding.code.name(),
            severity: finding.severity,
            message: finding.message.clone(),
            start,
            end,
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column) = self.start;
        write!(f, "{line}:{column}: {}[{}]: {}", self.severity.name(), self.code, self.message)
    }
}

impl std::error::Error for Finding {}
