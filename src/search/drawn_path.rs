//! Judges a path that someone drew. Any shortest path is right, not only ours.

use super::flood::Flood;
use super::{Distances, shortest};
use crate::grid::{Cell, CellSet, Grid, Puzzle, tile};

/// Where a drawn path stops being a shortest one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Staleness {
    /// It does not begin at a best start. This is its first cell.
    WrongStart(Cell),
    /// It goes on to this cell, which lies on no shortest way.
    WrongTurn(Cell),
    /// It ends here, short of the goal.
    Ends(Cell),
    /// It is whole, and this cell is drawn as well.
    Extra(Cell),
}

/// What a drawn path amounts to, whatever the best one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Followed {
    MissesStart,
    BreaksOff(Cell),
    Branches(Cell),
    Whole { steps: usize },
}

/// `best` is a shortest route, and the grid has a drawn cell.
pub(super) fn staleness(puzzle: &Puzzle, best: &[Cell]) -> Option<Staleness> {
    let grid = &puzzle.grid;
    if is_drawn_exactly(grid, best) {
        return None;
    }
    let flood = Flood::complete(grid, &puzzle.goals);
    let from_goals = flood.marks();
    let drawn_start =
        puzzle.starts.iter().find(|&&start| carries_path(grid, start) && from_goals.is_near(start));
    let Some(&start) = drawn_start else {
        return grid.drawn_cells().next().map(Staleness::WrongStart);
    };

    let downhill = |&cell: &Cell| {
        let ways = from_goals.closer_neighbours(cell);
        (grid.shape.neighbours(cell).into_iter().enumerate())
            .filter(|&(way, next)| ways >> way & 1 != 0 && carries_path(grid, next))
            .map(|(_, next)| next)
            .min_by_key(|&next| grid.tile(next) != tile::DRAWN)
    };
    let walk: Vec<Cell> = std::iter::successors(Some(start), downhill).collect();
    let (end, walked) = (walk[walk.len() - 1], CellSet::new(grid.shape, &walk));
    if !puzzle.is_goal(end) {
        let onward = (grid.shape.neighbours(end).into_iter())
            .find(|&next| grid.is_open(next) && carries_path(grid, next) && !walked.contains(next));
        return Some(onward.map_or(Staleness::Ends(end), Staleness::WrongTurn));
    }
    if walk.len() > best.len() {
        return Some(Staleness::WrongStart(start));
    }
    grid.drawn_cells().find(|&cell| !walked.contains(cell)).map(Staleness::Extra)
}

pub fn follow_drawn_path(puzzle: &Puzzle) -> Followed {
    let mut trail = puzzle.clone();
    for cell in puzzle.grid.shape.cells().filter(|&cell| !carries_path(&puzzle.grid, cell)) {
        trail.grid.set(cell, tile::WALL);
    }
    trail.starts.retain(|&start| trail.grid.is_open(start));
    let Some(route) = shortest(&trail) else {
        let distances = Distances::new(&trail.grid, &trail.starts);
        let reached = trail.grid.shape.cells().filter(|&cell| distances.to(cell).is_some());
        let furthest = reached.max_by_key(|&cell| distances.to(cell));
        return furthest.map_or(Followed::MissesStart, Followed::BreaksOff);
    };
    let on_route = CellSet::new(trail.grid.shape, &route.cells);
    let is_extra = |cell: &Cell| trail.grid.tile(*cell) == tile::DRAWN && !on_route.contains(*cell);
    let beside_route = route.cells.iter().flat_map(|&cell| trail.grid.shape.neighbours(cell));
    match beside_route.chain(trail.grid.drawn_cells()).find(is_extra) {
        Some(extra) => Followed::Branches(extra),
        None => Followed::Whole { steps: trail.grid.steps(&route.cells) },
    }
}

fn is_drawn_exactly(grid: &Grid, route: &[Cell]) -> bool {
    route.iter().all(|&cell| grid.tile(cell) != tile::OPEN)
        && route.iter().filter(|&&cell| grid.tile(cell) == tile::DRAWN).count()
            == grid.drawn_cells().count()
}

/// A path runs under markers unseen, and may leave the gaps between thin-walled rooms blank.
fn carries_path(grid: &Grid, cell: Cell) -> bool {
    let is_marked = |cell: Cell| matches!(grid.tile(cell), tile::DRAWN | tile::KEPT);
    let joins_marked_rooms =
        || grid.shape.neighbours(cell).into_iter().filter(|&room| is_marked(room)).count() == 2;
    is_marked(cell) || (grid.is_open(cell) && !grid.is_room(cell) && joins_marked_rooms())
}
