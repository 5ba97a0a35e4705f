//! The gaps in a maze's border, and the places where one could be.

use crate::model::{Grid, Site, SiteSet};

/// The edge cells of one gap in the border, in reading order.
pub type Opening = Vec<Site>;

/// What runs round a maze.
pub struct Border {
    /// The cells at the edge that can be wall or floor, clockwise. The list is empty if the outline
    /// is not a rectangle.
    pub cells: Vec<Site>,
    /// The gaps in the border, in reading order.
    pub openings: Vec<Opening>,
}

impl Border {
    pub fn of(grid: &Grid, cells: Vec<Site>) -> Self {
        Self { openings: openings(grid, &cells), cells }
    }

    pub fn of_thin_walls(grid: &Grid) -> Self {
        Self::of(
            grid,
            grid.shape.perimeter().into_iter().filter(|&site| grid.is_paintable(site)).collect(),
        )
    }
}

fn openings(grid: &Grid, border: &[Site]) -> Vec<Opening> {
    let mut border = border.to_vec();
    // Starting at a wall keeps a gap that runs round the first corner in one piece.
    let first_wall = border.iter().position(|&site| !grid.is_open(site)).unwrap_or(0);
    border.rotate_left(first_wall);
    let gaps = border.split(|&site| !grid.is_open(site)).filter(|gap| !gap.is_empty());
    let mut openings: Vec<Opening> = gaps.map(<[Site]>::to_vec).collect();
    // A post stands between two thin gaps, so they may be the two ends as well as one wide gap.
    if let [only] = openings.as_slice()
        && grid.has_thin_walls()
        && only.len() == 2
    {
        openings = only.iter().map(|&gap| vec![gap]).collect();
    }
    openings.iter_mut().for_each(|opening| opening.sort_unstable());
    openings.sort_unstable();
    openings
}

/// The ends that an opening gives: its own cells or, with thin walls, the rooms just inside it.
pub fn ends_at(grid: &Grid, opening: &[Site]) -> Vec<Site> {
    let mut ends: Vec<Site> = opening.iter().map(|&gap| room_at(grid, gap)).collect();
    ends.sort_unstable();
    ends.dedup();
    ends
}

pub fn room_at(grid: &Grid, site: Site) -> Site {
    let is_room = |&room: &Site| grid.shape.contains(room) && grid.is_cell(room);
    std::iter::once(site).chain(grid.shape.neighbours(site)).find(is_room).unwrap_or(site)
}

/// The walls of the border that could be opened without widening an existing gap, in reading order.
pub fn possible_doors(grid: &Grid, border: &[Site]) -> Vec<Site> {
    let on_border = SiteSet::from(border);
    let leads_inside = |site: Site| {
        grid.shape
            .neighbours(site)
            .into_iter()
            .any(|next| grid.shape.contains(next) && !on_border.contains(next))
    };
    let is_shut_around = |at: usize| {
        [border.len() - 1, 0, 1]
            .iter()
            .all(|step| !grid.is_open(border[(at + step) % border.len()]))
    };
    let mut doors: Vec<Site> =
        (0..border.len()).filter(|&at| is_shut_around(at)).map(|at| border[at]).collect();
    doors.retain(|&door| leads_inside(door));
    doors.sort_unstable();
    doors
}
