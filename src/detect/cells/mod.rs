//! Cuts a row into cells, and works out how the rows of a maze are spaced.

mod slots;

use std::collections::BTreeSet;

pub use slots::{Slots, repetitions};

use super::literal::Form;
use super::region::Region;
use super::words::spread;
use crate::text::{self, AS_EMOJI, Span, fields, is_separator, is_space, tally};

/// More than a sample, since the first blank cell of a cave may lie far inside it.
const BYTES_TO_SHOW_SPACING: usize = 256;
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
    /// Every two characters are a cell, as in `##  ##`.
    Doubled,
    /// Each cell is one character in quotes, as in a list literal. It may be a space.
    Quoted,
    /// Each cell is a word or a character with its quotes, and comments may stand between them.
    Listed,
    /// Every character or escape of a program's string is a cell.
    Escaped,
    /// Thin walls and rooms take turns: a wall is one character, and a room is this many.
    Ruled(usize),
}

/// The number of cells in a row, counted with and without the blanks at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Width {
    /// The cells up to the last one that is not blank.
    pub filled: usize,
    /// All cells, with the blanks at the end. Those may be floor, or just padding.
    pub available: usize,
}

impl Width {
    /// Measures a row with `count`, which gives the number of cells in a piece of it.
    pub(super) fn counting(row: &str, count: impl Fn(&str) -> usize) -> Self {
        let filled_text = row.trim_end();
        let filled = count(filled_text);
        let available = if filled_text.len() == row.len() { filled } else { count(row) };
        Self { filled, available }
    }

    pub fn fits(self, columns: usize) -> bool {
        (self.filled..=self.available).contains(&columns)
    }
}

/// The width of most rows, and the first row's on a tie.
pub fn common_width(widths: &[Width]) -> usize {
    let fitting = |columns: usize| widths.iter().filter(|width| width.fits(columns)).count();
    let first = widths.first().map_or(0, |width| width.filled);
    if fitting(first) == widths.len() {
        return first;
    }
    // Rows of one length have that width, if any of them fills it.
    let longest = widths.iter().map(|width| width.filled).max().unwrap_or(0);
    if widths.iter().all(|width| width.available == longest) {
        return longest;
    }
    let mut sorted = Vec::from_iter(widths.iter().map(|width| width.filled));
    sorted.sort_unstable();
    let commonest =
        sorted.chunk_by(|a, b| a == b).max_by_key(|same| same.len()).map_or(first, |same| same[0]);
    if fitting(commonest) > fitting(first) { commonest } else { first }
}

impl Spacing {
    pub(super) fn of(text: &str, region: &Region) -> Self {
        let rows = || region.rows.iter().map(|row| row.of(text));
        let sampled = spread(&region.rows).map(|row| row.of(text));
        let is_long = |field: &str| field.chars().nth(1).is_some();
        let is_irregular = region.literal.as_ref().is_some_and(|literal| literal.is_irregular);
        match region.literal.as_ref().map(|literal| literal.form) {
            Some(Form::Numbers | Form::Characters) if is_irregular => Self::Listed,
            Some(Form::Characters) => Self::Quoted,
            Some(Form::Text) if is_irregular || rows().any(|row| row.contains('\\')) => {
                Self::Escaped
            }
            Some(Form::Numbers) if rows().flat_map(fields).any(is_long) => Self::Words,
            Some(Form::Numbers) => Self::Separated,
            _ if region.has_named_words || has_words_for_cells(sampled.clone()) => Self::Words,
            _ => match by_separators(sampled) {
                Self::Packed
                    if region.rows.len() > 2 && !region.has_map_header && is_doubled(rows()) =>
                {
                    Self::Doubled
                }
                spacing => spacing,
            },
        }
    }

    /// Whether a cell may be written as a word, an escape or a quoted character, and not just as
    /// one character.
    pub fn has_spellings(self) -> bool {
        matches!(self, Self::Words | Self::Escaped | Self::Quoted | Self::Listed)
    }

    pub fn slots(self, text: &str, row: Span) -> Slots<'_> {
        Slots::new(text, row, self)
    }

    /// The first character of each cell.
    pub fn symbols(self, row: &str) -> impl Iterator<Item = char> {
        self.slots(row, Span::new(0, row.len())).map(|(_, symbol)| symbol)
    }

    /// The symbol of the last cell that is not blank.
    pub fn last_symbol(self, row: &str) -> Option<char> {
        match self {
            Self::Packed => row.trim_end().trim_end_matches(AS_EMOJI).chars().next_back(),
            Self::Separated => {
                row.chars().rfind(|&symbol| !is_separator(symbol) && symbol != AS_EMOJI)
            }
            _ => self.symbols(row.trim_end()).last(),
        }
    }

    /// The symbols of a row with their counts, in any order. A symbol may come more than once.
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

/// Whether the rows are a table in which one of these words is a field.
pub(super) fn has_one_of<'w>(
    text: &str,
    rows: &[Span],
    words: impl Iterator<Item = &'w str>,
) -> bool {
    let words = Vec::from_iter(words);
    if words.is_empty() {
        return false;
    }
    let widths = Vec::from_iter(spread(rows).map(|row| fields(row.of(text)).count()));
    let is_a_table = widths.first().is_some_and(|&first| {
        first >= 3 && 2 * widths.iter().filter(|&&width| width == first).count() > widths.len()
    });
    // Between the spaces of a drawing, a run of walls may look like a word.
    let is_a_cell = |field: &str| field.chars().nth(1).is_none() || text::could_be_a_word(field);
    let cells = || rows.iter().flat_map(|row| fields(row.of(text)));
    is_a_table
        && cells().any(|cell| words.contains(&cell))
        && 10 * cells().filter(|cell| !is_a_cell(cell)).count() < cells().count()
}

/// Whether these rows have one number of fields, of a few kinds, and several are longer than a character.
fn has_words_for_cells<'a>(rows: impl Iterator<Item = &'a str>) -> bool {
    let (mut kinds, mut counts, mut rows_with_words) = (BTreeSet::new(), BTreeSet::new(), 0);
    for row in rows {
        let is_word = |field: &str| {
            field.len() <= 12
                && field.contains(char::is_alphanumeric)
                && field.chars().any(|symbol| !field.starts_with(symbol))
        };
        let cells = || fields(row).take(32);
        let is_drawing = |field: &str| field.chars().nth(1).is_some() && !is_word(field);
        if !row.contains(is_separator)
            || (cells().any(is_drawing) && !row.contains([',', ';', '\t']))
        {
            return false;
        }
        // Among 0 and 1, a lone `1.` or `01` is a typo, and no sign of words.
        let is_typo = |field: &str| {
            field.starts_with(['0', '1'])
                && cells().filter(|cell| !matches!(*cell, "0" | "1")).count() == 1
        };
        rows_with_words += usize::from(cells().any(|field| is_word(field) && !is_typo(field)));
        kinds.extend(cells());
        counts.insert(cells().count());
    }
    rows_with_words >= 2 && kinds.len() <= 6 && counts.len() == 1 && counts.first() >= Some(&3)
}

/// The spacing of rows with one character for each cell.
fn by_separators<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Spacing {
    let rows =
        rows.map(str::trim).map(|row| &row[..text::boundary_from(row, BYTES_TO_SHOW_SPACING)]);
    if rows.clone().all(|row| row.starts_with(QUOTES) && row.chars().nth(2) == row.chars().next()) {
        return Spacing::Quoted;
    }
    let (mut cells, mut joined, mut joined_rows, mut misplaced, mut blank_cells) = (0, 0, 0, 0, 0);
    let (mut has_separators, mut punctuation) = (false, 0);
    for row in rows.clone() {
        let (mut was_cell, joined_before) = (false, joined);
        for (column, symbol) in row.chars().filter(|&symbol| symbol != AS_EMOJI).enumerate() {
            let (is_cell, is_blank) = (!is_separator(symbol), is_space(symbol));
            let (is_punctuation, is_even) = (!is_cell & !is_blank, column % 2 == 0);
            cells += usize::from(is_cell);
            joined += usize::from(is_cell & was_cell);
            misplaced += usize::from((is_even & is_punctuation) | (!is_even & is_cell));
            blank_cells += usize::from(is_even & is_blank);
            has_separators |= !is_cell;
            punctuation += usize::from(is_punctuation);
            was_cell = is_cell;
        }
        joined_rows += usize::from(joined > joined_before);
    }
    if !has_separators || 4 * joined > cells {
        return Spacing::Packed;
    }
    let count =
        |symbols: &[char]| rows.clone().map(|row| row.matches(symbols).count()).sum::<usize>();
    let (zeros, ones, floor) = (count(&['0']), count(&['1']), count(&['.', '_', '0']));
    // One comma or tab among several rows is a typo.
    let has_punctuation = punctuation > usize::from(rows.clone().count() > 2);
    let is_in_step = 4 * misplaced <= cells;
    if 2 * (zeros + ones) > cells
        && (blank_cells == 0 || zeros.min(ones) > 0 || has_punctuation || !is_in_step)
    {
        Spacing::Separated
    } else if (joined_rows > 1 && !has_punctuation && floor <= 2)
        || (count(&['|']) > 1 && count(&['-', '_']) > 1)
    {
        // Corridors that run down a narrow maze look spaced, but its borders do not.
        Spacing::Packed
    } else if blank_cells > 0 && is_in_step && (floor == 0 || 4 * blank_cells > cells) {
        Spacing::Alternate
    } else if has_punctuation
        || floor + count(&['+', 'P']) > 0
        || (joined + blank_cells == 0 && cells >= 12)
    {
        Spacing::Separated
    } else {
        Spacing::Packed
    }
}

/// Whether every row is pairs of one symbol, or of a marker and floor, and most rows begin with the wall.
/// A labyrinth's `*` and the digits are never doubled, since their dialects have one symbol for each cell.
fn is_doubled<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> bool {
    let first_row = rows.clone().next().unwrap_or_default();
    let Some(wall) = first_row.chars().find(|&symbol| !is_space(symbol)) else { return false };
    let is_paired = |row: &str| {
        let mut symbols = row.chars();
        std::iter::from_fn(|| Some([symbols.next()?, symbols.next().unwrap_or(' ')])).all(
            |[one, other]| {
                one == other
                    || ((one.is_alphabetic() || other.is_alphabetic())
                        && one != wall
                        && other != wall)
            },
        )
    };
    // Whole rows of one symbol are pairs by chance, and so are a few markers with a dot beside them.
    let has_wall_and_floor = |row: &str| {
        let mut pairs = row.chars().zip(row.chars().skip(1)).step_by(2);
        row.contains(wall)
            && pairs.any(|(one, other)| one != wall && (one == other || other == ' '))
    };
    !"*._".contains(wall)
        && !wall.is_ascii_digit()
        && rows.clone().all(is_paired)
        && rows.clone().any(has_wall_and_floor)
        && 3 * rows.clone().filter(|row| row.starts_with(wall)).count() > 2 * rows.count()
}
