//! Levels: mazes with tiles or diagonal moves. [`rules`] says what a move does.
//!
//! Where every move can be taken back, a single flood in [`reach`] says whether the level can be finished. The
//! route is then a matter of the order of its stops, which [`order`] finds, and of the ways between them, which
//! [`search`] finds.
//!
//! One-way tiles, ice and spent keys end that. [`outlook`] then explores all the [`states`] of a player, and
//! [`playthrough`] finds the route.

pub(super) mod board;
mod drawn;
mod game;
mod leaps;
mod obstacle;
mod order;
mod outlook;
mod playthrough;
mod reach;
mod rules;
mod search;
mod states;
mod tour;
mod traps;
mod walk;
mod zones;

use crate::model::{Level, Maze, Site};
use board::{Board, Locks};
use leaps::Leaper;
use search::Search;

pub use drawn::{route_along, staleness};
pub use game::Game;
pub use obstacle::{KeyTrouble, Obstacle, Obstacles};
pub use outlook::{Fate, Outlook};
pub use reach::{Reach, items_behind_the_goal};
pub use rules::Misstep;
pub use tour::{best_route, best_route_by};
pub use traps::{Cause, Trap};
pub use walk::length_of_walk;

/// Answers many questions about one level with no stops, each between two cells of its own.
pub struct Surveyor<'a> {
    board: Board<'a>,
    method: Method,
}

enum Method {
    Search(Search),
    /// Where the map allows it, this is several times as fast.
    Leap(Leaper),
}

impl<'a> Surveyor<'a> {
    pub fn new(maze: &'a Maze, level: &'a Level) -> Self {
        let board = Board::new(maze, level);
        let method = if level.has_diagonals && level.tiles.is_empty() {
            Method::Leap(Leaper::new(&board))
        } else {
            Method::Search(Search::new(&board))
        };
        Self { board, method }
    }

    pub fn length_between(&mut self, start: Site, goal: Site) -> Option<f64> {
        let length = match &mut self.method {
            Method::Leap(leaper) => leaper.length_between(&self.board, start, goal)?,
            Method::Search(search) => {
                search.find_one_of(&self.board, &[start], &[goal], 0)?;
                search.length_to(goal)?
            }
        };
        Some(length as f64 / board::STRAIGHT as f64)
    }
}

/// The cheapest way to each site, by site index, or `u64::MAX`. Each door whose key can be had is open.
pub fn travel_costs(maze: &Maze, level: &Level) -> Vec<u64> {
    let board = Board::new(maze, level);
    if level.has_moves_of_no_return() {
        return playthrough::travel_costs(&board);
    }
    let open: Locks = Reach::on(&board).open;
    let mut search = Search::new(&board);
    search.find_nearest(&board, &maze.starts, open, |_| false);
    let sites = (0..maze.grid.shape.padded_len()).map(Site::from_index);
    sites.map(|site| search.length_to(site).unwrap_or(u64::MAX)).collect()
}

/// These sites and every portal that they lead to, if all doors are open. In reading order.
pub fn with_portals(maze: &Maze, level: &Level, sites: &[Site]) -> Vec<Site> {
    let (board, mut found) = (Board::new(maze, level), sites.to_vec());
    if board.has_portals() {
        let note_portal = |site: Site, _| {
            if board.square(site).is_portal {
                found.push(site);
            }
            search::Next::GoOn
        };
        Search::new(&board).explore(&board, sites, |_| true, |_| 0, note_portal);
    }
    found.sort_unstable();
    found.dedup();
    found
}
