//! What a character usually means in a maze.

use super::Options;
use crate::source::{is_separator, is_usual_marker};
use crate::text::UNDECODED;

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
        ' ' | UNDECODED => Class::Separator,
        _ if options.is_wall(symbol) => Class::Wall('#'),
        _ if options.is_floor(symbol) || options.is_tile(symbol) => Class::Floor,
        _ if options.is_marker(symbol) => Class::Marker,
        _ if is_separator(symbol) => Class::Separator,
        _ if options.path == Some(symbol) && wall_kind(symbol).is_none() => Class::Neutral,
        '.' | '_' => Class::Floor,
        '+' | 'P' => Class::Neutral,
        '-' | '|' => Class::Bar,
        _ if is_usual_marker(symbol) => Class::Marker,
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
