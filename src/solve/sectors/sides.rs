//! Joins the areas of all sectors, and so tells which side of the maze each site is on.

use std::ops::Range;
use std::sync::Arc;

use super::Budget;
use super::areas::{Areas, Groups};
use super::{BySector, DOWN, RIGHT, Sectors, opposite};
use crate::model::{Maze, Place, Site, SiteSet};
use crate::solve::flood::Area;

/// The sides are bits, so that those around a wall can be put together. A wall has none.
const NEAR: u8 = 1;
/// Reached from a goal, and from no start.
const FAR: u8 = 2;
const SEALED: u8 = 4;

/// Says for each area whether it connects to the starts (the near side), to the goals (the far
/// side) or to neither.
pub struct Sides {
    sectors: Sectors,
    parts: Vec<Arc<Areas>>,
    /// The number of each sector's first area.
    firsts: Vec<usize>,
    /// For each area, the lowest numbered of those that it is connected to.
    leaders: Vec<u32>,
    /// The side of each leader.
    sides: Vec<u8>,
}

impl Sides {
    /// Works out the sides of a maze from scratch.
    pub fn of(maze: &Maze) -> Self {
        let (mut areas, open) =
            (BySector::new(Sectors::new(maze.grid.shape, None)), maze.grid.open_sites());
        let budget = &mut Budget(usize::MAX);
        while areas.redo_one(budget, |sector| Areas::of(sector, &open)) == Some(true) {}
        Self::join(&areas, maze)
    }

    pub fn join(areas: &BySector<Areas>, maze: &Maze) -> Self {
        let (sectors, parts) = (areas.sectors, areas.parts.clone());
        let (mut firsts, mut count) = (Vec::new(), 0);
        for part in &parts {
            firsts.push(count);
            count += part.list.len();
        }
        let mut groups = Groups::new(count);
        for (number, part) in parts.iter().enumerate() {
            let is_at_the_right = (number + 1) % sectors.across == 0;
            for way in [RIGHT, DOWN] {
                let other = sectors.beside(number, way);
                if other >= parts.len() || (way == RIGHT && is_at_the_right) {
                    continue;
                }
                for pair in part.edges[way].iter().zip(&parts[other].edges[opposite(way)]) {
                    if let (&Some(ours), &Some(theirs)) = pair {
                        groups.join(
                            firsts[number] + usize::from(ours),
                            firsts[other] + usize::from(theirs),
                        );
                    }
                }
            }
        }
        let leaders = (0..count).map(|area| groups.leader(area) as u32).collect();
        let mut sides = Self { sectors, parts, firsts, leaders, sides: vec![SEALED; count] };
        for (ends, side) in [(&maze.goals, FAR), (&maze.starts, NEAR)] {
            for &end in ends {
                if let Some(area) = sides.area_of(end) {
                    sides.sides[sides.leaders[area] as usize] = side;
                }
            }
        }
        sides
    }

    pub fn is_near(&self, site: Site) -> bool {
        self.area_of(site).is_some_and(|area| self.side_of(area) == NEAR)
    }

    /// Visits the indexes of the near sites in the row of `site`.
    pub fn visit_near_runs(&self, site: Site, visit: &mut impl FnMut(Range<usize>)) {
        let row = self.sectors.shape.place(site).row;
        let first = self.sectors.shape.row_range(row).start;
        self.visit_runs(row, |columns, side| {
            if side == NEAR {
                visit(first + columns.start..first + columns.end);
            }
        });
    }

    pub fn near_side(&self) -> SiteSet {
        let near = self.sectors.shape.sites().filter(|&site| self.is_near(site));
        SiteSet::from(&Vec::from_iter(near)[..])
    }

    /// The areas that connect to neither end, in reading order.
    pub fn sealed_areas(&self) -> Vec<Area> {
        let (mut sealed, mut places) = (Vec::<Area>::new(), vec![0_u32; self.leaders.len()]);
        for (number, area) in self.areas().filter(|&(number, _)| self.side_of(number) == SEALED) {
            let leader = self.leaders[number] as usize;
            if leader == number {
                places[leader] = sealed.len() as u32;
                sealed.push(area);
            } else {
                let whole = &mut sealed[places[leader] as usize];
                *whole =
                    Area { first: whole.first.min(area.first), sites: whole.sites + area.sites };
            }
        }
        // This sort is quick on stretches that are in order already, as each sector's are.
        sealed.sort_by_key(|area| area.first);
        sealed
    }

    /// The first wall in reading order whose opening gives a route. `None` where it takes more walls
    /// than one, or more than the budget to tell.
    pub fn lone_wall_between(&self, maze: &Maze, budget: &mut Budget) -> Option<Site> {
        let shape = self.sectors.shape;
        let is_target = |wall: Site| maze.latent_goals.binary_search(&wall).is_ok();
        let touches_near_side = |wall: &&Site| {
            let mut neighbours = shape.neighbours(**wall).into_iter();
            neighbours.any(|next| maze.grid.is_open(next) && self.is_near(next))
        };
        let latent_goal = maze.latent_goals.iter().find(touches_near_side).copied();
        // No wall touches both sides above the first row of the lower one.
        let first_of = |side: u8| {
            let areas = self.areas().filter(|&(number, _)| self.side_of(number) == side);
            areas.map(|(_, area)| area.first).min()
        };
        let top = shape.place(first_of(NEAR)?.max(first_of(FAR)?)).row.saturating_sub(1);
        let end = latent_goal.map_or(shape.rows, |wall| shape.place(wall).row + 1);
        let (mut above, mut here) = (self.row(top.wrapping_sub(1)), self.row(top));
        for row in top..end {
            // Each part of a side holds one of its ends, so below those a row without the side is past all of it.
            let is_past = |side: u8, ends: &[Site]| {
                ends.last().is_some_and(|&last| shape.place(last).row + 1 < row)
                    && !above.contains(&side)
            };
            if is_past(NEAR, &maze.starts) || is_past(FAR, &maze.goals) {
                break;
            }
            if !budget.spend(shape.columns / 2) {
                return None;
            }
            let below = self.row(row + 1);
            // Slices of one length, so that this is vectorised.
            let [up, left, middle, right, down] =
                [&above[1..], &here[..], &here[1..], &here[2..], &below[1..]]
                    .map(|sides| &sides[..shape.columns]);
            let parts_them = |at: usize| {
                let around = up[at] | left[at] | right[at] | down[at];
                u8::from((middle[at] == 0) & (around & (NEAR | FAR) == NEAR | FAR))
            };
            let parting = Vec::from_iter((0..shape.columns).map(parts_them));
            let mut walls = memchr::memchr_iter(1, &parting).map(|column| shape.site(row, column));
            if let Some(wall) = walls.find(|&wall| maze.grid.may_breach(wall) || is_target(wall)) {
                return Some(latent_goal.map_or(wall, |goal| goal.min(wall)));
            }
            (above, here) = (here, below);
        }
        latent_goal
    }

    /// The side of each site in a row, between two walls of padding. A row outside the maze is all wall.
    fn row(&self, row: usize) -> Vec<u8> {
        let mut sides = vec![0; self.sectors.shape.columns + 2];
        if row < self.sectors.shape.rows {
            self.visit_runs(row, |columns, side| sides[1..][columns].fill(side));
        }
        sides
    }

    /// Visits the columns and the side of each run of open sites in a row.
    fn visit_runs(&self, row: usize, mut visit: impl FnMut(Range<usize>, u8)) {
        let Sectors { side, across, .. } = self.sectors;
        for index in 0..across {
            let (number, left) = (row / side * across + index, index * side);
            for run in self.parts[number].runs_of(row % side) {
                let columns = left + usize::from(run.start)..left + usize::from(run.end);
                visit(columns, self.side_of(self.firsts[number] + usize::from(run.area)));
            }
        }
    }

    fn areas(&self) -> impl Iterator<Item = (usize, Area)> {
        self.parts.iter().flat_map(|part| part.list.iter().copied()).enumerate()
    }

    fn side_of(&self, area: usize) -> u8 {
        self.sides[self.leaders[area] as usize]
    }

    fn area_of(&self, site: Site) -> Option<usize> {
        let place @ Place { row, column } = self.sectors.shape.place(site);
        let (number, side) = (self.sectors.number_at(place), self.sectors.side);
        let area = self.parts[number].area_at(row % side, column % side)?;
        Some(self.firsts[number] + usize::from(area))
    }
}
