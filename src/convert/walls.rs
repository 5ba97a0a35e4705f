//! Turns thin walls into blocks, and blocks into thin walls. Both have the same sites, so only the
//! ends move: a gap in an outer wall of blocks is a cell, and one in a thin wall is not.

use super::Refusal;
use crate::model::{Maze, Site, Size, WallStyle};

/// Turns thin walls into blocks. An end that has a gap in the outer wall beside it moves into that
/// gap.
pub fn as_blocks(maze: &mut Maze) {
    maze.grid.style = WallStyle::Bordered;
    let (grid, mut taken) = (&maze.grid, Vec::new());
    for ends in [&mut maze.starts, &mut maze.goals] {
        for end in ends.iter_mut() {
            let is_gap = |next: &Site| {
                grid.is_open(*next) && grid.shape.is_edge(*next) && !taken.contains(next)
            };
            *end = grid.shape.neighbours(*end).into_iter().find(is_gap).unwrap_or(*end);
            taken.push(*end);
        }
        ends.sort_unstable();
    }
}

/// Turns blocks into thin walls, which needs them to stand on a lattice. An end in the outer wall
/// moves into the room beside it.
pub fn as_thin_walls(maze: &mut Maze) -> Result<(), Refusal> {
    let refusal =
        |what: String| Err(format!("thin walls need blocks that stand on a lattice, and {what}"));
    let (shape, size) = (maze.grid.shape, maze.grid.size());
    if size.rows % 2 == 0 || size.columns % 2 == 0 || !Size::new(3, 3).fits_in(size) {
        return refusal(format!("a maze of {size} does not: both sides must be odd"));
    }
    maze.grid.style = WallStyle::Thin;
    let grid = &maze.grid;
    for site in shape.sites().filter(|&site| !grid.is_paintable(site)) {
        match (grid.is_cell(site), grid.is_open(site)) {
            (true, false) => {
                return refusal(format!("{} is a wall where a room would be", shape.place(site)));
            }
            (false, true) => {
                return refusal(format!("{} is open where a post would be", shape.place(site)));
            }
            _ => {}
        }
    }
    for ends in [&mut maze.starts, &mut maze.goals] {
        for end in ends.iter_mut().filter(|end| !grid.is_cell(**end)) {
            if !shape.is_edge(*end) {
                return refusal(format!(
                    "the end at {} would lie between two rooms",
                    shape.place(*end)
                ));
            }
            *end =
                shape.neighbours(*end).into_iter().find(|&next| grid.is_open(next)).unwrap_or(*end);
        }
        ends.sort_unstable();
        ends.dedup();
    }
    if maze.starts.iter().any(|&start| maze.is_goal(start)) {
        return refusal("the start and the goal would share one room".to_owned());
    }
    Ok(())
}
