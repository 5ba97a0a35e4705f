//! Draws any maze as a labyrinth in text, with its `+` path.

use super::Scene;
use crate::model::{SiteSet, Tint};

pub fn render(scene: &Scene) -> Vec<u8> {
    let route = SiteSet::from(scene.route);
    // Where the ends are gaps, letters in them would make it another kind of maze.
    let marks_ends = !scene.ends_are_gaps;
    let mut text = String::with_capacity(scene.shape.padded_len());
    for row in 0..scene.shape.rows {
        text.extend(scene.shape.row_sites(row).zip(scene.tints(row)).map(
            |(site, tint)| match tint {
                _ if route.contains(site) => '+',
                Tint::Wall | Tint::Breach if scene.style.has_thin_lines => {
                    super::thin::symbol(&scene.maze.grid, site)
                }
                Tint::Wall | Tint::Breach | Tint::Demolished => '*',
                Tint::Breakable => '#',
                Tint::Entrance if marks_ends => 'S',
                Tint::Exit | Tint::Unreachable if marks_ends && scene.maze.is_goal(site) => 'E',
                _ => ' ',
            },
        ));
        text.push('\n');
    }
    text.into_bytes()
}
