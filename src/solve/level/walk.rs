//! Follows someone else's route, cell by cell, under the rules of a maze or a level.

use super::board::{Board, Locks, Move, STRAIGHT};
use crate::model::{Level, Maze, Site, SiteSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misstep {
    Outside,
    Wall,
    /// The cell is no move away from the last, or is the first and no start.
    Gap,
    Locked,
    /// Every move is legal, and a goal or an item is still to reach.
    Unfinished,
}

/// The length of a route that finishes the maze. Otherwise the index of its first wrong cell, which is
/// past the last where it is unfinished. A cell is `None` where it lies outside the maze.
pub fn length_of_walk(maze: &Maze, cells: &[Option<Site>]) -> Result<f64, (usize, Misstep)> {
    let first = cells.first().copied().flatten().filter(|&first| maze.is_start(first));
    let mut at = first.ok_or((0, Misstep::Gap))?;
    let plain = Level::default();
    let board = Board::new(maze, maze.level().unwrap_or(&plain));
    let (mut length, mut visited) = (0, SiteSet::from(&[at][..]));
    let mut open: Locks = board.square(at).opens;
    for (index, &cell) in cells.iter().enumerate().skip(1) {
        let next = cell.ok_or((index, Misstep::Outside))?;
        let taken = move_between(&board, at, next).map_err(|misstep| (index, misstep))?;
        if taken.needs & !open != 0 {
            return Err((index, Misstep::Locked));
        }
        (at, length, open) = (next, length + taken.length, open | board.square(next).opens);
        visited.insert(at);
    }
    let is_at_the_end = maze.is_goal(at) || maze.goals.is_empty();
    if is_at_the_end && board.level.items().all(|item| visited.contains(item)) {
        Ok(length as f64 / STRAIGHT as f64)
    } else {
        Err((cells.len(), Misstep::Unfinished))
    }
}

fn move_between(board: &Board, from: Site, to: Site) -> Result<Move, Misstep> {
    let grid = &board.maze.grid;
    let straight = Move { to, length: STRAIGHT, needs: 0 };
    if !grid.is_open(to) {
        return Err(Misstep::Wall);
    }
    if grid.has_thin_walls() {
        return match grid
            .shape
            .neighbours(from)
            .into_iter()
            .find(|&wall| to.index() + from.index() == 2 * wall.index())
        {
            Some(wall) if grid.is_open(wall) => Ok(straight),
            Some(_) => Err(Misstep::Wall),
            None => Err(Misstep::Gap),
        };
    }
    if from != to && board.maze.is_jump(from, to) {
        return Ok(straight);
    }
    let mut found = None;
    board.for_each_move(from, |possible| {
        if possible.to == to {
            found = Some(possible);
        }
    });
    found.ok_or(Misstep::Gap)
}
