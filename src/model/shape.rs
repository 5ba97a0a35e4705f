//! Addressing in a padded grid.

use super::{Place, Site};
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

    pub fn site(self, row: usize, column: usize) -> Site {
        Site::from_index((row + 1) * self.stride() + column)
    }

    pub fn checked_site(self, row: usize, column: usize) -> Option<Site> {
        if row < self.rows && column < self.columns { Some(self.site(row, column)) } else { None }
    }

    pub fn place(self, site: Site) -> Place {
        // Division is quicker in 32 bits.
        let (index, stride) = (site.index() as u32, self.stride() as u32);
        Place { row: (index / stride) as usize - 1, column: (index % stride) as usize }
    }

    /// Whether the site is in the grid itself, and not in the padding.
    pub fn contains(self, site: Site) -> bool {
        (self.stride()..(self.rows + 1) * self.stride()).contains(&site.index())
            && self.place(site).column < self.columns
    }

    pub fn is_edge(self, site: Site) -> bool {
        let Place { row, column } = self.place(site);
        row == 0 || column == 0 || row + 1 == self.rows || column + 1 == self.columns
    }

    pub fn is_corner(self, site: Site) -> bool {
        let Place { row, column } = self.place(site);
        (row == 0 || row + 1 == self.rows) && (column == 0 || column + 1 == self.columns)
    }

    /// How many sites come before this one in reading order, without the padding.
    pub fn rank(self, site: Site) -> usize {
        let Place { row, column } = self.place(site);
        row * self.columns + column
    }

    /// Up, left, right, down: the order in which ties break.
    pub fn neighbours(self, site: Site) -> [Site; 4] {
        let [up, left, right, down] = self.offsets();
        [site.offset_by(up), site.offset_by(left), site.offset_by(right), site.offset_by(down)]
    }

    /// What leads from a site to each of its [`Shape::neighbours`].
    pub fn offsets(self) -> [i32; 4] {
        let stride = self.stride() as i32;
        [-stride, -1, 1, stride]
    }

    pub fn row_range(self, row: usize) -> Range<usize> {
        let first = self.site(row, 0).index();
        first..first + self.columns
    }

    pub fn row_sites(self, row: usize) -> impl DoubleEndedIterator<Item = Site> {
        self.row_range(row).map(Site::from_index)
    }

    pub fn sites(self) -> impl Iterator<Item = Site> {
        (0..self.rows).flat_map(move |row| self.row_sites(row))
    }

    /// The edge sites, each once, clockwise from the top left.
    pub fn perimeter(self) -> Vec<Site> {
        self.ragged_perimeter(|_| self.columns)
    }

    /// Like [`Shape::perimeter`], where each row ends after `width(row)` sites.
    pub fn ragged_perimeter(self, width: impl Fn(usize) -> usize) -> Vec<Site> {
        if self.rows < 2 || self.columns < 2 {
            return self.sites().collect();
        }
        let bottom = self.rows - 1;
        (0..width(0))
            .map(|column| self.site(0, column))
            .chain(
                (1..bottom).filter(|&row| width(row) > 1).map(|row| self.site(row, width(row) - 1)),
            )
            .chain((0..width(bottom)).rev().map(|column| self.site(bottom, column)))
            .chain((1..bottom).rev().map(|row| self.site(row, 0)))
            .collect()
    }
}
