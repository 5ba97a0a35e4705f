//! A path that is drawn in a level. It shows which cells the route uses, and not in which order.

use super::board::Board;
use super::outlook::{Fate, Outlook};
use super::reach::Reach;
use super::tour;
use crate::model::{Level, Maze, Overlay, Route};
use crate::solve::Staleness;

/// The board on which only the drawn path, the markers and the tiles can be walked.
fn trail<'a>(maze: &'a Maze, level: &'a Level, overlay: &Overlay) -> Board<'a> {
    let mut board = Board::new(maze, level);
    board.bar(|site| !overlay.covers(site));
    board
}

/// The best route that keeps to the drawn path.
pub fn route_along(maze: &Maze, level: &Level, overlay: &Overlay) -> Option<Route> {
    tour::on(&trail(maze, level, overlay))
}

/// Finds where a drawn path fails to finish the level. It does not check that the path is the
/// shortest, since every keystroke would then wait for the route.
pub fn staleness(maze: &Maze, level: &Level, overlay: &Overlay) -> Option<Staleness> {
    let first_drawn = overlay.path.iter().next()?;
    let board = trail(maze, level, overlay);
    let reach = Reach::on(&board);
    let unreached = overlay.path.iter().find(|&site| !reach.sites.contains(site));
    if reach.can_finish
        && !(level.has_moves_of_no_return() && Outlook::on(&board).fate == Fate::Lost)
    {
        return unreached.map(Staleness::Extra);
    }
    let missed = reach.unreached_items.first().or(maze.goals.first());
    Some(Staleness::Misses(missed.copied().unwrap_or(first_drawn)))
}
