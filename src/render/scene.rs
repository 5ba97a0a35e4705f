//! What a picture shows, whatever draws it: a file or the editor's preview.

use std::cell::OnceCell;

use super::Style;
use crate::model::{Maze, Movement, Shape, Site, Tint, TintSource};
use crate::solve::{Solution, Tints, level, travel_costs};
use crate::text::{counted, without_answer};

pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub title: Option<String>,
    pub shape: Shape,
    /// The ends are gaps in the border, which need no letters.
    pub ends_are_gaps: bool,
    /// The sites of the route. It is empty if the route is hidden or there is none.
    pub route: &'a [Site],
    /// Indexes into `route`.
    pub stops: &'a [usize],
    pub style: Style,
    solution: &'a Solution,
    heat: OnceCell<Vec<u8>>,
}

impl<'a> Scene<'a> {
    pub const HEAT_LEVELS: u8 = 24;

    pub fn new(
        solution: &'a Solution,
        title: Option<String>,
        ends_are_gaps: bool,
        style: Style,
    ) -> Self {
        let maze = &*solution.maze;
        let shown = if style.shows_path { solution.route() } else { None };
        let (route, stops) =
            shown.map_or((&[][..], &[][..]), |route| (&route.sites, route.stops()));
        let title = if style.shows_path {
            title
        } else {
            title.as_deref().map(without_answer).map(str::to_owned)
        };
        Self {
            maze,
            title,
            shape: maze.grid.shape,
            ends_are_gaps,
            route,
            stops,
            style,
            solution,
            heat: OnceCell::new(),
        }
    }

    pub fn has_lines_for_blocks(&self) -> bool {
        self.style.has_thin_lines && !self.maze.grid.has_thin_walls()
    }

    /// The same maze, with neither its route nor its heat map.
    pub fn without_answer(&self) -> Self {
        let style = Style { shows_path: false, shows_heat: false, ..self.style };
        Self::new(self.solution, self.title.clone(), self.ends_are_gaps, style)
    }

    /// The steps or the cost, in words.
    pub fn answer(&self) -> String {
        match (self.solution.cost(), self.solution.steps()) {
            (Some(cost), _) => format!("cost {cost}"),
            (None, Some(steps)) => counted(steps, "step"),
            (None, None) => self.solution.lack_of_route(),
        }
    }

    pub fn tints(&self, row: usize) -> Vec<Tint> {
        Tints { solution: self.solution, shows_route: self.style.shows_path }.of_row(row)
    }

    /// The heat of each site in a row: 0 if it is not reached, 1 near the entrance, and
    /// [`Scene::HEAT_LEVELS`] at the furthest. Where walls have prices, the cost takes the place of
    /// the distance.
    pub fn heat(&self, row: usize) -> Option<&[u8]> {
        if !self.style.shows_heat {
            return None;
        }
        Some(&self.heat.get_or_init(|| self.measure_heat())[self.shape.row_range(row)])
    }

    fn measure_heat(&self) -> Vec<u8> {
        if self.maze.movement != Movement::Walk {
            let costs = match self.maze.level() {
                Some(rules) => level::travel_costs(self.maze, rules),
                None => travel_costs(self.maze),
            };
            return levels(
                costs.iter().map(|&cost| if cost == u64::MAX { None } else { Some(cost) }),
            );
        }
        let distances = self.solution.distances_from_starts();
        let sites = (0..self.shape.padded_len()).map(Site::from_index);
        levels(sites.map(|site| distances.to(site).map(|moves| moves as u64)))
    }
}

fn levels(distances: impl Iterator<Item = Option<u64>> + Clone) -> Vec<u8> {
    let furthest = distances.clone().flatten().max().unwrap_or(0).max(1) as f64;
    let level = |distance: u64| {
        1 + (distance as f64 / furthest * f64::from(Scene::HEAT_LEVELS - 1)).round() as u8
    };
    distances.map(|distance| distance.map_or(0, level)).collect()
}
