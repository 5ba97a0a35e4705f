//! A stream of numbers that lists the walls of a grid with the costs of demolishing them.

mod list;
mod listing;
mod patch;
mod problem;

use std::fmt::Write;

pub use list::{CellList, ListFormat};
pub use patch::ListRecord;

use super::{FreshReader, Mazes, Reader, Rules, Syntax};
use crate::detect::numbers::outline::{self, Outline, USUAL_HEADER};
use crate::detect::{Marks, Profile};
use crate::model::{Maze, Terrain};
use crate::options::Options;

pub const SYNTAX: Syntax = Syntax {
    description: "walls that can be demolished at a cost",
    marks: Marks::new(|profile, _| profile.rows.is_empty()),
    sites_needed,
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

fn sites_needed(profile: &Profile) -> Vec<u64> {
    let text = &profile.text[..profile.span.end()];
    let outlines = outline::all(text, profile.span.start());
    outlines.iter().map(|outline| problem::sites_needed(text, outline)).collect()
}

/// A lone problem is read by `reader`. Several are read afresh, each when it is asked for.
fn parse<'a>(profile: &'a Profile, options: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
    let (text, start) = (&profile.text[..profile.span.end()], profile.span.start());
    let mut outlines = outline::all(text, start);
    if let Some(first) = outlines.first_mut() {
        first.title = first.title.or(profile.title);
    }
    let has_usual_header =
        outline::has_shape(outline::first_lines(text, start).into_iter(), &USUAL_HEADER);
    let read = move |outline: &Outline, reader: &mut dyn Reader| {
        problem::read(text, outline, has_usual_header, options, reader)
    };
    match &outlines[..] {
        [lone] => read(lone, reader).alone(),
        _ => Box::new(
            outlines.into_iter().map(move |outline| read(&outline, &mut FreshReader(text))),
        ),
    }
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
