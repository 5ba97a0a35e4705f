//! Breadth-first search on one byte for each cell: the hot path of every drawn dialect.

use crate::cancel;
use crate::grid::{Cell, Grid, Shape, tile};

/// Open and not reached yet. It is the top bit, so that a shift turns it into a count or a mask.
const FRESH: u8 = 0x80;
const GOAL: u8 = 0x40;
/// Reached from the sources.
const NEAR: u8 = 0x04;
/// Reached from the goals that the sources do not reach.
const FAR: u8 = 0x08;
/// The distance modulo 4. Neighbours differ by one at most, so that is enough to walk back.
const PHASE: u8 = 0x03;

/// How many cells are taken between two checks on the queue's room and on cancellation.
const BATCH: usize = 2048;

#[derive(Debug)]
pub struct Flood {
    shape: Shape,
    moves: Moves,
    marks: Vec<u8>,
    /// The cells at `head..tail` are reached, and their neighbours have not been looked at.
    queue: Vec<Cell>,
    head: usize,
    tail: usize,
    taken: usize,
}

/// Open cells that are connected to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// The first in reading order.
    pub first: Cell,
    pub cells: usize,
}

impl Flood {
    pub fn new(grid: &Grid, sources: &[Cell], goals: &[Cell]) -> Self {
        let marks = grid.padded_tiles().iter().map(|held| (held & tile::OPEN) * FRESH).collect();
        let mut flood = Self {
            shape: grid.shape,
            moves: moves(grid.shape),
            marks,
            queue: Vec::new(),
            head: 0,
            tail: 0,
            taken: 0,
        };
        for goal in goals {
            flood.marks[goal.index()] |= GOAL;
        }
        flood.seed(sources, NEAR);
        flood
    }

    /// Everything that `sources` reach.
    pub fn complete(grid: &Grid, sources: &[Cell]) -> Self {
        let mut flood = Self::new(grid, sources, &[]);
        flood.exhaust();
        flood
    }

    /// Floods until it meets a goal, and returns all goals at that distance in reading order.
    pub fn nearest_goals(&mut self) -> Vec<Cell> {
        let Some(first) = self.spread::<GOAL>(NEAR) else { return Vec::new() };
        let mut nearest: Vec<Cell> = (self.queue[self.head..self.tail].iter().copied())
            .filter(|&cell| self.mark(cell) == self.mark(first))
            .collect();
        nearest.sort_unstable();
        nearest
    }

    pub fn exhaust(&mut self) {
        self.spread::<0>(NEAR);
    }

    /// Marks what `goals` reach and the sources do not. The flood must be exhausted.
    pub fn fill_far_side(&mut self, goals: &[Cell]) {
        self.seed(goals, FAR);
        self.spread::<0>(FAR);
    }

    /// Lists and uses up the regions that nothing has reached. The flood must be exhausted.
    pub fn remaining_regions(&mut self) -> Vec<Region> {
        let mut regions = Vec::new();
        let mut from = 0;
        while let Some(skipped) = memchr::memchr(FRESH, &self.marks[from..]) {
            from += skipped;
            let (first, taken_before) = (Cell::from_index(from), self.taken);
            self.seed(&[first], 0);
            self.spread::<0>(0);
            regions.push(Region { first, cells: self.taken - taken_before });
        }
        regions
    }

    pub fn is_near(&self, cell: Cell) -> bool {
        self.mark(cell) & NEAR != 0
    }

    pub fn is_far(&self, cell: Cell) -> bool {
        self.mark(cell) & FAR != 0
    }

    /// The reached cell that is furthest from the sources, once the flood is exhausted.
    pub fn last_reached(&self) -> Option<Cell> {
        self.tail.checked_sub(1).map(|last| self.queue[last])
    }

    /// One bit for each of [`Shape::neighbours`] that is a move closer to the sources.
    #[inline]
    pub fn closer_neighbours(&self, cell: Cell) -> u8 {
        let closer = NEAR | (self.mark(cell).wrapping_sub(1) & PHASE);
        let is_closer = |neighbour: Cell| u8::from(self.mark(neighbour) & (NEAR | PHASE) == closer);
        let [up, left, right, down] = self.shape.neighbours(cell);
        is_closer(up) | is_closer(left) << 1 | is_closer(right) << 2 | is_closer(down) << 3
    }

    /// The walls of a row that touch the near side, each with whether it touches the far side too.
    pub fn walls_beside_near_side(&self, row: usize) -> impl Iterator<Item = (Cell, bool)> {
        let (first, stride) = (self.shape.cell(row, 0).index(), self.shape.stride());
        let [above, left, here, right, below] =
            [first - stride, first - 1, first, first + 1, first + stride]
                .map(|from| &self.marks[from..from + self.shape.columns]);
        let touching: Vec<u8> = (0..here.len())
            .map(|at| (above[at] | left[at] | right[at] | below[at]) * u8::from(here[at] == 0))
            .collect();
        (touching.into_iter().enumerate())
            .filter(|(_, sides)| sides & NEAR != 0)
            .map(move |(column, sides)| (Cell::from_index(first + column), sides & FAR != 0))
    }

    fn mark(&self, cell: Cell) -> u8 {
        self.marks[cell.index()]
    }

    fn seed(&mut self, sources: &[Cell], side: u8) {
        self.make_room(sources.len());
        for &source in sources {
            if self.mark(source) & FRESH != 0 {
                self.marks[source.index()] ^= FRESH | side;
                self.queue[self.tail] = source;
                self.tail += 1;
            }
        }
    }

    fn make_room(&mut self, cells: usize) {
        if self.tail + cells <= self.queue.len() {
            return;
        }
        self.queue.copy_within(self.head..self.tail, 0);
        (self.head, self.tail) = (0, self.tail - self.head);
        // Twice the waiting cells, so that moving them to the front stays rare.
        let wanted = 2 * self.tail + cells;
        if self.queue.len() < wanted {
            self.queue.resize(wanted, Cell::default());
        }
    }

    /// Floods until a cell with a bit of `STOP` heads the queue, and returns that cell.
    fn spread<const STOP: u8>(&mut self, side: u8) -> Option<Cell> {
        let batch = BATCH.min(self.marks.len() / 16 + 1);
        while self.head < self.tail {
            self.make_room(4 * batch);
            let head_before = self.head;
            let stop = self.spread_batch::<STOP>(side, batch);
            self.taken += self.head - head_before;
            if stop.is_some() {
                return stop;
            }
            if self.head - head_before == BATCH {
                cancel::check();
            }
        }
        None
    }

    /// Which neighbours are open cannot be predicted, so this has no branch on them. All four are
    /// marked at once as the bytes of one word, and a table says which join the queue.
    fn spread_batch<const STOP: u8>(&mut self, side: u8, batch: usize) -> Option<Cell> {
        let (marks, queue) = (&mut self.marks[..], &mut self.queue[..]);
        // Knowing these bounds, the compiler drops the checks on the window below.
        let stride = (self.shape.stride() as u32).max(1) as usize;
        let (mut head, mut tail) = (self.head, self.tail);
        let end = head + batch;
        let mut stop = None;
        while head < tail.min(end) {
            let at = queue[head];
            let window = &mut marks[at.index() - stride..][..=2 * stride];
            let mark = window[stride];
            if mark & STOP != 0 {
                stop = Some(at);
                break;
            }
            head += 1;
            let places = [0, stride - 1, stride + 1, 2 * stride];
            let around = u32::from_le_bytes(places.map(|place| window[place]));
            let fresh = (around >> 7) & 0x0101_0101;
            let reached = FRESH | side | (mark.wrapping_add(1) & PHASE);
            let marked = (around ^ (fresh * u32::from(reached))).to_le_bytes();
            for (place, mark) in places.into_iter().zip(marked) {
                window[place] = mark;
            }
            // The multiplication gathers the four low bits into the top four.
            let (offsets, count) = self.moves[(fresh.wrapping_mul(0x1020_4080) >> 28) as usize];
            queue[tail..tail + 4].copy_from_slice(&offsets.map(|offset| at.offset_by(offset)));
            tail += count;
        }
        (self.head, self.tail) = (head, tail);
        stop
    }
}

/// For each set of [`Shape::neighbours`], as four bits: their offsets first, and how many they are.
type Moves = [([i32; 4], usize); 16];

fn moves(shape: Shape) -> Moves {
    let stride = shape.stride() as i32;
    std::array::from_fn(|set| {
        let (mut offsets, mut count) = ([0; 4], 0);
        for (way, offset) in [-stride, -1, 1, stride].into_iter().enumerate() {
            offsets[count] = offset;
            count += set >> way & 1;
        }
        (offsets, count)
    })
}
