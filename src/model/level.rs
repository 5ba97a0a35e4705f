//! What makes a maze a game's level: items, keys and doors, portals, costs and diagonal moves.

use std::collections::{BTreeMap, BTreeSet};

use super::Site;

/// What each symbol of a level does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TileRules {
    /// Every cell with one of these must be visited.
    pub items: BTreeSet<char>,
    /// Each key with a door that it opens.
    pub doors: BTreeSet<(char, char)>,
    pub portals: BTreeSet<char>,
    pub costs: BTreeMap<char, u16>,
}

/// A key may be an item as well. It then counts as a key here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileKind {
    Item,
    Key,
    Door,
    Portal,
    Costly(u16),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    pub rules: TileRules,
    pub has_diagonals: bool,
    /// The open sites whose symbol the rules name, in reading order.
    pub tiles: Vec<(Site, char)>,
}

impl TileRules {
    /// A search keeps the open doors in the bits of one number, and a cell's symbol in a byte.
    pub const MOST_DOORS: usize = 64;
    pub const MOST_SYMBOLS: usize = 250;

    pub fn is_empty(&self) -> bool {
        self.roles().next().is_none()
    }

    /// Each symbol with the name of a role that it has.
    pub fn roles(&self) -> impl Iterator<Item = (char, &'static str)> {
        let keys = self.doors.iter().map(|&(key, _)| (key, "key"));
        let doors = self.doors.iter().map(|&(_, door)| (door, "door"));
        let items = self.items.iter().map(|&item| (item, "item"));
        let portals = self.portals.iter().map(|&portal| (portal, "portal"));
        let costs = self.costs.keys().map(|&symbol| (symbol, "cost"));
        keys.chain(doors).chain(items).chain(portals).chain(costs)
    }

    pub fn symbols(&self) -> BTreeSet<char> {
        self.roles().map(|(symbol, _)| symbol).collect()
    }

    pub fn kind_of(&self, symbol: char) -> Option<TileKind> {
        if let Some(&cost) = self.costs.get(&symbol) {
            Some(TileKind::Costly(cost))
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

    /// Takes each kind of rule that `other` has, and keeps the rest.
    pub fn override_with(&mut self, other: Self) {
        if !other.items.is_empty() {
            self.items = other.items;
        }
        if !other.doors.is_empty() {
            self.doors = other.doors;
        }
        if !other.portals.is_empty() {
            self.portals = other.portals;
        }
        if !other.costs.is_empty() {
            self.costs = other.costs;
        }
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

    /// Whether a route's length can differ from its steps.
    pub fn has_lengths(&self) -> bool {
        self.has_diagonals || !self.rules.costs.is_empty()
    }
}
