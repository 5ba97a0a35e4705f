//! The moves after which a level can no longer be won, and what each puts out of reach.

use std::collections::{BTreeMap, BTreeSet};

use super::board::Board;
use super::outlook::Fate;
use super::states::{Link, StateId, States};
use crate::model::{Site, SiteSet};

/// A trap is explained only where no more states than this follow it, and only so many traps are.
const MOST_STATES_AFTER: usize = 4096;
const MOST_EXPLAINED: usize = 100;

#[derive(Debug, Default)]
pub struct Traps {
    /// The moves that lose the level, in reading order, with one for each site.
    pub moves: Vec<Trap>,
    /// The sites of those moves, and all sites from which no player can win, whatever they hold.
    pub sites: SiteSet,
}

#[derive(Clone, Copy, Debug)]
pub struct Trap {
    /// The door on which the move spends a key, or else the first cell that it enters.
    pub site: Site,
    pub cause: Cause,
    /// The first item, key, door or goal on a way to win that the player can no longer come to.
    pub out_of_reach: Option<Site>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The level has several starts, and cannot be won from this one.
    Start,
    SpendsAKey,
    Move,
}

impl Traps {
    /// `to_a_win` has the next state on a way to win, for each that has one.
    pub(super) fn find(
        board: &Board,
        states: &States,
        fates: &[Fate],
        to_a_win: &[Option<u32>],
    ) -> Self {
        let keys_in = |state: u32| states.holdings_of(state as usize).spent_keys.len();
        let mut moves = BTreeMap::new();
        for (&start, _) in board
            .maze
            .starts
            .iter()
            .zip(&states.starts)
            .filter(|&(_, &state)| fates[state] == Fate::Lost)
        {
            moves.insert(start, Trap { site: start, cause: Cause::Start, out_of_reach: None });
        }
        let is_fatal = |link: &&Link| {
            fates[link.from as usize] == Fate::CanWin && fates[link.to as usize] == Fate::Lost
        };
        for link in states.links.iter().filter(is_fatal) {
            let (site, cause) = if keys_in(link.to) < keys_in(link.from) {
                (link.last, Cause::SpendsAKey)
            } else {
                (link.first, Cause::Move)
            };
            if moves.contains_key(&site) {
                continue;
            }
            let is_explained = moves.len() < MOST_EXPLAINED;
            let out_of_reach =
                is_explained.then(|| out_of_reach(board, states, link, to_a_win)).flatten();
            // A player may choose any pocket in the place of this one.
            let alike = states.zones.pockets_like(site).iter().map(|(_, into)| into.to);
            moves
                .extend(alike.chain([site]).map(|site| (site, Trap { site, cause, out_of_reach })));
        }

        let mut has_hope = vec![!states.unexplored.is_empty(); states.zones.all.len()];
        (0..fates.len())
            .for_each(|state| has_hope[states.zone_of(state)] |= fates[state] != Fate::Lost);
        let hopeless = states
            .zones
            .all
            .iter()
            .zip(has_hope)
            .filter(|(_, has_hope)| !has_hope)
            .flat_map(|(zone, _)| &zone.sites);
        let sites = SiteSet::from(&Vec::from_iter(hopeless.chain(moves.keys()).copied())[..]);
        Self { moves: moves.into_values().collect(), sites }
    }
}

fn out_of_reach(
    board: &Board,
    states: &States,
    fatal: &Link,
    to_a_win: &[Option<u32>],
) -> Option<Site> {
    let (mut seen, mut pending) = (BTreeSet::from([fatal.to]), vec![fatal.to]);
    while let Some(state) = pending.pop() {
        pending.extend(
            states
                .moves_of(state as usize)
                .iter()
                .map(|link| link.to)
                .filter(|&next| seen.insert(next)),
        );
        if seen.len() > MOST_STATES_AFTER {
            return None;
        }
    }
    let zones_left = BTreeSet::from_iter(seen.iter().map(|&state| states.zone_of(state as usize)));
    let next =
        |&state: &StateId| to_a_win[state].map(|next| next as usize).filter(|&next| next != state);
    let way = Vec::from_iter(std::iter::successors(Some(fatal.from as usize), next));
    way.windows(2).find_map(|pair| {
        let site = states.moves_of(pair[0]).iter().find(|link| link.to as usize == pair[1])?.last;
        let is_a_gain = states.all[pair[0]].0 != states.all[pair[1]].0
            || states.holdings_of(pair[1]).has_won_at(board, site);
        (is_a_gain && !zones_left.contains(&states.zone_of(pair[1]))).then_some(site)
    })
}
