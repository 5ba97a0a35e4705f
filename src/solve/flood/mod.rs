//! Breadth-first search on one byte for each site: the hot path of every drawn dialect.
//!
//! A site's byte lists its open neighbours, so taking a site touches no other. The price is that a
//! site may be queued more than once, and only its first arrival counts.
//!
//! It serves every kind of maze. A frontier of 8×8 bit tiles suits random and open mazes better, but
//! is far slower on perfect ones, so it would be a second search to keep.

mod arrivals;
mod marks;

pub use marks::Marks;

use super::shortest;
use crate::cancel;
use crate::model::{Grid, Route, Site, SiteSet};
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

/// Open sites that are connected to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The first in reading order.
    pub first: Site,
    pub sites: usize,
}

impl Flood {
    /// Floods everything that `sources` reach.
    pub fn complete(grid: &Grid, sources: &[Site]) -> Self {
        let mut flood = Self::new(grid, sources, &[]);
        flood.exhaust();
        flood
    }

    pub fn new(grid: &Grid, sources: &[Site], goals: &[Site]) -> Self {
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

    /// Floods no further than the route needs.
    pub fn route(&mut self, grid: &Grid) -> Option<Route> {
        let goals = Vec::from_iter(self.nearest_goals().into_iter().map(|goal| (goal, goal)));
        shortest::trace(grid, &mut self.marks, &goals)
    }

    /// Floods until it meets a goal, and returns all goals at that distance in reading order.
    pub fn nearest_goals(&mut self) -> Vec<Site> {
        let mut nearest = Vec::new();
        let Some(first) = self.spread(is_unreached_goal) else { return nearest };
        while self.head < self.tail && self.queue[self.head].phase() == first.phase() {
            self.make_room(4);
            let arrival = self.queue[self.head];
            let mark = &mut self.marks.bytes[arrival.site().index()];
            nearest.extend(is_unreached_goal(*mark).then_some(arrival.site()));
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
    pub fn fill_far_side(&mut self, goals: &[Site]) {
        self.seed(goals, FAR);
        self.exhaust();
    }

    /// Lists and uses up the areas that nothing has reached. The flood must be exhausted.
    pub fn remaining_areas(&mut self) -> Vec<Area> {
        let (mut areas, mut from) = (Vec::new(), Site::default());
        while let Some(first) = self.marks.next_unreached(from) {
            let mut sites = 0;
            self.seed(&[first], 0);
            self.spread(|mark| {
                sites += usize::from(mark & DONE == 0);
                false
            });
            areas.push(Area { first, sites });
            from = first;
        }
        areas
    }

    fn seed(&mut self, sources: &[Site], side: u8) {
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

    /// Floods until `stops` says so of a site's mark. Returns that arrival, which still waits.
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
            let mark = &mut marks[arrival.site().index()];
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
pub fn reach(grid: &Grid, sources: &[Site]) -> SiteSet {
    Flood::complete(grid, sources).marks.near_side()
}

/// The first in reading order of the goals that are nearest to `sources`.
pub fn nearest_goal(grid: &Grid, sources: &[Site], goals: &[Site]) -> Option<Site> {
    Flood::new(grid, sources, goals).nearest_goals().first().copied()
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::*;
    use crate::model::{WallStyle, tile};
    use crate::solve::Distances;

    /// From nearly empty to nearly solid, with a few sources and goals anywhere.
    fn random_grids() -> impl Iterator<Item = (Grid, Vec<Site>, Vec<Site>)> {
        (0..1500).map(|seed| {
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            let mut below = |bound: usize| random.next_u32() as usize % bound;
            let (mut grid, walls) =
                (Grid::solid(1 + below(50), 1 + below(50), WallStyle::Bare), below(60));
            let open: Vec<Site> = grid.shape.sites().filter(|_| below(100) >= walls).collect();
            open.iter().for_each(|&site| grid.set(site, tile::OPEN));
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
                |site: &Site| goals.contains(site) && least.is_some() && plain.to(*site) == least;
            assert_eq!(
                flood.nearest_goals(),
                Vec::from_iter(grid.shape.sites().filter(is_nearest))
            );

            flood.exhaust();
            let reached = grid.shape.sites().filter(|&site| plain.to(site).is_some());
            assert!(flood.marks.near_side().iter().eq(reached));
            for site in grid.shape.sites() {
                assert_eq!(flood.marks.is_near(site), plain.to(site).is_some());
                let Some(distance) = plain.to(site) else { continue };
                let closer =
                    (grid.shape.neighbours(site).into_iter().enumerate()).map(|(way, next)| {
                        u8::from(plain.to(next).is_some_and(|to| to < distance)) << way
                    });
                assert_eq!(flood.marks.closer_neighbours(site), closer.sum::<u8>());
            }
        }
    }

    #[test]
    fn areas_are_the_open_cells_that_are_left() {
        for (mut grid, ..) in random_grids().take(150) {
            for area in Flood::new(&grid, &[], &[]).remaining_areas() {
                assert_eq!(grid.shape.sites().find(|&site| grid.is_open(site)), Some(area.first));
                let plain = Distances::new(&grid, &[area.first]);
                let sites =
                    Vec::from_iter(grid.shape.sites().filter(|&site| plain.to(site).is_some()));
                assert_eq!(area.sites, sites.len());
                sites.into_iter().for_each(|site| grid.set(site, tile::WALL));
            }
            assert!(grid.shape.sites().all(|site| !grid.is_open(site)));
        }
    }
}
