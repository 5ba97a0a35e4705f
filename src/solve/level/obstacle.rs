//! Why a cell of a level cannot be reached.

use std::collections::VecDeque;

use super::board::{Board, Jumps};
use super::reach::Reach;
use crate::model::{Level, Maze, Site};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// No key would help.
    Walls,
    /// The first locked door on the way.
    Door(Site, KeyTrouble),
}

/// Why a door stays locked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyTrouble {
    NoKey,
    WalledOff { key: Site },
    Behind { key: Site, door: Site },
}

pub struct Obstacles<'a> {
    level: &'a Level,
    /// For each site that only locks keep out of reach, the first locked door on the way to it.
    first_doors: Vec<Option<Site>>,
}

impl<'a> Obstacles<'a> {
    /// Floods on from the locked doors, as if all were open.
    pub fn new(maze: &Maze, level: &'a Level, reach: &Reach) -> Self {
        if reach.locked_doors.is_empty() {
            return Self { level, first_doors: Vec::new() };
        }
        let board = Board::new(maze, level);
        let (mut first_doors, mut jumps) = (vec![None; board.sites()], Jumps::default());
        let mut pending = VecDeque::from_iter(reach.locked_doors.iter().map(|&door| (door, door)));
        while let Some((site, door)) = pending.pop_front() {
            if reach.sites.contains(site) || first_doors[site.index()].is_some() {
                continue;
            }
            first_doors[site.index()] = Some(door);
            board.for_each_move(site, |step| pending.push_back((step.to, door)));
            pending.extend(jumps.take(&board, site).iter().map(|&twin| (twin, door)));
        }
        Self { level, first_doors }
    }

    /// The obstacle in front of a site, which must be one that is not reached.
    pub fn before(&self, site: Site) -> Obstacle {
        let Some(door) = self.first_door(site) else { return Obstacle::Walls };
        let keys = self.level.partners_of(door);
        let behind = keys
            .iter()
            .find_map(|&key| Some(KeyTrouble::Behind { key, door: self.first_door(key)? }));
        let walled_off = keys.first().map(|&key| KeyTrouble::WalledOff { key });
        Obstacle::Door(door, behind.or(walled_off).unwrap_or(KeyTrouble::NoKey))
    }

    fn first_door(&self, site: Site) -> Option<Site> {
        *self.first_doors.get(site.index())?
    }
}
