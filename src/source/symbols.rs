//! What some characters mean wherever they stand: blanks, separators and the usual markers.

use super::Hints;
use crate::text::{self, tally};

pub const NO_BREAK_SPACE: char = '\u{a0}';
/// It follows a character that is to be shown as an emoji, and is part of that cell.
pub const AS_EMOJI: char = '\u{fe0f}';
pub const START_MARKERS: [char; 4] = ['S', 'A', 'P', '^'];
pub const GOAL_MARKERS: [char; 4] = ['E', 'G', 'B', 'F'];

const SAMPLED_BYTES: usize = 64;
const SAMPLED_ROWS: usize = 7;

pub fn is_space(symbol: char) -> bool {
    symbol == ' ' || symbol == NO_BREAK_SPACE
}

/// What may stand between separated cells. The quotes and line ends are those of a list literal.
pub fn is_separator(symbol: char) -> bool {
    const SET: u64 = 1 << b' '
        | 1 << b'\t'
        | 1 << b'\n'
        | 1 << b'\r'
        | 1 << b','
        | 1 << b';'
        | 1 << b'\''
        | 1 << b'"';
    // A set, since a branch on a maze's symbols cannot be predicted.
    (SET.unbounded_shr(symbol.into()) & 1 != 0) | (symbol == NO_BREAK_SPACE)
}

/// What stands between the separators of a line.
pub fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|field| !field.is_empty())
}

/// The start of a row, without the blanks around it. Judging rows by samples takes the same short
/// time whatever the size of the maze.
pub fn sample(row: &str) -> &str {
    let row = row.trim();
    &row[..text::boundary_from(row, SAMPLED_BYTES)]
}

/// A few rows, spread evenly, with the first and the last among them.
pub fn spread<T>(rows: &[T]) -> impl Iterator<Item = &T> + Clone {
    let taken = rows.len().min(SAMPLED_ROWS);
    (0..taken).map(move |index| &rows[index * (rows.len() - 1) / (taken - 1).max(1)])
}

/// A number below 128 that symbols share where they draw the same thing, as all box-drawing
/// characters do. Sets of symbols are then sets of bits.
pub(super) fn class_of(symbol: char) -> u8 {
    match symbol {
        '|' => b'-',
        'x' => b'X',
        '0' => b'1',
        ' '..='~' => symbol as u8,
        '─'..='╿' => 0,
        '▀'..='▐' | '▒'..='▟' | '■' | '⬛' => 1,
        _ => 2 + (u32::from(symbol) % 29) as u8,
    }
}

/// Whether a run of letters is a word: unlike a stretch of maze, it seldom repeats a letter.
pub(super) fn is_word(letters: &str) -> bool {
    let classes = letters.chars().fold(0_u128, |classes, letter| classes | 1 << class_of(letter));
    let different = classes.count_ones() as usize;
    // An `x` is often the wall, and the two ends may stand side by side against it.
    let is_wall_with_markers = || {
        let mut others = letters.chars().filter(|&letter| class_of(letter) != b'X');
        others.clone().count() == 2 && others.all(is_usual_marker)
    };
    different >= 3 && 2 * different > letters.chars().count() && !is_wall_with_markers()
}

pub fn is_usual_marker(symbol: char) -> bool {
    let capital = symbol.to_ascii_uppercase();
    START_MARKERS.contains(&capital) || GOAL_MARKERS.contains(&capital)
}

/// Which ends a stretch of text marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marked {
    pub start: bool,
    pub goal: bool,
}

impl Marked {
    /// Among 0 and 1, `P` is a path and never a marker.
    pub fn find(text: &str, among_bits: bool, hints: &Hints) -> Self {
        let is_named = |symbol: char| [hints.start, hints.goal].contains(&Some(symbol));
        let is_marker = |symbol: char| is_usual_marker(symbol) || is_named(symbol);
        // The letters of a word that was typed into a row mark nothing.
        let is_typed_word = |letters: &&str| {
            letters.chars().filter(char::is_ascii_lowercase).count() >= 3
                && letters.chars().any(|letter| {
                    !is_marker(letter) && !"xX".contains(letter) && !hints.symbols.contains(letter)
                })
        };
        let mut marked = Self::default();
        for symbol in (text.lines().filter(|line| tally(line).any(|(symbol, _)| is_marker(symbol))))
            .flat_map(|line| {
                line.split(|symbol: char| !symbol.is_ascii_alphabetic() && !is_marker(symbol))
            })
            .filter(|letters| !is_typed_word(letters))
            .flat_map(str::chars)
        {
            let capital = symbol.to_ascii_uppercase();
            marked.start |= match hints.start {
                Some(start) => symbol == start,
                None => START_MARKERS.contains(&capital) && !(among_bits && capital == 'P'),
            };
            marked.goal |=
                hints.goal.map_or(GOAL_MARKERS.contains(&capital), |goal| symbol == goal);
        }
        marked
    }

    pub fn both(self) -> bool {
        self.start && self.goal
    }

    pub fn any(self) -> bool {
        self.start || self.goal
    }

    pub fn union(self, other: Self) -> Self {
        Self { start: self.start || other.start, goal: self.goal || other.goal }
    }
}
