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

use std::sync::LazyLock;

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

use crate::detect::Marks;
use crate::options::Dialect;

/// Every dialect, in the order in which their marks are tried. The grid is last, since it reads anything.
const TABLE: &[(Dialect, &Syntax)] = &[
    (Dialect::Demolition, &demolition::SYNTAX),
    (Dialect::MovingAi, &moving_ai::SYNTAX),
    (Dialect::SoLong, &so_long::SYNTAX),
    (Dialect::Labyrinth, &labyrinth::SYNTAX),
    (Dialect::Matrix, &matrix::SYNTAX),
    (Dialect::Lattice, &lattice::SYNTAX),
    (Dialect::Underscore, &underscore::SYNTAX),
    (Dialect::Hex, &hex::SYNTAX),
    (Dialect::Keys, &keys::SYNTAX),
    (Dialect::Grid, &grid::SYNTAX),
];

/// What `detect/` is told of the dialects.
pub static MARKS: LazyLock<Vec<(Dialect, Marks)>> =
    LazyLock::new(|| TABLE.iter().map(|&(dialect, syntax)| (dialect, syntax.marks)).collect());

impl Dialect {
    pub(crate) fn syntax(self) -> &'static Syntax {
        let entry = TABLE.iter().find(|&&(dialect, _)| dialect == self);
        entry.expect("every dialect is listed in TABLE").1
    }

    pub(crate) fn rules(self) -> Rules {
        self.syntax().rules
    }
}
