//! Works out whether a level can be won, and from which states, where some moves cannot be taken
//! back.

use std::collections::VecDeque;

use super::board::Board;
use super::playthrough;
use super::rules::Holdings;
use super::states::{StateId, States};
use super::traps::Traps;
use crate::model::{Level, Maze, Site, SiteSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    CanWin,
    Lost,
    /// Neither could be shown within the budget.
    NotProven,
}

#[derive(Debug)]
pub struct Outlook {
    /// Whether the level can be won from its best start.
    pub fate: Fate,
    /// Every state was explored, so that no trap and no reachable site is missing.
    pub is_complete: bool,
    pub reached: SiteSet,
    pub traps: Traps,
    states: States,
    fates: Vec<Fate>,
}

impl Outlook {
    pub fn of(maze: &Maze, level: &Level) -> Self {
        Self::on(&Board::new(maze, level))
    }

    pub(super) fn on(board: &Board) -> Self {
        let mut states = States::explore(board);
        let ways = Ways::backwards(&states);
        let (to_a_win, to_the_unknown) =
            (ways.towards(&states.wins), ways.towards(&states.unexplored));
        let fates = Vec::from_iter(to_a_win.iter().zip(to_the_unknown).map(|ways| match ways {
            (Some(_), _) => Fate::CanWin,
            (None, Some(_)) => Fate::NotProven,
            (None, None) => Fate::Lost,
        }));
        let fate = [Fate::CanWin, Fate::NotProven]
            .into_iter()
            .find(|fate| fates.contains(fate))
            .unwrap_or(Fate::Lost);
        let traps = if fate == Fate::CanWin {
            Traps::find(board, &states, &fates, &to_a_win)
        } else {
            Traps::default()
        };
        let mut reached = std::mem::take(&mut states.entered);
        for &site in states.zones.all.iter().flat_map(|zone| &zone.sites) {
            reached.insert(site);
        }
        states.links = Vec::new();
        let mut outlook =
            Self { fate, is_complete: states.unexplored.is_empty(), reached, traps, states, fates };
        // A win is claimed only with a route to show for it. Among partly explored states, or with thousands of
        // stops, one may not be found.
        if fate == Fate::CanWin
            && (!outlook.is_complete || playthrough::may_have_too_many_stops(board))
            && !playthrough::has_a_route(board, &outlook)
        {
            (outlook.fate, outlook.traps) = (Fate::NotProven, Traps::default());
        }
        outlook
    }

    /// The number under which the states with these holdings are known.
    pub(super) fn number_of(&self, holdings: &Holdings) -> Option<usize> {
        self.states.holdings.get_index_of(&self.states.zones.simplified(holdings))
    }

    pub(super) fn fate_at(&self, site: Site, number: Option<usize>) -> Fate {
        let known = number.zip(self.states.zones.find(site));
        let state = known
            .and_then(|(held, zone)| self.states.all.get_index_of(&(held as u32, zone as u32)));
        state.map_or(Fate::NotProven, |state| self.fates[state])
    }
}

/// The moves into each state, as lists that are threaded through two arrays.
struct Ways<'a> {
    states: &'a States,
    last_into: Vec<Option<u32>>,
    earlier: Vec<Option<u32>>,
}

impl<'a> Ways<'a> {
    fn backwards(states: &'a States) -> Self {
        let mut last_into = vec![None; states.all.len()];
        let earlier = (0..)
            .zip(&states.links)
            .map(|(index, link)| last_into[link.to as usize].replace(index))
            .collect();
        Self { states, last_into, earlier }
    }

    /// For each state that leads to one of the targets, the next on the way. A target has itself.
    fn towards(&self, targets: &[StateId]) -> Vec<Option<u32>> {
        let mut next = vec![None; self.last_into.len()];
        targets.iter().for_each(|&target| next[target] = Some(target as u32));
        let mut pending = VecDeque::from_iter(targets.iter().copied());
        while let Some(state) = pending.pop_front() {
            for index in
                std::iter::successors(self.last_into[state], |&index| self.earlier[index as usize])
            {
                let before = self.states.links[index as usize].from as usize;
                if next[before].is_none() {
                    next[before] = Some(state as u32);
                    pending.push_back(before);
                }
            }
        }
        next
    }
}
