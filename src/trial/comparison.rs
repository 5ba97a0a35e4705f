//! A maze, a solver's route and a best route, side by side.

use super::{Mark, Specimen};
use crate::ide::Model;
use crate::model::{Site, SiteSet, Terrain};
use crate::text::printable;

const GAP: usize = 4;
/// Panels that would be wider than this together stand one above the other.
const WIDEST: usize = 100;

pub fn side_by_side(specimen: &Specimen, mark: &Mark) -> String {
    let mut panels = vec![Vec::from_iter(
        ["The maze"]
            .into_iter()
            .chain(specimen.text.lines())
            .map(|line| printable(line).into_owned()),
    )];
    let (_, analysis) = specimen.analyse();
    if let Some(model) = analysis.mazes.first().and_then(|maze| maze.trusted()) {
        let cells =
            Vec::from_iter(mark.route.iter().filter_map(|&place| model.grid().cell_at(place)));
        for (title, route) in
            [("Your route", &cells[..]), ("A best route", model.solution.route_sites())]
        {
            panels.extend((!route.is_empty()).then(|| panel(title, model, &SiteSet::from(route))));
        }
    }
    let widths = Vec::from_iter(
        panels
            .iter()
            .map(|panel| panel.iter().map(|line| line.chars().count()).max().unwrap_or(0) + GAP),
    );
    if widths.iter().sum::<usize>() > WIDEST {
        return Vec::from_iter(panels.iter().map(|panel| panel.join("\n"))).join("\n\n");
    }
    let line = |row: usize| {
        let parts = panels
            .iter()
            .zip(&widths)
            .map(|(panel, &width)| format!("{:width$}", panel.get(row).map_or("", String::as_str)));
        String::from_iter(parts).trim_end().to_owned()
    };
    Vec::from_iter((0..panels.iter().map(Vec::len).max().unwrap_or(0)).map(line)).join("\n")
}

/// The maze in blocks, with `+` for the route and `!` where it is in a wall.
fn panel(title: &str, model: &Model, route: &SiteSet) -> Vec<String> {
    let (maze, shape) = (model.maze(), model.grid().shape);
    let symbol = |site: Site| match (maze.terrain(site), route.contains(site)) {
        _ if maze.is_start(site) => 'S',
        _ if maze.is_goal(site) && (maze.goals.len() == 1 || route.contains(site)) => 'E',
        (Terrain::Solid, true) => '!',
        (Terrain::Solid, false) => '#',
        (Terrain::Breakable(_), false) => '%',
        (Terrain::Breakable(_), true) => 'X',
        (Terrain::Open, is_on_route) => maze
            .tile_at(site)
            .unwrap_or(if is_on_route && model.grid().is_cell(site) { '+' } else { ' ' }),
    };
    let rows = (0..shape.rows)
        .map(|row| printable(&String::from_iter(shape.row_sites(row).map(symbol))).into_owned());
    [title.to_owned()].into_iter().chain(rows).collect()
}
