//! Walks along a row, cell by cell.

use super::{QUOTES, Spacing};
use crate::text::{AS_EMOJI, Span, decode_escape, is_separator, word_symbol};

/// A row that repeats one cell more often than this is not evaluated.
const MOST_REPETITIONS: usize = 1000;

/// Each cell of a row, with its span and its first character.
#[derive(Clone)]
pub struct Slots<'t> {
    rest: &'t str,
    offset: usize,
    spacing: Spacing,
    column: usize,
    /// The symbol of a repeated cell, and how often it is still to come.
    repeated: (char, usize),
}

impl<'t> Slots<'t> {
    pub(super) fn new(text: &'t str, row: Span, spacing: Spacing) -> Self {
        Self { rest: row.of(text), offset: row.start(), spacing, column: 0, repeated: (' ', 0) }
    }

    /// The next cell of a row that may be code like `"#" * 7`. A repetition is empty, at the end of the row.
    fn next_in_code(&mut self) -> Option<(Span, char)> {
        if let (symbol, remaining @ 1..) = self.repeated {
            self.repeated.1 = remaining - 1;
            return Some((Span::empty(self.offset), symbol));
        }
        let (span, symbol) = if self.spacing == Spacing::Listed {
            self.skip_bytes(self.rest.len() - from_next_cell(self.rest).len());
            let (symbol, length) = listed_cell(self.rest)?;
            self.skip_bytes(length);
            (Span::new(self.offset - length, self.offset), symbol)
        } else {
            self.next_plain()?
        };
        if let Some(count) = repetitions(self.rest) {
            self.repeated = (symbol, count - 1);
            self.skip_bytes(self.rest.len());
        }
        Some((span, symbol))
    }

    #[inline]
    fn next_plain(&mut self) -> Option<(Span, char)> {
        match self.spacing {
            Spacing::Separated | Spacing::Words => {
                self.skip_bytes(self.rest.len() - self.rest.trim_start_matches(is_separator).len());
            }
            Spacing::Quoted => {
                for _ in 0..if self.column == 0 { 1 } else { 2 } {
                    self.skip_bytes(self.rest.find(QUOTES)? + 1);
                }
            }
            Spacing::Alternate if self.column > 0 && self.rest.starts_with(is_separator) => {
                self.take_char();
            }
            _ => {}
        }
        let (start, from_start) = (self.offset, self.rest);
        let mut symbol = self.take_char()?;
        if self.spacing == Spacing::Words {
            self.skip_bytes(self.rest.find(is_separator).unwrap_or(self.rest.len()));
            symbol = word_symbol(&from_start[..self.offset - start]);
        } else if symbol == '\\'
            && matches!(self.spacing, Spacing::Escaped | Spacing::Quoted)
            && let Some((meant, length)) = decode_escape(self.rest)
            && !(self.spacing == Spacing::Quoted
                && length == 1
                && !self.rest[1..].starts_with(QUOTES))
        {
            self.skip_bytes(length);
            symbol = meant;
        } else if !symbol.is_ascii() && self.rest.starts_with(AS_EMOJI) {
            self.take_char();
        }
        if self.spacing == Spacing::Doubled {
            symbol = self.take_char().filter(|second| second.is_alphabetic()).unwrap_or(symbol);
        } else if let (Spacing::Ruled(room_width), 1) = (self.spacing, self.column % 2) {
            for _ in 1..room_width {
                self.take_char();
            }
        }
        self.column += 1;
        Some((Span::new(start, self.offset), symbol))
    }

    fn skip_bytes(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
        self.offset += bytes;
    }

    fn take_char(&mut self) -> Option<char> {
        let symbol = self.rest.chars().next()?;
        self.skip_bytes(symbol.len_utf8());
        Some(symbol)
    }
}

impl Iterator for Slots<'_> {
    type Item = (Span, char);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match self.spacing {
            Spacing::Listed | Spacing::Escaped => self.next_in_code(),
            _ => self.next_plain(),
        }
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        if self.spacing == Spacing::Packed && self.rest.get(..skipped).is_some_and(str::is_ascii) {
            self.skip_bytes(skipped);
        } else {
            for _ in 0..skipped {
                self.next()?;
            }
        }
        self.next()
    }
}

/// Reads a repetition in code, such as `" * 7`, `] * 7` or `".repeat(7)`, from the text that
/// follows a cell. It gives how often the cell occurs.
pub fn repetitions(rest: &str) -> Option<usize> {
    let rest = rest.strip_prefix(['"', '\'', ']'])?.trim_start();
    let count =
        rest.strip_prefix('*').or_else(|| rest.strip_prefix(".repeat(")?.strip_suffix(')'))?;
    count.trim().parse().ok().filter(|count| (1..=MOST_REPETITIONS).contains(count))
}

/// What remains of a list from its next cell on, past commas, blanks and comments.
fn from_next_cell(mut rest: &str) -> &str {
    loop {
        rest = rest
            .trim_start_matches(|symbol: char| symbol.is_whitespace() || ",\\".contains(symbol));
        let closing = match rest.as_bytes() {
            [b'#', ..] | [b'/', b'/', ..] => "\n",
            [b'/', b'*', ..] => "*/",
            _ => return rest,
        };
        rest = rest[1..].split_once(closing).map_or("", |(_, after)| after);
    }
}

/// The symbol and the length of the word or the quoted character that `rest` begins with.
fn listed_cell(rest: &str) -> Option<(char, usize)> {
    let first = rest.chars().next()?.len_utf8();
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || "_.".contains(symbol);
    let word = if rest.starts_with(QUOTES) {
        0
    } else {
        rest.len() - rest[first..].trim_start_matches(is_in_word).len()
    };
    let Some(inside) = rest[word..].strip_prefix(QUOTES) else {
        return Some((word_symbol(&rest[..word]), word));
    };
    let (symbol, length) = match inside.strip_prefix('\\').and_then(decode_escape) {
        Some((meant, length)) => (meant, length + 1),
        None => inside.chars().next().map(|symbol| (symbol, symbol.len_utf8()))?,
    };
    Some((symbol, word + 1 + length + usize::from(inside[length..].starts_with(QUOTES))))
}
