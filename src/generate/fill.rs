//! Carves a maze into an open area that a user has drawn walls round.

use super::dice::Dice;
use crate::model::{Grid, Groups, Mask, Place, Site, Size};
use crate::solve::reach;

/// The sites that become walls when the open area round `inside` is filled with a maze. It is empty where
/// the area has no space for one. The sites that `stays_open` accepts are kept, and so are the gaps in the
/// outer wall. All of them remain connected.
pub fn fill(grid: &Grid, inside: Site, stays_open: impl Fn(Site) -> bool, seed: u64) -> Vec<Site> {
    let (shape, area) = (grid.shape, reach(grid, &[inside]));
    let site_at = |place: Place| shape.site(place.row, place.column);
    let parity = parity_of_rooms(grid, area.iter());
    let is_in_line = |place: Place| [place.row % 2 == parity[0], place.column % 2 == parity[1]];
    let is_gap = |site: Site| {
        let is_beyond = |next: Site| grid.outside.contains(next) || !shape.contains(next);
        grid.has_outer_wall() && shape.neighbours(site).into_iter().any(is_beyond)
    };
    let mut floor = Mask::from_fn(Size::new(shape.rows, shape.columns), |place| {
        let site = site_at(place);
        area.contains(site) && (is_in_line(place) == [true; 2] || stays_open(site) || is_gap(site))
    });

    // Kruskal's algorithm: a partition opens if the rooms on its two sides are not connected yet.
    let mut partitions = Vec::new();
    for site in area.iter() {
        let [up, left, right, down] = shape.neighbours(site);
        match is_in_line(shape.place(site)) {
            [true, false] => partitions.push((site, [left, right])),
            [false, true] => partitions.push((site, [up, down])),
            _ => {}
        }
    }
    partitions.retain(|(_, rooms)| rooms.iter().all(|&room| area.contains(room)));
    let (mut groups, mut dice) = (Groups::new(floor.is_inside.len() as u32), Dice::new(seed));
    for piece in floor.pieces() {
        for &cell in &piece.cells {
            groups.merge(piece.cells[0], cell);
        }
    }
    let mut has_choice = false;
    while !partitions.is_empty() {
        let (partition, rooms) = partitions.swap_remove(dice.index(partitions.len()));
        if groups.merge(shape.rank(rooms[0]) as u32, shape.rank(rooms[1]) as u32) {
            floor.is_inside[shape.rank(partition)] = true;
        } else {
            has_choice |= !floor.is_inside[shape.rank(partition)];
        }
    }
    // An outline that does not follow the rooms leaves some of them, or a marker, cut off.
    let site_of =
        |cell: u32| shape.site(cell as usize / shape.columns, cell as usize % shape.columns);
    floor.join_pieces(|cell| area.contains(site_of(cell)));
    area.iter().filter(|&site| has_choice && !floor.is_inside[shape.rank(site)]).collect()
}

/// Rooms stand in every other row and column. This says whether those are the odd ones, for rows and
/// for columns, so that the area gets as many rooms as it can.
fn parity_of_rooms(grid: &Grid, area: impl Iterator<Item = Site>) -> [usize; 2] {
    if grid.has_thin_walls() {
        return [1, 1];
    }
    let mut counts = [[0_usize; 2]; 2];
    for place in area.map(|site| grid.shape.place(site)) {
        counts[place.row % 2][place.column % 2] += 1;
    }
    let parities = [[0, 0], [0, 1], [1, 0], [1, 1]];
    parities.into_iter().max_by_key(|&[row, column]| counts[row][column]).unwrap_or([1, 1])
}
