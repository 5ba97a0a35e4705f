//! A walled grid seen as numbered rooms with walls between them.

use crate::model::{Grid, Site, Size, WallStyle, tile};

pub type Room = u32;

pub struct Rooms {
    pub grid: Grid,
    pub rows: u32,
    pub columns: u32,
}

impl Rooms {
    /// All is wall at first, the rooms too.
    pub fn new(canvas: Size) -> Self {
        let grid = Grid::solid(canvas.rows, canvas.columns, WallStyle::Bordered);
        Self { grid, rows: (canvas.rows / 2) as u32, columns: (canvas.columns / 2) as u32 }
    }

    pub fn count(&self) -> u32 {
        self.rows * self.columns
    }

    pub fn at(&self, row: u32, column: u32) -> Room {
        row * self.columns + column
    }

    /// Up, left, right, down.
    pub fn neighbours(&self, room: Room) -> impl Iterator<Item = Room> + Clone + use<> {
        let (row, column) = (room / self.columns, room % self.columns);
        [
            (row > 0).then(|| room - self.columns),
            (column > 0).then(|| room - 1),
            (column + 1 < self.columns).then(|| room + 1),
            (row + 1 < self.rows).then(|| room + self.columns),
        ]
        .into_iter()
        .flatten()
    }

    pub fn is_carved(&self, room: Room) -> bool {
        self.grid.is_open(self.site(room))
    }

    pub fn carve(&mut self, room: Room) {
        self.grid.set(self.site(room), tile::OPEN);
    }

    pub fn are_joined(&self, a: Room, b: Room) -> bool {
        self.grid.is_open(self.wall(a, b))
    }

    pub fn join(&mut self, a: Room, b: Room) {
        self.grid.set(self.wall(a, b), tile::OPEN);
    }

    fn site(&self, room: Room) -> Site {
        self.grid
            .shape
            .site(2 * (room / self.columns) as usize + 1, 2 * (room % self.columns) as usize + 1)
    }

    fn wall(&self, a: Room, b: Room) -> Site {
        Site::from_index(self.site(a).index().midpoint(self.site(b).index()))
    }
}
