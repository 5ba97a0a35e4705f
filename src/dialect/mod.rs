//! Reads the mazes that were detected in a text, and writes mazes as text. Reading never fails: it gives the
//! best mazes that it can, with findings.
//!
//! A dialect is one module and one entry in [`TABLE`]. What comes after it asks for the dialect's [`Rules`],
//! and never for which dialect it is.

mod budget;
mod cells;
mod demolition;
mod grid;
mod hex;
mod keys;
mod labyrinth;
mod lattice;
mod layout;
mod level;
mod matrix;
mod moving_ai;
mod oversize;
mod parsed;
mod read;
mod reader;
mod so_long;
mod syntax;
mod underscore;

pub use budget::Holding;
pub use cells::{CellGrid, RowFormat};
pub use demolition::{CellList, ListFormat, ListRecord, colour_of};
pub use layout::{Answer, Editor, Keystroke, Layout, Slot, TypedOver};
pub use matrix::with_ends as matrix_with_ends;
pub use moving_ai::WATER;
pub use oversize::too_many_bytes;
pub use parsed::{Body, Parsed};
pub use read::{demand_of, read, read_again, read_each};
pub use reader::{FreshReader, Reader};
pub use syntax::{Mazes, Rules, Syntax};

use crate::options::Dialect;

/// In the order of [`Dialect`].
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

impl Dialect {
    pub(crate) fn syntax(self) -> &'static Syntax {
        TABLE[self as usize]
    }

    pub(crate) fn rules(self) -> Rules {
        self.syntax().rules
    }
}
