//! Finds a problem's cells in its text. Millions of them are too many to keep a span for each.

use super::frame::ENTRY;
use super::tokens::{Token, lines_from, tokens};
use crate::grid::{Cell, Demolition, Shape};
use crate::text::Span;

/// A problem, and where its parts stand in the text.
#[derive(Debug)]
pub struct Listed {
    pub problem: Demolition,
    pub listing: Listing,
}

#[derive(Clone, Debug)]
pub struct Listing {
    pub size: Span,
    pub target: Span,
    pub(super) list: Span,
    pub(super) is_by_line: bool,
    /// The offsets of some entries, in order, from which a scan can start.
    pub(super) checkpoints: Vec<usize>,
}

/// A row, a column and a value.
#[derive(Clone, Copy, Debug)]
pub struct Entry(pub [Token; ENTRY]);

/// What stands in a list.
pub(super) enum Item {
    Entry(Entry),
    /// A line with too few or too many tokens.
    Malformed(Span),
}

impl Entry {
    pub fn span(&self) -> Span {
        self.0[0].span.cover(self.0[2].span)
    }

    pub fn cell(&self, shape: Shape) -> Option<Cell> {
        shape.numbered_cell(self.0[0].value?, self.0[1].value?)
    }
}

impl Listing {
    pub fn entries_touching<'t>(
        &self,
        text: &'t str,
        span: Span,
    ) -> impl Iterator<Item = Entry> + use<'t> {
        let before = self.checkpoints.partition_point(|&offset| offset < span.start());
        let from = before.checked_sub(1).map_or(self.list.start(), |at| self.checkpoints[at]);
        self.items_from(text, from)
            .filter_map(|item| if let Item::Entry(entry) = item { Some(entry) } else { None })
            .skip_while(move |entry| entry.span().end() < span.start())
            .take_while(move |entry| entry.span().start() <= span.end())
    }

    pub fn entry_of(&self, text: &str, shape: Shape, cell: Cell) -> Option<Entry> {
        self.entries_touching(text, self.list).find(|entry| entry.cell(shape) == Some(cell))
    }

    pub(super) fn items_from<'t>(
        &self,
        text: &'t str,
        offset: usize,
    ) -> impl Iterator<Item = Item> + use<'t> {
        let (text, is_by_line) = (&text[..self.list.end()], self.is_by_line);
        let mut stream = tokens(text, Span::new(offset, text.len()));
        let mut lines = lines_from(text, offset);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                if is_by_line {
                    let line = lines.next()?;
                    if line.tokens != ENTRY {
                        return Some(Item::Malformed(line.span.trimmed(text)));
                    }
                    stream = tokens(text, line.span);
                }
                Some(Item::Entry(Entry([stream.next()?, stream.next()?, stream.next()?])))
            },
        )
    }
}
