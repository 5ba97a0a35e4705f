//! Finishes a maze that was carved in a mask: blanks the space round it, and cuts its two doors.

use crate::model::{Grid, Mask, Maze, Place, SiteSet, tile};

pub fn furnish(mut grid: Grid, mask: &Mask) -> Maze {
    grid.outside = outside(&grid, mask);
    let [start, goal] = doors(mask).map(|door| grid.shape.site(door.row, door.column));
    grid.set(start, tile::OPEN);
    grid.set(goal, tile::OPEN);
    Maze::new(grid, vec![start], vec![goal])
}

/// The sites that are no room of the mask, and touch none at a side or a corner.
fn outside(grid: &Grid, mask: &Mask) -> SiteSet {
    let mut is_outside = vec![0; grid.shape.padded_len()];
    for row in 0..grid.shape.rows {
        is_outside[grid.shape.row_range(row)].fill(1);
    }
    for (row, rooms) in mask.is_inside.chunks(mask.size.columns).enumerate() {
        let mut column = 0;
        for run in rooms.chunk_by(|one, other| one == other) {
            for covered_row in (2 * row..=2 * row + 2).filter(|_| run[0]) {
                let first = grid.shape.site(covered_row, 2 * column).index();
                is_outside[first..=first + 2 * run.len()].fill(0);
            }
            column += run.len();
        }
    }
    SiteSet::of_bytes(&is_outside, |byte| byte == 1)
}

/// The two sites of the outer wall that are furthest apart, of those in its outermost rows and columns.
/// A door there never opens into a hole or a bay of the shape.
fn doors(mask: &Mask) -> [Place; 2] {
    let (first, last) = mask.bounds().expect("a mask has a room");
    let mut candidates = Vec::new();
    for (row, wall) in [(first.row, 2 * first.row), (last.row, 2 * last.row + 2)] {
        let mut columns = (0..=last.column).filter(|&column| mask.contains(Place { row, column }));
        let ends = [columns.next(), columns.next_back()].into_iter().flatten();
        candidates.extend(ends.map(|column| Place { row: wall, column: 2 * column + 1 }));
    }
    for (column, wall) in [(first.column, 2 * first.column), (last.column, 2 * last.column + 2)] {
        // A line such as `# E` would be a heading, so a room that is alone in its row gets no door at its side.
        let has_company = |row: usize| {
            (first.column..=last.column)
                .any(|other| other != column && mask.contains(Place { row, column: other }))
        };
        let mut rows =
            (0..=last.row).filter(|&row| mask.contains(Place { row, column }) && has_company(row));
        let ends = [rows.next(), rows.next_back()].into_iter().flatten();
        candidates.extend(ends.map(|row| Place { row: 2 * row + 1, column: wall }));
    }
    let (mut furthest, mut record) = ([first; 2], 0);
    for (index, &start) in candidates.iter().enumerate() {
        for &goal in &candidates[index + 1..] {
            let [down, across] = [start.row.abs_diff(goal.row), start.column.abs_diff(goal.column)];
            let distance = (down as u64).pow(2) + (across as u64).pow(2);
            if distance > record {
                (furthest, record) = ([start, goal], distance);
            }
        }
    }
    furthest
}
