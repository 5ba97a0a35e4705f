//! Where the cells of a row stand in its text.

use std::collections::BTreeSet;

use super::{Census, Family};
use crate::source::{AS_EMOJI, decode_escape, fields, is_separator, is_space};
use crate::text::{Span, tally};

const QUOTES: [char; 2] = ['\'', '"'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// Every character is a cell.
    Packed,
    /// Every character but a separator is a cell.
    Separated,
    /// Every run of characters between separators is a cell, as `-1` and `wall` are.
    Words,
    /// Every other character is a cell, so a space can be one.
    Alternate,
    /// Each cell is one character in quotes, as in a list literal. It may be a space.
    Quoted,
    /// Every character or escape of a program's string is a cell.
    Escaped,
    /// One character, then this many, in turn: thin walls and the rooms between them.
    Ruled(usize),
}

/// The cells in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Width {
    /// Up to the last that is not blank.
    pub filled: usize,
    /// With the blanks after it, which may be open cells or mere padding.
    pub available: usize,
}

impl Width {
    /// `count` gives the cells in a piece of the row.
    pub fn counting(row: &str, count: impl Fn(&str) -> usize) -> Self {
        let filled_text = row.trim_end();
        let filled = count(filled_text);
        let available = if filled_text.len() == row.len() { filled } else { count(row) };
        Self { filled, available }
    }

    pub fn fits(self, columns: usize) -> bool {
        (self.filled..=self.available).contains(&columns)
    }
}

impl Spacing {
    /// Whether these rows have one number of fields, of a few kinds, and several are longer than a character.
    pub fn has_words<'a>(rows: impl Iterator<Item = &'a str>) -> bool {
        let (mut kinds, mut counts, mut rows_with_words) = (BTreeSet::new(), BTreeSet::new(), 0);
        for row in rows {
            let is_word = |field: &str| {
                field.len() <= 12
                    && field.contains(char::is_alphanumeric)
                    && field.chars().any(|symbol| !field.starts_with(symbol))
            };
            let cells = || fields(row).take(32);
            if !row.contains(is_separator)
                || cells().any(|field| {
                    field.chars().count() > 1 && !is_word(field) && !row.contains([',', ';', '\t'])
                })
            {
                return false;
            }
            // Among 0 and 1, a lone `1.` or `01` is a slip of the finger, and no sign of words.
            let is_bit = |field: &str| field == "0" || field == "1";
            let is_slip = |field: &str| {
                field.starts_with(['0', '1']) && cells().filter(|other| !is_bit(other)).count() == 1
            };
            rows_with_words += usize::from(cells().any(|field| is_word(field) && !is_slip(field)));
            kinds.extend(cells());
            counts.insert(cells().count());
        }
        rows_with_words >= 2 && kinds.len() <= 6 && counts.len() == 1 && counts.first() >= Some(&3)
    }

    pub fn infer<'a>(rows: impl Iterator<Item = &'a str>, census: &Census) -> Self {
        let (mut cells, mut joined, mut misplaced, mut blank_cells) = (0, 0, 0, 0);
        let mut joined_rows = 0;
        let (mut has_punctuation, mut is_quoted) = (false, true);
        for row in rows {
            is_quoted &= row.starts_with(QUOTES) && row.chars().nth(2) == row.chars().next();
            let (mut was_cell, joined_before) = (false, joined);
            for (column, symbol) in row.chars().filter(|&symbol| symbol != AS_EMOJI).enumerate() {
                let (is_cell, is_blank) = (!is_separator(symbol), is_space(symbol));
                let (is_punctuation, is_even) = (!is_cell & !is_blank, column % 2 == 0);
                cells += usize::from(is_cell);
                joined += usize::from(is_cell & was_cell);
                misplaced += usize::from((is_even & is_punctuation) | (!is_even & is_cell));
                blank_cells += usize::from(is_even & is_blank);
                has_punctuation |= is_punctuation;
                was_cell = is_cell;
            }
            joined_rows += usize::from(joined > joined_before);
        }
        let is_every_other_a_cell = joined == 0 && blank_cells == 0 && cells >= 12;
        let has_visible_floor =
            census.floor + census.zeros + census.neutral > 0 || is_every_other_a_cell;
        if is_quoted {
            Self::Quoted
        } else if census.separators == 0 || 4 * joined > cells {
            Self::Packed
        } else if census.family() == Family::Bits
            && (blank_cells == 0
                || census.ones.min(census.zeros) > 0
                || has_punctuation
                || 4 * misplaced > cells)
        {
            Self::Separated
        } else if joined_rows > 1 && !has_punctuation && census.floor + census.zeros <= 2 {
            // Corridors that run down a narrow maze look spaced, but its borders do not.
            Self::Packed
        } else if (census.floor + census.zeros == 0 || 4 * blank_cells > cells)
            && blank_cells > 0
            && 4 * misplaced <= cells
        {
            Self::Alternate
        } else if has_visible_floor || has_punctuation {
            Self::Separated
        } else {
            Self::Packed
        }
    }

    /// Whether a cell may be written otherwise than as its symbol.
    pub fn has_spellings(self) -> bool {
        matches!(self, Self::Words | Self::Escaped | Self::Quoted)
    }

    pub fn slots(self, text: &str, row: Span) -> Slots<'_> {
        Slots { rest: row.of(text), offset: row.start(), spacing: self, column: 0 }
    }

    /// The first character of each cell.
    pub fn symbols(self, row: &str) -> impl Iterator<Item = char> {
        self.slots(row, Span::new(0, row.len())).map(|(_, symbol)| symbol)
    }

    /// Those symbols with their counts, in any order. A symbol may come more than once.
    pub fn tally(self, row: &str) -> impl Iterator<Item = (char, usize)> {
        let goes_by_place = !matches!(self, Self::Packed | Self::Separated);
        let (by_place, by_symbol) = if goes_by_place { (row, "") } else { ("", row) };
        (tally(by_symbol).filter(move |&(symbol, _)| {
            symbol != AS_EMOJI && (self == Self::Packed || !is_separator(symbol))
        }))
        .chain(self.symbols(by_place).map(|symbol| (symbol, 1)))
    }

    pub fn width(self, row: &str) -> Width {
        Width::counting(row, |row| match self {
            Self::Packed if row.is_ascii() => row.len(),
            Self::Packed => row.chars().filter(|&symbol| symbol != AS_EMOJI).count(),
            _ => self.tally(row).map(|(_, count)| count).sum(),
        })
    }
}

/// The symbol that stands for a word in a legend. `1.` and `1.0` are `1`. Any other word of several
/// characters gets one from a private area of Unicode, by its hash.
pub fn word_symbol(word: &str) -> char {
    const PRIVATE_AREA: u32 = 0x10_0000;
    let short = word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word);
    short.parse().or(word.parse()).unwrap_or_else(|_| {
        let hash = short.bytes().fold(0_u32, |hash, byte| (hash * 131 + u32::from(byte)) % 65_521);
        char::from_u32(PRIVATE_AREA + hash).unwrap_or(char::MAX)
    })
}

/// Each cell of a row, with its span and its first character.
#[derive(Clone)]
pub struct Slots<'t> {
    rest: &'t str,
    offset: usize,
    spacing: Spacing,
    column: usize,
}

impl Slots<'_> {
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
        if let (Spacing::Ruled(room_width), 1) = (self.spacing, self.column % 2) {
            for _ in 1..room_width {
                self.take_char();
            }
        }
        self.column += 1;
        Some((Span::new(start, self.offset), symbol))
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
