//! Counts the kinds of character in a sample, so that judging a maze takes the same short time
//! whatever its size.

use crate::dialect::Options;
use crate::dialect::symbols::{Class, classify, wall_kind};
use crate::text;

const WALL_KINDS: [char; 6] = ['*', '#', '%', 'X', '─', '█'];

/// What a maze is mostly made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// With the commonest kind of wall.
    Walls(char),
    Bits,
    Bars,
    /// Nothing but floor, path and posts.
    Open,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
    walls: [usize; WALL_KINDS.len()],
    pub ones: usize,
    pub zeros: usize,
    pub floor: usize,
    pub neutral: usize,
    pub bars: usize,
    pub markers: usize,
    pub foreign: usize,
    pub separators: usize,
}

/// In `o---o` the letter is a post.
fn has_round_posts(sample: &str) -> bool {
    let rounds = sample.bytes().filter(|&byte| byte == b'o').count();
    (rounds > 2 || sample.starts_with('o'))
        && sample.matches(char::is_alphabetic).count() <= rounds + 1
}

impl Census {
    pub fn of_samples<'a>(rows: impl Iterator<Item = &'a str>, options: &Options) -> Self {
        let mut census = Self::default();
        for row in rows {
            census.add(row, options);
        }
        // A path may be drawn with a symbol that is a wall in other mazes.
        let kind_of_path = options.path.and_then(wall_kind);
        if let Some(kind) = WALL_KINDS.iter().position(|&kind| Some(kind) == kind_of_path)
            && census.walls[kind] < census.all_walls()
        {
            census.neutral += std::mem::take(&mut census.walls[kind]);
        }
        census
    }

    fn add(&mut self, sample: &str, options: &Options) {
        for (symbol, count) in text::tally(sample) {
            *match classify(symbol, options) {
                Class::Wall(kind) => {
                    &mut self.walls[WALL_KINDS.iter().position(|&known| known == kind).unwrap_or(0)]
                }
                Class::One => &mut self.ones,
                Class::Zero => &mut self.zeros,
                Class::Floor => &mut self.floor,
                Class::Neutral => &mut self.neutral,
                Class::Foreign if symbol == 'o' && has_round_posts(sample) => &mut self.neutral,
                Class::Bar => &mut self.bars,
                Class::Marker => &mut self.markers,
                Class::Foreign => &mut self.foreign,
                Class::Separator => &mut self.separators,
            } += count;
        }
    }

    pub fn all_walls(&self) -> usize {
        self.walls.iter().sum()
    }

    pub fn family(&self) -> Family {
        let walls = self.all_walls();
        // Zeros are floor beside any other wall, but one stray wall does not outweigh them.
        let bits = if walls > 1 && self.ones == 0 { 0 } else { self.ones + self.zeros / 2 };
        if walls > 0 && walls >= bits && 2 * walls >= self.bars {
            let commonest = (0..WALL_KINDS.len()).rev().max_by_key(|&kind| self.walls[kind]);
            Family::Walls(WALL_KINDS[commonest.unwrap_or(0)])
        } else if self.bars > bits {
            Family::Bars
        } else if self.ones + self.zeros > 0 {
            Family::Bits
        } else {
            Family::Open
        }
    }

    /// The characters that draw a maze of this family.
    pub fn native(&self) -> usize {
        self.neutral
            + match self.family() {
                Family::Walls(_) => self.all_walls() + self.floor + self.zeros,
                Family::Bits => self.ones + self.zeros,
                Family::Bars => self.bars + self.floor,
                Family::Open => self.floor,
            }
    }

    /// The characters that have no place in a maze of this family.
    pub fn alien(&self) -> usize {
        let drawing =
            self.all_walls() + self.ones + self.zeros + self.floor + self.neutral + self.bars;
        drawing + self.foreign - self.native()
    }
}
