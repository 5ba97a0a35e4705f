//! The few words that stand beside a maze's ends, or beside the walls to demolish.

use super::{MazeAnalysis, Model};
use crate::model::Site;
use crate::text::{self, Span, counted};

#[derive(Debug)]
pub struct Hint {
    pub offset: usize,
    pub label: String,
    /// Accepting this hint draws the path.
    pub draws_path: bool,
}

/// The hints in the visible part of a maze. Without `shows_route`, they do not give the route away.
pub fn within(text: &str, maze: &MazeAnalysis, visible: Span, shows_route: bool) -> Vec<Hint> {
    match maze.model() {
        Some(model) if model.maze().has_prices() && !shows_route => Vec::new(),
        Some(model) if model.maze().has_prices() => on_walls(text, model, visible),
        Some(model) => {
            let mut hints = at_ends(text, maze, model, visible);
            if shows_route {
                hints.extend(on_stops(text, model, visible));
                hints.sort_by_key(|hint| hint.offset);
            }
            hints
        }
        None => Vec::new(),
    }
}

/// They stand at line ends only: inside a row they would shift its columns.
fn at_ends(text: &str, maze: &MazeAnalysis, model: &Model, visible: Span) -> Vec<Hint> {
    let route = model.solution.route_sites();
    let draw_title = maze.draw_title(text);
    let entrance = match draw_title {
        Some(title) => format!("entrance · {}", title.to_lowercase()),
        None => "entrance".to_owned(),
    };
    let exit = match model.solution.steps() {
        Some(steps) if maze.is_invalid => format!("exit · perhaps {}", counted(steps, "step")),
        Some(steps) => format!("exit · {}", counted(steps, "step")),
        None if maze.is_invalid => "exit".to_owned(),
        None => format!("exit · {}", model.solution.lack_of_route()),
    };
    let (mut hints, goals) = (Vec::new(), &model.maze().goals);
    for (end, label, draws_path) in [
        (route.first().or(model.maze().starts.first()), entrance, draw_title.is_some()),
        (route.last().filter(|_| !goals.is_empty()).or(goals.first()), exit, false),
    ] {
        let Some(span) = end.and_then(|&end| model.layout.span_of(text, end)) else { continue };
        let offset = text::line_end(text, span.end());
        if Span::new(text::line_start(text, span.start()), offset).touches(visible) {
            hints.push(Hint { offset, label, draws_path });
        }
    }
    hints
}

/// The order of a level's stops, such as "stop 2 k · 5 $", from left to right.
fn on_stops(text: &str, model: &Model, visible: Span) -> Vec<Hint> {
    let Some(route) = model.solution.route() else { return Vec::new() };
    let mut stops = Vec::from_iter(route.stops().iter().map(|&step| route.sites[step]).zip(1..));
    stops.sort_unstable();
    let (shape, mut hints) = (model.grid().shape, Vec::new());
    for in_row in stops.chunk_by(|a, b| shape.place(a.0).row == shape.place(b.0).row) {
        let first = model.layout.span(text, in_row[0].0);
        let offset = text::line_end(text, first.end());
        if Span::new(text::line_start(text, first.start()), offset).touches(visible) {
            let name = |&(site, number): &(Site, usize)| {
                let symbol = model
                    .maze()
                    .level()
                    .and_then(|level| Some(level.rules.spell(level.symbol_at(site)?)));
                format!("{number} {}", symbol.unwrap_or_default())
            };
            let label = format!("stop {}", Vec::from_iter(in_row.iter().map(name)).join(" · "));
            hints.push(Hint {
                offset,
                label: text::printable(&label).into_owned(),
                draws_path: false,
            });
        }
    }
    hints
}

fn on_walls(text: &str, model: &Model, visible: Span) -> Vec<Hint> {
    let walls = model.solution.walls_in_the_way.len();
    let hints = model.layout.slots_touching(text, visible).filter_map(|slot| {
        let label = format!("demolish {} of {walls}", model.solution.turn_of(slot.site)?);
        Some(Hint { offset: slot.span.end(), label, draws_path: false })
    });
    hints.collect()
}
