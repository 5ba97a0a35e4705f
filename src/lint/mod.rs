//! The findings that need a search, each in a file with its fix. Those that the text alone shows
//! come from its reader.

mod ambiguous_path;
pub mod ambiguous_reading;
mod can_get_stuck;
mod lone_tile;
mod open_border;
mod path_symbol_taken;
mod sealed_region;
mod several_openings;
pub mod stale_path;
pub mod stale_title;
mod unreachable_exit;
mod unreachable_item;

use crate::dialect::{Layout, Rules};
use crate::finding::Findings;
use crate::model::{Overlay, Site};
use crate::solve::{Solution, Staleness};
use crate::text::Span;

/// The maze that is being checked.
pub struct Subject<'a> {
    pub text: &'a str,
    pub title: Option<Span>,
    pub layout: &'a dyn Layout,
    pub overlay: &'a Overlay,
    pub solution: &'a Solution,
    pub staleness: Option<(Staleness, Span)>,
    pub path_symbol_taken_at: Option<Site>,
    pub rules: Rules,
    /// Its text has an error that makes the route a guess.
    pub is_invalid: bool,
    pub is_unfinished: bool,
    pub flawed_rows: Vec<usize>,
}

pub fn check(subject: &Subject, findings: &mut Findings) {
    if subject.rules.promises_one_path && subject.solution.maze.grid.shape.rows > 1 {
        several_openings::check(subject, findings);
        open_border::check(subject, findings);
    }
    // Whatever is wrong with a guessed route may only follow from the error in the text.
    if subject.is_invalid {
        return;
    }
    let level = subject.solution.maze.level();
    match level.zip(subject.solution.level_reach.as_ref()) {
        Some((level, reach)) => {
            unreachable_item::check(subject, level, reach, findings);
            lone_tile::check(subject, level, findings);
            if let Some(outlook) = &subject.solution.outlook {
                can_get_stuck::check(subject, level, outlook, findings);
            }
        }
        None => unreachable_exit::check(subject, findings),
    }
    stale_path::check(subject, findings);
    stale_title::check(subject, findings);
    path_symbol_taken::check(subject, findings);
    if subject.rules.promises_one_path && !subject.is_unfinished && level.is_none() {
        ambiguous_path::check(subject, findings);
        sealed_region::check(subject, findings);
    }
}

/// Said of a last row that has the full width and yet does not close the maze.
const HOW_TO_FINISH: &str =
    "if the maze is not finished, close it with a row of walls that has one gap";

impl Subject<'_> {
    fn span(&self, site: Site) -> Span {
        self.layout.span(self.text, site)
    }

    fn span_of_run(&self, sites: &[Site]) -> Span {
        self.layout.span_of_first_run(self.text, sites)
    }

    fn is_flawed(&self, row: usize) -> bool {
        self.flawed_rows.binary_search(&row).is_ok()
    }
}
