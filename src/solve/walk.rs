//! Solves a maze with no tiles or prices. One flood finds its route, the walls in the way and its
//! sealed areas.

use std::ops::Range;

use super::flood::{Area, Flood};
use super::sectors::Sides;
use super::{Scope, breach, descent};
use crate::model::{Maze, Route, Site, SiteSet};

/// The result of a search. The fields mean the same as those of [`super::Solution`].
#[derive(Debug, Default)]
pub struct Outcome {
    pub route: Option<Route>,
    pub walls_in_the_way: Vec<Site>,
    pub are_walls_due: bool,
    pub reached: Option<Reached>,
    pub unreached_goals: Vec<Site>,
    pub sealed_areas: Vec<Area>,
}

/// The sites that the starts reach, in the form that the search had them in.
pub enum Reached {
    Set(SiteSet),
    BySector(Sides),
}

pub fn best_route(maze: &Maze) -> Option<Route> {
    descent::straight_route(maze)
        .or_else(|| Flood::new(&maze.grid, &maze.starts, &maze.goals).route(&maze.grid))
}

impl Outcome {
    pub fn of(maze: &Maze, scope: Scope) -> Self {
        let Some(route) = descent::straight_route(maze) else { return Self::by_flood(maze, scope) };
        let mut outcome = Self { route: Some(route), ..Self::default() };
        // Such a maze is mostly open, so its rows are a few long runs each.
        if scope.looks_past_the_route(maze) {
            outcome.add_areas(maze, scope, &Sides::of(maze));
        }
        outcome
    }

    pub fn by_flood(maze: &Maze, scope: Scope) -> Self {
        let mut flood = Flood::new(&maze.grid, &maze.starts, &maze.goals);
        let mut outcome = Self { route: flood.route(&maze.grid), ..Self::default() };
        let is_blocked = outcome.route.is_none();
        if is_blocked || scope.looks_past_the_route(maze) {
            flood.exhaust();
            let unreached = maze.goals.iter().filter(|&&goal| !flood.marks().is_near(goal));
            outcome.unreached_goals.extend(unreached);
            flood.fill_far_side(&outcome.unreached_goals);
        }
        if is_blocked && maze.has_both_ends() {
            outcome.walls_in_the_way =
                breach::between_sides(&maze.grid, flood.marks(), &maze.latent_goals)
                    .unwrap_or_default();
        }
        if scope.sealed_areas && maze.has_both_ends() {
            outcome.sealed_areas = flood.remaining_areas();
        }
        if is_blocked && !maze.starts.is_empty() {
            outcome.reached = Some(Reached::Set(flood.marks().near_side()));
        }
        outcome
    }

    /// Fills in the goals and the areas that are not reached. The route must be known.
    pub(super) fn add_areas(&mut self, maze: &Maze, scope: Scope, sides: &Sides) {
        if self.route.is_none() || scope.looks_past_the_route(maze) {
            self.unreached_goals.extend(maze.goals.iter().filter(|&&goal| !sides.is_near(goal)));
        }
        if scope.sealed_areas && maze.has_both_ends() {
            self.sealed_areas = sides.sealed_areas();
        }
    }
}

impl Reached {
    pub fn contains(&self, site: Site) -> bool {
        match self {
            Self::Set(set) => set.contains(site),
            Self::BySector(sides) => sides.is_near(site),
        }
    }

    /// Visits the indexes of the reached sites among `row`, which are those of one whole row.
    pub fn visit_runs(&self, row: Range<usize>, mut visit: impl FnMut(Range<usize>)) {
        match self {
            Self::Set(set) => set.runs_within(row).for_each(visit),
            Self::BySector(sides) => sides.visit_near_runs(Site::from_index(row.start), &mut visit),
        }
    }
}

/// Lists the sites, so that both forms of one set look alike.
impl std::fmt::Debug for Reached {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Set(set) => set.fmt(f),
            Self::BySector(sides) => sides.near_side().fmt(f),
        }
    }
}
