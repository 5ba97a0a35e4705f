//! The shortest way between cells of a level: Dijkstra's algorithm, or A* where there is one target.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{Board, Jumps, Locks, Move, STRAIGHT};
use crate::cancel;
use crate::model::Site;

/// What to do at a site whose shortest way is now known.
#[derive(PartialEq, Eq)]
pub enum Next {
    GoOn,
    /// No way leads on through it.
    TurnBack,
    Stop,
}

#[derive(Clone, Copy, Default)]
struct Mark {
    length: u64,
    from: Site,
    /// The mark holds only in the run with this number, so that no run has to clear the last one's.
    run: u32,
}

/// The memory of a search, to be used again and again on one board.
pub struct Search {
    marks: Vec<Mark>,
    run: u32,
    /// Each entry is an estimate of the whole way in its high half, and a site in its low half.
    heap: BinaryHeap<Reverse<u128>>,
    /// The sites whose estimate equals the present one. They need no sorting, and taking the newest
    /// first heads straight for the target across open ground.
    ties: Vec<Site>,
    /// The sites that all runs so far have visited.
    pub work: u64,
    /// The jumps through portals that they have weighed, most of which lead to no visit.
    pub jumps: u64,
}

impl Search {
    pub fn new(board: &Board) -> Self {
        let marks = vec![Mark::default(); board.sites()];
        Self { marks, run: 0, heap: BinaryHeap::new(), ties: Vec::new(), work: 0, jumps: 0 }
    }

    /// The nearest of `targets`, which are in reading order.
    pub fn find_one_of(
        &mut self,
        board: &Board,
        sources: &[Site],
        targets: &[Site],
        open: Locks,
    ) -> Option<Site> {
        let (&[target], false) = (targets, board.has_portals()) else {
            return self
                .find_nearest(board, sources, open, |site| targets.binary_search(&site).is_ok());
        };
        let goal = board.maze.grid.shape.place(target);
        let at_least = |site: Site| board.length_in_the_open(site, goal);
        let visit = |site: Site, _| if site == target { Next::Stop } else { Next::GoOn };
        self.explore(board, sources, |step| step.needs & !open == 0, at_least, visit)
    }

    pub fn find_nearest(
        &mut self,
        board: &Board,
        sources: &[Site],
        open: Locks,
        is_target: impl Fn(Site) -> bool,
    ) -> Option<Site> {
        let visit = |site: Site, _| if is_target(site) { Next::Stop } else { Next::GoOn };
        self.explore(board, sources, |step| step.needs & !open == 0, |_| 0, visit)
    }

    /// Visits sites with their lengths, and returns the one at which it was stopped. `at_least` never
    /// overestimates the rest of the way.
    pub fn explore(
        &mut self,
        board: &Board,
        sources: &[Site],
        allows: impl Fn(&Move) -> bool,
        at_least: impl Fn(Site) -> u64,
        mut visit: impl FnMut(Site, u64) -> Next,
    ) -> Option<Site> {
        self.run += 1;
        self.heap.clear();
        self.ties.clear();
        let (mut jumps, mut estimate) = (Jumps::default(), 0);
        for &source in sources {
            self.offer(source, source, 0, estimate, &at_least);
        }
        loop {
            let site = match self.ties.pop() {
                Some(site) => site,
                None => {
                    let Reverse(entry) = self.heap.pop()?;
                    estimate = (entry >> 64) as u64;
                    Site::from_index(entry as u32 as usize)
                }
            };
            let length = self.marks[site.index()].length;
            // A shorter way to this site was found after the entry was made.
            if length + at_least(site) != estimate {
                continue;
            }
            self.work += 1;
            if self.work.is_multiple_of(1 << 14) {
                cancel::check();
            }
            match visit(site, length) {
                Next::Stop => return Some(site),
                Next::TurnBack => continue,
                Next::GoOn => {}
            }
            board.for_each_move(site, |step| {
                if allows(&step) {
                    self.offer(site, step.to, length + step.length, estimate, &at_least);
                }
            });
            for &twin in jumps.take(board, site) {
                self.jumps += 1;
                self.offer(site, twin, length + STRAIGHT, estimate, &at_least);
            }
        }
    }

    #[inline]
    fn offer(
        &mut self,
        from: Site,
        to: Site,
        length: u64,
        present: u64,
        at_least: impl Fn(Site) -> u64,
    ) {
        let mark = &mut self.marks[to.index()];
        if mark.run == self.run && mark.length <= length {
            return;
        }
        *mark = Mark { length, from, run: self.run };
        match length + at_least(to) {
            estimate if estimate == present => self.ties.push(to),
            estimate => self.heap.push(Reverse(u128::from(estimate) << 64 | to.index() as u128)),
        }
    }

    /// The length of the shortest way to a site, if the last run visited it.
    pub fn length_to(&self, site: Site) -> Option<u64> {
        let mark = self.marks[site.index()];
        if mark.run == self.run { Some(mark.length) } else { None }
    }

    /// The site before one that the last run visited. A source has none.
    pub fn before(&self, site: Site) -> Option<Site> {
        Some(self.marks[site.index()].from).filter(|&from| from != site)
    }

    /// From a source to a site that the last run visited.
    pub fn way_to(&self, end: Site) -> Vec<Site> {
        let mut way = Vec::from_iter(std::iter::successors(Some(end), |&site| self.before(site)));
        way.reverse();
        way
    }
}
