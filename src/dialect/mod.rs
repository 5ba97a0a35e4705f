//! Reads text as mazes. Reading never fails: it gives the best mazes it can, with findings.
//!
//! A dialect is one module and one entry in [`TABLE`]. Nothing outside this folder asks which
//! dialect it has; it reads the dialect's [`Spec`].

mod demolition;
mod drawn;
mod grid;
mod labyrinth;
mod lattice;
mod matrix;
mod options;
mod oversize;
mod split;
mod symbols;

use std::fmt;
use std::str::FromStr;

pub use demolition::{Entry, Listed, Listing, Token, tokens};
pub use drawn::{Drawn, Earlier, Layout, Slot, Tiling};
pub use options::{End, Options};
pub use oversize::too_many_bytes;

use crate::finding::{Code, Finding, Findings};
use crate::grid::{Grid, Size};
use crate::limits;
use crate::text::{self, Span};
use split::Block;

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
}

/// Recognition tries the drawn dialects in this order, and the last takes what is left.
const TABLE: [(Dialect, &Spec); 5] = [
    (Dialect::Labyrinth, &labyrinth::SPEC),
    (Dialect::Matrix, &matrix::SPEC),
    (Dialect::Demolition, &demolition::SPEC),
    (Dialect::Lattice, &lattice::SPEC),
    (Dialect::Grid, &grid::SPEC),
];

/// All that sets one dialect apart.
pub struct Spec {
    pub name: &'static str,
    /// `None` where the text lists its cells and does not draw them.
    reader: Option<drawn::Reader>,
    pub rules: Rules,
    pub template: Template,
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// A larger maze earns a warning.
    pub largest: Option<Size>,
    /// The maze promises one entrance, one exit, closed sides and one shortest path.
    pub one_way: bool,
    /// Every goal marker must be reachable, not only the nearest.
    pub every_goal: bool,
    /// The answer shows the puzzle, the distance and then the path, not the path alone.
    pub worked_answer: bool,
    /// What the answer says where there is no route.
    pub no_route: Option<&'static str>,
}

impl Rules {
    const NONE: Self = Self {
        largest: None,
        one_way: false,
        every_goal: false,
        worked_answer: false,
        no_route: None,
    };
}

/// How a generated maze becomes text.
pub struct Template {
    pub smallest: Size,
    /// Fits a screen.
    pub usual: Size,
    /// The size of the walled grid from which a maze of this size is cut.
    pub canvas: fn(Size) -> Size,
    pub write: fn(&Grid, Size, Dice<'_>) -> String,
}

/// Gives a number below its argument.
pub type Dice<'a> = &'a mut dyn FnMut(u32) -> u32;

impl Dialect {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        TABLE.into_iter().map(|(dialect, _)| dialect)
    }

    pub(crate) fn spec(self) -> &'static Spec {
        TABLE[self as usize].1
    }

    /// The name that flags, `maze.toml` and JSON use.
    pub fn name(self) -> &'static str {
        self.spec().name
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

#[derive(Debug)]
pub struct Maze {
    pub dialect: Dialect,
    /// From its stated size or first row to its last row.
    pub span: Span,
    pub title: Option<Span>,
    pub likeness: Likeness,
    pub findings: Findings,
    pub body: Body,
}

/// How sure it is that the text was meant as a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It reads as one, but so does many a banner in a log or a source file.
    Faint,
    /// It would serve as a table of numbers just as well.
    Table,
    Plain,
}

#[derive(Debug)]
pub enum Body {
    Drawn(Drawn),
    Listed(Listed),
    /// Too large or too broken to hold as a grid. A finding says why.
    Unread,
}

/// The mazes in `text`, at least one, or the finding that refuses the whole of it.
pub fn read(text: &str, options: &Options) -> Result<Vec<Maze>, Finding> {
    reread(text, options, |_| None)
}

/// The same as [`read`], patching the grid that `earlier` has for the maze with each index.
pub fn reread(
    text: &str,
    options: &Options,
    mut earlier: impl FnMut(usize) -> Option<Earlier>,
) -> Result<Vec<Maze>, Finding> {
    if text.len() > limits::BYTES {
        return Err(too_many_bytes());
    }
    let listed = demolition::read(text, options)?;
    if !listed.is_empty() {
        return Ok(listed);
    }
    let blocks = match options.dialect {
        Some(dialect) if dialect.spec().reader.is_none() => Vec::new(),
        _ => split::blocks(text, options),
    };
    oversize::check_total(text, blocks.iter().map(Block::extent))?;
    let mazes: Vec<Maze> = (blocks.iter())
        .filter_map(|block| Some((block, recognise(block, options)?)))
        .enumerate()
        .map(|(index, (block, (dialect, reader)))| {
            drawn::read(dialect, reader, block, earlier(index), options)
        })
        .collect();
    if mazes.is_empty() { Err(not_a_maze(text, options)) } else { Ok(mazes) }
}

fn recognise(block: &Block, options: &Options) -> Option<(Dialect, drawn::Reader)> {
    let mut readers = Dialect::all().filter_map(|dialect| Some((dialect, dialect.spec().reader?)));
    readers.find(|(dialect, reader)| match options.dialect {
        Some(chosen) => chosen == *dialect,
        None => (reader.recognises)(block, options),
    })
}

fn not_a_maze(text: &str, options: &Options) -> Finding {
    let message = match options.dialect {
        Some(dialect) => format!("no maze in the {dialect} dialect was found"),
        None => {
            "no maze was found: expected rows of walls (such as *, # or +--+), rows of 0 and 1, \
                 or a demolition problem's numbers; for other symbols, give --wall or `wall` in \
                 maze.toml"
                .to_owned()
        }
    };
    Finding::error(Code::NotAMaze, first_line(text), message)
}

fn first_line(text: &str) -> Span {
    text::lines(text).next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_enum() {
        assert!(Dialect::all().enumerate().all(|(index, dialect)| dialect as usize == index));
    }
}
