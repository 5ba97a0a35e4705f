//! Walks a level from stop to stop, and then to its goal.

use std::f64::consts::SQRT_2;

use rustc_hash::FxHashMap;

use super::board::{Board, Locks};
use super::outlook::Outlook;
use super::reach::Reach;
use super::search::{Next, Search};
use super::{order, playthrough};
use crate::model::{Level, Maze, Route, Site, SiteSet, Ties, Tour};

/// Going to the nearest stop may visit so many sites for each site of the level, besides a fixed allowance. It
/// counts work and not time, so that the route is the same on every machine.
const GREEDY_WORK_PER_SITE: u64 = 30;
const GREEDY_ALLOWANCE: u64 = 1_000_000;

/// Finds the shortest route. If that exceeds its budget, the route always goes to the nearest stop.
/// If that exceeds its budget too, it visits the remaining stops in depth-first order.
pub fn best_route(maze: &Maze, level: &Level) -> Option<Route> {
    on(&Board::new(maze, level))
}

/// Like [`best_route`], for a level whose states have been explored already.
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
        let spent = |search: &Search| search.work + search.jumps;
        let budget = spent(&self.search)
            + self.board.allowance(GREEDY_ALLOWANCE)
            + GREEDY_WORK_PER_SITE * self.board.sites() as u64;
        while self.items_left > 0 || self.go_to_goal().is_none() {
            let (board, taken, open, here) =
                (self.board, &self.taken, self.open, *self.sites.last()?);
            let is_of_use = |site: Site| {
                let square = board.square(site);
                (square.is_item && !taken.contains(site)) || square.opens & !open != 0
            };
            if spent(&self.search) <= budget {
                let stop = self.search.find_nearest(board, &[here], open, is_of_use)?;
                self.walk_to(stop);
                continue;
            }
            let mut stops = Vec::new();
            let note_stop = |site: Site, _| {
                stops.extend(is_of_use(site).then_some(site));
                Next::GoOn
            };
            self.search.explore(board, &[here], |step| step.needs & !open == 0, |_| 0, note_stop);
            self.sweep(here, &stops)?;
        }
        Some(())
    }

    /// Walks the tree of the last search's ways from `root` to all of `stops`, depth first. Each move can be taken
    /// back, so it passes each branch of the tree at most twice. `None` where there is no stop.
    fn sweep(&mut self, root: Site, stops: &[Site]) -> Option<()> {
        let (mut branches, mut in_tree) =
            (FxHashMap::<Site, Vec<Site>>::default(), SiteSet::default());
        if stops.is_empty() {
            return None;
        }
        for &stop in stops {
            let mut site = stop;
            while in_tree.insert(site)
                && let Some(before) = self.search.before(site)
            {
                branches.entry(before).or_default().push(site);
                site = before;
            }
        }
        let (mut trail, mut last_stop) = (vec![root], self.sites.len());
        while let Some(site) = trail.last() {
            if let Some(next) = branches.get_mut(site).and_then(Vec::pop) {
                trail.push(next);
            } else {
                trail.pop();
            }
            let Some(&reached) = trail.last() else { break };
            let stops_before = self.stops.len();
            self.step_on(reached);
            if self.stops.len() > stops_before {
                last_stop = self.sites.len();
            }
        }
        // There is no need to come back from the last one.
        self.sites.truncate(last_stop);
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
