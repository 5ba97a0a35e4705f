//! A walled grid seen as numbered rooms with walls between them.

use super::dice::Dice;
use crate::model::{Grid, Mask, Site, Size, WallStyle, tile};

pub type Room = u32;

pub struct Rooms<'a> {
    pub grid: Grid,
    pub rows: u32,
    pub columns: u32,
    /// Present where the maze is not a rectangle. The rooms outside it keep their numbers, and are never carved.
    mask: Option<&'a Mask>,
}

impl<'a> Rooms<'a> {
    /// Starts with a grid of solid wall, in which even the rooms are still closed.
    pub fn new(canvas: Size, mask: Option<&'a Mask>) -> Self {
        let grid = Grid::solid(canvas.rows, canvas.columns, WallStyle::Bordered);
        Self { grid, rows: (canvas.rows / 2) as u32, columns: (canvas.columns / 2) as u32, mask }
    }

    /// The number of rooms in the whole rectangle, with those outside a shape.
    pub fn count(&self) -> u32 {
        self.rows * self.columns
    }

    pub fn at(&self, row: u32, column: u32) -> Room {
        row * self.columns + column
    }

    pub fn is_inside(&self, room: Room) -> bool {
        is_in(self.mask, room)
    }

    /// The rooms of the maze, in reading order.
    pub fn all(&self) -> impl Iterator<Item = Room> + use<'a> {
        let mask = self.mask;
        (0..self.count()).filter(move |&room| is_in(mask, room))
    }

    /// The rooms of the maze, in an order in which each but the first is beside an earlier one.
    pub fn in_connected_order(&self) -> Vec<Room> {
        match self.mask {
            Some(mask) => mask.pieces().into_iter().flat_map(|piece| piece.cells).collect(),
            None => self.all().collect(),
        }
    }

    pub fn random(&self, dice: &mut Dice) -> Room {
        loop {
            let room = dice.below(self.count());
            if self.is_inside(room) {
                return room;
            }
        }
    }

    /// Up, left, right, down.
    pub fn neighbours(&self, room: Room) -> impl Iterator<Item = Room> + Clone + use<'a> {
        let (size, mask) = (Size::new(self.rows as usize, self.columns as usize), self.mask);
        size.neighbours(room).filter(move |&next| is_in(mask, next))
    }

    pub fn is_carved(&self, room: Room) -> bool {
        self.grid.is_open(self.site(room))
    }

    pub fn carve(&mut self, room: Room) {
        self.grid.set(self.site(room), tile::OPEN);
    }

    /// Shuts a room, and the eight sites round it.
    pub fn wall_up(&mut self, room: Room) {
        let middle = self.grid.shape.place(self.site(room));
        for row in middle.row - 1..=middle.row + 1 {
            self.grid.row_mut(row)[middle.column - 1..=middle.column + 1].fill(tile::WALL);
        }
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

fn is_in(mask: Option<&Mask>, room: Room) -> bool {
    mask.is_none_or(|mask| mask.is_inside[room as usize])
}
