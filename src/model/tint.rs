//! The part that a site plays in a solution: what an editor paints behind its text, and what a picture shows.

use super::{Site, TileKind, TileRules};

/// The colour class of a site. The preview receives these numbers, so they must match `tint.ts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Floor = 0,
    Wall = 1,
    Path = 2,
    /// What the entrance reaches, where that is not the exit.
    Reached = 3,
    /// A wall to open.
    Breach = 4,
    Entrance = 5,
    Exit = 6,
    /// A wall that can be demolished.
    Breakable = 7,
    /// A wall that the cheapest route demolishes.
    Demolished = 8,
    /// An exit or an item that no route leads to.
    Unreachable = 9,
    Item = 10,
    Portal = 11,
    Costly = 12,
    /// A key and its door have the same one of these.
    Pair1 = 13,
    Pair2 = 14,
    Pair3 = 15,
    Pair4 = 16,
    Pair5 = 17,
    Pair6 = 18,
    OneWay = 19,
    Ice = 20,
    /// Where a player can get stuck.
    Trap = 21,
}

impl Tint {
    pub const PAIRS: [Self; 6] =
        [Self::Pair1, Self::Pair2, Self::Pair3, Self::Pair4, Self::Pair5, Self::Pair6];

    pub fn of_tile(rules: &TileRules, symbol: char) -> Self {
        match rules.kind_of(symbol) {
            Some(TileKind::Item) => Self::Item,
            Some(TileKind::Portal) => Self::Portal,
            Some(TileKind::Costly(_)) => Self::Costly,
            Some(TileKind::Key | TileKind::Door) => {
                Self::PAIRS[rules.pair_of(symbol).unwrap_or(0) % Self::PAIRS.len()]
            }
            Some(TileKind::Ground(ground)) => ground.rule().tint,
            None => Self::Floor,
        }
    }
}

/// Gives a layout the tints of one maze.
pub trait TintSource {
    fn of_row(&self, row: usize) -> Vec<Tint>;

    /// Whether this wall is shown as one that the route demolishes.
    fn is_demolished(&self, site: Site) -> bool;
}
