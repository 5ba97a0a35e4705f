//! `ambiguous-reading`, where only the search shows that a doubt matters: an unknown symbol, or a second
//! symbol that could be an end, changes the answer.

use crate::detect::Region;
use crate::dialect::{self, Layout};
use crate::finding::Finding;
use crate::model::{Maze, Site, tile};
use crate::options::Options;
use crate::solve::{Solution, best_route};
use crate::text::{printable, quoted};

/// Asks about the first unknown symbol on the route, if reading such symbols as walls would change
/// the answer.
pub fn of_unknown_cells(
    text: &str,
    layout: &dyn Layout,
    solution: &Solution,
    cells: &[Site],
) -> Option<Finding> {
    let mut doubtful = cells.iter().copied().filter(|&site| !solution.maze.is_end(site));
    // A wall that the route never crosses may still stop a slide.
    let has_slides = solution.maze.level().is_some_and(|level| level.rules.has_slippery_ground());
    let crossed = doubtful.clone().find(|&site| solution.route_set().contains(site));
    let crossed = crossed.or(doubtful.clone().next().filter(|_| has_slides))?;
    let mut shut = Maze::clone(&solution.maze);
    doubtful.by_ref().for_each(|site| shut.grid.set(site, tile::WALL));
    if best_route(&shut).map(|route| route.steps) == solution.steps() {
        return None;
    }
    let span = layout.span(text, crossed);
    Some(Finding::question(span, format!("Is {} wall or floor?", quoted(span.of(text).trim()))))
}

/// Asks about the first rival reading that gives a different answer. Where neither has a route they still
/// differ, since the exit that is blamed and the walls to open depend on the ends.
pub fn of_rivals(
    text: &str,
    region: &Region,
    options: &Options,
    solution: &Solution,
    rivals: &[Options],
) -> Option<Finding> {
    rivals.iter().find_map(|rival| {
        let mut all = options.clone();
        all.override_with(rival);
        let other = dialect::read_again(text, region, all)?.body?.maze;
        let has_the_same_answer = || match best_route(&other) {
            Some(route) => Some(route.steps) == solution.steps(),
            None => {
                (&other.starts, &other.goals) == (&solution.maze.starts, &solution.maze.goals)
                    && !solution.has_route()
            }
        };
        if !other.has_both_ends() || has_the_same_answer() {
            return None;
        }
        let sentence = match (rival.start, rival.goal) {
            (_, Some(goal)) if other.starts == solution.maze.starts => {
                format!("Is {goal} the goal?")
            }
            (Some(start), _) if other.goals == solution.maze.goals => {
                format!("Is {start} the start?")
            }
            _ => "Where are the ends?".to_owned(),
        };
        Some(Finding::question(region.rows[0], printable(&sentence)))
    })
}
