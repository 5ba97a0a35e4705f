//! Addressing in a padded grid.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

/// An index into a padded grid. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

impl Cell {
    pub fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn offset_by(self, offset: i32) -> Self {
        Self(self.0.wrapping_add_signed(offset))
    }

    /// The cell on the far side of `middle`, in a straight line from this one.
    pub fn beyond(self, middle: Cell) -> Cell {
        Self(2 * middle.0 - self.0)
    }
}

/// A row and a column from 0. It prints from 1, as users count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

impl Place {
    pub fn numbered(self) -> (usize, usize) {
        (self.row + 1, self.column + 1)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

/// Rows and columns as a user counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl Size {
    pub const fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    pub fn cells(self) -> u64 {
        (self.rows as u64).saturating_mul(self.columns as u64)
    }

    pub fn contains(self, place: Place) -> bool {
        place.row < self.rows && place.column < self.columns
    }

    pub fn fits_in(self, other: Size) -> bool {
        self.rows <= other.rows && self.columns <= other.columns
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.columns)
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (rows.trim().parse(), columns.trim().parse()) {
            (Ok(rows @ 1..), Ok(columns @ 1..)) => Ok(Self { rows, columns }),
            _ => Err("a size is ROWSxCOLUMNS, such as 21x41"),
        }
    }
}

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
        let stride = self.stride() as u32;
        Place { row: (cell.0 / stride) as usize - 1, column: (cell.0 % stride) as usize }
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
