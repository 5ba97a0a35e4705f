//! All the searches of one drawn maze, in the order that lets them share a flood.

use std::sync::OnceLock;

use super::flood::{Flood, Region};
use super::{Distances, Route, Staleness, Stats, breach, drawn_path, shortest};
use crate::grid::{Cell, CellSet, Puzzle};

/// What to find out beyond the route. Each costs a flood of the whole maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    pub unreached_goals: bool,
    pub sealed_regions: bool,
}

/// Everything that is known about one puzzle. It depends on the puzzle and the scope alone, so it
/// can be reused for as long as those stay equal.
#[derive(Debug)]
pub struct Outcome {
    pub puzzle: Puzzle,
    pub scope: Scope,
    pub route: Option<Route>,
    /// Present where the puzzle has a start but no route.
    pub blockage: Option<Blockage>,
    pub unreached_goals: Vec<Cell>,
    pub sealed_regions: Vec<Region>,
    /// Present where a path is drawn, a route exists, and the path is not a shortest one.
    pub staleness: Option<Staleness>,
    pub has_drawn_path: bool,
    route_set: OnceLock<CellSet>,
    from_starts: OnceLock<Distances>,
    from_goals: OnceLock<Distances>,
    stats: OnceLock<Stats>,
}

#[derive(Debug)]
pub struct Blockage {
    /// What the starts reach.
    pub reached: CellSet,
    /// The fewest walls whose opening gives a route, from the start on, if any will do.
    pub walls: Option<Vec<Cell>>,
    pub walls_in_reading_order: Vec<Cell>,
}

impl Outcome {
    pub fn of(puzzle: Puzzle, scope: Scope) -> Self {
        let mut flood = Flood::new(&puzzle.grid, &puzzle.starts, &puzzle.goals);
        let route = shortest::find(&puzzle, &mut flood);
        let mut unreached_goals = Vec::new();
        if route.is_none()
            || scope.sealed_regions
            || (scope.unreached_goals && puzzle.goals.len() > 1)
        {
            flood.exhaust();
            unreached_goals
                .extend(puzzle.goals.iter().filter(|&&goal| !flood.marks().is_near(goal)));
            flood.fill_far_side(&unreached_goals);
        }
        let is_blocked = route.is_none() && puzzle.has_both_ends();
        let walls = is_blocked
            .then(|| breach::between_sides(&puzzle.grid, flood.marks(), &puzzle.latent_goals))
            .flatten();
        let lists_regions = scope.sealed_regions && puzzle.has_both_ends();
        let sealed_regions = if lists_regions { flood.remaining_regions() } else { Vec::new() };
        let mut walls_in_reading_order = walls.clone().unwrap_or_default();
        walls_in_reading_order.sort_unstable();
        let blockage = (route.is_none() && !puzzle.starts.is_empty()).then(|| Blockage {
            reached: flood.marks().near_side(),
            walls,
            walls_in_reading_order,
        });

        let has_drawn_path = puzzle.grid.drawn_cells().next().is_some();
        let staleness = (route.as_ref().filter(|_| has_drawn_path))
            .and_then(|route| drawn_path::staleness(&puzzle, &route.cells));
        Self {
            puzzle,
            scope,
            route,
            blockage,
            unreached_goals,
            sealed_regions,
            staleness,
            has_drawn_path,
            route_set: OnceLock::new(),
            from_starts: OnceLock::new(),
            from_goals: OnceLock::new(),
            stats: OnceLock::new(),
        }
    }

    /// Empty where there is no route.
    pub fn route_cells(&self) -> &[Cell] {
        self.route.as_ref().map_or(&[], |route| &route.cells)
    }

    pub fn steps(&self) -> Option<usize> {
        self.route.as_ref().map(|route| self.puzzle.grid.steps(&route.cells))
    }

    pub fn route_set(&self) -> &CellSet {
        self.route_set.get_or_init(|| CellSet::new(self.puzzle.grid.shape, self.route_cells()))
    }

    /// Distances take 4 bytes a cell, so each is worked out only on request.
    pub fn distances_from_starts(&self) -> &Distances {
        self.from_starts.get_or_init(|| Distances::new(&self.puzzle.grid, &self.puzzle.starts))
    }

    pub fn distances_to_goals(&self) -> &Distances {
        self.from_goals.get_or_init(|| Distances::new(&self.puzzle.grid, &self.puzzle.goals))
    }

    pub fn stats(&self) -> &Stats {
        self.stats.get_or_init(|| Stats::of(&self.puzzle, self.route_cells()))
    }
}
