//! Text with no maze in mind: spans, edits, lines, encodings and wording.
//!
//! Everything beneath the command line and the server counts in bytes of UTF-8.

mod characters;
mod encoding;
mod locate;
mod skim;
mod splice;
mod tally;
mod word_cells;
mod wording;

pub use characters::{AS_EMOJI, NO_BREAK_SPACE, decode_escape, fields, is_separator, is_space};
pub use encoding::{UNDECODED, apply_edits_to_bytes, decode};
pub use locate::{Locator, Unit};
pub use skim::Skim;
pub use splice::Splice;
pub use tally::tally;
pub use word_cells::{WORD_SYMBOLS, could_be_a_word, word_symbol};
pub use wording::{
    capitalised, counted, describe_char, is_invisible, name_and_answer, printable, quoted,
    without_answer,
};

pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// A range of bytes in a document, its end exclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn empty(at: usize) -> Self {
        Self::new(at, at)
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn len(self) -> usize {
        self.end() - self.start()
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub fn of(self, text: &str) -> &str {
        &text[self.start()..self.end()]
    }

    /// The smallest span that holds both.
    pub fn cover(self, other: Span) -> Span {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    /// This span of `part`, as a span of the whole text.
    pub fn within(self, part: Span) -> Span {
        Self { start: part.start + self.start, end: part.start + self.end }
    }

    /// Whether the two overlap or meet, as a cursor meets the characters on both its sides.
    pub fn touches(self, other: Span) -> bool {
        self.start <= other.end && other.start <= self.end
    }

    pub fn trimmed(self, text: &str) -> Span {
        let kept = self.of(text).trim_start();
        let start = self.end() - kept.len();
        Self::new(start, start + kept.trim_end().len())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Edit {
    pub fn new(span: Span, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }
}

/// The part of `text` in `span` after `edits`, which are in order, apart, and inside it.
pub fn apply_edits(text: &str, span: Span, edits: impl IntoIterator<Item = Edit>) -> String {
    let mut result = String::with_capacity(span.len());
    let mut copied = span.start();
    for edit in edits {
        result.push_str(&text[copied..edit.span.start()]);
        result.push_str(&edit.text);
        copied = edit.span.end();
    }
    result.push_str(&text[copied..span.end()]);
    result
}

/// Each line without its terminator, which is LF, CRLF or CR. A byte order mark is skipped.
pub fn lines(text: &str) -> impl Iterator<Item = Span> {
    lines_from(text, content_start(text))
}

pub fn lines_from(text: &str, mut start: usize) -> impl Iterator<Item = Span> + Clone {
    std::iter::from_fn(move || {
        (start < text.len()).then(|| {
            let line = Span::new(start, line_end(text, start));
            start = next_line_start(text, line.end());
            line
        })
    })
}

pub fn content_start(text: &str) -> usize {
    if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len_utf8() } else { 0 }
}

/// The first character boundary from `at` on, or the end of the text.
pub fn boundary_from(text: &str, at: usize) -> usize {
    (at..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len())
}

pub fn line_start(text: &str, at: usize) -> usize {
    memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..at]).map_or(0, |found| found + 1)
}

pub fn line_end(text: &str, at: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &text.as_bytes()[at..]).map_or(text.len(), |found| at + found)
}

/// The offset after the terminator at `line_end`.
pub fn next_line_start(text: &str, line_end: usize) -> usize {
    let terminator = if text.as_bytes()[line_end..].starts_with(b"\r\n") { 2 } else { 1 };
    (line_end + terminator).min(text.len())
}

pub fn first_line(text: &str) -> Span {
    lines(text).next().unwrap_or_default()
}

/// The line end that the text's first line has.
pub fn line_terminator(text: &str) -> &str {
    let end = line_end(text, 0);
    if end == text.len() { "\n" } else { &text[end..next_line_start(text, end)] }
}
