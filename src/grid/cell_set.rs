//! A set of the cells of one grid.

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

    /// Returns whether the cell is new to the set.
    pub fn insert(&mut self, cell: Cell) -> bool {
        let is_new = !self.contains(cell);
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
        is_new
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().enumerate().flat_map(|(word, &bits)| {
            let without_lowest = |&bits: &u64| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
            std::iter::successors(Some(bits).filter(|&bits| bits != 0), without_lowest)
                .map(move |bits| Cell::from_index(64 * word + bits.trailing_zeros() as usize))
        })
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }
}
