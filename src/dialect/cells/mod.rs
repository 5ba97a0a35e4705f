//! The reader that the dialects with rows of cells share.

mod alignment;
mod cell_grid;
pub mod ends;
mod layout;
pub mod legend;
pub mod openings;
mod paint;
mod print;
pub mod rows;
pub mod ruled;
mod typing;

pub use cell_grid::{CellGrid, RowFormat};
pub use layout::CellLayout;
pub use legend::{Legend, Palette, Role};

use super::{Body, Parsed, level, oversize};
use crate::detect::Profile;
use crate::finding::{Code, Finding, Findings, Severity};
use crate::model::{Maze, Place, Site, Size};
use crate::options::{Dialect, Options};
use crate::text::{self, Span};

/// Reads a region with `read_body`, and adds the checks that every drawn maze gets.
pub fn parse(
    dialect: Dialect,
    profile: &Profile,
    options: &Options,
    read_body: impl FnOnce(&mut Findings) -> Body,
) -> Parsed {
    let mut parsed = Parsed::new(dialect, profile.span, profile.title);
    let findings = &mut parsed.findings;
    if let Some(too_large) = oversize::of_rows(profile) {
        findings.push(too_large);
        return parsed;
    }
    let mut body = read_body(findings);
    ends::pin(profile, &mut body, options, findings);
    level::make_level(profile, options, &mut body, findings);
    check_blank_rows(profile, findings);
    if let Some(largest) = options.largest.or(dialect.rules().largest) {
        check_largest(profile, &body, dialect, largest, findings);
    }
    parsed.body = Some(body);
    parsed
}

pub fn sites_needed(profile: &Profile) -> Vec<u64> {
    vec![oversize::cells_to_build(profile)]
}

fn check_blank_rows(profile: &Profile, findings: &mut Findings) {
    let message = if profile.count('0') > 0 {
        "blank line inside a maze; remove it, or put a title or size line here to part two mazes"
    } else {
        "blank line inside a maze; remove it"
    };
    for &blank in &profile.blanks {
        findings.push_with(Code::BlankRow, Severity::Warning, || {
            let line = Span::new(blank.start(), text::line_end(profile.text, blank.start()));
            Finding::warning(Code::BlankRow, line, message).with_edit(
                "Remove the blank line",
                blank,
                "",
            )
        });
    }
}

fn check_largest(
    profile: &Profile,
    body: &Body,
    dialect: Dialect,
    largest: Size,
    findings: &mut Findings,
) {
    let grid = &body.maze.grid;
    let size = grid.size();
    if size.fits_in(largest) || findings.has(Code::BadSize) {
        return;
    }
    // The finding points at the stated size, or else at the first cells that are too many.
    let (row, column) =
        if size.columns > largest.columns { (0, largest.columns) } else { (largest.rows, 0) };
    let span_at =
        |column: usize| body.layout.span_of(profile.text, grid.cell_at(Place { row, column })?);
    let span = match (
        profile.stated_sizes.last(),
        span_at(column),
        span_at(size.columns.saturating_sub(1)),
    ) {
        (Some(stated), ..) if stated.size == size => stated.span,
        (_, Some(first), Some(last)) => first.cover(last),
        _ => profile.rows[0],
    };
    findings.push(oversize::past_largest(dialect.name(), size, largest, span));
}

/// The text of a maze with one symbol for each site.
pub fn write_rows(maze: &Maze, separator: &str, symbol: impl Fn(Site) -> char) -> String {
    let shape = maze.grid.shape;
    let mut text = String::with_capacity(shape.rows * (shape.columns * (1 + separator.len()) + 1));
    for row in 0..shape.rows {
        for (column, site) in shape.row_sites(row).enumerate() {
            text.push_str(if column == 0 { "" } else { separator });
            text.push(symbol(site));
        }
        text.push('\n');
    }
    text
}
