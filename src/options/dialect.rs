//! The names of the dialects.

use std::fmt;
use std::str::FromStr;

use crate::text;

/// One way to write a maze as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// `*` walls, entered by a gap in the top row and left by one in the bottom row.
    Labyrinth,
    /// `1` open and `0` wall, from the top-left cell to the right column.
    Matrix,
    /// A list of walls with the costs of demolishing them.
    Demolition,
    /// Thin walls between posts, as in `+---+`.
    Lattice,
    /// Any other maze with one symbol for each cell.
    Grid,
    /// A hexadecimal digit for the walls of each cell.
    Hex,
    /// `_` for the floor of a cell and `|` for its side.
    Underscore,
    /// A map of the game so_long: from `P` over every `C` to `E`.
    SoLong,
    /// From `@`, every small letter is collected, and each opens its capital.
    Keys,
    /// A map of the Moving AI benchmarks, with eight moves.
    MovingAi,
}

/// In the order of [`Dialect`].
const NAMES: &[(Dialect, &str)] = &[
    (Dialect::Labyrinth, "labyrinth"),
    (Dialect::Matrix, "matrix"),
    (Dialect::Demolition, "demolition"),
    (Dialect::Lattice, "lattice"),
    (Dialect::Grid, "grid"),
    (Dialect::Hex, "hex"),
    (Dialect::Underscore, "underscore"),
    (Dialect::SoLong, "so-long"),
    (Dialect::Keys, "keys"),
    (Dialect::MovingAi, "moving-ai"),
];

impl Dialect {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|&(dialect, _)| dialect)
    }

    /// The name that flags, `maze.toml` and JSON use.
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Dialect {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::all().find(|dialect| dialect.name() == name).ok_or_else(|| {
            let names: Vec<&str> = Self::all().map(Self::name).collect();
            format!("{} is no dialect; use one of {}", text::quoted(name), names.join(", "))
        })
    }
}
