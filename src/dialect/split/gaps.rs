//! Decides whether a blank line parts two mazes or strays inside one.

use super::census::{Census, Family, spread};
use super::line::Line;
use super::spacing::Spacing;
use crate::dialect::Options;
use crate::dialect::symbols::{Class, Marked, classify};
use crate::text::Span;

/// Cuts rows that have only blank lines between them into mazes.
pub fn split<'l>(text: &str, rows: &'l [Line], options: &Options) -> Vec<&'l [Line]> {
    // Where every row is followed by a blank line, only a wider gap can end a maze.
    let narrowest = rows[1..].iter().map(|row| row.blanks_before).min().unwrap_or(0);
    let spacing_of_rows = if rows.len() > 2 { narrowest } else { 0 };
    let stretches: Vec<&[Line]> =
        rows.chunk_by(|_, below| below.blanks_before <= spacing_of_rows).collect();
    if stretches.len() == 1 {
        return stretches;
    }
    let parts: Vec<Part> = stretches.iter().map(|rows| Part::new(text, rows, options)).collect();
    let marker_cuts = cuts_between_starts(&parts);

    let mut mazes = Vec::new();
    let (mut first, mut end, mut marked) = (0, 0, Marked::default());
    for (index, pair) in parts.windows(2).enumerate() {
        end += pair[0].rows.len();
        marked = marked.union(pair[0].marked);
        let above = Above { part: &pair[0], rows: end - first, marked };
        if marker_cuts[index] || above.ends_before(&pair[1]) {
            mazes.push(&rows[first..end]);
            (first, marked) = (end, Marked::default());
        }
    }
    mazes.push(&rows[first..]);
    mazes
}

/// Rows with no gap between them.
struct Part<'l> {
    rows: &'l [Line],
    family: Family,
    marked: Marked,
    width: usize,
    opens_with_border: bool,
    closes_with_border: bool,
}

/// The maze so far, above a gap.
struct Above<'p> {
    part: &'p Part<'p>,
    rows: usize,
    marked: Marked,
}

impl<'l> Part<'l> {
    fn new(text: &str, rows: &'l [Line], options: &Options) -> Self {
        let sampled = || spread(rows).map(|row| row.span);
        let census = Census::of_rows(text, sampled(), options);
        let family = census.family();
        let spacing = match family {
            Family::Walls('*') | Family::Bars => Spacing::Packed,
            _ => Spacing::infer(text, sampled(), &census),
        };
        let (first, last) = (rows[0].span, rows[rows.len() - 1].span);
        // A few rows can look spaced by chance, so only cells of 0 and 1 are counted by that.
        let measure = if family == Family::Bits { spacing } else { Spacing::Packed };
        let mut widths: Vec<usize> =
            sampled().map(|row| measure.width(row.of(text)).filled).collect();
        widths.sort_unstable();
        let is_border = |row: Span| draws_border(row.of(text).trim(), family, spacing, options);
        Self {
            rows,
            family,
            marked: Marked::find(first.cover(last).of(text), family == Family::Bits, options),
            width: widths[widths.len() / 2],
            opens_with_border: is_border(first),
            closes_with_border: is_border(last),
        }
    }
}

impl Above<'_> {
    fn ends_before(&self, below: &Part) -> bool {
        let (above, widths_differ) = (self.part, self.part.width != below.width);
        let are_both_blocks = above.rows.len() >= 2 && below.rows.len() >= 2;
        let is_any_marked = self.marked.any() || below.marked.any();
        let are_borders = above.closes_with_border && below.opens_with_border;
        match (above.family, below.family) {
            (Family::Open, _) | (_, Family::Open) => widths_differ && are_borders,
            (a, b) if a != b => are_both_blocks || above.width.abs_diff(below.width) > 1,
            (Family::Bars, _) => are_borders,
            (Family::Bits, _)
                if !self.are_ends_apart(below) && !self.marked.both() && !below.marked.both() =>
            {
                let is_square = |rows: usize, part: &Part| rows == part.width;
                (widths_differ && (are_both_blocks || above.width.abs_diff(below.width) > 1))
                    || (is_square(self.rows, above) && is_square(below.rows.len(), below))
            }
            (Family::Bits, _) => widths_differ && are_both_blocks,
            _ if widths_differ => are_borders,
            (family, _) => {
                // One stray letter must not join a labyrinth to its neighbours.
                let is_a_slip =
                    family == Family::Walls('*') && !self.marked.union(below.marked).both();
                let has_own_goals = self.marked.goal && below.marked.goal;
                are_borders && self.rows >= 2 && (!is_any_marked || is_a_slip || has_own_goals)
            }
        }
    }

    fn are_ends_apart(&self, below: &Part) -> bool {
        self.marked.union(below.marked).both()
    }
}

/// Between two parts that each have a start marker, cuts at the gap that looks most like an end.
fn cuts_between_starts(parts: &[Part]) -> Vec<bool> {
    let mut cuts = vec![false; parts.len()];
    let starts: Vec<usize> = (0..parts.len()).filter(|&index| parts[index].marked.start).collect();
    for pair in starts.windows(2) {
        let likeliest = (pair[0]..pair[1]).max_by_key(|&gap| {
            let (above, below) = (&parts[gap], &parts[gap + 1]);
            let are_borders = above.closes_with_border && below.opens_with_border;
            let has_its_goal =
                parts[pair[0]..=gap].iter().rev().take(8).any(|part| part.marked.goal);
            (above.width != below.width, are_borders, has_its_goal, below.rows[0].blanks_before)
        });
        cuts[likeliest.unwrap_or(pair[0])] = true;
    }
    cuts
}

/// Among thin walls, any row of posts does.
fn draws_border(row: &str, family: Family, spacing: Spacing, options: &Options) -> bool {
    if matches!(family, Family::Bars | Family::Open) {
        return row.starts_with(['+', 'o']);
    }
    let is_wall = |symbol: char| matches!(classify(symbol, options), Class::Wall(_) | Class::One);
    is_border(spacing.symbols(row).map(is_wall))
}

/// Mostly wall, with one gap at most. It is given whether each cell of the row is a wall.
pub fn is_border(row: impl Iterator<Item = bool>) -> bool {
    let (mut walls, mut cells, mut gaps, mut was_wall) = (0, 0, 0, true);
    for is_wall in row {
        walls += usize::from(is_wall);
        gaps += usize::from(was_wall && !is_wall);
        (cells, was_wall) = (cells + 1, is_wall);
    }
    2 * walls > cells && gaps <= 1
}
