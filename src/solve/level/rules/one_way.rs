//! A one-way tile is entered from any side, and left only in its direction.

use crate::model::Site;
use crate::solve::level::board::Board;

pub fn may_leave(board: &Board, from: Site, to: Site) -> bool {
    let ahead = |direction| board.maze.grid.shape.neighbours(from)[direction as usize];
    board.square(from).only_way_out.is_none_or(|direction| ahead(direction) == to)
}
