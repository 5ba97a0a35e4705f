//! Breadth-first search on one byte for each cell: the hot path of every drawn dialect.
//!
//! A cell's byte lists its open neighbours, so taking a cell touches no other. The price is that a
//! cell may be queued more than once, and only its first arrival counts.

mod arrivals;
mod marks;

pub use marks::Marks;

use crate::cancel;
use crate::grid::{Cell, CellSet, Grid};
use arrivals::{Arrival, Steps};
use marks::{DONE, FAR, GOAL, NEAR, is_unreached_goal};

/// How many arrivals are queued between two checks on the queue's room and on cancellation.
const BATCH: usize = 1024;

pub struct Flood {
    marks: Marks,
    steps: Box<Steps>,
    /// Those at `head..tail` are waiting, the nearest first.
    queue: Vec<Arrival>,
    head: usize,
    tail: usize,
}

/// Open cells that are connected to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// The first in reading order.
    pub first: Cell,
    pub cells: usize,
}

impl Flood {
    /// Of everything that `sources` reach.
    pub fn complete(grid: &Grid, sources: &[Cell]) -> Self {
        let mut flood = Self::new(grid, sources, &[]);
        flood.exhaust();
        flood
    }

    pub fn new(grid: &Grid, sources: &[Cell], goals: &[Cell]) -> Self {
        let (mut marks, steps) = (Marks::new(grid), Steps::new(grid.shape));
        for goal in goals.iter().filter(|&&goal| grid.is_open(goal)) {
            marks.bytes[goal.index()] |= GOAL;
        }
        let mut flood = Self { marks, steps, queue: Vec::new(), head: 0, tail: 0 };
        flood.seed(sources, NEAR);
        flood
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    /// Floods until it meets a goal, and returns all goals at that distance in reading order.
    pub fn nearest_goals(&mut self) -> Vec<Cell> {
        let mut nearest = Vec::new();
        let Some(first) = self.spread(is_unreached_goal) else { return nearest };
        while self.head < self.tail && self.queue[self.head].phase() == first.phase() {
            self.make_room(4);
            let arrival = self.queue[self.head];
            let mark = &mut self.marks.bytes[arrival.cell().index()];
            nearest.extend(is_unreached_goal(*mark).then_some(arrival.cell()));
            self.tail += self.steps.take(arrival, mark, &mut self.queue[self.tail..][..4]);
            self.head += 1;
        }
        nearest.sort_unstable();
        nearest
    }

    pub fn exhaust(&mut self) {
        self.spread(|_| false);
    }

    /// Marks what `goals` reach and the sources do not. The flood must be exhausted.
    pub fn fill_far_side(&mut self, goals: &[Cell]) {
        self.seed(goals, FAR);
        self.exhaust();
    }

    /// Lists and uses up the regions that nothing has reached. The flood must be exhausted.
    pub fn remaining_regions(&mut self) -> Vec<Region> {
        let (mut regions, mut from) = (Vec::new(), Cell::default());
        while let Some(first) = self.marks.next_unreached(from) {
            let mut cells = 0;
            self.seed(&[first], 0);
            self.spread(|mark| {
                cells += usize::from(mark & DONE == 0);
                false
            });
            regions.push(Region { first, cells });
            from = first;
        }
        regions
    }

    fn seed(&mut self, sources: &[Cell], side: u8) {
        self.make_room(sources.len());
        for &source in sources.iter().filter(|&&source| self.marks.of(source) & DONE == 0) {
            self.queue[self.tail] = Arrival::at_source(source, side);
            self.tail += 1;
        }
    }

    fn make_room(&mut self, arrivals: usize) {
        if self.tail + arrivals <= self.queue.len() {
            return;
        }
        cancel::check();
        self.queue.copy_within(self.head..self.tail, 0);
        (self.head, self.tail) = (0, self.tail - self.head);
        // Many times those that wait, so that moving them to the front stays rare.
        let wanted = 4 * self.tail + arrivals + BATCH.min(self.marks.bytes.len());
        if self.queue.len() < wanted {
            self.queue.resize(wanted, Arrival::default());
        }
    }

    /// Floods until `stops` says so of a cell's mark. Returns that arrival, which still waits.
    fn spread(&mut self, mut stops: impl FnMut(u8) -> bool) -> Option<Arrival> {
        while self.head < self.tail {
            self.make_room(4);
            if let Some(stop) = self.spread_while_room(&mut stops) {
                return Some(stop);
            }
        }
        None
    }

    #[inline(never)]
    fn spread_while_room(&mut self, stops: &mut impl FnMut(u8) -> bool) -> Option<Arrival> {
        let (marks, queue, steps) = (&mut self.marks.bytes[..], &mut self.queue[..], &*self.steps);
        let (mut head, mut tail, mut stop) = (self.head, self.tail, None);
        // With these two bounds, the compiler drops its own checks on the queue.
        let last_room = queue.len().checked_sub(4)?;
        while head < tail && tail <= last_room {
            let arrival = queue[head];
            let mark = &mut marks[arrival.cell().index()];
            if stops(*mark) {
                stop = Some(arrival);
                break;
            }
            tail += steps.take(arrival, mark, &mut queue[tail..tail + 4]);
            head += 1;
        }
        (self.head, self.tail) = (head, tail);
        stop
    }
}

/// All that `sources` reach.
pub fn reach(grid: &Grid, sources: &[Cell]) -> CellSet {
    Flood::complete(grid, sources).marks.near_side()
}

/// The first in reading order of the goals that are nearest to `sources`.
pub fn nearest_goal(grid: &Grid, sources: &[Cell], goals: &[Cell]) -> Option<Cell> {
    Flood::new(grid, sources, goals).nearest_goals().first().copied()
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::*;
    use crate::grid::{Frame, tile};
    use crate::search::Distances;

    /// From nearly empty to nearly solid, with a few sources and goals anywhere.
    fn random_grids() -> impl Iterator<Item = (Grid, Vec<Cell>, Vec<Cell>)> {
        (0..1500).map(|seed| {
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            let mut below = |bound: usize| random.next_u32() as usize % bound;
            let (mut grid, walls) =
                (Grid::solid(1 + below(50), 1 + below(50), Frame::Bare), below(60));
            let open: Vec<Cell> = grid.shape.cells().filter(|_| below(100) >= walls).collect();
            open.iter().for_each(|&cell| grid.set(cell, tile::OPEN));
            let [sources, goals] = [1 + below(3), 1 + below(9)]
                .map(|count| (0..count.min(open.len())).map(|_| open[below(open.len())]).collect());
            (grid, sources, goals)
        })
    }

    #[test]
    fn skipped_turns_and_repeated_arrivals_change_no_distance() {
        for (grid, sources, goals) in random_grids() {
            let plain = Distances::new(&grid, &sources);
            let mut flood = Flood::new(&grid, &sources, &goals);
            let least = goals.iter().filter_map(|&goal| plain.to(goal)).min();
            let is_nearest =
                |cell: &Cell| goals.contains(cell) && least.is_some() && plain.to(*cell) == least;
            assert_eq!(
                flood.nearest_goals(),
                Vec::from_iter(grid.shape.cells().filter(is_nearest))
            );

            flood.exhaust();
            let reached = grid.shape.cells().filter(|&cell| plain.to(cell).is_some());
            assert!(flood.marks.near_side().iter().eq(reached));
            for cell in grid.shape.cells() {
                assert_eq!(flood.marks.is_near(cell), plain.to(cell).is_some());
                let Some(distance) = plain.to(cell) else { continue };
                let closer =
                    (grid.shape.neighbours(cell).into_iter().enumerate()).map(|(way, next)| {
                        u8::from(plain.to(next).is_some_and(|to| to < distance)) << way
                    });
                assert_eq!(flood.marks.closer_neighbours(cell), closer.sum::<u8>());
            }
        }
    }

    #[test]
    fn regions_are_the_open_cells_that_are_left() {
        for (mut grid, ..) in random_grids().take(150) {
            for region in Flood::new(&grid, &[], &[]).remaining_regions() {
                assert_eq!(grid.shape.cells().find(|&cell| grid.is_open(cell)), Some(region.first));
                let plain = Distances::new(&grid, &[region.first]);
                let cells =
                    Vec::from_iter(grid.shape.cells().filter(|&cell| plain.to(cell).is_some()));
                assert_eq!(region.cells, cells.len());
                cells.into_iter().for_each(|cell| grid.set(cell, tile::WALL));
            }
            assert!(grid.shape.cells().all(|cell| !grid.is_open(cell)));
        }
    }
}
