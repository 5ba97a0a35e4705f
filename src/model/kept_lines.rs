//! A huge field with few walls, cut down to the rows and columns that matter.
//!
//! Walking is free in a demolition problem, so one empty row does for any run of them. A line is kept if
//! something stands in it or in the next one, which leaves an empty line on each side of every gap.

use rustc_hash::FxHashSet;

use super::{Place, Size};

/// For each row and each column of a grid, the one that a user counts. Both lists rise, and hold the field's
/// first and last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptLines {
    rows: Vec<usize>,
    columns: Vec<usize>,
}

impl KeptLines {
    /// `places` are those of the walls and the ends, inside a field of this size.
    pub fn around(size: Size, places: impl Iterator<Item = Place>) -> Self {
        let (mut rows, mut columns) = (FxHashSet::default(), FxHashSet::default());
        for place in places {
            rows.insert(place.row);
            columns.insert(place.column);
        }
        Self {
            rows: with_neighbours(rows, size.rows),
            columns: with_neighbours(columns, size.columns),
        }
    }

    /// The size of the grid.
    pub fn kept_size(&self) -> Size {
        Size::new(self.rows.len(), self.columns.len())
    }

    /// The size of the field that the grid stands for.
    pub fn full_size(&self) -> Size {
        let length = |lines: &[usize]| lines.last().map_or(0, |last| last + 1);
        Size::new(length(&self.rows), length(&self.columns))
    }

    pub fn place_in_field(&self, in_grid: Place) -> Place {
        Place { row: self.rows[in_grid.row], column: self.columns[in_grid.column] }
    }

    /// A line that was left out has the empty one before it to stand for it.
    pub fn place_in_grid(&self, in_field: Place) -> Place {
        let kept = |lines: &[usize], line: usize| lines.partition_point(|&kept| kept <= line) - 1;
        Place { row: kept(&self.rows, in_field.row), column: kept(&self.columns, in_field.column) }
    }
}

fn with_neighbours(lines: FxHashSet<usize>, count: usize) -> Vec<usize> {
    let mut kept = vec![0, count - 1];
    for line in lines {
        kept.extend(line.saturating_sub(1)..count.min(line + 2));
    }
    kept.sort_unstable();
    kept.dedup();
    kept
}
