//! The reader that the dialects with rows of cells share.

mod alignment;
mod census;
pub mod ends;
mod layout;
pub mod legend;
pub mod openings;
mod paint;
mod print;
pub mod rows;
pub mod ruled;
mod sheet;
mod spacing;
mod typing;

pub use census::{Census, Family};
pub use layout::CellLayout;
pub use legend::{Legend, Palette, Role};
pub use sheet::{RowFormat, Sheet};
pub use spacing::{Slots, Spacing, Width, word_symbol};

use super::{Block, Body, Dialect, Likeness, Options, Parsed, oversize, tiles};
use crate::finding::{Code, Finding, Findings, Severity};
use crate::model::{Maze, Place, Site, Size};
use crate::text::{self, Span};

/// Reads a block with `read_body`, and adds the checks that every drawn maze gets.
pub fn parse(
    dialect: Dialect,
    block: &Block,
    options: &Options,
    read_body: impl FnOnce(&mut Findings) -> Body,
) -> Parsed {
    let mut parsed = Parsed::new(dialect, block.span, block.title);
    let findings = &mut parsed.findings;
    if let Some(too_large) = oversize::too_many_cells(block.extent(), block.rows[0]) {
        findings.push(too_large);
        return parsed;
    }
    let mut body = read_body(findings);
    ends::pin(block, &mut body, options, findings);
    tiles::make_level(block, options, &mut body, findings);
    check_blank_rows(block, findings);
    if let Some(largest) = options.largest.or(dialect.rules().largest) {
        check_largest(block, &body, dialect, largest, findings);
    }
    parsed.likeness = likeness(block, &body, findings);
    parsed.body = Some(body);
    parsed
}

pub fn cells_needed(block: &Block) -> u64 {
    oversize::cells_to_allocate(block.extent())
}

fn check_blank_rows(block: &Block, findings: &mut Findings) {
    let message = match block.family {
        Family::Bits => {
            "blank line inside a maze; remove it, or put a title or size line here to part two mazes"
        }
        _ => "blank line inside a maze; remove it",
    };
    for &blank in &block.blanks {
        findings.push_with(Code::BlankRow, Severity::Warning, || {
            let line = Span::new(blank.start(), text::line_end(block.text, blank.start()));
            Finding::warning(Code::BlankRow, line, message).with_edit(
                "Remove the blank line",
                blank,
                "",
            )
        });
    }
}

fn check_largest(
    block: &Block,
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
        |column: usize| body.layout.span_of(block.text, grid.cell_at(Place { row, column })?);
    let span =
        match (block.stated_sizes.last(), span_at(column), span_at(size.columns.saturating_sub(1)))
        {
            (Some(stated), ..) if stated.size == size => stated.span,
            (_, Some(first), Some(last)) => first.cover(last),
            _ => block.rows[0],
        };
    findings.push(oversize::past_largest(dialect.name(), size, largest, span));
}

fn likeness(block: &Block, body: &Body, findings: &Findings) -> Likeness {
    let size = body.maze.grid.size();
    let is_flawless = body.maze.has_both_ends() && findings.is_empty();
    let is_mostly_sound = Size::new(3, 3).fits_in(size)
        && 10 * findings.count(Code::StrayCharacter) as u64 <= size.cells()
        && 2 * findings.count(Code::RaggedRow) <= size.rows;
    if !block.is_sturdy() || !(is_mostly_sound || is_flawless) {
        return Likeness::Faint;
    }
    Likeness::Plain
}

/// Lowers the likeness of bare 0 and 1 in fields, which may as well be a spreadsheet's data.
pub fn likeness_as_a_table(block: &Block) -> Likeness {
    let has_fields = |line: Span| line.of(block.text).contains([',', ';', '\t']);
    let is_table = block.spacing == Spacing::Separated
        && has_fields(block.rows[0])
        && !block.is_literal
        && block.stated_sizes.is_empty()
        && block.census.markers == 0;
    match (is_table, block.title.is_some_and(has_fields)) {
        (true, true) => Likeness::Faint,
        (true, false) => Likeness::Table,
        (false, _) => Likeness::Plain,
    }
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
