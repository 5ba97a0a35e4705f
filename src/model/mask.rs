//! A rectangle of cells, each of which is inside a shape or outside it.

use std::collections::VecDeque;

use super::{Groups, Place, Size};

#[derive(Clone, Debug)]
pub struct Mask {
    pub size: Size,
    /// For each cell, row by row, whether it is inside. A cell is named by its index in this list.
    pub is_inside: Vec<bool>,
}

/// Cells of a mask that are connected by their sides.
pub struct Piece {
    /// Its cells, beginning with the top-left one. Each later cell touches an earlier one.
    pub cells: Vec<u32>,
}

impl Mask {
    pub fn from_fn(size: Size, mut is_inside: impl FnMut(Place) -> bool) -> Self {
        let mut cells = Vec::with_capacity(size.rows * size.columns);
        for row in 0..size.rows {
            cells.extend((0..size.columns).map(|column| is_inside(Place { row, column })));
        }
        Self { size, is_inside: cells }
    }

    /// Whether the cell is inside the shape. Any place beyond the rectangle is outside.
    pub fn contains(&self, place: Place) -> bool {
        self.size.contains(place) && self.is_inside[self.index(place)]
    }

    pub fn index(&self, place: Place) -> usize {
        place.row * self.size.columns + place.column
    }

    pub fn place(&self, cell: u32) -> Place {
        let columns = self.size.columns as u32;
        Place { row: (cell / columns) as usize, column: (cell % columns) as usize }
    }

    /// Stretched to another size. A new cell is inside if at least half of what it covers was.
    pub fn scaled(&self, size: Size) -> Self {
        let covered = |index: usize, new: usize, old: usize| {
            let first = (index as u64 * old as u64 / new as u64) as usize;
            first..(((index as u64 + 1) * old as u64 / new as u64) as usize).max(first + 1)
        };
        Self::from_fn(size, |Place { row, column }| {
            let rows = covered(row, size.rows, self.size.rows);
            let columns = covered(column, size.columns, self.size.columns);
            let inside_in = |row: usize| {
                columns.clone().filter(|&column| self.contains(Place { row, column })).count()
            };
            2 * rows.clone().map(inside_in).sum::<usize>() >= rows.len() * columns.len()
        })
    }

    /// The top left and the bottom right corner of the smallest rectangle round all that is inside.
    pub fn bounds(&self) -> Option<(Place, Place)> {
        let mut bounds: Option<(Place, Place)> = None;
        for (row, cells) in self.is_inside.chunks(self.size.columns.max(1)).enumerate() {
            let left = cells.iter().position(|&is_inside| is_inside);
            let right = cells.iter().rposition(|&is_inside| is_inside);
            let Some((left, right)) = left.zip(right) else { continue };
            let (first, last) =
                bounds.get_or_insert((Place { row, column: left }, Place { row, column: right }));
            first.column = first.column.min(left);
            *last = Place { row, column: last.column.max(right) };
        }
        bounds
    }

    /// Without the rows and columns round it that have nothing inside.
    pub fn cropped(self) -> Self {
        let Some((first, last)) = self.bounds() else { return self };
        let size = Size::new(last.row - first.row + 1, last.column - first.column + 1);
        Self::from_fn(size, |Place { row, column }| {
            self.contains(Place { row: first.row + row, column: first.column + column })
        })
    }

    /// The connected pieces of the shape, in reading order.
    pub fn pieces(&self) -> Vec<Piece> {
        let (mut is_left, mut pieces) = (self.is_inside.clone(), Vec::new());
        for first in 0..is_left.len() {
            if !std::mem::take(&mut is_left[first]) {
                continue;
            }
            let (mut cells, mut pending) = (Vec::new(), vec![first as u32]);
            while let Some(cell) = pending.pop() {
                cells.push(cell);
                for next in self.size.neighbours(cell) {
                    if std::mem::take(&mut is_left[next as usize]) {
                        pending.push(next);
                    }
                }
            }
            pieces.push(Piece { cells });
        }
        pieces
    }

    /// Joins the pieces by the shortest bridges over the cells that `may_bridge` accepts.
    pub fn join_pieces(&mut self, may_bridge: impl Fn(u32) -> bool) {
        // All pieces grow outwards at once. Each cell remembers its piece, and the cell that it grew from.
        let pieces = self.pieces();
        let mut origins: Vec<Option<(u32, u32)>> = vec![None; self.is_inside.len()];
        let mut pending = VecDeque::new();
        for (number, piece) in (0..).zip(&pieces) {
            for &cell in &piece.cells {
                origins[cell as usize] = Some((number, cell));
                pending.push_back((number, cell));
            }
        }
        let mut groups = Groups::new(pieces.len() as u32);
        while let Some((piece, cell)) = pending.pop_front() {
            for next in self.size.neighbours(cell) {
                match origins[next as usize] {
                    None if may_bridge(next) => {
                        origins[next as usize] = Some((piece, cell));
                        pending.push_back((piece, next));
                    }
                    Some((other, _)) if groups.merge(piece, other) => {
                        for mut span in [cell, next] {
                            while !std::mem::replace(&mut self.is_inside[span as usize], true) {
                                span = origins[span as usize].map_or(span, |(_, from)| from);
                            }
                        }
                    }
                    _ => {}
                }
            }
        }
    }
}

impl Size {
    /// The cells beside `cell`, where cells are numbered row by row: up, left, right, down.
    pub(crate) fn neighbours(self, cell: u32) -> impl Iterator<Item = u32> + Clone {
        let (rows, columns) = (self.rows as u32, self.columns as u32);
        let (row, column) = (cell / columns, cell % columns);
        [
            (row > 0).then(|| cell - columns),
            (column > 0).then(|| cell - 1),
            (column + 1 < columns).then(|| cell + 1),
            (row + 1 < rows).then(|| cell + columns),
        ]
        .into_iter()
        .flatten()
    }
}
