//! Reads text as mazes, and writes mazes as text. Reading never fails: it gives the best mazes that
//! it can, with findings.
//!
//! A dialect is one module and one entry in [`TABLE`]. Nothing outside this folder asks which
//! dialect it has; it reads the dialect's [`Rules`].

mod block;
mod cells;
mod demolition;
mod grid;
mod guess;
mod hex;
mod keys;
mod labyrinth;
mod lattice;
mod layout;
mod matrix;
mod misfit;
mod moving_ai;
mod options;
mod oversize;
mod parsed;
mod read;
mod reader;
mod settings_line;
mod so_long;
mod symbols;
mod syntax;
mod tiles;
mod underscore;

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use block::Block;
pub use cells::{RowFormat, Sheet};
pub use demolition::{CellList, ListFormat, ListRecord, Token, colour_of, tokens};
pub use guess::Alternative;
pub use layout::{Answer, Editor, Key, Keystroke, Layout, Slot};
pub use matrix::with_ends as matrix_with_ends;
pub use options::{End, Options, parse_path_symbol};
pub use oversize::too_many_bytes;
pub use parsed::{Body, Likeness, Parsed, Standing};
pub use read::{alternatives, read, read_each};
pub use reader::{FreshReader, Reader};
pub use settings_line::{parse as parse_settings_line, write as write_settings_line};
pub use syntax::{Mazes, Rules, Syntax};

use crate::source::RowStyle;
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

/// In the order of [`Dialect`]. Of two equally confident claims, the earlier wins.
const TABLE: [&Syntax; 10] = [
    &labyrinth::SYNTAX,
    &matrix::SYNTAX,
    &demolition::SYNTAX,
    &lattice::SYNTAX,
    &grid::SYNTAX,
    &hex::SYNTAX,
    &underscore::SYNTAX,
    &so_long::SYNTAX,
    &keys::SYNTAX,
    &moving_ai::SYNTAX,
];

static ROW_STYLES: LazyLock<Vec<RowStyle>> =
    LazyLock::new(|| TABLE.iter().filter_map(|syntax| syntax.row_style).collect());

impl Dialect {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        TABLE.into_iter().map(|syntax| syntax.dialect)
    }

    pub(crate) fn syntax(self) -> &'static Syntax {
        TABLE[self as usize]
    }

    pub(crate) fn rules(self) -> Rules {
        self.syntax().rules
    }

    /// The name that flags, `maze.toml` and JSON use.
    pub fn name(self) -> &'static str {
        self.syntax().name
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
