//! A lower bound on each site's distance from the starts, which survives edits (Adaptive A*).
//!
//! Closing a site leaves every bound true. Opening one lowers those behind it. A search from the goals
//! then visits only the sites whose bounds are too hopeful, and raises them for the next time.

use std::cmp::Reverse;
use std::collections::VecDeque;

use crate::cancel;
use crate::model::{Grid, Maze, Route, Shape, Site, SiteSet, tile};
use crate::solve::descent::{self, LowerBounds};
use crate::solve::sectors::Budget;

/// Bounds count from 1 at a start, which leaves 0 for a wall.
const WALL: u16 = 0;
const START: u16 = 1;
/// This far or further, or not reached at all.
const FARTHEST: u16 = u16::MAX;
/// What a visit to one site takes from a budget.
const VISIT: usize = 4;

pub struct Bounds {
    shape: Shape,
    bounds: Vec<u16>,
    /// The sites that may have a neighbour whose bound is more than one above their own.
    to_spread: Vec<Site>,
}

impl Bounds {
    pub fn new(maze: &Maze) -> Self {
        let unknown = |&held: &u8| if held == tile::OPEN { FARTHEST } else { WALL };
        let mut bounds = Vec::from_iter(maze.grid.padded_tiles().iter().map(unknown));
        maze.starts.iter().for_each(|start| bounds[start.index()] = START);
        Self { shape: maze.grid.shape, bounds, to_spread: maze.starts.clone() }
    }

    /// These sites have been opened or closed. The starts are as they were.
    pub fn note_changes(&mut self, grid: &Grid, changed: &[Site]) {
        for &site in changed {
            self.bounds[site.index()] = if grid.is_open(site) { FARTHEST } else { WALL };
            if grid.is_open(site) {
                self.to_spread.extend(self.shape.neighbours(site));
            }
        }
    }

    pub fn has_work_due(&self) -> bool {
        !self.to_spread.is_empty()
    }

    /// Lowers bounds until all are true. `None` where the budget runs out first.
    pub fn lower(&mut self, budget: &mut Budget) -> Option<()> {
        const VISITS_BETWEEN_CHECKS: usize = 1 << 15;
        while self.has_work_due() {
            cancel::check();
            let visits = (budget.0 / VISIT).min(VISITS_BETWEEN_CHECKS.max(self.to_spread.len()));
            if visits == 0 {
                return None;
            }
            budget.spend(VISIT * self.spread(visits));
        }
        Some(())
    }

    /// Goes breadth first, the lowest bound first, for at most so many visits. Returns how many it made.
    fn spread(&mut self, most_visits: usize) -> usize {
        let (bounds, waiting) = (&mut self.bounds, &mut self.to_spread);
        waiting.retain(|site| bounds[site.index()] != WALL);
        waiting.sort_unstable_by_key(|site| Reverse(bounds[site.index()]));
        let (mut lowered, mut visits) = (VecDeque::<Site>::new(), 0);
        while visits < most_visits {
            let lowest = lowered.front().map_or(FARTHEST, |site| bounds[site.index()]);
            let earlier = waiting.pop_if(|site| bounds[site.index()] <= lowest);
            let Some(site) = earlier.or_else(|| lowered.pop_front()) else { break };
            let next_bound = bounds[site.index()].saturating_add(1);
            for next in self.shape.neighbours(site) {
                if bounds[next.index()] > next_bound {
                    bounds[next.index()] = next_bound;
                    lowered.push_back(next);
                }
            }
            visits += 1;
        }
        waiting.extend(lowered);
        visits
    }

    /// Finds the route. [`Bounds::lower`] must have finished first.
    pub fn route(
        &mut self,
        maze: &Maze,
        is_reached: impl Fn(Site) -> bool,
        budget: &mut Budget,
    ) -> Option<Route> {
        let goals = Vec::from_iter(maze.goals.iter().copied().filter(|&goal| is_reached(goal)));
        let least = self.raise(&goals, budget)?;
        let nearest = goals.into_iter().filter(|&goal| self.of(goal) == least);
        descent::route(&maze.grid, self, nearest, budget.0 / VISIT)
    }

    /// Searches from the goals to a start with A*, and gives the nearest goals their true bound, which
    /// it returns. What it has learnt is kept even where the budget runs out.
    fn raise(&mut self, goals: &[Site], budget: &mut Budget) -> Option<u16> {
        let mut goals = goals.to_vec();
        goals.sort_unstable_by_key(|&goal| Reverse(self.of(goal)));
        // A site's estimate is its moves from the goals plus its bound. A move adds 0, 1 or 2 to it.
        let mut estimate = self.of(*goals.last()?);
        let mut waiting: [Vec<Site>; 3] = Default::default();
        let (mut seen, mut visited) = (SiteSet::default(), Vec::new());
        let has_arrived = 'search: loop {
            if estimate == FARTHEST {
                break false;
            }
            while let Some(goal) = goals.pop_if(|goal| self.of(*goal) == estimate) {
                waiting[0].push(goal);
            }
            while let Some(site) = waiting[0].pop() {
                if self.of(site) == START {
                    break 'search true;
                }
                if !seen.insert(site) {
                    continue;
                }
                if !budget.spend(VISIT) {
                    break 'search false;
                }
                visited.push((site, estimate));
                for next in self.shape.neighbours(site) {
                    if self.of(next) != WALL && !seen.contains(next) {
                        let rise = usize::from(self.of(next)) + 1 - usize::from(self.of(site));
                        waiting[rise].push(next);
                    }
                }
            }
            waiting.rotate_left(1);
            estimate += 1;
        };
        for (site, own_estimate) in visited {
            self.bounds[site.index()] += estimate - own_estimate;
        }
        if has_arrived { Some(estimate) } else { None }
    }

    fn of(&self, site: Site) -> u16 {
        self.bounds[site.index()]
    }
}

impl LowerBounds for Bounds {
    fn is_start(&self, site: Site) -> bool {
        self.of(site) == START
    }

    fn falling_ways(&self, site: Site) -> u8 {
        let (lower, neighbours) = (self.of(site) - 1, self.shape.neighbours(site));
        (0..4).map(|way| u8::from(lower != WALL && self.of(neighbours[way]) == lower) << way).sum()
    }
}
