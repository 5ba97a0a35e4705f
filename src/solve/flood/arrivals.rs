//! What waits in a flood's queue, and the one step that takes it.

use std::hint::select_unpredictable;

use super::marks::{
    DONE, DOWN, FAR, LEFT, NEAR, ONE_MOVE, PHASE, RIGHT, TURN_LEFT, TURN_RIGHT, UP,
};
use crate::model::{Shape, Site};

/// A move into a site that may have been taken since: the site, the mark to give it, and the mask
/// that picks its ways onward. They share one word, so that one addition makes the next arrival.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arrival(u64);

/// For each way in. None goes back, and [`DONE`] leaves a site that is taken with no way onward.
const ONWARD: [u8; 4] = [
    DONE | UP | TURN_LEFT | TURN_RIGHT,
    DONE | LEFT | UP | DOWN,
    DONE | RIGHT | UP | DOWN,
    DONE | DOWN | TURN_LEFT | TURN_RIGHT,
];

/// What an arrival hands on to those that follow from it.
const INHERITED: u64 = Arrival::pack(u32::MAX, PHASE | NEAR | FAR, 0);

impl Arrival {
    pub fn at_source(source: Site, side: u8) -> Self {
        Self(Self::pack(source.index() as u32, DONE | side, DONE | UP | LEFT | RIGHT | DOWN))
    }

    pub fn site(self) -> Site {
        Site::from_index((self.0 >> 32) as usize)
    }

    pub fn phase(self) -> u8 {
        self.mark() & PHASE
    }

    fn mark(self) -> u8 {
        (self.0 >> 8) as u8
    }

    fn onward(self) -> u8 {
        self.0 as u8
    }

    const fn pack(site: u32, mark: u8, onward: u8) -> u64 {
        (site as u64) << 32 | (mark as u64) << 8 | onward as u64
    }
}

/// A lookup table. For a site's open ways, it gives what to add to an arrival to get each next one,
/// and how many there are.
pub struct Steps {
    changes: [[u64; 4]; 256],
    counts: [u8; 256],
}

impl Steps {
    pub fn new(shape: Shape) -> Box<Self> {
        let mut steps = Box::new(Self { changes: [[0; 4]; 256], counts: [0; 256] });
        let ways = [UP, LEFT | TURN_LEFT, RIGHT | TURN_RIGHT, DOWN];
        // With left and right first, most sites are first reached along a column, and can skip turns.
        for way in [1, 2, 0, 3] {
            let change = Arrival::pack(
                shape.offsets()[way] as u32,
                DONE + ONE_MOVE + way as u8,
                ONWARD[way],
            );
            for masked in (0..2 * TURN_RIGHT).filter(|masked| masked & ways[way] != 0) {
                let count = &mut steps.counts[usize::from(masked)];
                steps.changes[usize::from(masked)][usize::from(*count)] = change;
                *count += 1;
            }
        }
        steps
    }

    /// Gives the site its mark unless it has one, and writes the arrivals that follow. Returns how
    /// many of the four count. Which ways are open cannot be predicted, so this has no branch.
    #[inline(always)]
    pub fn take(&self, arrival: Arrival, mark: &mut u8, next: &mut [Arrival]) -> usize {
        let (masked, inherited) = (usize::from(*mark & arrival.onward()), arrival.0 & INHERITED);
        *mark = select_unpredictable(*mark & DONE == 0, arrival.mark(), *mark);
        for (next, change) in next.iter_mut().zip(self.changes[masked]) {
            *next = Arrival(inherited.wrapping_add(change));
        }
        usize::from(self.counts[masked])
    }
}
