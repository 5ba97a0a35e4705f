//! Finds the shortest route with no flood, where something already knows how long it must be.
//!
//! Each site has a bound: it is at least so far from the starts, and the bounds of neighbours differ
//! by one at most. Where the bounds fall by one at each move from a goal to a start, no route can be
//! shorter, and every other shortest route falls in the same way.

use super::shortest::{self, WaysBack, first_of};
use crate::model::{Grid, Maze, Place, Route, Site, SiteSet};

pub(super) trait LowerBounds {
    fn is_start(&self, site: Site) -> bool;

    /// One bit for each open neighbour whose bound is one lower.
    fn falling_ways(&self, site: Site) -> u8;
}

/// The rows plus the columns between a site and the one start.
struct Manhattan<'a> {
    grid: &'a Grid,
    start: Site,
    start_place: Place,
}

struct Descent<'a, B> {
    grid: &'a Grid,
    bounds: &'a B,
    /// The sites from which the bounds fall all the way to a start.
    proven: SiteSet,
    entered: SiteSet,
    /// The sites that are being tried, each with the ways that are left.
    trying: Vec<(Site, u8)>,
    /// How many more sites it may enter. At 0, its answers mean nothing.
    budget: usize,
}

/// The best route, where it is as short as in an empty room. Elsewhere this gives up within a few
/// times that many moves.
pub(super) fn straight_route(maze: &Maze) -> Option<Route> {
    const SITES_FOR_EACH_MOVE: usize = 8;
    let (grid, &[start]) = (&maze.grid, &maze.starts[..]) else { return None };
    let start_place = grid.shape.place(start);
    let distance = |&goal: &Site| {
        let Place { row, column } = grid.shape.place(goal);
        row.abs_diff(start_place.row) + column.abs_diff(start_place.column)
    };
    let open_goals = maze.goals.iter().copied().filter(|&goal| grid.is_open(goal));
    let least = open_goals.clone().map(|goal| distance(&goal)).min()?;
    let nearest = open_goals.filter(|goal| distance(goal) == least && grid.is_open(start));
    route(grid, &Manhattan { grid, start, start_place }, nearest, SITES_FOR_EACH_MOVE * (least + 1))
}

/// Finds a route that is exactly as long as the bounds say. `goals` are those with the lowest
/// bound, in reading order. It gives `None` if no route is that short, or if it would take more
/// than `budget` sites to tell.
pub(super) fn route(
    grid: &Grid,
    bounds: &impl LowerBounds,
    goals: impl Iterator<Item = Site>,
    budget: usize,
) -> Option<Route> {
    let (proven, entered) = Default::default();
    let mut descent = Descent { grid, bounds, proven, entered, trying: Vec::new(), budget };
    let nearest = goals.filter(|&goal| descent.leads_to_a_start(goal)).take(2);
    let nearest = Vec::from_iter(nearest.map(|goal| (goal, goal)));
    let route = shortest::trace(grid, &mut descent, &nearest);
    if descent.budget > 0 { route } else { None }
}

impl<B: LowerBounds> Descent<'_, B> {
    /// A depth-first search. A site that was entered before and is not proven is a dead end.
    fn leads_to_a_start(&mut self, from: Site) -> bool {
        let mut next = from;
        while self.budget > 0 {
            if self.proven.contains(next) || self.bounds.is_start(next) {
                for (site, _) in self.trying.drain(..) {
                    self.proven.insert(site);
                }
                return true;
            }
            if self.entered.insert(next) {
                self.budget -= 1;
                self.trying.push((next, self.bounds.falling_ways(next)));
            }
            while self.trying.pop_if(|(_, ways)| *ways == 0).is_some() {}
            let Some((site, ways)) = self.trying.last_mut() else { break };
            next = self.grid.shape.neighbours(*site)[first_of(*ways)];
            *ways &= *ways - 1;
        }
        false
    }
}

impl<B: LowerBounds> WaysBack for Descent<'_, B> {
    type Stop = Site;

    fn closer_ways(&mut self, at: Site) -> u8 {
        let mut ways = self.bounds.falling_ways(at);
        // A proven site has a way on, so a lone way needs no second look.
        if ways.count_ones() > 1 {
            for (way, next) in self.grid.shape.neighbours(at).into_iter().enumerate() {
                if ways >> way & 1 != 0 && !self.leads_to_a_start(next) {
                    ways &= !(1 << way);
                }
            }
        }
        ways
    }

    fn go_back(&mut self, from: Site, way: usize, stack: &mut Vec<Site>) -> Site {
        let next = self.grid.shape.neighbours(from)[way];
        stack.push(next);
        next
    }
}

impl LowerBounds for Manhattan<'_> {
    fn is_start(&self, site: Site) -> bool {
        site == self.start
    }

    fn falling_ways(&self, site: Site) -> u8 {
        let (here, start) = (self.grid.shape.place(site), self.start_place);
        let leads_nearer = [
            here.row > start.row,
            here.column > start.column,
            here.column < start.column,
            here.row < start.row,
        ];
        let neighbours = self.grid.shape.neighbours(site);
        (0..4)
            .map(|way| u8::from(leads_nearer[way] && self.grid.is_open(neighbours[way])) << way)
            .sum()
    }
}
