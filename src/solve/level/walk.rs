//! Follows someone else's route, cell by cell, under the rules of a maze or a level.

use super::board::{Board, STRAIGHT};
use super::rules::{self, Holdings, Misstep};
use crate::model::{Grid, Level, Maze, Site};

/// The length of a route that finishes the maze. Otherwise the index of its first wrong cell, which is
/// past the last where it is unfinished. A cell is `None` where it lies outside the maze.
pub fn length_of_walk(maze: &Maze, cells: &[Option<Site>]) -> Result<f64, (usize, Misstep)> {
    let first = cells.first().copied().flatten().filter(|&first| maze.is_start(first));
    let mut at = first.ok_or((0, Misstep::Gap))?;
    let plain = Level::default();
    let board = Board::new(maze, maze.level().unwrap_or(&plain));
    let (mut index, mut length, mut holdings) = (1, 0, Holdings::at_the_start(&board, at));
    while let Some(&cell) = cells.get(index) {
        let next = cell.ok_or((index, Misstep::Outside))?;
        if maze.grid.has_thin_walls() {
            pass_the_gap(&maze.grid, at, next).map_err(|misstep| (index, misstep))?;
            (at, index, length) = (next, index + 1, length + STRAIGHT);
            continue;
        }
        let step =
            rules::take_towards(&board, &holdings, at, next).map_err(|misstep| (index, misstep))?;
        for site in step.sites() {
            if *cells.get(index).ok_or((index, Misstep::Unfinished))? != Some(site) {
                return Err((index, Misstep::Slides));
            }
            index += 1;
        }
        (at, length) = (step.last, length + step.length);
        holdings = holdings.on_entering(&board, at).unwrap_or(holdings);
    }
    if holdings.has_won_at(&board, at) {
        Ok(length as f64 / STRAIGHT as f64)
    } else {
        Err((cells.len(), Misstep::Unfinished))
    }
}

/// From one room to the next, where walls are thin.
fn pass_the_gap(grid: &Grid, from: Site, to: Site) -> Result<(), Misstep> {
    let is_between = |wall: &Site| to.index() + from.index() == 2 * wall.index();
    match grid.shape.neighbours(from).into_iter().find(is_between) {
        _ if !grid.is_open(to) => Err(Misstep::Wall),
        Some(wall) if grid.is_open(wall) => Ok(()),
        Some(_) => Err(Misstep::Wall),
        None => Err(Misstep::Gap),
    }
}
