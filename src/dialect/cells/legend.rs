//! What each symbol of a maze means.

use std::collections::BTreeMap;

use crate::options::Options;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    /// Plain floor, the only thing that a path is written on.
    Floor,
    Path,
    Start,
    Goal,
    /// Open, with a symbol that stays, such as a coin or a marker that is not in use.
    Tile,
    /// It is read as a tile, and reported.
    Unknown,
}

/// The symbols that edits write: the maze's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub wall: char,
    pub floor: char,
    pub path: char,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Legend {
    ascii: [Role; 128],
    others: BTreeMap<char, Role>,
    pub palette: Palette,
    /// In a maze whose cells are words, the word for each symbol of a tile or an end.
    pub words: BTreeMap<char, String>,
}

impl Legend {
    /// A legend that knows no symbol yet, not even those of its palette.
    pub fn empty(palette: Palette) -> Self {
        Self {
            ascii: [Role::Unknown; 128],
            others: BTreeMap::new(),
            palette,
            words: BTreeMap::new(),
        }
    }

    /// The legend of a dialect with fixed symbols. The settings may add tiles, and another symbol for the path.
    pub fn of_palette(palette: Palette, options: &Options) -> Self {
        let mut legend =
            Self::empty(Palette { path: options.path.unwrap_or(palette.path), ..palette });
        legend.assign(options.tiles.symbols(), Role::Tile);
        legend.assign([palette.wall], Role::Wall);
        legend.assign([palette.floor], Role::Floor);
        legend.assign([palette.path, legend.palette.path], Role::Path);
        legend
    }

    #[inline]
    pub fn role(&self, symbol: char) -> Role {
        match self.ascii.get(symbol as usize) {
            Some(&role) => role,
            None => self.others.get(&symbol).copied().unwrap_or(Role::Unknown),
        }
    }

    pub fn is_unknown(&self, symbol: char) -> bool {
        self.role(symbol) == Role::Unknown
    }

    /// Gives these symbols a role. A symbol that has one already keeps it.
    pub fn assign(&mut self, symbols: impl IntoIterator<Item = char>, role: Role) {
        for symbol in symbols {
            let held = match self.ascii.get_mut(symbol as usize) {
                Some(held) => held,
                None => self.others.entry(symbol).or_insert(Role::Unknown),
            };
            if *held == Role::Unknown {
                *held = role;
            }
        }
    }
}
