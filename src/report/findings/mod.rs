//! The findings that need a search, each in a file with its fix. Those that the text alone shows
//! come from its reader.

mod ambiguous_path;
mod open_border;
mod sealed_region;
mod several_openings;
mod stale_path;
mod unreachable_exit;

pub use unreachable_exit::check_listed;

use crate::dialect::{Layout, Rules};
use crate::finding::Findings;
use crate::grid::Cell;
use crate::search::Outcome;
use crate::text::Span;

pub struct Subject<'a> {
    pub text: &'a str,
    pub layout: &'a Layout,
    pub outcome: &'a Outcome,
    pub rules: Rules,
    pub is_unfinished: bool,
    pub flawed_rows: Vec<usize>,
}

pub fn check_drawn(subject: &Subject, findings: &mut Findings) {
    if subject.rules.one_way && subject.layout.rows.len() > 1 {
        several_openings::check(subject, findings);
        open_border::check(subject, findings);
    }
    // The route is then a guess, and whatever is wrong with it may only follow from the error.
    if findings.refuses() {
        return;
    }
    unreachable_exit::check(subject, findings);
    stale_path::check(subject, findings);
    if subject.rules.one_way && !subject.is_unfinished {
        ambiguous_path::check(subject, findings);
        sealed_region::check(subject, findings);
    }
}

/// Said of a last row that has the full width and yet does not close the maze.
const HOW_TO_FINISH: &str =
    "if the maze is not finished, close it with a row of walls that has one gap";

impl Subject<'_> {
    fn span(&self, cell: Cell) -> Span {
        self.layout.span(self.text, cell)
    }

    fn span_of_run(&self, cells: &[Cell]) -> Span {
        self.layout.span_of_first_run(self.text, cells)
    }

    fn is_flawed(&self, row: usize) -> bool {
        self.flawed_rows.binary_search(&row).is_ok()
    }
}
