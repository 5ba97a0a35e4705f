//! A way through a maze.

use super::Site;

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// From a start to a goal, with any wall that it breaks through.
    pub sites: Vec<Site>,
    /// The moves that a user counts.
    pub steps: usize,
    /// The sum of the prices that it pays, in a maze that has prices.
    pub cost: Option<u64>,
    pub ties: Ties,
    /// The stops and the length, if the maze is a level.
    pub tour: Option<Tour>,
}

/// What a route has besides its sites in a level, where it may cross itself, jump and cut corners.
#[derive(Clone, Debug, PartialEq)]
pub struct Tour {
    /// The steps after which it picks up an item or a key.
    pub stops: Vec<usize>,
    /// The sum of what its moves cost.
    pub length: f64,
    pub is_proven_shortest: bool,
}

/// Whether another route is as good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    None,
    At(Fork),
    /// The search that found this route does not look for others.
    Unknown,
}

/// Where two equally good routes part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fork {
    /// The last site that both routes share, or the start where they share none.
    pub parting: Site,
    /// The first site of the other route that is not on ours.
    pub other_way: Site,
}

impl Route {
    pub fn stops(&self) -> &[usize] {
        self.tour.as_ref().map_or(&[], |tour| &tour.stops)
    }

    /// The sum of what its moves cost.
    pub fn length(&self) -> f64 {
        self.tour.as_ref().map_or(self.steps as f64, |tour| tour.length)
    }

    pub fn is_longer_than(&self, other: &Route) -> bool {
        self.length() > other.length()
    }

    pub fn is_unique(&self) -> Option<bool> {
        match self.ties {
            Ties::None => Some(true),
            Ties::At(_) => Some(false),
            Ties::Unknown => None,
        }
    }
}
