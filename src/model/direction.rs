//! The way that a tile points, or that a move goes.

/// The variants are in the order of a site's neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Up,
    Left,
    Right,
    Down,
}

/// Each with its names and its arrows, the usual one first.
const TABLE: [(Direction, [&str; 2], &str); 4] = [
    (Direction::Up, ["up", "north"], "^↑▲"),
    (Direction::Left, ["left", "west"], "<←◀"),
    (Direction::Right, ["right", "east"], ">→▶"),
    (Direction::Down, ["down", "south"], "vV↓▼"),
];

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    /// Reads a direction from its name, the first letter of its name, or an arrow.
    pub fn named(name: &str) -> Option<Self> {
        let is_it = |known: &&str| {
            known.eq_ignore_ascii_case(name) || known[..1].eq_ignore_ascii_case(name)
        };
        let by_name = TABLE.iter().find(|(_, names, _)| names.iter().any(is_it));
        by_name.map(|&(direction, ..)| direction).or_else(|| Self::of_arrow(name.parse().ok()?))
    }

    pub fn of_arrow(symbol: char) -> Option<Self> {
        TABLE.iter().find(|(.., arrows)| arrows.contains(symbol)).map(|&(direction, ..)| direction)
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].1[0]
    }

    /// One of `^<>v`.
    pub fn arrow(self) -> &'static str {
        &TABLE[self as usize].2[..1]
    }
}
