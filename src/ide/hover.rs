//! What there is to say about one cell.

use super::{Analysis, MazeAnalysis};
use crate::model::{Maze, Site, Terrain};
use crate::solve::{Distances, Solution};
use crate::text::{Span, counted};

#[derive(Debug)]
pub struct Hover {
    pub span: Span,
    /// Plain lines, the first of them a heading. None holds any of the user's text.
    pub lines: Vec<String>,
    /// The maze's title at its entrance, or its reading. This has the user's text in it.
    pub title: Option<String>,
}

/// The hover for the cell at `offset`. Without `shows_route`, it does not give the route away.
pub fn at(analysis: &Analysis, offset: usize, shows_route: bool) -> Option<Hover> {
    let (_, maze) = analysis.mazes_touching(Span::empty(offset)).last()?;
    let model = maze.drawable()?;
    let slot = model.layout.slot_at(&analysis.text, offset)?;
    if slot.span.start() > offset || model.grid().outside.contains(slot.site) {
        return None;
    }
    let (solution, site) = (&*model.solution, slot.site);
    let tile = solution.maze.level().and_then(|level| Some((level, level.kind_at(site)?)));
    let mut lines = match tile {
        Some((level, kind)) => super::level::describe(solution, level, site, kind),
        None => describe(&solution.maze, site),
    };
    if shows_route {
        lines.extend(explain(solution, site));
    }
    let mut hover = Hover { span: slot.span, lines, title: None };
    if solution.maze.is_start(site) {
        let stats = maze.stats().into_iter().map(|(name, value)| format!("{name}: {value}"));
        hover.lines.push(Vec::from_iter(stats).join(" · "));
        hover.title = maze.safe_title(&analysis.text);
    }
    if solution.maze.is_end(site) {
        hover.lines.extend(maze.evidence_in_words(&analysis.text));
    }
    if maze.is_invalid {
        hover.lines.push("This is a guess until the errors are fixed".to_owned());
    }
    Some(hover)
}

/// The reading of a maze in a program, at the maze's name and at each piece of code that it rests on.
pub fn on_the_reading(text: &str, maze: &MazeAnalysis, offset: usize) -> Option<Hover> {
    let (head, evidence) = (maze.region.literal.as_ref()?.head, maze.evidence());
    let mut spans = evidence.iter().map(|&(span, _)| span).chain([head]);
    let span = spans.find(|span| span.touches(Span::empty(offset)) && !evidence.is_empty())?;
    let mut lines = vec!["How this maze is read".to_owned()];
    lines.extend(maze.evidence_in_words(text));
    Some(Hover { span, lines, title: maze.reading(text).map(|reading| reading.to_string()) })
}

/// What stands on a site, whatever the route.
fn describe(maze: &Maze, site: Site) -> Vec<String> {
    if maze.has_prices() {
        return describe_price(maze, site);
    }
    let grid = &maze.grid;
    let name = if !grid.is_open(site) {
        if grid.is_paintable(site) { "Wall" } else { "Post" }
    } else if maze.is_start(site) {
        "Entrance"
    } else if maze.is_goal(site) {
        "Exit"
    } else if grid.is_cell(site) {
        "Floor"
    } else {
        "Gap"
    };
    vec![format!("{name}, {}", grid.describe(site))]
}

/// What a site has to do with the route.
fn explain(solution: &Solution, site: Site) -> Vec<String> {
    let (maze, walls) = (&solution.maze, solution.walls_in_the_way.len());
    if maze.has_prices() {
        Vec::from_iter(
            solution
                .turn_of(site)
                .map(|turn| format!("Wall {turn} of {walls} on the cheapest route")),
        )
    } else if maze.level().is_some() && maze.grid.is_open(site) {
        vec![super::level::explain(solution, site)]
    } else if maze.level().is_some() {
        vec!["What opening a wall would save is not measured in a level".to_owned()]
    } else if maze.grid.is_open(site) {
        explain_floor(solution, site)
    } else if maze.grid.is_paintable(site) {
        vec![explain_wall(solution, site)]
    } else {
        Vec::new()
    }
}

fn explain_floor(solution: &Solution, site: Site) -> Vec<String> {
    let (grid, mut lines) = (&solution.maze.grid, Vec::new());
    let from_start = solution.distances_from_starts().to(site);
    let to_goal = solution.distances_to_goals().to(site);
    let steps = |moves: usize| counted(grid.steps_in(moves), "step");
    if grid.is_cell(site) {
        let before = match from_start {
            Some(moves) => format!("{} from the entrance", steps(moves)),
            None => "Not reached from the entrance".to_owned(),
        };
        let after = match to_goal {
            Some(moves) => format!("{} to the exit", steps(moves)),
            None => "no way to the exit".to_owned(),
        };
        lines.push(format!("{before} · {after}"));
    }
    if let (Some(from_start), Some(to_goal), Some(route)) = (from_start, to_goal, solution.route())
    {
        lines.push(match from_start + to_goal + 1 - route.sites.len() {
            _ if solution.route_set().contains(site) => "On the shortest path".to_owned(),
            0 => "On another path that is just as short".to_owned(),
            detour => format!("Off the path: a detour of {}", steps(detour)),
        });
    }
    lines
}

fn explain_wall(solution: &Solution, wall: Site) -> String {
    let (maze, grid) = (&solution.maze, &solution.maze.grid);
    let moves_to_wall = |distances: &Distances| {
        grid.shape
            .neighbours(wall)
            .into_iter()
            .filter_map(|next| Some(distances.to(next)? + 1))
            .min()
    };
    let from_start = moves_to_wall(solution.distances_from_starts());
    let is_goal_once_open = maze.latent_goals.binary_search(&wall).is_ok();
    let to_goal =
        if is_goal_once_open { Some(0) } else { moves_to_wall(solution.distances_to_goals()) };
    let through = from_start.zip(to_goal).map(|(before, after)| grid.steps_in(before + after));
    match (through, solution.steps()) {
        _ if !grid.may_breach(wall) => "Part of the outer wall".to_owned(),
        (Some(through), Some(steps)) if through < steps => {
            format!("Without it the path would be {} shorter", counted(steps - through, "step"))
        }
        (_, Some(_)) => "Without it the path would be no shorter".to_owned(),
        (Some(through), None) => {
            format!("Without it there would be a path of {}", counted(through, "step"))
        }
        (None, None) => "Without it there would still be no path".to_owned(),
    }
}

fn describe_price(maze: &Maze, site: Site) -> Vec<String> {
    let place = maze.grid.place_of(site);
    match maze.terrain(site) {
        Terrain::Open => vec![format!("White cell, {place}"), "Open, at no cost".to_owned()],
        Terrain::Solid => {
            vec![format!("Black cell, {place}"), "Solid: it cannot be crossed".to_owned()]
        }
        Terrain::Breakable(price) => {
            let crossing = match maze.crossings(site) {
                [Some(_), Some(_)] => "it can be crossed vertically or horizontally",
                [Some(_), None] => "it can be crossed vertically",
                [None, Some(_)] => "it can be crossed horizontally",
                [None, None] => "it cannot be crossed: no two opposite neighbours are white",
            };
            vec![format!("Grey cell, {place}"), format!("Cost {price} · {crossing}")]
        }
    }
}
