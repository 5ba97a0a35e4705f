//! Walks a level from stop to stop, and then to its goal.

use std::f64::consts::SQRT_2;

use super::board::{Board, Locks};
use super::outlook::Outlook;
use super::reach::Reach;
use super::search::Search;
use super::{order, playthrough};
use crate::model::{Level, Maze, Route, Site, SiteSet, Ties, Tour};

/// The shortest route or, where that is past the budget, one that always goes to the nearest stop.
pub fn best_route(maze: &Maze, level: &Level) -> Option<Route> {
    on(&Board::new(maze, level))
}

/// The same, where the level's states have been explored already.
pub fn best_route_by(maze: &Maze, level: &Level, outlook: &Outlook) -> Option<Route> {
    playthrough::best_route(&Board::new(maze, level), outlook)
}

pub(super) fn on(board: &Board) -> Option<Route> {
    let reach = Reach::on(board);
    if !reach.can_finish {
        return None;
    }
    if board.level.has_moves_of_no_return() {
        return playthrough::best_route(board, &Outlook::on(board));
    }
    let mut search = Search::new(board);
    let order = order::shortest(board, &mut search);
    let mut walker = Walker {
        board,
        search,
        sites: Vec::new(),
        stops: Vec::new(),
        taken: SiteSet::default(),
        open: 0,
        items_left: board.item_count,
    };
    match &order {
        Some(stops) => walker.follow(stops)?,
        None => walker.go_greedily(reach.start)?,
    }
    Some(route_over(board, walker.sites, walker.stops, order.is_some()))
}

struct Walker<'a> {
    board: &'a Board<'a>,
    search: Search,
    sites: Vec<Site>,
    /// Indexes into `sites`.
    stops: Vec<usize>,
    taken: SiteSet,
    open: Locks,
    items_left: usize,
}

impl Walker<'_> {
    fn follow(&mut self, stops: &[Site]) -> Option<()> {
        for &stop in stops {
            self.go_to_one_of(&[stop])?;
        }
        self.go_to_goal()
    }

    fn go_greedily(&mut self, start: Site) -> Option<()> {
        self.step_on(start);
        while self.items_left > 0 || self.go_to_goal().is_none() {
            let (board, taken, open) = (self.board, &self.taken, self.open);
            let is_of_use = |site: Site| {
                let square = board.square(site);
                (square.is_item && !taken.contains(site)) || square.opens & !open != 0
            };
            let stop = self.search.find_nearest(board, &[*self.sites.last()?], open, is_of_use)?;
            self.walk_to(stop);
        }
        Some(())
    }

    fn go_to_goal(&mut self) -> Option<()> {
        let goals = &self.board.maze.goals;
        if goals.is_empty() { Some(()) } else { self.go_to_one_of(goals) }
    }

    fn go_to_one_of(&mut self, targets: &[Site]) -> Option<()> {
        let sources = self.sites.last().map_or(&self.board.maze.starts[..], std::slice::from_ref);
        let target = self.search.find_one_of(self.board, sources, targets, self.open)?;
        self.walk_to(target);
        Some(())
    }

    /// Along the way that the last search found.
    fn walk_to(&mut self, target: Site) {
        let stands_on_the_first = usize::from(!self.sites.is_empty());
        for site in self.search.way_to(target).into_iter().skip(stands_on_the_first) {
            self.step_on(site);
        }
    }

    fn step_on(&mut self, site: Site) {
        let square = self.board.square(site);
        let is_new_item = square.is_item && self.taken.insert(site);
        if is_new_item || square.opens & !self.open != 0 {
            self.stops.push(self.sites.len());
        }
        self.items_left -= usize::from(is_new_item);
        self.open |= square.opens;
        self.sites.push(site);
    }
}

pub(super) fn route_over(
    board: &Board,
    sites: Vec<Site>,
    stops: Vec<usize>,
    is_proven_shortest: bool,
) -> Route {
    let (mut straight, mut diagonal) = (0_u64, 0_u64);
    for pair in sites.windows(2) {
        let is_diagonal = board.maze.is_diagonal_move(pair[0], pair[1]);
        *if is_diagonal { &mut diagonal } else { &mut straight } +=
            u64::from(board.square(pair[1]).cost);
    }
    let length = straight as f64 + diagonal as f64 * SQRT_2;
    let tour = Tour { stops, length, is_proven_shortest };
    Route { steps: sites.len() - 1, sites, cost: None, ties: Ties::Unknown, tour: Some(tour) }
}
