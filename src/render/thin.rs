//! Draws walls that are whole cells as lines through their middles, which takes far less ink.

use super::canvas::{Canvas, Ink, Rect};
use super::geometry::Geometry;
use crate::model::{Grid, Site, tile};

pub fn draw(grid: &Grid, geometry: &Geometry, canvas: &mut dyn Canvas) {
    let thickness = (geometry.cell / 7).max(1);
    for row in 0..grid.shape.rows {
        crate::cancel::check();
        let mut stretch: Option<Rect> = None;
        for wall in grid.shape.row_sites(row).filter(|&site| is_drawn(grid, site)) {
            let (cell, [up, left, right, down]) = (geometry.rect(wall), arms(grid, wall));
            let middle = cell.core(thickness);
            let (x, width) = reach((middle.x, middle.width), (cell.x, cell.width), [left, right]);
            let (y, height) = reach((middle.y, middle.height), (cell.y, cell.height), [up, down]);
            if up || down {
                canvas.fill(Rect { y, height, ..middle }, Ink::Black);
            } else if !left && !right {
                canvas.fill(cell.core(2 * thickness), Ink::Black);
            }
            if left || right {
                let across = Rect { x, width, ..middle };
                stretch = Some(stretch.map_or(across, |begun| begun.cover(across)));
            }
            let next = grid.shape.neighbours(wall)[2];
            let goes_on = grid.shape.contains(next) && is_drawn(grid, next);
            if let Some(whole) = stretch.take_if(|_| !goes_on) {
                canvas.fill(whole, Ink::Black);
            }
            for corner in walls_at_lower_corners(grid, wall) {
                canvas.line(
                    middle.middle(),
                    geometry.rect(corner).core(thickness).middle(),
                    thickness,
                    Ink::Black,
                );
            }
        }
    }
}

fn is_drawn(grid: &Grid, site: Site) -> bool {
    grid.tile(site) == tile::WALL && !grid.outside.contains(site)
}

/// Floor, or the space round a shaped maze.
fn is_blank(grid: &Grid, site: Site) -> bool {
    grid.is_open(site) || grid.outside.contains(site)
}

/// The same line as a character.
pub fn symbol(grid: &Grid, wall: Site) -> char {
    const BY_ARMS: [char; 16] =
        ['·', '╵', '╴', '┘', '╶', '└', '─', '┴', '╷', '│', '┐', '┤', '┌', '├', '┬', '┼'];
    BY_ARMS[arms(grid, wall)
        .into_iter()
        .rev()
        .fold(0, |index, has_arm| 2 * index + usize::from(has_arm))]
}

/// Whether the line goes on up, left, right and down. With no outer wall, it runs to the outline.
fn arms(grid: &Grid, wall: Site) -> [bool; 4] {
    let is_shut =
        |next: Site| !is_blank(grid, next) && (grid.shape.contains(next) || !grid.has_outer_wall());
    grid.shape.neighbours(wall).map(is_shut)
}

/// Lengthens a stretch, given as a start and a length, to those ends of its cell where it has an arm.
fn reach(middle: (u64, u64), cell: (u64, u64), arms: [bool; 2]) -> (u64, u64) {
    let start = if arms[0] { cell.0 } else { middle.0 };
    let end = if arms[1] { cell.0 + cell.1 } else { middle.0 + middle.1 };
    (start, end - start)
}

/// Blocks that touch only at a corner let nobody through, so their lines must meet.
fn walls_at_lower_corners(grid: &Grid, wall: Site) -> impl Iterator<Item = Site> {
    let [_, left, right, down] = grid.shape.neighbours(wall);
    let beside = [left, right].into_iter().filter(move |&side| {
        grid.shape.contains(side)
            && grid.shape.contains(down)
            && is_blank(grid, side)
            && is_blank(grid, down)
    });
    beside.map(|side| grid.shape.neighbours(side)[3]).filter(|&corner| !is_blank(grid, corner))
}
