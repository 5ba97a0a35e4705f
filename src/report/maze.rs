//! One maze with its outcome and its findings.

use super::{findings, memo};
use crate::dialect::{self, Body, Dialect, Layout, Likeness, Listing, Maze, Options, Tiling};
use crate::finding::{Code, Finding};
use crate::grid::{Cell, Shape, Size};
use crate::search::{CostOutcome, Outcome, Scope};
use crate::text::Span;
use std::sync::Arc;

#[derive(Debug)]
pub struct MazeReport {
    pub dialect: Dialect,
    pub span: Span,
    pub title: Option<Span>,
    pub likeness: Likeness,
    pub findings: Vec<Finding>,
    /// What is solved is then only a guess: it may be shown, but no answer or edit rests on it.
    pub is_refused: bool,
    pub solved: Solved,
}

#[derive(Debug)]
pub enum Solved {
    Drawn(DrawnReport),
    Listed(ListedReport),
    Unread,
}

#[derive(Debug)]
pub struct DrawnReport {
    pub layout: Layout,
    pub outcome: Arc<Outcome>,
    pub(super) tiling: Arc<Tiling>,
}

#[derive(Debug)]
pub struct ListedReport {
    pub listing: Listing,
    pub outcome: Arc<CostOutcome>,
}

impl MazeReport {
    /// Searches the maze, unless its outcome is `known`.
    pub(super) fn new(
        text: &str,
        maze: Maze,
        known: Option<memo::Known>,
        options: &Options,
    ) -> Self {
        let Maze { dialect, span, title, likeness, mut findings, body } = maze;
        let rules = dialect.spec().rules;
        let solved = match body {
            Body::Drawn(dialect::Drawn { puzzle, layout, tiling, is_unfinished, flawed_rows }) => {
                let is_sound = !is_unfinished && !findings.refuses();
                let scope = Scope {
                    unreached_goals: rules.every_goal,
                    sealed_regions: rules.one_way
                        && is_sound
                        && options.reports(Code::SealedRegion),
                };
                let outcome = match known {
                    Some(memo::Known::Drawn(outcome, _)) if outcome.scope == scope => outcome,
                    _ => Arc::new(Outcome::of(puzzle, scope)),
                };
                let subject = findings::Subject {
                    text,
                    layout: &layout,
                    outcome: &outcome,
                    rules,
                    is_unfinished,
                    flawed_rows,
                };
                findings::check_drawn(&subject, &mut findings);
                Solved::Drawn(DrawnReport { layout, outcome, tiling })
            }
            Body::Listed(dialect::Listed { problem, listing }) => {
                let outcome = match known {
                    Some(memo::Known::Listed(outcome)) => outcome,
                    _ => Arc::new(CostOutcome::of(problem)),
                };
                findings::check_listed(&listing, &outcome, &mut findings);
                Solved::Listed(ListedReport { listing, outcome })
            }
            Body::Unread => Solved::Unread,
        };
        let is_refused = findings.refuses() || options.are_in_doubt;
        let mut findings = findings.into_list();
        if is_refused {
            findings.iter_mut().for_each(Finding::keep_text_fixes);
        }
        Self { dialect, span, title, likeness, findings, is_refused, solved }
    }

    pub fn drawn(&self) -> Option<&DrawnReport> {
        if let Solved::Drawn(drawn) = &self.solved { Some(drawn) } else { None }
    }

    pub fn listed(&self) -> Option<&ListedReport> {
        if let Solved::Listed(listed) = &self.solved { Some(listed) } else { None }
    }

    pub fn size(&self) -> Option<Size> {
        match &self.solved {
            Solved::Drawn(drawn) => Some(drawn.outcome.puzzle.grid.size()),
            Solved::Listed(listed) => Some(listed.outcome.problem.grid.size()),
            Solved::Unread => None,
        }
    }

    pub fn shape(&self) -> Option<Shape> {
        match &self.solved {
            Solved::Drawn(drawn) => Some(drawn.layout.shape),
            Solved::Listed(listed) => Some(listed.outcome.problem.grid.shape),
            Solved::Unread => None,
        }
    }

    pub fn is_entrance(&self, cell: Cell) -> bool {
        self.drawn().is_some_and(|drawn| drawn.outcome.puzzle.is_start(cell))
    }

    /// Empty where there is no route. It may be a guess: see [`MazeReport::is_solved`].
    pub fn route(&self) -> &[Cell] {
        match &self.solved {
            Solved::Drawn(drawn) => drawn.outcome.route_cells(),
            Solved::Listed(listed) => listed.outcome.best.as_ref().map_or(&[], |best| &best.route),
            Solved::Unread => &[],
        }
    }

    pub fn is_solved(&self) -> bool {
        !self.is_refused && !self.route().is_empty()
    }

    /// Where a cell stands in the text, if it does.
    pub fn span_of(&self, text: &str, cell: Cell) -> Option<Span> {
        match &self.solved {
            Solved::Drawn(drawn) => Some(drawn.layout.span(text, cell)),
            Solved::Listed(ListedReport { listing, outcome }) => {
                let entry = listing
                    .entry_of(text, outcome.problem.grid.shape, cell)
                    .map(|entry| entry.span());
                entry.or((outcome.problem.target == Some(cell)).then_some(listing.target))
            }
            Solved::Unread => None,
        }
    }

    /// The cell whose text is at `offset`, with that text.
    pub fn cell_at(&self, text: &str, offset: usize) -> Option<(Cell, Span)> {
        match &self.solved {
            Solved::Drawn(drawn) => {
                drawn.layout.slot_from(text, offset).map(|slot| (slot.cell, slot.span))
            }
            Solved::Listed(ListedReport { listing, outcome })
                if listing.target.touches(Span::empty(offset)) =>
            {
                Some((outcome.problem.target?, listing.target))
            }
            Solved::Listed(ListedReport { listing, outcome }) => {
                let entry = listing.entries_touching(text, Span::empty(offset)).next()?;
                Some((entry.cell(outcome.problem.grid.shape)?, entry.span()))
            }
            Solved::Unread => None,
        }
    }
}
