//! What a picture shows, whatever draws it: a file or the editor's preview.

use std::cell::OnceCell;

use super::Style;
use crate::grid::{Cell, CostGrid, Frame, Shape};
use crate::report::{MazeReport, Solved, Tint};
use crate::search::travel_costs;

pub struct Scene<'a> {
    pub maze: &'a MazeReport,
    pub title: Option<String>,
    pub shape: Shape,
    pub is_thin: bool,
    pub has_outer_wall: bool,
    /// Empty where it is hidden or there is none.
    pub route: &'a [Cell],
    pub costs: Option<&'a CostGrid>,
    style: Style,
    heat: OnceCell<Vec<u8>>,
}

impl<'a> Scene<'a> {
    pub const HEAT_LEVELS: u8 = 24;

    pub fn new(text: &str, maze: &'a MazeReport, style: Style) -> Option<Self> {
        let shape = maze.shape()?;
        let frame = maze.drawn().map_or(Frame::Bare, |drawn| drawn.outcome.puzzle.grid.frame);
        let costs = maze.listed().map(|listed| &listed.outcome.problem.grid);
        let route = if style.shows_path { maze.route() } else { &[] };
        let title = maze.safe_title(text);
        let (is_thin, has_outer_wall) = (frame == Frame::Thin, frame != Frame::Bare);
        Some(Self {
            maze,
            title,
            shape,
            is_thin,
            has_outer_wall,
            route,
            costs,
            style,
            heat: OnceCell::new(),
        })
    }

    pub fn tints(&self, row: usize) -> Vec<Tint> {
        self.maze.tints_of_row(row, self.style.shows_path)
    }

    /// For each cell of a row, 0 where it is not reached, and else from 1 near the entrance to
    /// [`Scene::HEAT_LEVELS`] at the furthest. In a demolition grid, far means dear.
    pub fn heat(&self, row: usize) -> Option<&[u8]> {
        self.style
            .shows_heat
            .then(|| &self.heat.get_or_init(|| self.measure_heat())[self.shape.row_range(row)])
    }

    fn measure_heat(&self) -> Vec<u8> {
        match &self.maze.solved {
            Solved::Drawn(drawn) => {
                let distances = drawn.outcome.distances_from_starts();
                levels(
                    (0..self.shape.padded_len()).map(|index| {
                        distances.to(Cell::from_index(index)).map(|moves| moves as u64)
                    }),
                )
            }
            Solved::Listed(listed) => levels(
                travel_costs(&listed.outcome.problem)
                    .iter()
                    .map(|&cost| (cost != u64::MAX).then_some(cost)),
            ),
            Solved::Unread => Vec::new(),
        }
    }
}

fn levels(distances: impl Iterator<Item = Option<u64>> + Clone) -> Vec<u8> {
    let furthest = distances.clone().flatten().max().unwrap_or(0).max(1) as f64;
    let level = |distance: u64| {
        1 + (distance as f64 / furthest * f64::from(Scene::HEAT_LEVELS - 1)).round() as u8
    };
    distances.map(|distance| distance.map_or(0, level)).collect()
}
