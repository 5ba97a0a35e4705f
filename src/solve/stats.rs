//! Figures that describe the passages of a maze.

use super::difficulty::next_cells;
use super::flood::Flood;
use crate::model::{Maze, Site, turns};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Changes of direction along the route.
    pub turns: usize,
    /// Sites with one way out, save the ends.
    pub dead_ends: usize,
    /// Sites with three or four ways out.
    pub junctions: usize,
    /// Independent cycles: the passages that could close without cutting anything off.
    pub loops: usize,
}

impl Stats {
    pub(super) fn of(maze: &Maze, route: &[Site]) -> Self {
        let grid = &maze.grid;
        let mut stats = Self { turns: turns(route).count(), ..Self::default() };
        let (mut rooms, mut doorways) = (0, 0);
        for room in grid.shape.sites().filter(|&site| grid.is_open(site) && grid.is_cell(site)) {
            let ways = next_cells(grid, room).count();
            stats.dead_ends +=
                usize::from(ways == 1 && !maze.is_start(room) && !maze.is_goal(room));
            stats.junctions += usize::from(ways >= 3);
            rooms += 1;
            doorways += ways;
        }
        let areas = Flood::new(grid, &[], &[]).remaining_areas().len();
        stats.loops = (doorways / 2 + areas).saturating_sub(rooms);
        stats
    }
}
