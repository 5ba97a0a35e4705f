//! Rows and columns, as opposed to indexes.

use std::fmt;
use std::str::FromStr;

/// A row and a column from 0. It prints from 1, as users count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

impl Place {
    /// From a row and a column that count from 1.
    pub fn from_numbers(row: i64, column: i64) -> Option<Self> {
        let from_one = |number: i64| usize::try_from(number).ok()?.checked_sub(1);
        Some(Self { row: from_one(row)?, column: from_one(column)? })
    }

    /// One row and one column nearer to `other`, as far as they differ.
    pub fn towards(self, other: Place) -> Place {
        let nearer = |from: usize, to: usize| to.clamp(from.saturating_sub(1), from + 1);
        Place { row: nearer(self.row, other.row), column: nearer(self.column, other.column) }
    }

    /// Counted from 1. A place that a file states may be as large as a number can be.
    pub fn numbered(self) -> (usize, usize) {
        (self.row.saturating_add(1), self.column.saturating_add(1))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = self.numbered();
        write!(f, "row {row}, column {column}")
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
