//! The space round a maze that is not a rectangle. It is no floor, and a gap in the outline is an end.

use crate::detect::Profile;
use crate::dialect::cells::openings::Opening;
use crate::model::{Grid, Overlay, Site, SiteSet, tile};

/// Blanks between two walls are a gap up to this width, and else a bay of the outside.
const WIDEST_GAP: usize = 3;
/// An outline may be open in one of this many of its cells.
const CELLS_PER_GAP: usize = 8;

/// Whether the corners of the grid are blank, over a larger area than a corridor along the edge
/// would explain.
pub fn has_blank_corners(
    is_blank: impl Fn(usize, usize) -> bool,
    rows: usize,
    columns: usize,
) -> bool {
    if rows < 3 || columns < 3 {
        return false;
    }
    let (bottom, right) = (rows - 1, columns - 1);
    let corners = [
        (0, 0, 1, 1),
        (0, right, 1, right - 1),
        (bottom, 0, bottom - 1, 1),
        (bottom, right, bottom - 1, right - 1),
    ];
    let blank =
        Vec::from_iter(corners.into_iter().filter(|&(row, column, ..)| is_blank(row, column)));
    blank.len() > 2
        || blank.into_iter().any(|(row, column, next_row, next_column)| {
            is_blank(row, next_column)
                && is_blank(next_row, column)
                && is_blank(next_row, next_column)
        })
}

/// Whether a blank area that is wider than a gap reaches into a side of the maze.
pub fn has_a_bay(profile: &Profile, columns: usize) -> bool {
    let rows = || profile.rows.iter().map(|row| row.of(profile.text));
    let bay = " ".repeat(WIDEST_GAP + 1);
    let is_set_in = rows()
        .zip(&profile.widths)
        .map(|(row, width)| row.starts_with("  ") || width.filled + 2 <= columns);
    let is_set_in = Vec::from_iter(is_set_in);
    rows().take(1).chain(rows().next_back()).any(|row| row.trim().contains(&bay))
        || is_set_in.split(|&is_set_in| !is_set_in).any(|run| run.len() > WIDEST_GAP)
}

/// Turns the space round the outline into walls, and returns the gaps in the outline. If no wall
/// runs round the maze, as in an open field, it changes nothing and gives `None`.
pub fn shut_the_outside(grid: &mut Grid, outside: SiteSet) -> Option<Vec<Opening>> {
    let shape = grid.shape;
    let is_exposed = |site: Site| {
        shape.is_edge(site) || shape.neighbours(site).into_iter().any(|next| outside.contains(next))
    };
    let outline =
        Vec::from_iter(shape.sites().filter(|&site| !outside.contains(site) && is_exposed(site)));
    let gaps = Vec::from_iter(outline.iter().copied().filter(|&site| grid.is_open(site)));
    let stands_free = |site: Site| {
        shape
            .neighbours(site)
            .into_iter()
            .all(|next| outside.contains(next) || !shape.contains(next))
    };
    if CELLS_PER_GAP * gaps.len() > outline.len().max(2 * CELLS_PER_GAP)
        || gaps.iter().any(|&site| stands_free(site))
    {
        return None;
    }
    let mut openings: Vec<Opening> = Vec::new();
    for gap in gaps {
        let is_beside = |opening: &&mut Opening| {
            shape.neighbours(gap).iter().any(|next| opening.contains(next))
        };
        match openings.iter_mut().find(is_beside) {
            Some(opening) => opening.push(gap),
            None => openings.push(vec![gap]),
        }
    }
    outside.iter().for_each(|site| grid.set(site, tile::WALL));
    grid.outside = outside;
    Some(openings)
}

/// The outside of a maze whose ends are both marked: all blank cells that connect to the edge and
/// to neither end. No route can use those, however narrow a bay is.
pub fn outside_of_closed_outline(grid: &Grid, overlay: &Overlay) -> Option<SiteSet> {
    if overlay.symbols.len() < 2 {
        return None;
    }
    let is_blank = |site: Site| grid.is_open(site) && !overlay.covers(site);
    let mut pending =
        Vec::from_iter(grid.shape.perimeter().into_iter().filter(|&site| is_blank(site)));
    let mut outside = SiteSet::from(&pending[..]);
    while let Some(site) = pending.pop() {
        for next in grid.shape.neighbours(site).into_iter().filter(|&next| grid.is_open(next)) {
            if !is_blank(next) {
                return None;
            }
            if outside.insert(next) {
                pending.push(next);
            }
        }
    }
    Some(outside)
}

/// The outside of a maze that is entered through gaps: the blank cells that connect to the edge
/// without passing a gap, and that have a straight line to it.
pub fn outside_of_outline_with_gaps(grid: &Grid, overlay: &Overlay) -> SiteSet {
    let shape = grid.shape;
    let is_blank = |site: Site| grid.is_open(site) && !overlay.covers(site);
    // For each direction: the blank cells that see the edge, and those that lie in a gap across it.
    let (mut exposed, mut in_a_gap) = (SiteSet::default(), SiteSet::default());
    let rows = (0..shape.rows).map(|row| Vec::from_iter(shape.row_sites(row)));
    let columns = (0..shape.columns)
        .map(|column| Vec::from_iter((0..shape.rows).map(|row| shape.site(row, column))));
    for line in rows.chain(columns) {
        for run in line.split(|&site| !is_blank(site)) {
            let sees_the_edge = run.first() == line.first() || run.last() == line.last();
            for &site in run.iter().filter(|_| sees_the_edge || run.len() <= WIDEST_GAP) {
                if sees_the_edge { &mut exposed } else { &mut in_a_gap }.insert(site);
            }
        }
    }
    let (mut outside, mut pending) = (SiteSet::default(), shape.perimeter());
    while let Some(site) = pending.pop() {
        if exposed.contains(site) && !in_a_gap.contains(site) && outside.insert(site) {
            pending.extend(shape.neighbours(site));
        }
    }
    outside
}
