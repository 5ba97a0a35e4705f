//! Cuts a grid into squares, and keeps something for each.

mod areas;
mod sides;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

pub use areas::Areas;
pub use sides::Sides;

use crate::cancel;
use crate::model::{Place, Shape, Site};

/// The ways out of a sector, in the order of [`Shape::neighbours`].
pub const UP: usize = 0;
pub const LEFT: usize = 1;
pub const RIGHT: usize = 2;
pub const DOWN: usize = 3;

/// The sectors of one grid, which are numbered in reading order.
#[derive(Clone, Copy)]
pub struct Sectors {
    pub shape: Shape,
    /// At most 256, so that whatever a sector holds can be numbered in 16 bits.
    pub side: usize,
    pub across: usize,
}

/// One square of the grid. Those at the right and at the bottom may be smaller than the rest.
pub struct Sector {
    pub shape: Shape,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

/// Something that is worked out for each sector.
pub struct BySector<T> {
    pub sectors: Sectors,
    /// The result for each sector. An outcome may keep a reference to one, so it is replaced and
    /// never changed.
    pub parts: Vec<Arc<T>>,
    /// The sectors whose part is out of date.
    due: BTreeSet<usize>,
}

pub fn opposite(way: usize) -> usize {
    DOWN - way
}

impl Sectors {
    /// Cuts a grid into sectors. A keystroke redoes one sector and visits the edges of all, so a
    /// larger maze gets larger sectors.
    pub fn new(shape: Shape, side: Option<usize>) -> Self {
        let side = side.unwrap_or(if shape.padded_len() < 4_000_000 { 128 } else { 256 });
        Self { shape, side, across: shape.columns.div_ceil(side) }
    }

    pub fn count(self) -> usize {
        self.across * self.shape.rows.div_ceil(self.side)
    }

    pub fn number_at(self, place: Place) -> usize {
        place.row / self.side * self.across + place.column / self.side
    }

    /// The number of the neighbouring sector in a direction. There must be one.
    pub fn beside(self, number: usize, way: usize) -> usize {
        match way {
            UP => number - self.across,
            LEFT => number - 1,
            RIGHT => number + 1,
            _ => number + self.across,
        }
    }

    pub fn sector(self, number: usize) -> Sector {
        let stretch =
            |index: usize, end: usize| index * self.side..end.min((index + 1) * self.side);
        Sector {
            shape: self.shape,
            rows: stretch(number / self.across, self.shape.rows),
            columns: stretch(number % self.across, self.shape.columns),
        }
    }
}

impl Sector {
    /// The indexes of its sites in one row of the grid.
    pub fn row_range(&self, row: usize) -> Range<usize> {
        let first = self.shape.site(row, self.columns.start).index();
        first..first + self.columns.len()
    }
}

impl<T: Default> BySector<T> {
    pub fn new(sectors: Sectors) -> Self {
        let parts = vec![Arc::default(); sectors.count()];
        Self { sectors, parts, due: (0..sectors.count()).collect() }
    }

    pub fn mark_due(&mut self, site: Site) {
        self.due.insert(self.sectors.number_at(self.sectors.shape.place(site)));
    }

    pub fn has_work_due(&self) -> bool {
        !self.due.is_empty()
    }

    /// Returns whether a sector was due, or `None` where the budget does not allow it.
    pub fn redo_one(
        &mut self,
        budget: &mut Budget,
        work: impl FnOnce(&Sector) -> T,
    ) -> Option<bool> {
        let Some(&number) = self.due.first() else { return Some(false) };
        cancel::check();
        if !budget.spend(self.sectors.side.pow(2)) {
            return None;
        }
        self.parts[number] = Arc::new(work(&self.sectors.sector(number)));
        self.due.remove(&number);
        Some(true)
    }
}

/// The work that the current keystroke may still do. The unit is what a flood spends on one site.
pub struct Budget(pub usize);

impl Budget {
    /// Whether there was anything left to spend.
    pub fn spend(&mut self, work: usize) -> bool {
        let had_some = self.0 > 0;
        self.0 = self.0.saturating_sub(work);
        had_some
    }
}
