//! What makes a maze a game's level: its tiles, what each does, and diagonal moves.

use std::collections::{BTreeMap, BTreeSet};

use super::{Direction, Ground, Site};
use crate::text::{describe_char, quoted};

/// What each symbol of a level does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TileRules {
    /// Every cell with one of these must be visited.
    pub items: BTreeSet<char>,
    /// Each key with a door that it opens.
    pub doors: BTreeSet<(char, char)>,
    pub portals: BTreeSet<char>,
    pub costs: BTreeMap<char, u16>,
    /// Each symbol with the ground that it stands for, such as ice.
    pub ground: BTreeSet<(char, Ground)>,
    /// The keys that open one cell each, and are then gone.
    pub spent_keys: BTreeSet<char>,
    /// In a maze whose cells are words, each word is handled as one symbol. This gives the word for
    /// each such symbol.
    pub spellings: BTreeMap<char, String>,
}

/// What a tile does. A key that is also an item counts as a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileKind {
    Item,
    Key,
    Door,
    Portal,
    Costly(u16),
    Ground(Ground),
}

impl TileKind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Item => "item",
            Self::Key => "key",
            Self::Door => "door",
            Self::Portal => "portal",
            Self::Costly(_) => "slow ground",
            Self::Ground(ground) => ground.rule().noun,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    pub rules: TileRules,
    pub has_diagonals: bool,
    /// The open sites whose symbol the rules name, in reading order.
    pub tiles: Vec<(Site, char)>,
    /// How often the work that a search may do is halved for it. The levels of one file share a budget.
    pub halvings: u32,
}

impl TileRules {
    /// The most kinds of door, and below of tile. A search keeps the open doors in the bits of one
    /// number, and a cell's symbol in a byte.
    pub const MOST_DOORS: usize = 64;
    pub const MOST_SYMBOLS: usize = 250;

    pub fn is_empty(&self) -> bool {
        self.roles().next().is_none() && self.spent_keys.is_empty()
    }

    /// Each symbol with the name of a role that it has.
    pub fn roles(&self) -> impl Iterator<Item = (char, &'static str)> {
        let keys = self.doors.iter().map(|&(key, _)| (key, "key"));
        let doors = self.doors.iter().map(|&(_, door)| (door, "door"));
        let items = self.items.iter().map(|&item| (item, "item"));
        let portals = self.portals.iter().map(|&portal| (portal, "portal"));
        let costs = self.costs.keys().map(|&symbol| (symbol, "cost"));
        let ground = self.ground.iter().map(|&(symbol, ground)| (symbol, ground.rule().noun));
        keys.chain(doors).chain(items).chain(portals).chain(costs).chain(ground)
    }

    pub fn symbols(&self) -> BTreeSet<char> {
        self.roles().map(|(symbol, _)| symbol).collect()
    }

    pub fn kind_of(&self, symbol: char) -> Option<TileKind> {
        if let Some(&cost) = self.costs.get(&symbol) {
            Some(TileKind::Costly(cost))
        } else if let Some(ground) = self.ground_of(symbol) {
            Some(TileKind::Ground(ground))
        } else if self.portals.contains(&symbol) {
            Some(TileKind::Portal)
        } else if self.doors_of(symbol).next().is_some() {
            Some(TileKind::Key)
        } else if self.items.contains(&symbol) {
            Some(TileKind::Item)
        } else {
            self.keys_of(symbol).next().map(|_| TileKind::Door)
        }
    }

    pub fn ground_of(&self, symbol: char) -> Option<Ground> {
        let &(found, ground) = self.ground.range((symbol, Ground::LEAST)..).next()?;
        (found == symbol).then_some(ground)
    }

    /// The way that a symbol points, if it is an arrow or another tile with a direction.
    pub fn direction_of(&self, symbol: char) -> Option<Direction> {
        self.ground_of(symbol)?.direction
    }

    pub fn has_slippery_ground(&self) -> bool {
        self.ground.iter().any(|(_, ground)| ground.rule().is_slippery)
    }

    pub fn doors_of(&self, key: char) -> impl Iterator<Item = char> {
        self.doors.range((key, char::MIN)..=(key, char::MAX)).map(|&(_, door)| door)
    }

    pub fn keys_of(&self, door: char) -> impl Iterator<Item = char> {
        self.doors.iter().filter(move |&&(_, other)| other == door).map(|&(key, _)| key)
    }

    pub fn door_symbols(&self) -> BTreeSet<char> {
        self.doors.iter().map(|&(_, door)| door).collect()
    }

    /// A number that a door shares with its key, for giving both one colour.
    pub fn pair_of(&self, symbol: char) -> Option<usize> {
        let key = self.keys_of(symbol).next().unwrap_or(symbol);
        self.doors.iter().position(|&(other, _)| other == key)
    }

    /// A symbol as the maze and its settings write it.
    pub fn spell(&self, symbol: char) -> String {
        self.spellings.get(&symbol).cloned().unwrap_or(symbol.to_string())
    }

    /// What a picture writes on a tile.
    pub fn label(&self, symbol: char) -> String {
        self.direction_of(symbol)
            .map_or_else(|| self.spell(symbol), |direction| direction.arrow().to_owned())
    }

    /// A symbol as a message names it.
    pub fn describe(&self, symbol: char) -> String {
        self.spellings.get(&symbol).map_or_else(|| describe_char(symbol), |word| quoted(word))
    }

    /// Takes each kind of rule that `other` has, and keeps the rest.
    pub fn override_with(&mut self, other: Self) {
        fn take<T: Default + PartialEq>(own: &mut T, other: T) {
            if other != T::default() {
                *own = other;
            }
        }
        take(&mut self.items, other.items);
        take(&mut self.doors, other.doors);
        take(&mut self.portals, other.portals);
        take(&mut self.costs, other.costs);
        take(&mut self.spent_keys, other.spent_keys);
        let given = BTreeSet::from_iter(other.ground.iter().map(|(_, ground)| ground.rule().name));
        self.ground.retain(|(_, ground)| !given.contains(ground.rule().name));
        self.ground.extend(other.ground);
        self.spellings.extend(other.spellings);
    }
}

impl Level {
    pub fn symbol_at(&self, site: Site) -> Option<char> {
        let at = self.tiles.binary_search_by_key(&site, |&(site, _)| site).ok()?;
        Some(self.tiles[at].1)
    }

    pub fn kind_at(&self, site: Site) -> Option<TileKind> {
        self.rules.kind_of(self.symbol_at(site)?)
    }

    pub fn sites_of(&self, symbol: char) -> impl Iterator<Item = Site> {
        self.tiles.iter().filter(move |&&(_, other)| other == symbol).map(|&(site, _)| site)
    }

    /// The cells that must be visited.
    pub fn items(&self) -> impl Iterator<Item = Site> {
        self.tiles
            .iter()
            .filter(|(_, symbol)| self.rules.items.contains(symbol))
            .map(|&(site, _)| site)
    }

    /// What a tile belongs with: a door's keys, a key's doors, or a portal's twins.
    pub fn partners_of(&self, site: Site) -> Vec<Site> {
        let Some(symbol) = self.symbol_at(site) else { return Vec::new() };
        let mut symbols =
            Vec::from_iter(self.rules.keys_of(symbol).chain(self.rules.doors_of(symbol)));
        symbols.extend(self.rules.portals.get(&symbol));
        let partners = self
            .tiles
            .iter()
            .filter(|&&(other, symbol)| other != site && symbols.contains(&symbol));
        partners.map(|&(site, _)| site).collect()
    }

    /// Whether it has ground, such as ice, or a spent key. In any other level, every move can be taken back.
    pub fn has_moves_of_no_return(&self) -> bool {
        self.tiles.iter().any(|&(_, symbol)| {
            self.rules.ground_of(symbol).is_some() || self.rules.spent_keys.contains(&symbol)
        })
    }

    /// Whether a route's length can differ from its steps.
    pub fn has_lengths(&self) -> bool {
        self.has_diagonals || !self.rules.costs.is_empty()
    }
}
