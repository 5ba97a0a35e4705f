//! Finds the route from junction to junction, with Dijkstra's search. A maze with few loops has
//! hundreds of sites for each junction.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::junctions::{Junction, Junctions, Link};
use crate::model::{Maze, Route, Site};
use crate::solve::sectors::Budget;
use crate::solve::sectors::{BySector, Sectors, opposite};
use crate::solve::shortest::{self, WaysBack};

pub struct Corridors(BySector<Junctions>);

/// A junction: the number of its sector, and its index there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stop {
    sector: u32,
    index: u16,
}

struct Search<'a> {
    corridors: &'a BySector<Junctions>,
    /// Where each sector's junctions begin in `distances`.
    firsts: Vec<usize>,
    distances: Vec<u32>,
}

impl Corridors {
    pub fn new(sectors: Sectors) -> Self {
        Self(BySector::new(sectors))
    }

    /// Marks the sectors that a changed site makes out of date. A site at a sector's edge affects
    /// the next sector too.
    pub fn note_change(&mut self, site: Site) {
        let shape = self.0.sectors.shape;
        self.0.mark_due(site);
        for next in shape.neighbours(site).into_iter().filter(|&next| shape.contains(next)) {
            self.0.mark_due(next);
        }
    }

    pub fn has_work_due(&self) -> bool {
        self.0.has_work_due()
    }

    pub fn redo_one(&mut self, maze: &Maze, budget: &mut Budget) -> Option<bool> {
        self.0.redo_one(budget, |sector| Junctions::of(sector, maze))
    }

    pub fn junctions(&self) -> usize {
        self.0.parts.iter().map(|part| part.list.len()).sum()
    }

    /// Finds the route. Every sector must be up to date.
    pub fn route(&self, maze: &Maze) -> Option<Route> {
        let (mut firsts, mut count) = (Vec::new(), 0);
        for part in &self.0.parts {
            firsts.push(count);
            count += part.list.len();
        }
        let mut search = Search { corridors: &self.0, firsts, distances: vec![u32::MAX; count] };
        let goals = search.nearest_goals(&maze.starts);
        shortest::trace(&maze.grid, &mut search, &goals)
    }
}

impl<'a> Search<'a> {
    /// In reading order.
    fn nearest_goals(&mut self, starts: &[Site]) -> Vec<(Site, Stop)> {
        let mut waiting = BinaryHeap::new();
        for &start in starts {
            let sectors = self.corridors.sectors;
            let sector = sectors.number_at(sectors.shape.place(start));
            let index =
                self.corridors.parts[sector].list.partition_point(|other| other.site < start);
            let stop = Stop { sector: sector as u32, index: index as u16 };
            *self.distance(stop) = 0;
            waiting.push(Reverse((0, stop)));
        }
        let (mut goals, mut least) = (Vec::new(), u32::MAX);
        while let Some(Reverse((distance, stop))) = waiting.pop()
            && distance <= least
        {
            if distance > *self.distance(stop) {
                continue;
            }
            if self.junction(stop).is_goal {
                least = distance;
                goals.push((self.junction(stop).site, stop));
            }
            for way in 0..4 {
                waiting.extend(self.walk_to_a_choice(stop, way, distance).map(Reverse));
            }
        }
        goals.sort_unstable();
        goals
    }

    /// Lowers the distances along a way, and returns the first fork or goal with its own, if it gets
    /// that far. Most junctions only lead on into the next sector, and so need never wait in the heap.
    fn walk_to_a_choice(
        &mut self,
        mut from: Stop,
        mut way: usize,
        mut distance: u32,
    ) -> Option<(u32, Stop)> {
        loop {
            let (next, moves) = self.follow(from, way)?;
            distance += moves;
            if distance >= *self.distance(next) {
                return None;
            }
            *self.distance(next) = distance;
            let junction = self.junction(next);
            let leads_on = |&way: &usize| match junction.links[way] {
                Link::None => false,
                Link::Corridor { to, .. } => Stop { index: to, ..next } != from,
                Link::Gate(_) => {
                    self.corridors.sectors.beside(next.sector as usize, way) != from.sector as usize
                }
            };
            let mut ways_on = (0..4).filter(leads_on);
            match (junction.is_goal, ways_on.next(), ways_on.next()) {
                (false, None, _) => return None,
                (false, Some(only), None) => (from, way) = (next, only),
                _ => return Some((distance, next)),
            }
        }
    }

    /// The junction that a way leads to, and in how many moves.
    #[inline]
    fn follow(&self, from: Stop, way: usize) -> Option<(Stop, u32)> {
        match self.junction(from).links[way] {
            Link::None => None,
            Link::Corridor { to, moves, .. } => Some((Stop { index: to, ..from }, moves.into())),
            Link::Gate(gate) => {
                let sector = self.corridors.sectors.beside(from.sector as usize, way);
                let index = self.corridors.parts[sector].gates[opposite(way)][usize::from(gate)];
                Some((Stop { sector: sector as u32, index }, 1))
            }
        }
    }

    fn junction(&self, stop: Stop) -> &'a Junction {
        &self.corridors.parts[stop.sector as usize].list[usize::from(stop.index)]
    }

    fn distance(&mut self, stop: Stop) -> &mut u32 {
        &mut self.distances[self.firsts[stop.sector as usize] + usize::from(stop.index)]
    }
}

impl WaysBack for Search<'_> {
    type Stop = Stop;

    fn closer_ways(&mut self, at: Stop) -> u8 {
        let (distance, mut ways) = (*self.distance(at), 0);
        for way in 0..4 {
            if let Some((next, moves)) = self.follow(at, way) {
                ways |= u8::from(self.distance(next).saturating_add(moves) == distance) << way;
            }
        }
        ways
    }

    fn go_back(&mut self, from: Stop, way: usize, stack: &mut Vec<Site>) -> Stop {
        let next = self.follow(from, way).map_or(from, |(next, _)| next);
        match self.junction(from).links[way] {
            Link::Corridor { moves, first, .. } => {
                let sites = &self.corridors.parts[from.sector as usize].sites;
                stack.extend_from_slice(&sites[first as usize..][..usize::from(moves)]);
            }
            Link::Gate(_) | Link::None => stack.push(self.junction(next).site),
        }
        next
    }
}
