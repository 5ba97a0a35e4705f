//! A set of the cells of one grid.

use std::ops::Range;

use super::{Cell, Shape};

/// One bit for each cell.
#[derive(Debug)]
pub struct CellSet(Vec<u64>);

impl CellSet {
    pub fn new(shape: Shape, cells: &[Cell]) -> Self {
        let mut set = Self(vec![0; shape.padded_len().div_ceil(64)]);
        for &cell in cells {
            set.insert(cell);
        }
        set
    }

    /// The cells whose byte in a padded grid passes `test`.
    pub fn of_bytes(bytes: &[u8], test: impl Fn(u8) -> bool) -> Self {
        let word = |bytes: &[u8]| {
            let mut passed = [0; 64];
            passed.iter_mut().zip(bytes).for_each(|(passed, &byte)| *passed = u8::from(test(byte)));
            // The multiplication gathers the low bits of eight bytes into the top one.
            let gather = |eight: &[u8; 8]| {
                u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
            };
            passed.as_chunks().0.iter().rev().fold(0, |word, eight| word << 8 | gather(eight))
        };
        Self(bytes.chunks(64).map(word).collect())
    }

    /// Returns whether the cell is new to the set.
    pub fn insert(&mut self, cell: Cell) -> bool {
        let is_new = !self.contains(cell);
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
        is_new
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.within(0..64 * self.0.len())
    }

    /// Those whose index is in `range`, in reading order.
    pub fn within(&self, range: Range<usize>) -> impl Iterator<Item = Cell> {
        let indexes = (range.start / 64..range.end.div_ceil(64)).flat_map(|word| {
            let without_lowest = |&bits: &u64| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
            std::iter::successors(Some(self.0[word]).filter(|&bits| bits != 0), without_lowest)
                .map(move |bits| 64 * word + bits.trailing_zeros() as usize)
        });
        indexes.filter(move |index| range.contains(index)).map(Cell::from_index)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }
}
