//! A position in a grid, and the helpers that need only its index.

/// A cell, or, where walls are thin, also a partition or a post. It is an index into a padded grid.
/// Sites sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site(u32);

impl Site {
    pub fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn offset_by(self, offset: i32) -> Self {
        Self(self.0.wrapping_add_signed(offset))
    }

    /// The site on the far side of `middle`, in a straight line from this one.
    pub fn beyond(self, middle: Site) -> Site {
        Self(2 * middle.0 - self.0)
    }
}

/// Splits sites that are in reading order into runs of horizontal neighbours.
pub fn runs(sites: &[Site]) -> impl Iterator<Item = &[Site]> {
    sites.chunk_by(|a, b| a.0 + 1 == b.0)
}

/// The sites at which a route changes direction.
pub fn turns(route: &[Site]) -> impl Iterator<Item = Site> {
    route.windows(3).filter(|sites| sites[0].beyond(sites[1]) != sites[2]).map(|sites| sites[1])
}
