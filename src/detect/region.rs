//! A part of a text that may hold a maze, with what stands round it.

use crate::model::{Place, Size};
use crate::options::Language;
use crate::text::Span;

#[derive(Clone, Debug, Default)]
pub struct Region {
    /// From its first line of numbers or its first row, to its last row.
    pub span: Span,
    pub title: Option<Span>,
    /// Without the indentation that they share, and without words beside them. A list of numbers has none.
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
    /// Present where it stands in a program.
    pub literal: Option<Literal>,
    /// The rows stand under the header of a Moving AI map.
    pub has_map_header: bool,
    /// What follows `maze:` in a settings line above it.
    pub settings: Option<Span>,
}

#[derive(Clone, Copy, Debug)]
pub struct StatedSize {
    pub span: Span,
    pub size: Size,
}

/// How a maze is written as a literal of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal {
    pub form: Form,
    pub language: Language,
    /// Where the line on which it opens begins.
    pub opening_line: usize,
    /// The start and the goal that stand beside it in an object.
    pub ends: [Option<Place>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Lists of numbers, or of names such as `true`.
    Numbers,
    /// Lists of characters in quotes.
    Characters,
    /// Text in which a backslash is a cell like any other.
    RawText,
    /// Text in which a backslash begins an escape.
    Text,
}

impl Region {
    /// At least one row, with nothing round them.
    pub fn of_rows(rows: Vec<Span>) -> Self {
        Self { span: rows[0].cover(rows[rows.len() - 1]), rows, ..Self::default() }
    }
}
