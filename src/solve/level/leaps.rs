//! Jump point search, for many questions about one map with eight moves and no tiles.
//!
//! Of all the equally short ways across open ground it follows only the one that goes diagonally first,
//! and it stops only where a wall ends. So few sites ever reach the heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{Board, DIAGONAL, STRAIGHT};
use crate::cancel;
use crate::model::{Site, tile};

/// A direction as its two offsets, vertical and horizontal. One of them is 0 on a straight move.
type Heading = (i32, i32);

#[derive(Clone, Copy, Default)]
struct Mark {
    length: u64,
    /// The mark holds only in the run with this number.
    run: u32,
    /// The signs of the heading in which the site was reached.
    signs: (i8, i8),
}

pub struct Leaper {
    marks: Vec<Mark>,
    run: u32,
    /// Each entry is an estimate of the whole way, then of the rest of it, and then a site.
    heap: BinaryHeap<Reverse<u128>>,
}

/// One question's map and goal.
struct Field<'a> {
    tiles: &'a [u8],
    stride: i32,
    goal: Site,
}

impl Leaper {
    pub fn new(board: &Board) -> Self {
        Self { marks: vec![Mark::default(); board.sites()], run: 0, heap: BinaryHeap::new() }
    }

    pub fn length_between(&mut self, board: &Board, start: Site, goal: Site) -> Option<u64> {
        cancel::check();
        let shape = board.maze.grid.shape;
        let (field, target) = (
            Field { tiles: board.maze.grid.padded_tiles(), stride: shape.stride() as i32, goal },
            shape.place(goal),
        );
        let entry = |site: Site, length: u64| {
            let rest = board.length_in_the_open(site, target);
            Reverse(
                u128::from(length + rest) << 64
                    | u128::from(rest >> 18) << 32
                    | site.index() as u128,
            )
        };
        self.run += 1;
        self.heap.clear();
        self.marks[start.index()] = Mark { length: 0, run: self.run, signs: (0, 0) };
        self.heap.push(entry(start, 0));
        while let Some(popped) = self.heap.pop() {
            let site = Site::from_index(popped.0 as u32 as usize);
            let Mark { length, signs, .. } = self.marks[site.index()];
            if site == goal {
                return Some(length);
            }
            // A shorter way to this site was found after the entry was made.
            if popped != entry(site, length) {
                continue;
            }
            field.for_each_heading(
                site,
                (i32::from(signs.0) * field.stride, signs.1.into()),
                |heading| {
                    let Some((to, leap)) = field.leap(site, heading) else { return };
                    let mark = &mut self.marks[to.index()];
                    if mark.run != self.run || length + leap < mark.length {
                        *mark = Mark {
                            length: length + leap,
                            run: self.run,
                            signs: (heading.0.signum() as i8, heading.1 as i8),
                        };
                        self.heap.push(entry(to, length + leap));
                    }
                },
            );
        }
        None
    }
}

impl Field<'_> {
    #[inline]
    fn is_open(&self, site: Site, offset: i32) -> bool {
        self.tiles.get(site.offset_by(offset).index()) == Some(&tile::OPEN)
    }

    /// The headings that are worth taking from a site that was reached in this one.
    #[inline]
    fn for_each_heading(
        &self,
        site: Site,
        (vertical, horizontal): Heading,
        mut visit: impl FnMut(Heading),
    ) {
        match (vertical, horizontal) {
            (0, 0) => {
                let all = [-self.stride, 0, self.stride]
                    .into_iter()
                    .flat_map(|down| [-1, 0, 1].map(|right| (down, right)));
                all.filter(|&heading| heading != (0, 0)).for_each(visit);
            }
            (0, _) | (_, 0) => {
                visit((vertical, horizontal));
                let sides = if vertical == 0 {
                    [(-self.stride, 0), (self.stride, 0)]
                } else {
                    [(0, -1), (0, 1)]
                };
                for (down, right) in sides {
                    if self.is_open(site, down + right)
                        && !self.is_open(site, down + right - vertical - horizontal)
                    {
                        visit((down, right));
                        visit((down + vertical, right + horizontal));
                    }
                }
            }
            _ => {
                [(vertical, 0), (0, horizontal), (vertical, horizontal)].into_iter().for_each(visit)
            }
        }
    }

    /// The next site in this heading at which a turn may be needed, and the length of the way to it.
    #[inline]
    fn leap(&self, mut site: Site, (vertical, horizontal): Heading) -> Option<(Site, u64)> {
        if vertical == 0 || horizontal == 0 {
            return self.leap_straight(
                site,
                vertical + horizontal,
                if vertical == 0 { self.stride } else { 1 },
            );
        }
        let mut length = 0;
        while self.is_open(site, vertical)
            && self.is_open(site, horizontal)
            && self.is_open(site, vertical + horizontal)
        {
            (site, length) = (site.offset_by(vertical + horizontal), length + DIAGONAL);
            if site == self.goal
                || self.leap_straight(site, horizontal, self.stride).is_some()
                || self.leap_straight(site, vertical, 1).is_some()
            {
                return Some((site, length));
            }
        }
        None
    }

    #[inline]
    fn leap_straight(&self, mut site: Site, ahead: i32, side: i32) -> Option<(Site, u64)> {
        let open_sides = |site: Site| {
            u8::from(self.is_open(site, side)) | u8::from(self.is_open(site, -side)) << 1
        };
        let (mut length, mut before) = (0, open_sides(site));
        while self.is_open(site, ahead) {
            (site, length) = (site.offset_by(ahead), length + STRAIGHT);
            let here = open_sides(site);
            if here & !before != 0 || site == self.goal {
                return Some((site, length));
            }
            before = here;
        }
        None
    }
}
