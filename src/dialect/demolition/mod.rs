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
use super::{Dialect, Dice, Mazes, Options, Reader, Rules, Syntax, Template, oversize};
use crate::model::{Grid, Maze, Size, Terrain};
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
    template: Template {
        smallest: Size::new(3, 3),
        usual: Size::new(11, 21),
        canvas: |size| Size::new((size.rows + 1) | 1, (size.columns + 1) | 1),
        furnish,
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

/// Drops the canvas's top and left wall, so that (1, 1) is a room. The maze's walls are dear or
/// black, and some of its passages are cheap walls, so the best route is worth looking for.
fn furnish(canvas: Grid, size: Size, dice: Dice<'_>) -> Maze {
    let mut maze = Maze::for_demolition(size);
    let (shape, last_row, last_column) =
        (maze.grid.shape, canvas.shape.rows - 2, canvas.shape.columns - 2);
    (maze.starts, maze.goals) =
        (vec![shape.site(0, 0)], vec![shape.site(last_row - 1, last_column - 1)]);
    let is_open = |row: usize, column: usize| canvas.is_open(canvas.shape.site(row, column));
    let is_blank = (1..=last_row).all(|row| (1..=last_column).all(|column| is_open(row, column)));
    if is_blank {
        return maze;
    }
    for site in shape.sites() {
        let (row, column) = shape.place(site).numbered();
        let is_between_rooms = row % 2 != column % 2;
        let terrain = match (is_between_rooms, is_open(row, column)) {
            (true, true) if dice(4) == 0 => Terrain::Breakable(1 + dice(9)),
            (_, true) => Terrain::Open,
            (true, false) if dice(3) > 0 => Terrain::Breakable(10 + dice(90)),
            (_, false) => Terrain::Solid,
        };
        maze.set_terrain(site, terrain);
    }
    maze
}
