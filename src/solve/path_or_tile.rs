//! Tells a drawn path from doors, corners and other tiles that happen to have the path's symbol.
//!
//! Only a path may be erased, so whatever is in doubt is a tile.

use super::Solution;
use super::drawn_path::carries_path;
use crate::model::{Maze, Overlay, Site, SiteSet, TileKind, WallStyle};

/// A drawn path may have a wrong turning or two. What branches more often is a field of something.
const MOST_BRANCHES: usize = 2;

/// Sites with the path symbol that are connected, if need be under markers and tiles.
#[derive(Default)]
struct Piece {
    sites: Vec<Site>,
    touches_an_end: bool,
    branches: usize,
}

/// The sites whose path symbol is no part of a path, in reading order.
pub fn tiles_among_path_symbols(solution: &Solution, overlay: &Overlay) -> Vec<Site> {
    let maze = &*solution.maze;
    let is_outer_wall = |site: Site| {
        maze.grid.style == WallStyle::Bordered
            && maze.level().is_none()
            && maze.grid.shape.is_edge(site)
            && !maze.is_end(site)
    };
    let mut seen = SiteSet::default();
    let mut tiles: Vec<Site> =
        overlay.path.iter().filter(|&site| is_outer_wall(site) && seen.insert(site)).collect();

    // A wall that is drawn across a path leaves loose tips on both its sides.
    let mut walls_at_tips = SiteSet::default();
    let mut doubtful = Vec::new();
    for first in overlay.path.iter() {
        if !seen.insert(first) {
            continue;
        }
        let piece = piece_from(maze, overlay, first, &mut seen);
        let is_path = if maze.level().is_some() {
            // A level's route doubles back and branches, but is nowhere three cells thick.
            let is_surrounded = |&site: &Site| {
                links(maze, site).filter(|&near| overlay.path.contains(near)).count() == 8
            };
            piece.touches_an_end && !piece.sites.iter().any(is_surrounded)
        } else {
            let is_chain = piece.sites.len() > 1 && piece.branches <= MOST_BRANCHES;
            is_chain && (piece.touches_an_end || leads_to_a_goal(solution, overlay, &piece))
        };
        if is_path {
            for wall in walls_at_loose_tips(maze, overlay, &piece) {
                walls_at_tips.insert(wall);
            }
        } else {
            doubtful.push(piece);
        }
    }
    for piece in doubtful {
        let could_be_cut_off =
            piece.branches == 0 && (piece.sites.len() > 1 || piece.touches_an_end);
        if !could_be_cut_off
            || !walls_at_loose_tips(maze, overlay, &piece).any(|wall| walls_at_tips.contains(wall))
        {
            tiles.extend(piece.sites);
        }
    }
    tiles.sort_unstable();
    tiles
}

fn piece_from(maze: &Maze, overlay: &Overlay, first: Site, seen: &mut SiteSet) -> Piece {
    let (mut piece, mut pending) = (Piece::default(), vec![first]);
    while let Some(site) = pending.pop() {
        piece.touches_an_end |=
            is_stop(maze, site) || links(maze, site).any(|next| is_stop(maze, next));
        if overlay.path.contains(site) {
            piece.sites.push(site);
            piece.branches += usize::from(
                links(maze, site).filter(|&next| overlay.path.contains(next)).count() > 2,
            );
        }
        // A path stops at an end, so what lies beyond one is another piece.
        if site == first || !is_stop(maze, site) {
            pending.extend(
                links(maze, site)
                    .filter(|&next| carries_path(&maze.grid, overlay, next) && seen.insert(next)),
            );
        }
    }
    piece
}

/// The sites to which a path can go on. In a level, which may have diagonal moves, they are all eight.
fn links(maze: &Maze, site: Site) -> impl Iterator<Item = Site> {
    let shape = maze.grid.shape;
    let [up, left, right, down] = shape.neighbours(site);
    let corners = [up, down]
        .into_iter()
        .filter(move |&beside| maze.level().is_some() && shape.contains(beside));
    [up, left, right, down]
        .into_iter()
        .chain(corners.flat_map(|beside| [beside.offset_by(-1), beside.offset_by(1)]))
}

/// Whether a piece of path can begin here: at an end, or at an item, key, door or portal of a level.
fn is_stop(maze: &Maze, site: Site) -> bool {
    let tile = maze.level().and_then(|level| level.kind_at(site));
    maze.is_end(site) || tile.is_some_and(|kind| !matches!(kind, TileKind::Costly(_)))
}

/// Whether most moves along the piece lead away from the start and towards a goal. In a dead end they
/// lead away from both.
fn leads_to_a_goal(solution: &Solution, overlay: &Overlay, piece: &Piece) -> bool {
    let distances = |site: Site| {
        solution.distances_from_starts().to(site).zip(solution.distances_to_goals().to(site))
    };
    let leads_on = |&&site: &&Site| {
        let drawn = solution
            .maze
            .grid
            .shape
            .neighbours(site)
            .into_iter()
            .filter(|&next| carries_path(&solution.maze.grid, overlay, next));
        drawn
            .filter_map(|next| distances(site).zip(distances(next)))
            .any(|(here, next)| next.0 > here.0 && next.1 < here.1)
    };
    2 * piece.sites.iter().filter(leads_on).count() >= piece.sites.len()
}

fn walls_at_loose_tips(
    maze: &Maze,
    overlay: &Overlay,
    piece: &Piece,
) -> impl Iterator<Item = Site> {
    let grid = &maze.grid;
    let is_tip = |&&site: &&Site| {
        grid.shape
            .neighbours(site)
            .into_iter()
            .filter(|&next| carries_path(grid, overlay, next))
            .count()
            <= 1
    };
    let beside_tips = piece.sites.iter().filter(is_tip).flat_map(|&tip| grid.shape.neighbours(tip));
    beside_tips.filter(|&site| !grid.is_open(site) && grid.may_breach(site))
}
