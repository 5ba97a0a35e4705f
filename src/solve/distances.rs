//! Whole distance fields, for hovers and heat maps.

use std::collections::VecDeque;

use crate::cancel;
use crate::model::{Grid, Site};

/// Memory that stays zero is never touched, so a grid that is mostly padding costs little.
const UNREACHED: u32 = 0;

/// The moves from the nearest source to each site. Each is stored with 1 added.
#[derive(Debug)]
pub struct Distances(Vec<u32>);

impl Distances {
    pub fn new(grid: &Grid, sources: &[Site]) -> Self {
        cancel::check();
        let mut moves = vec![UNREACHED; grid.shape.padded_len()];
        for source in sources {
            moves[source.index()] = 1;
        }
        let mut queue: VecDeque<Site> = sources.iter().copied().collect();
        while let Some(site) = queue.pop_front() {
            for next in grid.shape.neighbours(site) {
                if grid.is_open(next) && moves[next.index()] == UNREACHED {
                    moves[next.index()] = moves[site.index()] + 1;
                    queue.push_back(next);
                }
            }
        }
        Self(moves)
    }

    pub fn to(&self, site: Site) -> Option<usize> {
        match self.0[site.index()] {
            UNREACHED => None,
            moves => Some(moves as usize - 1),
        }
    }
}
