//! Addressing in a padded grid.

use super::{Cell, Place};
use std::ops::Range;

/// The dimensions of a grid that has a spare row above and below, and a spare column between the
/// end of each row and the start of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub rows: usize,
    pub columns: usize,
}

impl Shape {
    pub fn stride(self) -> usize {
        self.columns + 1
    }

    pub fn padded_len(self) -> usize {
        (self.rows + 2) * self.stride()
    }

    pub fn cell(self, row: usize, column: usize) -> Cell {
        Cell::from_index((row + 1) * self.stride() + column)
    }

    pub fn checked_cell(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.rows && column < self.columns).then(|| self.cell(row, column))
    }

    /// The cell at a row and a column that count from 1.
    pub fn numbered_cell(self, row: i64, column: i64) -> Option<Cell> {
        let from_one = |number: i64| usize::try_from(number).ok()?.checked_sub(1);
        self.checked_cell(from_one(row)?, from_one(column)?)
    }

    pub fn place(self, cell: Cell) -> Place {
        // Division is quicker in 32 bits.
        let (index, stride) = (cell.index() as u32, self.stride() as u32);
        Place { row: (index / stride) as usize - 1, column: (index % stride) as usize }
    }

    /// The place of a cell where one step covers `pitch` cells.
    pub fn room(self, cell: Cell, pitch: usize) -> Place {
        let Place { row, column } = self.place(cell);
        let shrink = |at: usize| at.saturating_sub(pitch - 1) / pitch;
        Place { row: shrink(row), column: shrink(column) }
    }

    /// False for the padding.
    pub fn contains(self, cell: Cell) -> bool {
        (self.stride()..(self.rows + 1) * self.stride()).contains(&cell.index())
            && self.place(cell).column < self.columns
    }

    pub fn is_edge(self, cell: Cell) -> bool {
        let Place { row, column } = self.place(cell);
        row == 0 || column == 0 || row + 1 == self.rows || column + 1 == self.columns
    }

    /// Up, left, right, down: the order in which ties break.
    pub fn neighbours(self, cell: Cell) -> [Cell; 4] {
        let [up, left, right, down] = self.offsets();
        [cell.offset_by(up), cell.offset_by(left), cell.offset_by(right), cell.offset_by(down)]
    }

    /// What leads from a cell to each of its [`Shape::neighbours`].
    pub fn offsets(self) -> [i32; 4] {
        let stride = self.stride() as i32;
        [-stride, -1, 1, stride]
    }

    pub fn row_range(self, row: usize) -> Range<usize> {
        let first = self.cell(row, 0).index();
        first..first + self.columns
    }

    pub fn row_cells(self, row: usize) -> impl DoubleEndedIterator<Item = Cell> {
        self.row_range(row).map(Cell::from_index)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| self.row_cells(row))
    }

    /// The edge cells, each once, clockwise from the top left.
    pub fn perimeter(self) -> Vec<Cell> {
        self.ragged_perimeter(|_| self.columns)
    }

    /// The same where each row ends after `width(row)` cells.
    pub fn ragged_perimeter(self, width: impl Fn(usize) -> usize) -> Vec<Cell> {
        if self.rows < 2 || self.columns < 2 {
            return self.cells().collect();
        }
        let bottom = self.rows - 1;
        (0..width(0))
            .map(|column| self.cell(0, column))
            .chain(
                (1..bottom).filter(|&row| width(row) > 1).map(|row| self.cell(row, width(row) - 1)),
            )
            .chain((0..width(bottom)).rev().map(|column| self.cell(bottom, column)))
            .chain((1..bottom).rev().map(|row| self.cell(row, 0)))
            .collect()
    }
}
