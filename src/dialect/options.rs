//! What a user may settle when the text alone does not.

use std::str::FromStr;

use super::Dialect;
use crate::finding::{Code, Severities};
use crate::grid::{Place, Size};

/// How to read a text. By default everything is inferred.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(crate) dialect: Option<Dialect>,
    pub(crate) wall: Option<String>,
    pub(crate) floor: Option<String>,
    pub(crate) start: Option<End>,
    pub(crate) goal: Option<End>,
    pub(crate) largest: Option<Size>,
    pub(crate) severities: Severities,
    /// The file's name ends in `.in`, which breaks a tie in favour of demolition.
    pub(crate) named_as_input: bool,
    /// These stand in for settings that could not be read, so every reading is a guess.
    pub(crate) are_in_doubt: bool,
}

/// A start or a goal, given by a user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Symbol(char),
    At(Place),
}

impl Options {
    /// Takes all that `other` sets, and keeps the rest.
    pub(crate) fn override_with(&mut self, other: &Options) {
        let other = other.clone();
        self.dialect = other.dialect.or(self.dialect);
        self.wall = other.wall.or(self.wall.take());
        self.floor = other.floor.or(self.floor.take());
        self.start = other.start.or(self.start);
        self.goal = other.goal.or(self.goal);
        self.largest = other.largest.or(self.largest);
        self.severities.extend(other.severities);
    }

    pub(crate) fn set_file_name(&mut self, name: &str) {
        self.named_as_input =
            name.rsplit_once('.').is_some_and(|(_, end)| end.eq_ignore_ascii_case("in"));
    }

    pub(crate) fn reports(&self, code: Code) -> bool {
        self.severities.get(&code) != Some(&None)
    }

    /// Says which symbol has two meanings, if one has.
    pub(crate) fn conflict(&self) -> Option<String> {
        let roles = [
            ("wall", self.wall.clone()),
            ("floor", self.floor.clone()),
            ("start", self.start_symbol().map(String::from)),
            ("goal", self.goal_symbol().map(String::from)),
        ];
        let given: Vec<(&str, String)> =
            roles.into_iter().filter_map(|(role, symbols)| Some((role, symbols?))).collect();
        given.iter().enumerate().find_map(|(index, (role, symbols))| {
            given[index + 1..].iter().find_map(|(other_role, others)| {
                let shared = crate::text::describe_char(
                    symbols.chars().find(|&symbol| others.contains(symbol))?,
                );
                Some(format!("{shared} is given as both {role} and {other_role}"))
            })
        })
    }

    pub(super) fn is_wall(&self, symbol: char) -> bool {
        self.wall.as_ref().is_some_and(|symbols| symbols.contains(symbol))
    }

    pub(super) fn is_floor(&self, symbol: char) -> bool {
        self.floor.as_ref().is_some_and(|symbols| symbols.contains(symbol))
    }

    pub(super) fn start_symbol(&self) -> Option<char> {
        self.start.and_then(End::symbol)
    }

    pub(super) fn goal_symbol(&self) -> Option<char> {
        self.goal.and_then(End::symbol)
    }

    pub(super) fn is_marker(&self, symbol: char) -> bool {
        [self.start_symbol(), self.goal_symbol()].contains(&Some(symbol))
    }

    pub(super) fn names_markers(&self) -> bool {
        self.start_symbol().is_some() || self.goal_symbol().is_some()
    }

    pub(super) fn names_symbols(&self) -> bool {
        self.wall.is_some() || self.floor.is_some() || self.names_markers()
    }

    /// Whether the symbols that are named, if any, are just this wall and this floor.
    pub(super) fn agrees_with(&self, wall: &str, floor: &str) -> bool {
        !self.names_markers()
            && self.wall.as_ref().is_none_or(|named| named == wall)
            && self.floor.as_ref().is_none_or(|named| named == floor)
    }
}

impl End {
    pub fn symbol(self) -> Option<char> {
        match self {
            Self::Symbol(symbol) => Some(symbol),
            Self::At(_) => None,
        }
    }

    pub fn place(self) -> Option<Place> {
        match self {
            Self::At(place) => Some(place),
            Self::Symbol(_) => None,
        }
    }
}

impl FromStr for End {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Ok(symbol) = text.parse() {
            return Ok(Self::Symbol(symbol));
        }
        let from_one =
            |number: &str| number.trim().parse::<u32>().ok()?.checked_sub(1).map(|at| at as usize);
        text.split_once(',')
            .and_then(|(row, column)| {
                Some(Place { row: from_one(row)?, column: from_one(column)? })
            })
            .map(Self::At)
            .ok_or("give one symbol, or ROW,COLUMN counted from 1")
    }
}
