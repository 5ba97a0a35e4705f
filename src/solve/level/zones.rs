//! Cuts a level into zones: stretches of floor in which a player can go anywhere and come back, with nothing
//! changed. Every other cell is a zone by itself. The check for traps moves between zones and not cells.
//!
//! Items would multiply the states, one doubling for each. But where a zone has an item that no way through it
//! needs to cross, a player can always leave that one lying, and can always take them all. Any other choice
//! has the same future as the first, so the zone's items count as one.
//!
//! Likewise, a key or a door that has one zone on all its sides opens no new way. Such pockets of one symbol differ
//! in nothing, so they are used in a fixed order.

use std::collections::BTreeMap;

use super::board::{Board, Move};
use super::rules::{Holdings, ground};
use crate::model::{Site, SiteSet};

pub type ZoneId = usize;

#[derive(Debug)]
pub struct Zone {
    /// The one through which it was first entered comes first.
    pub sites: Vec<Site>,
    /// The moves that may lead out of it, each with its site.
    pub exits: Vec<(Site, Move)>,
    /// The zone's items, which count as one. Entering the zone does not take them.
    pub items: Vec<Site>,
    /// For each symbol, a move into each of its pockets. A player in one counts as in this zone.
    pub pockets: Vec<Vec<(Site, Move)>>,
}

#[derive(Debug, Default)]
pub struct Zones {
    pub all: Vec<Zone>,
    /// For each site, one more than its zone's index, or 0 where it has none yet.
    numbers: Vec<u32>,
    /// The items that lie in the way, and so are zones by themselves.
    lone_items: SiteSet,
    /// For each pocket, its zone and the index of its list in [`Zone::pockets`].
    pockets: BTreeMap<Site, (ZoneId, usize)>,
}

impl Zones {
    pub fn new(board: &Board) -> Self {
        Self { numbers: vec![0; board.sites()], ..Self::default() }
    }

    pub fn find(&self, site: Site) -> Option<ZoneId> {
        (self.numbers[site.index()] as usize).checked_sub(1)
    }

    /// The zone of a site. A zone is flooded when it is first entered.
    pub fn enter(&mut self, board: &Board, site: Site) -> ZoneId {
        if let Some(known) = self.find(site) {
            return known;
        }
        let zone = if self.is_floor(board, site) {
            match self.flood(board, site) {
                Some(zone) => self.with_what_leads_back(board, zone),
                None => return self.enter(board, site),
            }
        } else {
            let mut exits = Vec::new();
            board.for_each_move(site, |exit| exits.push((site, exit)));
            Zone { sites: vec![site], exits, items: Vec::new(), pockets: Vec::new() }
        };
        for (list, alike) in zone.pockets.iter().enumerate() {
            self.pockets.extend(alike.iter().map(|(_, into)| (into.to, (self.all.len(), list))));
        }
        self.all.push(zone);
        self.numbers[site.index()] = self.all.len() as u32;
        self.all.len() - 1
    }

    /// All the pockets that are interchangeable with this one. The list is empty if the site is no
    /// pocket.
    pub fn pockets_like(&self, site: Site) -> &[(Site, Move)] {
        self.pockets.get(&site).map_or(&[], |&(zone, list)| &self.all[zone].pockets[list])
    }

    /// Maps holdings to the one state that stands for all like them. Used pockets are replaced by
    /// the first of their kind, and a zone's items count as taken only when all of them are.
    pub fn simplified(&self, holdings: &Holdings) -> Holdings {
        let (mut used, mut pockets_used, mut is_emptied) =
            (Vec::new(), BTreeMap::new(), BTreeMap::new());
        for &site in &holdings.used {
            if let Some(list) = self.pockets.get(&site) {
                let earlier: &mut usize = pockets_used.entry(list).or_default();
                used.push(self.pockets_like(site)[*earlier].1.to);
                *earlier += 1;
            } else if let Some(zone) = self.find(site) {
                let has_no_item_left =
                    || self.all[zone].items.iter().all(|&item| holdings.has_used(item));
                used.extend(
                    is_emptied.entry(zone).or_insert_with(has_no_item_left).then_some(site),
                );
            } else {
                used.push(site);
            }
        }
        used.sort_unstable();
        Holdings {
            items: holdings.items - (holdings.used.len() - used.len()),
            used,
            ..holdings.clone()
        }
    }

    /// Takes in the pockets of a zone that was just flooded, and the ground that can be left only into it.
    fn with_what_leads_back(&mut self, board: &Board, mut zone: Zone) -> Zone {
        let number = self.numbers[zone.sites[0].index()];
        let mut pockets: BTreeMap<Option<char>, Vec<(Site, Move)>> = BTreeMap::new();
        for &(from, exit) in &zone.exits {
            let (site, square) = (exit.to, board.square(exit.to));
            let is_inside =
                |next: Site| self.numbers[next.index()] == number && self.is_floor(board, next);
            if self.find(site).is_some() || board.maze.is_end(site) {
                continue;
            }
            let neighbours = board.maze.grid.shape.neighbours(site);
            let is_a_lock_or_key = square.lock != 0 || square.spent_key.is_some();
            if square.ground.is_some()
                && !square.is_slippery()
                && leads_only_to(board, site, is_inside)
            {
                zone.sites.push(site);
            } else if is_a_lock_or_key
                && !board.level.has_diagonals
                && neighbours.iter().all(|&next| board.square(next).cost == 0 || is_inside(next))
            {
                pockets.entry(board.level.symbol_at(site)).or_default().push((from, exit));
            } else {
                continue;
            }
            self.numbers[site.index()] = number;
        }
        zone.exits.retain(|(_, exit)| self.numbers[exit.to.index()] != number);
        Zone { pockets: pockets.into_values().collect(), ..zone }
    }

    fn is_floor(&self, board: &Board, site: Site) -> bool {
        !board.square(site).has_a_rule()
            && !board.maze.is_goal(site)
            && !self.lone_items.contains(site)
    }

    /// `None` where all its items lie in the way. They are then set apart, and the floor must be flooded again.
    fn flood(&mut self, board: &Board, first: Site) -> Option<Zone> {
        let number = self.all.len() as u32 + 1;
        let (mut sites, mut exits) = (vec![first], Vec::new());
        // For each of `sites`, the index of the one before it, and whether a way to an exit or a start crosses it.
        let (mut parents, mut is_crossed) = (vec![0], Vec::new());
        self.numbers[first.index()] = number;
        while let Some(&site) = sites.get(is_crossed.len()) {
            let exits_before = exits.len();
            board.for_each_move(site, |next| {
                if next.needs != 0 || !self.is_floor(board, next.to) {
                    exits.push((site, next));
                } else if self.numbers[next.to.index()] == 0 {
                    self.numbers[next.to.index()] = number;
                    sites.push(next.to);
                    parents.push(is_crossed.len());
                }
            });
            is_crossed.push(exits.len() > exits_before || board.maze.is_start(site));
        }
        for index in (0..sites.len()).rev() {
            is_crossed[parents[index]] |= is_crossed[index];
        }
        let items =
            Vec::from_iter(sites.iter().copied().filter(|&site| board.square(site).is_item));
        let can_leave_one = sites
            .iter()
            .zip(is_crossed)
            .any(|(&site, is_crossed)| board.square(site).is_item && !is_crossed);
        if items.is_empty() || can_leave_one {
            return Some(Zone { sites, exits, items, pockets: Vec::new() });
        }
        sites.iter().for_each(|site| self.numbers[site.index()] = 0);
        for item in items {
            self.lone_items.insert(item);
        }
        None
    }
}

/// Whether a site can be left, and every way out that its ground allows leads to a site that `is_inside`.
fn leads_only_to(board: &Board, site: Site, is_inside: impl Fn(Site) -> bool) -> bool {
    let (mut leads_inside, mut leads_elsewhere) = (false, false);
    board.for_each_move(site, |next| {
        if ground::leave(board, site, next.to).is_err() {
            return;
        }
        if next.needs == 0 && is_inside(next.to) {
            leads_inside = true;
        } else {
            leads_elsewhere = true;
        }
    });
    leads_inside && !leads_elsewhere
}
