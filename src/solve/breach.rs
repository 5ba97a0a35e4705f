//! The fewest walls that must open to join two parts of a maze.

use super::flood::{Flood, Marks};
use crate::cancel;
use crate::model::{Grid, Site};

/// The walls to open, from `sources` on, so that they reach one of `targets`. A target may itself
/// be a wall, even of the outer wall, and then counts as one. `targets` are in reading order.
pub fn fewest_walls(grid: &Grid, sources: &[Site], targets: &[Site]) -> Option<Vec<Site>> {
    let mut flood = Flood::complete(grid, sources);
    if targets.iter().any(|&target| flood.marks().is_near(target)) {
        return Some(Vec::new());
    }
    flood.fill_far_side(targets);
    between_sides(grid, flood.marks(), targets)
}

/// Floods in layers: layer `n` is all that `n` opened walls give access to.
pub(super) fn between_sides(grid: &Grid, marks: &Marks, targets: &[Site]) -> Option<Vec<Site>> {
    let is_target = |site: Site| targets.binary_search(&site).is_ok();
    let may_open = |wall: Site| grid.may_breach(wall) || is_target(wall);

    // One wall is the usual answer while someone types, and needs none of the bookkeeping below.
    let mut layer = Vec::new();
    for row in 0..grid.shape.rows {
        for (wall, touches_far_side) in marks.walls_beside_near_side(row) {
            if (touches_far_side && may_open(wall)) || is_target(wall) {
                return Some(vec![wall]);
            }
            layer.push(wall);
        }
    }
    layer.retain(|&wall| may_open(wall));

    let mut trail = Trail::new(grid, &layer);
    while !layer.is_empty() {
        cancel::check();
        let mut pending = std::mem::take(&mut layer);
        while let Some(site) = pending.pop() {
            if marks.is_far(site) || is_target(site) {
                return Some(trail.walls_to(site));
            }
            for (direction, next) in grid.shape.neighbours(site).into_iter().enumerate() {
                if marks.is_near(next) || trail.has(next) {
                    continue;
                }
                if grid.is_open(next) {
                    pending.push(next);
                } else if may_open(next) {
                    layer.push(next);
                }
                trail.record(next, direction);
            }
        }
    }
    None
}

/// For each site, the direction in which it was entered.
struct Trail<'a> {
    grid: &'a Grid,
    entered: Vec<u8>,
}

impl<'a> Trail<'a> {
    const UNSEEN: u8 = 0;
    const ORIGIN: u8 = 5;

    fn new(grid: &'a Grid, origins: &[Site]) -> Self {
        let mut entered = vec![Self::UNSEEN; grid.shape.padded_len()];
        for origin in origins {
            entered[origin.index()] = Self::ORIGIN;
        }
        Self { grid, entered }
    }

    fn has(&self, site: Site) -> bool {
        self.entered[site.index()] != Self::UNSEEN
    }

    fn record(&mut self, site: Site, direction: usize) {
        self.entered[site.index()] = direction as u8 + 1;
    }

    fn walls_to(&self, end: Site) -> Vec<Site> {
        let back = |&site: &Site| match self.entered[site.index()] {
            Self::ORIGIN => None,
            entered => Some(self.grid.shape.neighbours(site)[usize::from(4 - entered)]),
        };
        let mut walls: Vec<Site> = std::iter::successors(Some(end), back)
            .filter(|&site| !self.grid.is_open(site))
            .collect();
        walls.reverse();
        walls
    }
}
