//! Decides whether a blank line separates two mazes or is a mistake inside one. A maze continues
//! across it only if it would be unfinished without the rows beyond.

use super::line::Line;
use super::run::Run;
use crate::detect::numbers::stated_size;
use crate::detect::symbols::{GOAL_MARKERS, START_MARKERS};
use crate::detect::words::{is_frame, is_rule};
use crate::text::{is_separator, tally};

pub fn across_blank_lines(text: &str, lines: &[Line], runs: Vec<Run>) -> Vec<Run> {
    let mut joined: Vec<(Run, Markers)> = Vec::new();
    for below in runs {
        let is_across_a_blank = |above: &Run| {
            above.lines.end == below.lines.start && lines[below.lines.start].blanks_before > 0
        };
        let has_blank_below = lines.get(below.lines.end).is_some_and(|next| next.blanks_before > 0);
        let may_join =
            has_blank_below || joined.last().is_some_and(|(above, _)| is_across_a_blank(above));
        let markers = if may_join { Markers::of(text, lines, &below) } else { Markers::default() };
        match joined.last_mut() {
            Some((above, known))
                if is_across_a_blank(above)
                    && are_one_maze(text, lines, [above, &below], [*known, markers]) =>
            {
                if below.lines.len() > above.lines.len() {
                    above.pattern = below.pattern;
                }
                above.lines.end = below.lines.end;
                above.labelled.extend(below.labelled);
                *known = known.and(markers);
            }
            _ => joined.push((below, markers)),
        }
    }
    joined.into_iter().map(|(run, _)| run).collect()
}

fn are_one_maze(
    text: &str,
    lines: &[Line],
    [above, below]: [&Run; 2],
    markers: [Markers; 2],
) -> bool {
    let (last, first) = (&lines[above.lines.end - 1], &lines[below.lines.start]);
    let (last_row, first_row) = (last.span.of(text).trim(), first.span.of(text).trim());
    // The larger part knows the maze's symbols better.
    let (pattern, other_edge) = if above.lines.len() >= below.lines.len() {
        (&above.pattern, first)
    } else {
        (&below.pattern, last)
    };
    let is_open = [
        above.lines.len() > 1 && !above.pattern.can_end_at(last_row, false),
        below.lines.len() > 1
            && (pattern.is_thin || !is_rule(first_row))
            && !below.pattern.can_end_at(first_row, true),
    ];
    let fit = pattern.fit(text, other_edge);
    // In a double-spaced text, a row may have been taken for part of the title that touches it.
    let spacing = |run: &Run| lines[run.lines.clone()].get(1).map(|second| second.blanks_before);
    let is_double_spaced = [above, below]
        .into_iter()
        .all(|run| spacing(run).is_none_or(|blanks| blanks == first.blanks_before));
    if is_double_spaced
        && fit.is_within_a_typo()
        && !(is_frame(last_row)
            && is_frame(first_row)
            && spacing(above).or(spacing(below)).is_none())
    {
        return true;
    }
    let is_whole = |side: usize| markers[side].has_both() && !is_open[side];
    let is_a_row =
        fit.is_within_a_typo() || (fit.foreign == 0 && fit.own > 0 && is_open.contains(&true));
    let have_own_starts = markers[0].has_start && markers[1].has_start;
    if !is_a_row || is_whole(0) || is_whole(1) || have_own_starts || pattern.is_of_hex_digits {
        return false;
    }
    let have_one_width = fit.width_error() == 0 || above.lines.len().min(below.lines.len()) == 1;
    if pattern.is_of_digits && !pattern.has_walls() {
        let cells = |row: &str| row.matches(|symbol| !is_separator(symbol)).count();
        let size_above =
            above.lines.start.checked_sub(1).and_then(|at| stated_size(text, lines[at].span));
        let has_its_size = size_above.is_some_and(|stated| stated.size.rows == above.lines.len());
        let are_squares =
            above.lines.len() == cells(last_row) && below.lines.len() == cells(first_row);
        return have_one_width
            && !has_its_size
            && (!are_squares || markers[0].and(markers[1]).has_both());
    }
    let is_a_lone_top = above.lines.len() == 1 && pattern.has_walls() && !is_frame(last_row);
    let have_own_goals = markers[0].has_goal && markers[1].has_goal;
    // One stray letter must not join a labyrinth, which has no markers, to its neighbour.
    let all = markers[0].and(markers[1]);
    let share_the_ends = all.has_both() || (all.has_start && !last_row.starts_with('*'));
    is_open.contains(&true)
        || is_a_lone_top
        || (share_the_ends && have_one_width && !have_own_goals && !pattern.is_thin)
}

/// Which ends the rows of a run have usual markers for.
#[derive(Clone, Copy, Default)]
struct Markers {
    has_start: bool,
    has_goal: bool,
}

impl Markers {
    fn of(text: &str, lines: &[Line], run: &Run) -> Self {
        let rows = lines[run.lines.start].span.cover(lines[run.lines.end - 1].span);
        let mut markers = Self::default();
        for symbol in tally(rows.of(text)).map(|(symbol, _)| symbol.to_ascii_uppercase()) {
            // Among 0 and 1, `P` is a cell on the path.
            markers.has_start |=
                START_MARKERS.contains(&symbol) && !(run.pattern.is_of_digits && symbol == 'P');
            markers.has_goal |= GOAL_MARKERS.contains(&symbol);
        }
        markers
    }

    fn and(self, other: Self) -> Self {
        Self {
            has_start: self.has_start || other.has_start,
            has_goal: self.has_goal || other.has_goal,
        }
    }

    fn has_both(self) -> bool {
        self.has_start && self.has_goal
    }
}
