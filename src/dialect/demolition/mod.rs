//! A stream of numbers that lists the walls of a grid with the costs of demolishing them.

mod list;
mod listing;
mod outline;
mod patch;
mod problem;
mod recognise;
mod tokens;

use std::fmt::Write;

pub use list::{CellList, ListFormat};
pub use patch::ListRecord;
pub use tokens::{Token, tokens};

use super::Block;
use super::{Dialect, Mazes, Options, Reader, Rules, Syntax, oversize};
use crate::model::{Maze, Terrain};
use outline::Outline;
use recognise::Numbers;

pub const SYNTAX: Syntax = Syntax {
    dialect: Dialect::Demolition,
    name: "demolition",
    description: "walls that can be demolished at a cost",
    needs_rows: false,
    row_style: None,
    claim: recognise::claim,
    cells_needed,
    parse,
    write,
    rules: Rules {
        solution_file: true,
        fixed_ends: Some("the top-left cell and one target"),
        no_route: Some("-1"),
        ..Rules::NONE
    },
};

const HIGHEST_PRICE: u32 = u32::MAX - 1;

fn cells_needed(block: &Block) -> u64 {
    Numbers::of(block)
        .outlines()
        .iter()
        .filter_map(Outline::size)
        .map(oversize::cells_to_allocate)
        .sum()
}

fn parse<'a>(block: &'a Block, options: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
    Numbers::of(block).problems(options, reader)
}

/// Reads the number that a file gives a cell.
fn terrain_of(value: i64) -> Option<Terrain> {
    match u32::try_from(value) {
        Ok(0) => Some(Terrain::Open),
        Ok(price @ ..=HIGHEST_PRICE) => Some(Terrain::Breakable(price)),
        _ if value == -1 => Some(Terrain::Solid),
        _ => None,
    }
}

fn value_of(terrain: Terrain) -> i64 {
    match terrain {
        Terrain::Open => 0,
        Terrain::Breakable(price) => price.into(),
        Terrain::Solid => -1,
    }
}

/// What this dialect's users call a kind of cell.
pub fn colour_of(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Open => "white",
        Terrain::Breakable(_) => "grey",
        Terrain::Solid => "black",
    }
}

fn write(maze: &Maze) -> String {
    let shape = maze.grid.shape;
    let walls = || shape.sites().filter(|&site| !maze.grid.is_open(site));
    let (row, column) = maze.goals.first().map_or((1, 1), |&goal| shape.place(goal).numbered());
    let mut text =
        format!("{} {}\n{row} {column}\n{}\n", shape.rows, shape.columns, walls().count());
    for wall in walls() {
        let (row, column) = shape.place(wall).numbered();
        // Writing to a string cannot fail.
        let _ = writeln!(text, "{row} {column} {}", value_of(maze.terrain(wall)));
    }
    text
}
