//! Cells, places and puzzles. Nothing here knows about text or does I/O.

mod cell;
mod cell_set;
mod costs;
mod place;
mod shape;

pub use cell::{Cell, runs, turns};
pub use cell_set::CellSet;
pub use costs::{CostGrid, Demolition, Terrain};
pub use place::{Place, Size};
pub use shape::Shape;

/// What one cell of a drawn maze holds.
pub mod tile {
    pub const WALL: u8 = 0;
    /// Every open tile has these bits, so a search can mask out whichever one it needs.
    pub const OPEN: u8 = 0x3f;
    /// Open, with the path symbol on it.
    pub const DRAWN: u8 = OPEN | 0x40;
    /// Open, with a marker or another symbol that a path must not overwrite.
    pub const KEPT: u8 = OPEN | 0x80;
}

/// How the walls of a grid are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    /// The edge cells are like any others.
    Bare,
    /// The edge cells are an outer wall, which no fix may pierce.
    Walled,
    /// Thin walls. Rooms stand at odd rows and columns, posts at even ones, and wall segments
    /// between them. Users count rooms only.
    Thin,
}

/// One [`tile`] for each cell, with walls all round so that neighbours need no bounds logic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub shape: Shape,
    pub frame: Frame,
    /// The width of most rows. A longer row widens the shape, and does not move the outer wall.
    pub usual_width: usize,
    tiles: Vec<u8>,
}

/// A grid with its ends: all that the search of a drawn maze depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Open cells, in reading order.
    pub starts: Vec<Cell>,
    /// Open cells, in reading order.
    pub goals: Vec<Cell>,
    /// Walls that become goals when they are opened, in reading order.
    pub latent_goals: Vec<Cell>,
    pub grid: Grid,
}

impl Puzzle {
    pub fn new(grid: Grid, starts: Vec<Cell>, goals: Vec<Cell>) -> Self {
        Self { starts, goals, latent_goals: Vec::new(), grid }
    }

    pub fn has_both_ends(&self) -> bool {
        !self.starts.is_empty() && !self.goals.is_empty()
    }

    pub fn is_start(&self, cell: Cell) -> bool {
        self.starts.binary_search(&cell).is_ok()
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }
}

impl Grid {
    /// A grid of nothing but walls.
    pub fn solid(rows: usize, columns: usize, frame: Frame) -> Self {
        let shape = Shape { rows, columns };
        Self { shape, frame, usual_width: columns, tiles: vec![tile::WALL; shape.padded_len()] }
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

    pub fn tile(&self, cell: Cell) -> u8 {
        self.tiles[cell.index()]
    }

    pub fn set(&mut self, cell: Cell, tile: u8) {
        self.tiles[cell.index()] = tile;
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.tile(cell) != tile::WALL
    }

    pub fn open_in_row(&self, row: usize) -> impl Iterator<Item = Cell> {
        self.shape.row_cells(row).filter(|&cell| self.is_open(cell))
    }

    /// The cells that carry the path symbol, in reading order.
    pub fn drawn_cells(&self) -> impl Iterator<Item = Cell> {
        memchr::memchr_iter(tile::DRAWN, &self.tiles).map(Cell::from_index)
    }

    /// How many grid cells one step covers.
    pub fn pitch(&self) -> usize {
        if self.frame == Frame::Thin { 2 } else { 1 }
    }

    /// The steps that a user counts along these cells.
    pub fn steps(&self, route: &[Cell]) -> usize {
        route.len().saturating_sub(1) / self.pitch()
    }

    /// The size that a user counts.
    pub fn size(&self) -> Size {
        Size { rows: self.shape.rows / self.pitch(), columns: self.shape.columns / self.pitch() }
    }

    /// The place that a user counts. A thin wall goes with the room above it or to its left.
    pub fn room(&self, cell: Cell) -> Place {
        self.shape.room(cell, self.pitch())
    }

    /// Says where a cell is, in the rows and columns that a user counts.
    pub fn describe(&self, cell: Cell) -> String {
        let Place { row, column } = self.shape.place(cell);
        let side = match (row % 2, column % 2) {
            _ if self.is_room(cell) => "",
            (0, 0) => "at a corner of ",
            (0, _) if row == 0 => "above ",
            (0, _) => "below ",
            _ if column == 0 => "left of ",
            _ => "right of ",
        };
        format!("{side}{}", self.room(cell))
    }

    /// The cell at a place that a user counts, if it is inside the maze.
    pub fn cell_of_room(&self, room: Place) -> Option<Cell> {
        let grow = |at: usize| (at + 1) * self.pitch() - 1;
        self.size().contains(room).then(|| self.shape.cell(grow(room.row), grow(room.column)))
    }

    /// Whether a user counts this cell: all of them but thin walls and posts.
    pub fn is_room(&self, cell: Cell) -> bool {
        self.frame != Frame::Thin || self.odd_coordinates(cell) == 2
    }

    /// Whether this cell can be either wall or floor: all of them but thin-walled rooms and posts.
    pub fn is_paintable(&self, cell: Cell) -> bool {
        self.frame != Frame::Thin || self.odd_coordinates(cell) == 1
    }

    /// Whether a fix may open this cell. The padding and the outer wall stay shut.
    pub fn may_breach(&self, cell: Cell) -> bool {
        let is_inside = |column: usize| match self.frame {
            Frame::Bare => column < self.usual_width,
            _ => column + 1 < self.usual_width && !self.shape.is_edge(cell),
        };
        self.shape.contains(cell)
            && is_inside(self.shape.place(cell).column)
            && self.is_paintable(cell)
    }

    fn odd_coordinates(&self, cell: Cell) -> usize {
        let place = self.shape.place(cell);
        place.row % 2 + place.column % 2
    }
}
