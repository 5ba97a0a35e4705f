//! The walls and open sites of a maze.
//!
//! Where walls are thin, the grid has a site for each room, for each partition between two rooms, and
//! for each post. So one search serves thin walls and blocks alike. Only this file knows how those
//! sites are laid out: others ask what kind a site is, and where a user would say that it is.

use std::sync::Arc;

use super::{KeptLines, Place, Shape, Site, SiteBytes, SiteSet, Size};

/// The values of a site's byte.
pub mod tile {
    /// It is 0, so fresh memory is all walls.
    pub const WALL: u8 = 0;
    /// Open floor. It has the six low bits set, so that the flood can pick any one of them with a
    /// mask.
    pub const OPEN: u8 = 0x3f;
    /// A wall with a price.
    pub const BREAKABLE: u8 = 0x40;
}

/// How the walls of a grid are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallStyle {
    /// Walls are whole cells, and the cells at the edge are like any others.
    Bare,
    /// Walls are whole cells, and those at the edge are an outer wall, which no fix may pierce.
    Bordered,
    /// Walls stand between the cells, and all round them.
    Thin,
}

/// One [`tile`] for each site, with walls all round so that neighbours need no bounds logic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub shape: Shape,
    pub style: WallStyle,
    /// The width of most rows. A longer row widens the shape, and does not move the outer wall.
    pub usual_width: usize,
    /// The space round an outline that is not a rectangle. It is shut like a wall, and no fix may open it.
    pub outside: SiteSet,
    /// Present only in a huge demolition problem, whose grid leaves out empty rows and columns.
    pub kept_lines: Option<Arc<KeptLines>>,
    tiles: SiteBytes,
}

impl Grid {
    /// A grid of nothing but walls, with this many rows and columns of sites.
    pub fn solid(rows: usize, columns: usize, style: WallStyle) -> Self {
        let shape = Shape { rows, columns };
        Self {
            shape,
            style,
            usual_width: columns,
            outside: SiteSet::default(),
            kept_lines: None,
            tiles: SiteBytes::zeroed(shape.padded_len()),
        }
    }

    /// The rows and columns of sites that so many cells need when their walls are thin.
    pub fn sites_for_thin_walls(cells: Size) -> Size {
        Size::new(2 * cells.rows + 1, 2 * cells.columns + 1)
    }

    pub fn padded_tiles(&self) -> &[u8] {
        &self.tiles
    }

    pub fn row(&self, row: usize) -> &[u8] {
        &self.tiles[self.shape.row_range(row)]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [u8] {
        &mut self.tiles[self.shape.row_range(row)]
    }

    pub fn tile(&self, site: Site) -> u8 {
        self.tiles[site.index()]
    }

    pub fn set(&mut self, site: Site, tile: u8) {
        self.tiles[site.index()] = tile;
    }

    pub fn is_open(&self, site: Site) -> bool {
        self.tile(site) == tile::OPEN
    }

    pub fn open_sites(&self) -> SiteSet {
        SiteSet::of_bytes(&self.tiles, |held| held == tile::OPEN)
    }

    pub fn open_in_row(&self, row: usize) -> impl Iterator<Item = Site> {
        self.shape.row_sites(row).filter(|&site| self.is_open(site))
    }

    pub fn has_thin_walls(&self) -> bool {
        self.style == WallStyle::Thin
    }

    /// Whether a wall runs round the maze, be it a rectangle or not.
    pub fn has_outer_wall(&self) -> bool {
        self.style != WallStyle::Bare || !self.outside.is_empty()
    }

    /// Converts moves between sites into steps as a user counts them. With thin walls, two moves
    /// are one step.
    pub fn steps_in(&self, moves: usize) -> usize {
        moves / self.sites_per_cell()
    }

    /// The size that a user counts.
    pub fn size(&self) -> Size {
        match &self.kept_lines {
            Some(kept) => kept.full_size(),
            None => Size::new(self.steps_in(self.shape.rows), self.steps_in(self.shape.columns)),
        }
    }

    /// The place that a user counts. A thin wall goes with the cell above it or to its left.
    pub fn place_of(&self, site: Site) -> Place {
        let Place { row, column } = self.shape.place(site);
        match (&self.kept_lines, self.style) {
            (Some(kept), _) => kept.place_in_field(Place { row, column }),
            (None, WallStyle::Thin) => {
                Place { row: row.saturating_sub(1) / 2, column: column.saturating_sub(1) / 2 }
            }
            _ => Place { row, column },
        }
    }

    /// The places of the cells that a route passes.
    pub fn places_along(&self, route: &[Site]) -> impl Iterator<Item = Place> {
        let cells = route.iter().step_by(self.sites_per_cell());
        let (mut places, mut last) =
            (cells.map(|&site| self.place_of(site)).peekable(), None::<Place>);
        std::iter::from_fn(move || {
            let next = *places.peek()?;
            // A move over lines that were left out passes a cell of each.
            last = match last {
                Some(last) if self.kept_lines.is_some() => Some(last.towards(next)),
                _ => Some(next),
            };
            places.next_if(|&place| Some(place) == last);
            last
        })
    }

    /// The site of the cell at a place that a user counts, if it is inside the maze.
    pub fn cell_at(&self, place: Place) -> Option<Site> {
        if !self.size().contains(place) {
            return None;
        }
        let place = self.kept_lines.as_ref().map_or(place, |kept| kept.place_in_grid(place));
        let grow = |at: usize| (at + 1) * self.sites_per_cell() - 1;
        Some(self.shape.site(grow(place.row), grow(place.column)))
    }

    /// Like [`Grid::cell_at`], for a row and a column that count from 1.
    pub fn numbered_cell(&self, row: i64, column: i64) -> Option<Site> {
        self.cell_at(Place::from_numbers(row, column)?)
    }

    /// Says where a site is, in the rows and columns that a user counts.
    pub fn describe(&self, site: Site) -> String {
        let Place { row, column } = self.shape.place(site);
        let side = match (row % 2, column % 2) {
            _ if self.is_cell(site) => "",
            (0, 0) => "at a corner of ",
            (0, _) if row == 0 => "above ",
            (0, _) => "below ",
            _ if column == 0 => "left of ",
            _ => "right of ",
        };
        format!("{side}{}", self.place_of(site))
    }

    /// Whether this site is a cell to the user. With thin walls, partitions and posts are not.
    pub fn is_cell(&self, site: Site) -> bool {
        !self.has_thin_walls() || self.odd_coordinates(site) == 2
    }

    /// Whether this site can be changed between wall and floor. With thin walls, only partitions
    /// can.
    pub fn is_paintable(&self, site: Site) -> bool {
        !self.has_thin_walls() || self.odd_coordinates(site) == 1
    }

    /// Whether a fix may open this site. The padding and the outer wall stay shut.
    pub fn may_breach(&self, site: Site) -> bool {
        let is_inside = |column: usize| match self.style {
            WallStyle::Bare => column < self.usual_width,
            _ => column + 1 < self.usual_width && !self.shape.is_edge(site),
        };
        self.shape.contains(site)
            && is_inside(self.shape.place(site).column)
            && self.is_paintable(site)
            && (self.outside.is_empty()
                || !(self.outside.contains(site)
                    || self.shape.is_edge(site)
                    || self
                        .shape
                        .neighbours(site)
                        .into_iter()
                        .any(|next| self.outside.contains(next))))
    }

    fn sites_per_cell(&self) -> usize {
        if self.has_thin_walls() { 2 } else { 1 }
    }

    /// Rooms stand at odd rows and columns, posts at even ones, and partitions between them.
    fn odd_coordinates(&self, site: Site) -> usize {
        let place = self.shape.place(site);
        place.row % 2 + place.column % 2
    }
}
