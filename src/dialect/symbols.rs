//! What a character usually means in a maze.

use super::Options;
use crate::text::tally;

pub const NO_BREAK_SPACE: char = '\u{a0}';
pub const START_MARKERS: [char; 4] = ['S', 'A', 'P', '^'];
pub const GOAL_MARKERS: [char; 4] = ['E', 'G', 'B', 'F'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Separator,
    /// With the symbol that stands for its kind.
    Wall(char),
    One,
    Zero,
    Floor,
    /// A path or a post, which says nothing of the dialect.
    Neutral,
    /// A piece of a thin wall.
    Bar,
    Marker,
    Foreign,
}

pub fn classify(symbol: char, options: &Options) -> Class {
    match symbol {
        '1' => Class::One,
        '0' => Class::Zero,
        ' ' => Class::Separator,
        _ if options.is_wall(symbol) => Class::Wall('#'),
        _ if options.is_floor(symbol) => Class::Floor,
        _ if options.is_marker(symbol) => Class::Marker,
        _ if is_separator(symbol) => Class::Separator,
        '.' | '_' => Class::Floor,
        '+' | 'P' => Class::Neutral,
        '-' | '|' => Class::Bar,
        _ if is_start_marker(symbol) || is_goal_marker(symbol) => Class::Marker,
        _ => wall_kind(symbol).map_or(Class::Foreign, Class::Wall),
    }
}

/// The symbol that stands for all walls of this kind: every box-drawing character is one kind.
pub fn wall_kind(symbol: char) -> Option<char> {
    match symbol {
        '#' | '*' | '%' => Some(symbol),
        'X' | 'x' => Some('X'),
        '─'..='╿' => Some('─'),
        '▀'..='▐' | '▒'..='▟' | '■' | '⬛' => Some('█'),
        _ => None,
    }
}

pub fn is_space(symbol: char) -> bool {
    symbol == ' ' || symbol == NO_BREAK_SPACE
}

/// What may stand between separated cells. The quotes are those of a list literal.
pub fn is_separator(symbol: char) -> bool {
    const SET: u64 = 1 << b' ' | 1 << b'\t' | 1 << b',' | 1 << b';' | 1 << b'\'' | 1 << b'"';
    // A set, since a branch on a maze's symbols cannot be predicted.
    (SET.unbounded_shr(symbol.into()) & 1 != 0) | (symbol == NO_BREAK_SPACE)
}

pub fn is_start_marker(symbol: char) -> bool {
    START_MARKERS.contains(&symbol.to_ascii_uppercase())
}

pub fn is_goal_marker(symbol: char) -> bool {
    GOAL_MARKERS.contains(&symbol.to_ascii_uppercase())
}

/// Whether all of it comes before the letters in ASCII. The loop is vectorised.
pub fn is_symbols_only(text: &str) -> bool {
    text.bytes().fold(0, u8::max) < b'A'
}

/// Which ends a stretch of text marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marked {
    pub start: bool,
    pub goal: bool,
}

impl Marked {
    /// Among 0 and 1, `P` is a path and never a marker.
    pub fn find(text: &str, among_bits: bool, options: &Options) -> Self {
        let mut marked = Self::default();
        if !options.names_markers() && is_symbols_only(text) {
            return marked;
        }
        // The letters of a word that was typed into a row mark nothing.
        let is_word = |letters: &&str| {
            letters.chars().any(|letter| classify(letter, options) == Class::Foreign)
                && letters.chars().filter(char::is_ascii_lowercase).count() >= 3
        };
        let may_mark = |symbol: char| {
            symbol.is_ascii_alphabetic() || symbol == '^' || options.is_marker(symbol)
        };
        let is_marker = |(symbol, _): (char, usize)| {
            is_start_marker(symbol) || is_goal_marker(symbol) || options.is_marker(symbol)
        };
        for symbol in (text.lines().filter(|line| tally(line).any(is_marker)))
            .flat_map(|line| line.split(|symbol| !may_mark(symbol)))
            .filter(|letters| !is_word(letters))
            .flat_map(str::chars)
        {
            marked.start |= match options.start_symbol() {
                Some(start) => symbol == start,
                None => {
                    is_start_marker(symbol) && !(among_bits && symbol.eq_ignore_ascii_case(&'P'))
                }
            };
            marked.goal |=
                options.goal_symbol().map_or(is_goal_marker(symbol), |goal| symbol == goal);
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
