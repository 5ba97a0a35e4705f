//! Judges the lengths in a Moving AI `.scen` file against its map.

use super::{Fault, end_of, fault};
use crate::model::{Level, Maze, Place, Site, Size};
use crate::solve::level::Surveyor;
use crate::text::{self, Span};

const FIELDS: &str = "a scenario is a bucket, a map's name, its width and height, the start's x and y, the goal's x and y, and a length";

pub fn are_scenarios(answer: &str) -> bool {
    text::first_line(answer).of(answer).starts_with("version")
}

/// Returns how many scenarios there are.
pub fn verify(maze: &Maze, answer: &str) -> Result<usize, Fault> {
    let four_moves = Level::default();
    let level = maze.level().unwrap_or(&four_moves);
    let (mut surveyor, mut count) = (Surveyor::new(maze, level), 0);
    for line in text::lines(answer).skip(1).filter(|line| !line.of(answer).trim().is_empty()) {
        // The map's name may hold spaces, so the numbers are counted from the end.
        let fields = Vec::from_iter(line.of(answer).split_whitespace());
        let [_, _, .., width, height, start_x, start_y, goal_x, goal_y, stated] = fields[..] else {
            return fault(line, FIELDS);
        };
        let number = |field: &str| field.parse::<usize>().or_else(|_| fault(line, FIELDS));
        let size = Size::new(number(height)?, number(width)?);
        if size != maze.grid.size() {
            return fault(
                line,
                format!(
                    "this scenario is for a map of {size}, and the map is {}",
                    maze.grid.size()
                ),
            );
        }
        let start = open_cell(maze, line, "start", number(start_x)?, number(start_y)?)?;
        let goal = open_cell(maze, line, "goal", number(goal_x)?, number(goal_y)?)?;
        let Some(claimed) = stated.parse::<f64>().ok().filter(|length| length.is_finite()) else {
            return fault(line, FIELDS);
        };
        let end = line.trimmed(answer).end();
        let span = Span::new(end - stated.len(), end);
        match surveyor.length_between(start, goal) {
            None => return fault(span, "no route joins this start and goal"),
            Some(length) if (length - claimed).abs() > tolerance(length) => {
                return fault(
                    span,
                    format!("the length is given as {claimed}, and the best is {length:.6}"),
                );
            }
            Some(_) => count += 1,
        }
    }
    if count == 0 { fault(end_of(answer), "the file has no scenario") } else { Ok(count) }
}

/// Lengths are written with six significant digits or more, so this is one unit of the sixth.
fn tolerance(length: f64) -> f64 {
    10_f64.powf(length.max(1.0).log10().floor() - 5.0)
}

fn open_cell(maze: &Maze, line: Span, name: &str, x: usize, y: usize) -> Result<Site, Fault> {
    match maze.grid.cell_at(Place { row: y, column: x }) {
        Some(site) if maze.grid.is_open(site) => Ok(site),
        Some(_) => fault(line, format!("the {name} at x {x}, y {y} is a wall")),
        None => fault(line, format!("the {name} at x {x}, y {y} lies outside the map")),
    }
}
