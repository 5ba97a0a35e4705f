//! A cell of a padded grid, and what needs no more than its index.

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

/// Cuts cells in reading order into those that stand side by side.
pub fn runs(cells: &[Cell]) -> impl Iterator<Item = &[Cell]> {
    cells.chunk_by(|a, b| a.0 + 1 == b.0)
}

/// The cells at which a route changes direction.
pub fn turns(route: &[Cell]) -> impl Iterator<Item = Cell> {
    route.windows(3).filter(|cells| cells[0].beyond(cells[1]) != cells[2]).map(|cells| cells[1])
}
