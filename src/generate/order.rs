//! What a user asks of the generator.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::template::Template;
use super::{Algorithm, Case, Outline};
use crate::model::Size;
use crate::options::Dialect;

#[derive(Clone, Debug)]
pub struct Order {
    pub dialect: Dialect,
    pub sizes: Option<Sizes>,
    /// The shape of the maze, or `None` for a rectangle.
    pub outline: Option<Outline>,
    pub algorithm: Algorithm,
    /// The share of dead ends to open into loops, from 0 to 1.
    pub braid: f64,
    pub seed: u64,
    /// The number of mazes, if a set is asked for.
    pub count: Option<usize>,
    pub has_titles: bool,
    /// What a set is sorted by, and the values that its mazes may have.
    pub grade: Grade,
    pub range: RangeInclusive<u64>,
    pub case: Option<Case>,
    /// Each maze is the hardest of this many that fit the order.
    pub hardest_of: usize,
}

/// What a set is sorted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Steps,
    Cost,
}

/// The sizes of a set's first and last maze.
#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    pub first: Size,
    pub last: Size,
}

impl Order {
    pub const ANY_GRADE: RangeInclusive<u64> = 0..=u64::MAX;

    /// One maze of the usual size, with no loop.
    pub fn new(dialect: Dialect, algorithm: Algorithm, seed: u64) -> Self {
        Self {
            dialect,
            sizes: None,
            outline: None,
            algorithm,
            braid: 0.0,
            seed,
            count: None,
            has_titles: true,
            grade: Grade::Steps,
            range: Self::ANY_GRADE,
            case: None,
            hardest_of: 1,
        }
    }
}

impl Sizes {
    /// The sizes for testing a solver: from the smallest maze that is more than a corridor, to one
    /// that fits a screen.
    pub fn for_trials(dialect: Dialect) -> Self {
        let Template { smallest, usual, .. } = Template::of(dialect);
        let side = if smallest.rows % 2 == 1 { smallest.rows.max(5) } else { smallest.rows };
        Self { first: Size::new(side, side), last: usual }
    }

    /// The size of one maze in a set of `count`. If a side is odd in both the first and the last
    /// maze, it is odd in all.
    pub fn at(self, index: usize, count: usize) -> Size {
        let between = |first: usize, last: usize| {
            let step = if first % 2 == 1 && last % 2 == 1 { 2 } else { 1 };
            let share = index as f64 / (count - 1).max(1) as f64;
            first + step * (((last - first) / step) as f64 * share).round() as usize
        };
        Size::new(
            between(self.first.rows, self.last.rows),
            between(self.first.columns, self.last.columns),
        )
    }
}

impl From<Size> for Sizes {
    fn from(size: Size) -> Self {
        Self { first: size, last: size }
    }
}

impl FromStr for Sizes {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let sizes = Self { first: first.parse()?, last: last.parse()? };
        if sizes.first.fits_in(sizes.last) {
            Ok(sizes)
        } else {
            Err("sizes rise, so give the smaller one first, as in 11x11..31x41")
        }
    }
}
