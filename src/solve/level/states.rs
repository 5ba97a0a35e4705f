//! The states that a player can reach, as zones with holdings, and the moves between them.

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::board::{Board, Move, STRAIGHT};
use super::rules::{self, Holdings, Step};
use super::zones::{ZoneId, Zones};
use crate::cancel;
use crate::model::{Site, SiteSet};

/// A unit is a cell that a move enters, or a thing in the holdings that it changes.
const MOST_WORK: u64 = 4_000_000;

/// Gives each different value a number, in the order in which they come.
pub type Numbered<T> = IndexSet<T, FxBuildHasher>;

pub type StateId = usize;

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub from: u32,
    pub to: u32,
    /// The first and the last cell that the move enters.
    pub first: Site,
    pub last: Site,
}

#[derive(Debug, Default)]
pub struct States {
    pub zones: Zones,
    pub holdings: Numbered<Holdings>,
    /// Each state, as the number of its holdings and the number of its zone.
    pub all: Numbered<(u32, u32)>,
    pub starts: Vec<StateId>,
    pub wins: Vec<StateId>,
    /// Those whose moves were not tried, since the work was used up.
    pub unexplored: Vec<StateId>,
    pub links: Vec<Link>,
    /// For each state, where its moves stand in `links`.
    pub moves: Vec<Range<u32>>,
    /// The cells that the moves enter.
    pub entered: SiteSet,
    work: usize,
}

impl States {
    /// Goes deep first, so that a win is found early even where the states are too many.
    pub fn explore(board: &Board) -> Self {
        let mut states = Self { zones: Zones::new(board), ..Self::default() };
        states.holdings.insert(Holdings::default());
        for &start in board.maze.starts.iter().filter(|&&start| board.square(start).cost > 0) {
            let state = states.arrive(board, 0, start);
            states.starts.push(state);
        }
        let most_work = board.allowance(MOST_WORK) as usize;
        while states.work <= most_work
            && let Some(state) = states.unexplored.pop()
        {
            if state.is_multiple_of(1 << 10) {
                cancel::check();
            }
            states.try_moves(board, state);
        }
        states
    }

    pub fn zone_of(&self, state: StateId) -> ZoneId {
        self.all[state].1 as usize
    }

    pub fn holdings_of(&self, state: StateId) -> &Holdings {
        &self.holdings[self.all[state].0 as usize]
    }

    pub fn moves_of(&self, state: StateId) -> &[Link] {
        &self.links[self.moves[state].start as usize..self.moves[state].end as usize]
    }

    fn try_moves(&mut self, board: &Board, state: StateId) {
        let (held, zone, first_link) =
            (self.all[state].0 as usize, self.zone_of(state), self.links.len() as u32);
        for index in 0..self.zones.all[zone].exits.len() {
            let (from, exit) = self.zones.all[zone].exits[index];
            self.try_move(board, state, from, exit);
        }
        for index in 0..self.zones.all[zone].pockets.len() {
            let mut pockets = self.zones.all[zone].pockets[index].iter();
            if let Some(&(from, into)) =
                pockets.find(|(_, into)| !self.holdings[held].has_used(into.to))
            {
                self.try_move(board, state, from, into);
            }
        }
        let site = self.zones.all[zone].sites[0];
        for &twin in board.portals_like(site) {
            self.try_move(board, state, site, Move { to: twin, length: STRAIGHT, needs: 0 });
        }
        let items = &self.zones.all[zone].items;
        if let Some(&item) = items.first().filter(|&&item| !self.holdings[held].has_used(item)) {
            let mut richer = self.holdings[held].clone();
            items.iter().for_each(|&item| richer.collect(item));
            let richer = self.number(richer);
            let to = self.add(board, richer, zone) as u32;
            self.links.push(Link { from: state as u32, to, first: item, last: item });
        }
        self.moves[state] = first_link..self.links.len() as u32;
    }

    fn try_move(&mut self, board: &Board, state: StateId, from: Site, attempt: Move) {
        let Ok(step @ Step { first, last, .. }) =
            rules::take(board, self.holdings_of(state), from, attempt)
        else {
            self.work += 1;
            return;
        };
        for site in step.sites() {
            self.entered.insert(site);
            self.work += 1;
        }
        let to = self.arrive(board, self.all[state].0 as usize, last) as u32;
        self.links.push(Link { from: state as u32, to, first, last });
    }

    fn arrive(&mut self, board: &Board, held: usize, site: Site) -> StateId {
        let zone = self.zones.enter(board, site);
        let changed = if board.square(site).has_a_rule() || self.zones.all[zone].items.is_empty() {
            self.holdings[held].on_entering(board, site)
        } else {
            None
        };
        let held = changed.map_or(held, |changed| self.number(changed));
        self.add(board, held, zone)
    }

    fn number(&mut self, holdings: Holdings) -> usize {
        self.work += holdings.used.len();
        self.holdings.insert_full(holdings).0
    }

    fn add(&mut self, board: &Board, held: usize, zone: ZoneId) -> StateId {
        let (state, is_new) = self.all.insert_full((held as u32, zone as u32));
        if is_new {
            self.moves.push(0..0);
            // A level ends when it is won, so a win has no moves.
            let has_won = self.holdings[held].has_won_at(board, self.zones.all[zone].sites[0]);
            if has_won { &mut self.wins } else { &mut self.unexplored }.push(state);
        }
        state
    }
}
