//! A start or a goal, as settings give it.

use std::str::FromStr;

use crate::model::Place;

/// A start or a goal, given by a user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Symbol(char),
    At(Place),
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

impl std::fmt::Display for End {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Symbol(symbol) => write!(f, "{symbol}"),
            Self::At(place) => {
                let (row, column) = place.numbered();
                write!(f, "{row},{column}")
            }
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
