//! A part of a text that may hold a maze, with what stands round it.

use std::sync::Arc;

use super::literal::Literal;
use crate::model::Size;
use crate::text::Span;

#[derive(Clone, Debug, Default)]
pub struct Region {
    /// From its first line of numbers or its first row, to its last row.
    pub span: Span,
    pub title: Option<Span>,
    /// The span of each row, without the indentation that all share and without labels beside it. A
    /// demolition problem has no rows.
    pub rows: Vec<Span>,
    /// The lines of numbers above the rows that could be a size.
    pub stated_sizes: Vec<StatedSize>,
    /// All the numbers on the lines directly above and below the rows.
    pub numbers: Vec<usize>,
    /// The offsets of the cells that words such as `START-->` point at: the start's, and the goal's.
    pub labelled_ends: [Option<usize>; 2],
    /// Each run of blank lines between rows, with its line ends.
    pub blanks: Vec<Span>,
    /// Each row is the inside of a list or a string.
    pub is_literal: bool,
    /// What the program says about the maze, if it stands in a program.
    pub literal: Option<Arc<Literal>>,
    /// The rows stand under the header of a Moving AI map.
    pub has_map_header: bool,
    /// What follows `maze:` in a settings line above it.
    pub settings: Option<Span>,
    /// The last settings line before this maze, if it has none of its own. The tiles that the line
    /// names still apply.
    pub earlier_settings: Option<Span>,
    /// A setting names one of its cells by a word or a long number.
    pub has_named_words: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct StatedSize {
    pub span: Span,
    pub size: Size,
}

impl Region {
    /// A region of just these rows, with no title or settings. There must be at least one row.
    pub fn of_rows(rows: Vec<Span>) -> Self {
        Self { span: rows[0].cover(rows[rows.len() - 1]), rows, ..Self::default() }
    }

    /// The same region in another text, where `moved` says what has become of each span.
    pub fn moved(&self, moved: impl Fn(Span) -> Span) -> Self {
        let move_size = |stated: &StatedSize| StatedSize { span: moved(stated.span), ..*stated };
        Self {
            span: moved(self.span),
            title: self.title.map(&moved),
            rows: self.rows.iter().copied().map(&moved).collect(),
            stated_sizes: self.stated_sizes.iter().map(move_size).collect(),
            numbers: self.numbers.clone(),
            labelled_ends: self.labelled_ends.map(|end| Some(moved(Span::empty(end?)).start())),
            blanks: self.blanks.iter().copied().map(&moved).collect(),
            literal: self.literal.as_ref().map(|literal| Arc::new(literal.moved(&moved))),
            settings: self.settings.map(&moved),
            earlier_settings: self.earlier_settings.map(&moved),
            ..*self
        }
    }
}
