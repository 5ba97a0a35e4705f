//! One byte for each site: its ways out until a flood takes it, and then how it was reached.

use crate::model::{Grid, Shape, Site, SiteBytes, SiteSet, tile};
use crate::solve::shortest::WaysBack;

/// Set on a wall, and on an open site once a flood has taken it. It says which of the two sets of
/// bits below the rest of the byte holds.
pub(super) const DONE: u8 = 0x80;

// Before: the open neighbours, in the order of `Shape::neighbours`.
pub(super) const UP: u8 = 0x01;
pub(super) const LEFT: u8 = 0x02;
pub(super) const RIGHT: u8 = 0x04;
pub(super) const DOWN: u8 = 0x08;
/// The left neighbour is open, and has a wall above or below it. Where it has neither, a flood that
/// comes along this column need not turn: it reaches that neighbour as soon along the next column.
pub(super) const TURN_LEFT: u8 = 0x10;
pub(super) const TURN_RIGHT: u8 = 0x20;
pub(super) const GOAL: u8 = 0x40;

// After.
/// The index among [`Shape::neighbours`] of the move that led here.
const WAY_IN: u8 = 0x03;
/// Reached from the sources.
pub(super) const NEAR: u8 = 0x04;
/// Reached from the goals that the sources do not reach.
pub(super) const FAR: u8 = 0x08;
/// The distance modulo 4. Neighbours differ by one at most, so that is enough to walk back.
pub(super) const PHASE: u8 = 0x30;
pub(super) const ONE_MOVE: u8 = 0x10;

#[derive(Debug)]
pub struct Marks {
    pub(super) shape: Shape,
    pub(super) bytes: SiteBytes,
}

impl Marks {
    pub(super) fn new(grid: &Grid) -> Self {
        let (tiles, stride) = (grid.padded_tiles(), grid.shape.stride());
        let mut bytes = SiteBytes::zeroed(tiles.len());
        bytes[..stride].fill(DONE);
        // The first site has nothing above and to its left, not even padding.
        let tile_at = |index: usize| tiles.get(index).copied().unwrap_or(tile::WALL);
        let first = |row: usize| [0, 1, 2].map(|at| tile_at((row * stride + at).wrapping_sub(1)));
        bytes[stride] = unreached([0, 1, 2].map(first));

        // Nine slices of one length, so that this is vectorised.
        let count = tiles.len().saturating_sub(2 * stride + 2);
        let shifted = |row: usize| {
            [0, 1, 2].map(|at| &tiles[(row * stride + at).min(tiles.len())..][..count])
        };
        let [[a, b, c], [d, e, f], [g, h, i]] = [0, 1, 2].map(shifted);
        let (inner, rest) = bytes[stride + 1..].split_at_mut(count);
        for at in 0..count {
            inner[at] =
                unreached([[a[at], b[at], c[at]], [d[at], e[at], f[at]], [g[at], h[at], i[at]]]);
        }
        rest.fill(DONE);
        Self { shape: grid.shape, bytes }
    }

    pub fn is_near(&self, site: Site) -> bool {
        is_near(self.of(site))
    }

    /// The sites that the sources reach, as a set. That takes an eighth of the memory of the marks.
    pub fn near_side(&self) -> SiteSet {
        SiteSet::of_bytes(&self.bytes, is_near)
    }

    pub fn is_far(&self, site: Site) -> bool {
        self.of(site) & (DONE | FAR) == DONE | FAR
    }

    /// One bit for each of [`Shape::neighbours`] that is a move closer to the sources.
    #[inline]
    pub fn closer_neighbours(&self, site: Site) -> u8 {
        let is_closer = |next: Site| u8::from(is_one_move_before(self.of(next), self.of(site)));
        let [up, left, right, down] = self.shape.neighbours(site);
        is_closer(up) | is_closer(left) << 1 | is_closer(right) << 2 | is_closer(down) << 3
    }

    /// Walks towards the sources for as long as there is just one way, and pushes each site that it
    /// enters. Returns the site where it stops: a source, or one with several ways.
    fn follow_only_way(&self, mut at: Site, stack: &mut Vec<Site>) -> Site {
        // Knowing these bounds, the compiler drops the checks within the window below.
        let stride = (self.shape.stride() as u32).max(1) as usize;
        let back = self.shape.offsets().map(|offset| -offset);
        loop {
            let window = &self.bytes[at.index() - stride..][..=2 * stride];
            let mark = window[stride];
            let is_closer = |at: usize| u8::from(is_one_move_before(window[at], mark));
            if is_closer(0) + is_closer(stride - 1) + is_closer(stride + 1) + is_closer(2 * stride)
                != 1
            {
                return at;
            }
            // The step rests on one byte, so it need not wait for the test above.
            at = at.offset_by(back[usize::from(mark & WAY_IN)]);
            stack.push(at);
        }
    }

    /// The walls of a row that touch the near side, each with whether it touches the far side too.
    pub fn walls_beside_near_side(&self, row: usize) -> impl Iterator<Item = (Site, bool)> {
        let (first, stride) = (self.shape.site(row, 0).index(), self.shape.stride());
        let [above, left, here, right, below] =
            [first - stride, first - 1, first, first + 1, first + stride]
                .map(|from| &self.bytes[from..from + self.shape.columns]);
        let side = |mark: u8| if mark & DONE == 0 { 0 } else { mark };
        let touching: Vec<u8> = (0..here.len())
            .map(|at| {
                let sides = side(above[at]) | side(left[at]) | side(right[at]) | side(below[at]);
                if here[at] == DONE { sides } else { 0 }
            })
            .collect();
        (touching.into_iter().enumerate())
            .filter(|(_, sides)| sides & NEAR != 0)
            .map(move |(column, sides)| (Site::from_index(first + column), sides & FAR != 0))
    }

    /// The first open site from `from` on that no flood has taken.
    pub(super) fn next_unreached(&self, from: Site) -> Option<Site> {
        const CHUNK: usize = 32;
        let rest = &self.bytes[from.index()..];
        let is_done = |chunk: &&[u8; CHUNK]| chunk.iter().fold(DONE, |all, mark| all & mark) != 0;
        let skipped = CHUNK * rest.as_chunks().0.iter().take_while(is_done).count();
        let within = rest[skipped..].iter().position(|mark| mark & DONE == 0)?;
        Some(Site::from_index(from.index() + skipped + within))
    }

    pub(super) fn of(&self, site: Site) -> u8 {
        self.bytes[site.index()]
    }
}

impl WaysBack for Marks {
    type Stop = Site;

    fn closer_ways(&mut self, at: Site) -> u8 {
        self.closer_neighbours(at)
    }

    fn go_back(&mut self, from: Site, way: usize, stack: &mut Vec<Site>) -> Site {
        let next = self.shape.neighbours(from)[way];
        stack.push(next);
        self.follow_only_way(next, stack)
    }
}

fn is_near(mark: u8) -> bool {
    mark & (DONE | NEAR) == DONE | NEAR
}

#[inline(always)]
fn is_one_move_before(neighbour: u8, mark: u8) -> bool {
    neighbour & (DONE | NEAR | PHASE) == DONE | NEAR | (mark.wrapping_sub(ONE_MOVE) & PHASE)
}

pub(super) fn is_unreached_goal(mark: u8) -> bool {
    mark as i8 >= GOAL as i8
}

/// The mark of the middle one of nine tiles. A branch here would stop the loop from vectorising.
#[inline(always)]
fn unreached([above, [left, here, right], below]: [[u8; 3]; 3]) -> u8 {
    let ways = above[1] & UP | left & LEFT | right & RIGHT | below[1] & DOWN;
    let turns =
        left & !(above[0] & below[0]) & TURN_LEFT | right & !(above[2] & below[2]) & TURN_RIGHT;
    (ways | turns) & here | (u8::from(here == tile::WALL) * DONE)
}
