//! The shortest route, and whether it is the only one.

use super::flood::{Flood, Marks};
use crate::grid::{Cell, Puzzle, Shape};

#[derive(Debug, PartialEq, Eq)]
pub struct Route {
    /// From a start to a goal.
    pub cells: Vec<Cell>,
    /// Present where another route is as short.
    pub fork: Option<Fork>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fork {
    /// The last cell that both routes share, or the start where they share none.
    pub parting: Cell,
    /// The first cell of the other route that is not on ours.
    pub other_way: Cell,
}

/// The shortest route alone.
pub fn shortest(puzzle: &Puzzle) -> Option<Route> {
    find(puzzle, &mut Flood::new(&puzzle.grid, &puzzle.starts, &puzzle.goals))
}

/// Traces back from the exit, pushing each cell on a stack. Popped, the stack gives the route from
/// the entrance on.
///
/// Ties go to the first of the nearest goals in reading order, and then, going back, to the first
/// of up, left, right and down.
pub(super) fn find(puzzle: &Puzzle, flood: &mut Flood) -> Option<Route> {
    let shape = puzzle.grid.shape;
    let goals = flood.nearest_goals();
    let (marks, mut at) = (flood.marks(), *goals.first()?);
    let mut stack = vec![at];
    // A cell of another shortest route, with the height of the stack at our equally distant cell.
    let mut rival = goals.get(1).map(|&goal| (goal, stack.len()));
    loop {
        at = marks.follow_only_way(at, &mut stack);
        let ways = marks.closer_neighbours(at);
        if ways == 0 {
            break;
        }
        rival = Some((first_of(shape, at, ways & (ways - 1)), stack.len() + 1));
        at = first_of(shape, at, ways);
        stack.push(at);
    }
    let fork = rival.map(|(cell, height)| locate_fork(shape, marks, cell, &stack[height - 1..]));
    let mut cells = stack;
    // Reversing pops the whole stack in place, which spares a second copy of a long route.
    cells.reverse();
    Some(Route { cells, fork })
}

fn first_of(shape: Shape, cell: Cell, ways: u8) -> Cell {
    shape.neighbours(cell)[ways.trailing_zeros() as usize % 4]
}

/// Walks the other route back beside ours, which runs from the rival's distance to the start.
fn locate_fork(shape: Shape, marks: &Marks, mut other_way: Cell, ours: &[Cell]) -> Fork {
    for &parting in &ours[1..] {
        let before = first_of(shape, other_way, marks.closer_neighbours(other_way));
        if shape.neighbours(other_way).contains(&parting) {
            return Fork { parting, other_way };
        }
        other_way = before;
    }
    Fork { parting: ours[ours.len() - 1], other_way }
}
