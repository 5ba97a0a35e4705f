//! Draws any maze as a labyrinth in text, with its `+` path.

use super::Scene;
use crate::grid::CellSet;
use crate::report::Tint;

pub fn render(scene: &Scene) -> Vec<u8> {
    let route = CellSet::new(scene.shape, scene.route);
    // Where the ends are gaps, letters in them would make it another kind of maze.
    let marks_ends = !scene.maze.dialect.spec().rules.one_way;
    let mut text = Vec::with_capacity(scene.shape.padded_len());
    for row in 0..scene.shape.rows {
        text.extend(scene.shape.row_cells(row).zip(scene.tints(row)).map(
            |(cell, tint)| match tint {
                _ if route.contains(cell) => b'+',
                Tint::Wall | Tint::Breach => b'*',
                Tint::Grey => b'#',
                Tint::Entrance if marks_ends => b'S',
                Tint::Exit if marks_ends => b'E',
                _ => b' ',
            },
        ));
        text.push(b'\n');
    }
    text
}
