//! A stream of numbers that lists the walls of a grid with the costs of demolishing them.

mod frame;
mod list;
mod listing;
mod problem;
mod recognise;
mod tokens;

use std::fmt::Write;

pub use listing::{Entry, Listed, Listing};
pub use tokens::{Token, tokens};

use super::{Dice, Maze, Options, Rules, Spec, Template, oversize};
use crate::finding::{Code, Finding};
use crate::grid::{Grid, Size};

pub const SPEC: Spec = Spec {
    name: "demolition",
    reader: None,
    rules: Rules { no_route: Some("-1"), ..Rules::NONE },
    template: Template {
        smallest: Size::new(3, 3),
        usual: Size::new(11, 21),
        canvas: |size| Size::new((size.rows + 1) | 1, (size.columns + 1) | 1),
        write,
    },
};

/// Empty where the text is not in this dialect.
pub fn read(text: &str, options: &Options) -> Result<Vec<Maze>, Finding> {
    let Some(recognised) = recognise::recognise(text, options) else { return Ok(Vec::new()) };
    let total =
        oversize::check_total(text, recognised.frames.iter().filter_map(frame::Frame::size));
    if recognised.is_contested && total.is_err() {
        return Ok(Vec::new());
    }
    total?;
    let mazes: Vec<Maze> = recognised
        .frames
        .iter()
        .map(|frame| problem::read(text, frame, recognised.has_usual_header, options))
        .collect();
    let has_error = |maze: &Maze| {
        maze.findings.refuses()
            || [Code::NoEntrance, Code::NoExit].iter().any(|&code| maze.findings.has(code))
    };
    Ok(if recognised.is_contested && mazes.iter().any(has_error) { Vec::new() } else { mazes })
}

/// Drops the canvas's top and left wall, so that (1, 1) is a room. The maze's walls are dear or
/// black, and some of its passages are cheap walls, so the best route is worth looking for.
fn write(grid: &Grid, size: Size, dice: Dice<'_>) -> String {
    let is_open = |row: usize, column: usize| grid.is_open(grid.shape.cell(row, column));
    let is_blank = (1..grid.shape.rows - 1)
        .all(|row| (1..grid.shape.columns - 1).all(|column| is_open(row, column)));
    let (mut list, mut count) = (String::new(), 0);
    for row in (1..=size.rows).filter(|_| !is_blank) {
        for column in 1..=size.columns {
            let value = match (row % 2 + column % 2, is_open(row, column)) {
                (1, true) if dice(4) == 0 => i64::from(1 + dice(9)),
                (_, true) => continue,
                (1, false) if dice(3) > 0 => i64::from(10 + dice(90)),
                (_, false) => -1,
            };
            count += 1;
            // Writing to a string cannot fail.
            let _ = writeln!(list, "{row} {column} {value}");
        }
    }
    let (target_row, target_column) = (grid.shape.rows - 2, grid.shape.columns - 2);
    format!("{} {}\n{target_row} {target_column}\n{count}\n{list}", size.rows, size.columns)
}
