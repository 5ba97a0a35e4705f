//! Figures that say how hard a maze is.

use super::flood::Flood;
use crate::grid::{Cell, Grid, Puzzle, turns};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Changes of direction along the route.
    pub turns: usize,
    /// Cells with one way out, save the ends.
    pub dead_ends: usize,
    /// Cells with three or four ways out.
    pub junctions: usize,
    /// Independent cycles: the passages that could close without cutting anything off.
    pub loops: usize,
}

impl Stats {
    pub(super) fn of(puzzle: &Puzzle, route: &[Cell]) -> Self {
        let grid = &puzzle.grid;
        let mut stats = Self { turns: turns(route).count(), ..Self::default() };
        let (mut rooms, mut doorways) = (0, 0);
        for room in grid.shape.cells().filter(|&cell| grid.is_open(cell) && grid.is_room(cell)) {
            let ways = ways_out(grid, room);
            stats.dead_ends +=
                usize::from(ways == 1 && !puzzle.is_start(room) && !puzzle.is_goal(room));
            stats.junctions += usize::from(ways >= 3);
            rooms += 1;
            doorways += ways;
        }
        let regions = Flood::new(grid, &[], &[]).remaining_regions().len();
        stats.loops = (doorways / 2 + regions).saturating_sub(rooms);
        stats
    }
}

fn ways_out(grid: &Grid, room: Cell) -> usize {
    let leads_to_a_room =
        |&way: &Cell| grid.is_open(way) && (grid.is_room(way) || !grid.shape.is_edge(way));
    grid.shape.neighbours(room).into_iter().filter(leads_to_a_room).count()
}
