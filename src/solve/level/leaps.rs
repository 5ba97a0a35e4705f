//! Jump point search, for many questions about one map with eight moves and no tiles.
//!
//! Of all the equally short ways across open ground it follows only the one that goes diagonally first,
//! and it stops only where a wall ends. So few sites ever reach the heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{Board, DIAGONAL, STRAIGHT};
use crate::cancel;
use crate::model::{Grid, Site, tile};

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

/// In a byte of [`Leaper::runs`]: the run ends where a turn may be needed, and not at a wall.
const ENDS_AT_A_TURN: u8 = 0x80;
/// The other bits count its moves. After this many, a run goes on with the byte of the site that it has reached.
const LONGEST_RUN: u8 = 0x7f;

pub struct Leaper {
    /// For each site and each of its four ways, how far a straight leap goes.
    runs: Vec<[u8; 4]>,
    marks: Vec<Mark>,
    run: u32,
    /// Each entry is an estimate of the whole way, then of the rest of it, and then a site.
    heap: BinaryHeap<Reverse<u128>>,
}

/// One question's map and goal.
struct Field<'a> {
    tiles: &'a [u8],
    runs: &'a [[u8; 4]],
    stride: i32,
    goal: Site,
}

impl Leaper {
    pub fn new(board: &Board) -> Self {
        Self {
            runs: runs_of(&board.maze.grid),
            marks: vec![Mark::default(); board.sites()],
            run: 0,
            heap: BinaryHeap::new(),
        }
    }

    pub fn length_between(&mut self, board: &Board, start: Site, goal: Site) -> Option<u64> {
        cancel::check();
        let shape = board.maze.grid.shape;
        let (field, target) = (
            Field {
                tiles: board.maze.grid.padded_tiles(),
                runs: &self.runs,
                stride: shape.stride() as i32,
                goal,
            },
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

/// Among scattered walls most leaps are a move or two, and looking each up spares a branch for every move.
fn runs_of(grid: &Grid) -> Vec<[u8; 4]> {
    let (tiles, offsets) = (grid.padded_tiles(), grid.shape.offsets());
    let is_open = |site: Site| u8::from(tiles.get(site.index()) == Some(&tile::OPEN));
    let mut runs = vec![[0_u8; 4]; tiles.len()];
    let inner = grid.shape.stride()..tiles.len() - grid.shape.stride();
    for (way, ahead) in offsets.into_iter().enumerate() {
        let side = if ahead.abs() == 1 { grid.shape.stride() as i32 } else { 1 };
        let open_sides =
            |site: Site| is_open(site.offset_by(side)) | is_open(site.offset_by(-side)) << 1;
        // The site ahead comes first, since a run builds on the one from there.
        for index in inner.clone() {
            let site = Site::from_index(if ahead < 0 { index } else { tiles.len() - 1 - index });
            let next = site.offset_by(ahead);
            let onward = runs[next.index()][way];
            let longer = if onward & LONGEST_RUN == LONGEST_RUN { LONGEST_RUN } else { onward + 1 };
            let is_a_turn = open_sides(next) & !open_sides(site) != 0;
            runs[site.index()][way] =
                is_open(next) * if is_a_turn { ENDS_AT_A_TURN | 1 } else { longer };
        }
    }
    runs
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
            return self.leap_straight(site, vertical + horizontal);
        }
        let mut length = 0;
        while self.is_open(site, vertical)
            && self.is_open(site, horizontal)
            && self.is_open(site, vertical + horizontal)
        {
            (site, length) = (site.offset_by(vertical + horizontal), length + DIAGONAL);
            if site == self.goal
                || self.leap_straight(site, horizontal).is_some()
                || self.leap_straight(site, vertical).is_some()
            {
                return Some((site, length));
            }
        }
        None
    }

    #[inline]
    fn leap_straight(&self, mut site: Site, ahead: i32) -> Option<(Site, u64)> {
        // This is the order of `Shape::offsets`: up, left, right, down.
        let way = usize::from(ahead >= -1) + usize::from(ahead >= 1) + usize::from(ahead > 1);
        let mut length = 0;
        loop {
            let run = self.runs[site.index()][way];
            let moves = i32::from(run & LONGEST_RUN);
            let to_goal = (self.goal.index() as i32 - site.index() as i32) * ahead.signum();
            let reach = i64::from(moves) * i64::from(ahead.abs());
            if (1..=reach).contains(&i64::from(to_goal)) && to_goal % ahead == 0 {
                return Some((self.goal, length + (to_goal / ahead.abs()) as u64 * STRAIGHT));
            }
            (site, length) = (site.offset_by(moves * ahead), length + moves as u64 * STRAIGHT);
            if run & ENDS_AT_A_TURN != 0 {
                return Some((site, length));
            }
            if run != LONGEST_RUN {
                return None;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::super::search::Search;
    use super::*;
    use crate::model::{Level, Maze, WallStyle};

    #[test]
    fn leaps_give_the_lengths_of_a_plain_search_however_long_the_runs_are() {
        for seed in 0..300 {
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            let mut below = |bound: usize| random.next_u32() as usize % bound;
            let (rows, columns) = [(1 + below(6), 400), (400, 1 + below(6)), (30, 30)][below(3)];
            let (mut grid, walls) =
                (Grid::solid(rows, columns, WallStyle::Bare), [0, 2, 300][below(3)]);
            let open = Vec::from_iter(grid.shape.sites().filter(|_| below(1000) >= walls));
            open.iter().for_each(|&site| grid.set(site, tile::OPEN));
            let (maze, level) = (
                Maze::new(grid, Vec::new(), Vec::new()),
                Level { has_diagonals: true, ..Level::default() },
            );
            let board = Board::new(&maze, &level);
            let (mut leaper, mut search) = (Leaper::new(&board), Search::new(&board));
            for _ in 0..10 {
                let [start, goal] = [(); 2].map(|()| open[below(open.len())]);
                let plain = search
                    .find_one_of(&board, &[start], &[goal], 0)
                    .and_then(|_| search.length_to(goal));
                assert_eq!(leaper.length_between(&board, start, goal), plain, "seed {seed}");
            }
        }
    }
}
