//! The gaps in a maze's border, and the places where one could be.

use crate::grid::{Cell, CellSet, Grid};

/// The edge cells of one gap in the border, in reading order.
pub type Opening = Vec<Cell>;

/// In reading order.
pub fn openings(grid: &Grid, border: &[Cell]) -> Vec<Opening> {
    let mut border = border.to_vec();
    // Starting at a wall keeps a gap that runs round the first corner in one piece.
    let first_wall = border.iter().position(|&cell| !grid.is_open(cell)).unwrap_or(0);
    border.rotate_left(first_wall);
    let gaps = border.split(|&cell| !grid.is_open(cell)).filter(|gap| !gap.is_empty());
    let mut openings: Vec<Opening> = gaps.map(<[Cell]>::to_vec).collect();
    // A post stands between two thin gaps, so they may be the two ends as well as one wide gap.
    if let ([only], 2) = (openings.as_slice(), grid.pitch())
        && only.len() == 2
    {
        openings = only.iter().map(|&gap| vec![gap]).collect();
    }
    openings.iter_mut().for_each(|opening| opening.sort_unstable());
    openings.sort_unstable();
    openings
}

/// The cells of an opening, or the rooms just inside a thin one.
pub fn ends_at(grid: &Grid, opening: &[Cell]) -> Vec<Cell> {
    let mut ends: Vec<Cell> = opening.iter().map(|&gap| room_at(grid, gap)).collect();
    ends.sort_unstable();
    ends.dedup();
    ends
}

pub fn room_at(grid: &Grid, cell: Cell) -> Cell {
    let is_room = |&room: &Cell| grid.shape.contains(room) && grid.is_room(room);
    std::iter::once(cell).chain(grid.shape.neighbours(cell)).find(is_room).unwrap_or(cell)
}

/// The border walls that would be a new opening of their own, in reading order.
pub fn possible_doors(grid: &Grid, border: &[Cell]) -> Vec<Cell> {
    let on_border = CellSet::new(grid.shape, border);
    let leads_inside = |cell: Cell| {
        grid.shape
            .neighbours(cell)
            .into_iter()
            .any(|next| grid.shape.contains(next) && !on_border.contains(next))
    };
    let is_shut_around = |at: usize| {
        [border.len() - 1, 0, 1]
            .iter()
            .all(|step| !grid.is_open(border[(at + step) % border.len()]))
    };
    let mut doors: Vec<Cell> =
        (0..border.len()).filter(|&at| is_shut_around(at)).map(|at| border[at]).collect();
    doors.retain(|&door| leads_inside(door));
    doors.sort_unstable();
    doors
}
