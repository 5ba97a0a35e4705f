//! A path that is drawn in a level. It shows which cells the route uses, and not in which order.

use super::board::Board;
use super::reach::Reach;
use super::tour;
use crate::model::{Level, Maze, Overlay, Route, Site, SiteSet, TileKind};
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

/// Where a drawn path fails to finish the level. Whether it is the shortest is not asked, since that
/// would make every key wait for the route.
pub fn staleness(maze: &Maze, level: &Level, overlay: &Overlay) -> Option<Staleness> {
    let first_drawn = overlay.path.iter().next()?;
    let reach = Reach::on(&trail(maze, level, overlay));
    let unreached = overlay.path.iter().find(|&site| !reach.sites.contains(site));
    if reach.can_finish {
        return unreached.map(Staleness::Extra);
    }
    let missed = reach.unreached_items.first().or(maze.goals.first());
    Some(Staleness::Misses(missed.copied().unwrap_or(first_drawn)))
}

/// The sites whose path symbol is no part of a path, in reading order. A piece of path leads from an
/// end, a stop or a portal, and is nowhere three cells thick.
pub fn tiles_among_path_symbols(maze: &Maze, level: &Level, overlay: &Overlay) -> Vec<Site> {
    let shape = maze.grid.shape;
    let around = |site: Site| {
        let place = shape.place(site);
        let rows = place.row.saturating_sub(1)..=place.row + 1;
        let columns = move |row: usize| {
            (place.column.saturating_sub(1)..=place.column + 1).map(move |column| (row, column))
        };
        rows.flat_map(columns).filter_map(move |(row, column)| shape.checked_site(row, column))
    };
    let is_landmark = |site: Site| {
        maze.is_end(site)
            || level.kind_at(site).is_some_and(|kind| !matches!(kind, TileKind::Costly(_)))
    };
    let (mut tiles, mut seen) = (Vec::new(), SiteSet::default());
    for first in overlay.path.iter() {
        if !seen.insert(first) {
            continue;
        }
        let (mut piece, mut pending) = (Vec::new(), vec![first]);
        let (mut has_a_landmark, mut is_a_field) = (false, false);
        while let Some(site) = pending.pop() {
            if overlay.path.contains(site) {
                piece.push(site);
            }
            has_a_landmark |= maze.is_end(site) || around(site).any(is_landmark);
            is_a_field |= around(site).filter(|&near| overlay.path.contains(near)).count() == 9;
            pending.extend(
                around(site).filter(|&near| {
                    overlay.covers(near) && !is_landmark(near) && seen.insert(near)
                }),
            );
        }
        if !has_a_landmark || is_a_field {
            tiles.extend(piece);
        }
    }
    tiles.sort_unstable();
    tiles
}
