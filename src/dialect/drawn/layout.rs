//! Where each cell stands in the text, so that no feature asks for the dialect.

use crate::dialect::split::{Slots, Spacing};
use crate::dialect::symbols::is_separator;
use crate::grid::{Cell, Place, Shape, runs};
use crate::text::Span;

#[derive(Clone, Debug)]
pub struct Layout {
    pub shape: Shape,
    pub rows: Vec<Span>,
    pub(in crate::dialect) spacing: Spacing,
    pub palette: Palette,
}

/// The symbols that edits write: the maze's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub wall: char,
    pub floor: char,
    pub path: char,
}

/// A cell that has text.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub cell: Cell,
    pub span: Span,
}

impl Layout {
    /// The cells of a row from left to right. A short row has fewer than the maze.
    pub fn slots<'t>(&self, text: &'t str, row: usize) -> impl Iterator<Item = Slot> + use<'t> {
        (self.shape.row_range(row).zip(self.raw_slots(text, row)))
            .map(|(index, (span, _))| Slot { cell: Cell::from_index(index), span })
    }

    /// Empty, at the end of the row, for a cell that a short row lacks.
    pub fn span(&self, text: &str, cell: Cell) -> Span {
        let Place { row, column } = self.shape.place(cell);
        let slot = self.raw_slots(text, row).nth(column);
        slot.map_or(Span::empty(self.rows[row].end()), |(span, _)| span)
    }

    /// From `first` to `last`, in one row.
    pub fn span_of_run(&self, text: &str, first: Cell, last: Cell) -> Span {
        self.span(text, first).cover(self.span(text, last))
    }

    /// The span of the cells that follow each other from the first of `cells` on.
    pub fn span_of_first_run(&self, text: &str, cells: &[Cell]) -> Span {
        let run = runs(cells).next().unwrap_or_default();
        (run.first().zip(run.last()))
            .map_or(self.rows[0], |(&first, &last)| self.span_of_run(text, first, last))
    }

    /// Turns a value for each cell of a row into one for each byte, from the start of its text.
    /// What parts two cells gets their value where they agree, and else `between`.
    pub fn spread_over_bytes<T: Copy + PartialEq>(
        &self,
        text: &str,
        row: usize,
        mut values: Vec<T>,
        between: T,
    ) -> Vec<T> {
        let whole = self.rows[row];
        if self.spacing == Spacing::Packed && whole.of(text).is_ascii() {
            values.truncate(whole.len());
            return values;
        }
        let mut bytes = Vec::with_capacity(whole.len());
        for ((span, _), value) in self.raw_slots(text, row).zip(values) {
            let parting = if bytes.last() == Some(&value) { value } else { between };
            bytes.resize(span.start() - whole.start(), parting);
            bytes.resize(span.end() - whole.start(), value);
        }
        bytes
    }

    /// The rows whose text meets `span`.
    pub fn rows_touching(&self, span: Span) -> std::ops::Range<usize> {
        self.rows.partition_point(|row| row.end() < span.start())
            ..self.rows.partition_point(|row| row.start() <= span.end())
    }

    /// The cell at `offset`, or the next in its row where that is a separator.
    pub fn slot_from(&self, text: &str, offset: usize) -> Option<Slot> {
        let row = self.rows_touching(Span::empty(offset)).next_back()?;
        self.slots(text, row).find(|slot| slot.span.end() > offset)
    }

    /// The text of a row from its first cell to its last.
    pub fn cells_of_row(&self, text: &str, row: usize) -> Span {
        let whole = self.rows[row];
        match self.spacing {
            Spacing::Separated | Spacing::Quoted => {
                let content = whole.of(text);
                let is_padding =
                    |symbol: char| is_separator(symbol) && !matches!(symbol, '\'' | '"');
                let start = whole.end() - content.trim_start_matches(is_padding).len();
                Span::new(start, start + content.trim_matches(is_padding).len())
            }
            _ => {
                let last = self
                    .shape
                    .columns
                    .checked_sub(1)
                    .and_then(|last| self.raw_slots(text, row).nth(last));
                last.map_or(whole, |(last, _)| Span::new(whole.start(), last.end()))
            }
        }
    }

    /// What stands between two cells, as the first rows have it.
    pub fn separator<'t>(&self, text: &'t str) -> &'t str {
        let between = |row: usize| {
            let mut slots = self.raw_slots(text, row);
            Some(&text[slots.next()?.0.end()..slots.next()?.0.start()])
        };
        (0..self.rows.len().min(3)).find_map(between).unwrap_or_default()
    }

    /// Whether this character, typed over a cell, would take the cell away.
    pub fn is_skipped(&self, symbol: char) -> bool {
        symbol.is_control() || (self.spacing == Spacing::Separated && is_separator(symbol))
    }

    pub(in crate::dialect) fn raw_slots<'t>(&self, text: &'t str, row: usize) -> Slots<'t> {
        self.spacing.slots(text, self.rows[row])
    }
}
