//! Finds where a row lost or gained cells, by lining its walls up with those above and below it.

use super::{CellLayout, Legend, Role};

/// Counts the cells at the start of a ragged row that are still in their right columns.
///
/// The rest have moved `shift` columns to the left, or to the right if `shift` is negative. The
/// last cell is the outer wall, so it always counts as moved.
pub fn cells_in_place(
    text: &str,
    layout: &CellLayout,
    legend: &Legend,
    row: usize,
    shift: isize,
) -> usize {
    let walls_of = |row: usize| {
        Vec::from_iter(
            layout
                .spacing
                .symbols(layout.rows[row].of(text).trim_end())
                .map(|symbol| legend.role(symbol) == Role::Wall),
        )
    };
    let beside =
        [row.wrapping_sub(1), row + 1].into_iter().filter(|&other| other < layout.rows.len());
    let (own, beside) = (walls_of(row), Vec::from_iter(beside.map(walls_of)));
    // How many walls the cell at `index` would meet if it stood in `column`.
    let support = |index: usize, column: usize| {
        beside.iter().filter(|walls| own[index] && walls.get(column) == Some(&true)).count()
            as isize
    };
    let excess = shift.min(0).unsigned_abs();
    let (mut best, mut best_gain, mut gain) = (0, isize::MIN, 0);
    for kept in 1..own.len().saturating_sub(excess) {
        let first_moved = kept - 1 + excess;
        gain += support(kept - 1, kept - 1)
            - support(first_moved, first_moved.saturating_add_signed(shift));
        if gain >= best_gain {
            (best, best_gain) = (kept, gain);
        }
    }
    best
}
