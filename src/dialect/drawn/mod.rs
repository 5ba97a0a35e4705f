//! What the dialects that draw their cells have in common.

pub mod ends;
mod layout;
pub mod openings;
mod paint;
pub mod rows;
mod tiling;

pub use layout::{Layout, Palette, Slot};
pub use tiling::{Earlier, Tiler, Tiling};

use std::sync::Arc;

use super::split::{Block, Family, Spacing};
use super::{Body, Dialect, Likeness, Maze, Options, oversize};
use crate::finding::{Code, Finding, Findings, Severity};
use crate::grid::{Place, Puzzle, Size};
use crate::text::{self, Span};

#[derive(Clone, Copy)]
pub struct Reader {
    pub recognises: fn(&Block, &Options) -> bool,
    pub read: fn(&Block, Option<Earlier>, &Options, &mut Findings) -> Drawn,
}

#[derive(Debug)]
pub struct Drawn {
    pub puzzle: Puzzle,
    pub layout: Layout,
    pub tiling: Arc<Tiling>,
    /// Its last row does not close it, so it is probably still being typed.
    pub is_unfinished: bool,
    /// The rows that have a finding of their own, in order. Others would only follow from it.
    pub flawed_rows: Vec<usize>,
}

impl Drawn {
    pub(super) fn new(puzzle: Puzzle, layout: Layout, tiling: Tiling) -> Self {
        Self {
            puzzle,
            layout,
            tiling: Arc::new(tiling),
            is_unfinished: false,
            flawed_rows: Vec::new(),
        }
    }
}

pub(super) fn read(
    dialect: Dialect,
    reader: Reader,
    block: &Block,
    earlier: Option<Earlier>,
    options: &Options,
) -> Maze {
    crate::cancel::check();
    let mut findings = Findings::new(&options.severities);
    let (body, likeness) =
        if let Some(too_large) = oversize::too_many_cells(block.extent(), block.rows[0]) {
            findings.push(too_large);
            (Body::Unread, Likeness::Plain)
        } else {
            let mut drawn = (reader.read)(block, earlier, options, &mut findings);
            ends::pin(block.text, &mut drawn, options, &mut findings);
            check_blank_rows(block, &mut findings);
            if let Some(largest) = options.largest.or(dialect.spec().rules.largest) {
                check_largest(block, &drawn, dialect, largest, &mut findings);
            }
            let likeness = likeness(block, &drawn, &findings);
            (Body::Drawn(drawn), likeness)
        };
    Maze { dialect, span: block.span, title: block.title, likeness, findings, body }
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
    drawn: &Drawn,
    dialect: Dialect,
    largest: Size,
    findings: &mut Findings,
) {
    let grid = &drawn.puzzle.grid;
    let size = grid.size();
    if size.fits_in(largest) || findings.has(Code::BadSize) {
        return;
    }
    let (first, last) = match size.columns > largest.columns {
        true => {
            (Place { row: 0, column: largest.columns }, Place { row: 0, column: size.columns - 1 })
        }
        false => (
            Place { row: largest.rows, column: 0 },
            Place { row: largest.rows, column: size.columns.saturating_sub(1) },
        ),
    };
    let too_many = grid.cell_of_room(first).zip(grid.cell_of_room(last));
    let too_many = too_many.map(|(first, last)| drawn.layout.span_of_run(block.text, first, last));
    let stated =
        block.stated_sizes.last().filter(|stated| stated.size == size).map(|stated| stated.span);
    let span = stated.or(too_many).unwrap_or(block.rows[0]);
    findings.push(oversize::past_largest(dialect.name(), size, largest, span));
}

fn likeness(block: &Block, drawn: &Drawn, findings: &Findings) -> Likeness {
    let size = drawn.puzzle.grid.size();
    let is_whole = drawn.puzzle.has_both_ends() && !findings.refuses();
    let is_mostly_sound = Size::new(3, 3).fits_in(size)
        && 10 * findings.count(Code::StrayCharacter) as u64 <= size.cells()
        && 2 * findings.count(Code::RaggedRow) <= size.rows;
    if !block.is_sturdy
        || !block.outweighs_prose
        || !(is_mostly_sound || (is_whole && findings.is_empty()))
    {
        return Likeness::Faint;
    }
    let has_fields = |line: Span| line.of(block.text).contains([',', ';', '\t']);
    let is_table = block.family == Family::Bits
        && block.spacing == Spacing::Separated
        && has_fields(block.rows[0])
        && !block.is_list
        && block.stated_sizes.is_empty()
        && block.census.markers == 0
        && drawn.layout.palette.wall == '0';
    match (is_table, block.title.is_some_and(has_fields)) {
        (true, true) => Likeness::Faint,
        (true, false) => Likeness::Table,
        (false, _) => Likeness::Plain,
    }
}

/// The text of a new maze with one symbol a cell.
pub(super) fn write_rows(
    size: Size,
    separator: &str,
    symbol: impl Fn(usize, usize) -> char,
) -> String {
    let mut text = String::with_capacity(size.rows * (size.columns * (1 + separator.len()) + 1));
    for row in 0..size.rows {
        for column in 0..size.columns {
            text.push_str(if column == 0 { "" } else { separator });
            text.push(symbol(row, column));
        }
        text.push('\n');
    }
    text
}
