//! Decides whether a blank line parts two mazes or strays inside one. A maze reaches across it only
//! while it is unfinished without the rows beyond.

use super::Hints;
use super::StatedSize;
use super::line::{Kind, Line};
use super::numbers::cells_in;
use super::pattern::{Fit, is_rule};
use super::runs::Run;
use super::symbols::Marked;

/// A run with the ends that it marks.
struct Part {
    run: Run,
    marked: Marked,
}

pub fn join(text: &str, lines: &[Line], runs: Vec<Run>, hints: &Hints) -> Vec<Run> {
    let is_across_a_gap = |above: &Run, below: &Run| {
        let first = &lines[below.lines.start];
        above.lines.end == below.lines.start
            && first.blanks_before > 0
            && first.kind != Kind::LiteralRow
    };
    if !runs.windows(2).any(|pair| is_across_a_gap(&pair[0], &pair[1])) {
        return runs;
    }
    let mut parts: Vec<Part> = Vec::new();
    for run in runs {
        let rows = lines[run.lines.start].span.cover(lines[run.lines.end - 1].span);
        let below =
            Part { marked: Marked::find(rows.of(text), run.pattern.is_of_bits, hints), run };
        match parts.last_mut() {
            Some(above)
                if is_across_a_gap(&above.run, &below.run)
                    && are_one_maze(text, lines, above, &below) =>
            {
                if below.run.lines.len() > above.run.lines.len() {
                    above.run.pattern = below.run.pattern;
                }
                above.run.lines.end = below.run.lines.end;
                above.marked = above.marked.union(below.marked);
            }
            _ => parts.push(below),
        }
    }
    parts.into_iter().map(|part| part.run).collect()
}

fn are_one_maze(text: &str, lines: &[Line], above: &Part, below: &Part) -> bool {
    let (last, first) = (&lines[above.run.lines.end - 1], &lines[below.run.lines.start]);
    let (last_row, first_row) = (last.span.of(text), first.span.of(text));
    let (rows_above, rows_below) = (above.run.lines.len(), below.run.lines.len());
    // The larger part knows the maze's symbols better.
    let (pattern, own_edge, other_edge) = if rows_above >= rows_below {
        (&above.run.pattern, last, first)
    } else {
        (&below.run.pattern, first, last)
    };
    let fits = match pattern.fit(text, other_edge, own_edge) {
        Fit::Row => true,
        Fit::Bare => !is_rule(other_edge.span.of(text)),
        Fit::Ragged => pattern.is_inner_row(own_edge.span.of(text)),
        Fit::Damaged | Fit::Foreign => false,
    };
    let (upper, lower) = (&above.run.pattern, &below.run.pattern);
    let are_of_one_kind = rows_above.min(rows_below) == 1
        || (upper.is_of_bits == lower.is_of_bits
            && (!upper.is_of_bits || upper.has_separated_cells() == lower.has_separated_cells())
            && upper
                .wall
                .zip(lower.wall)
                .is_none_or(|(one, other)| one == other || pattern.has_posts));
    if upper.is_of_codes
        || !fits
        || !are_of_one_kind
        || (above.marked.start && below.marked.start)
        || last.kind == Kind::LiteralRow
    {
        return false;
    }
    let have_one_width = upper.width == lower.width;
    let marked = above.marked.union(below.marked);
    let is_either_whole = above.marked.both() || below.marked.both();

    if pattern.is_of_bits {
        let stated = above
            .run
            .lines
            .start
            .checked_sub(1)
            .and_then(|at| StatedSize::on_line(text, lines[at].span));
        let has_stated_size = stated.is_some_and(|stated| {
            stated.size.rows == rows_above && stated.size.columns == cells_in(last_row)
        });
        let are_squares =
            !marked.both() && rows_above == cells_in(last_row) && rows_below == cells_in(first_row);
        return (have_one_width || rows_above.min(rows_below) == 1)
            && !has_stated_size
            && !are_squares;
    }
    // One stray letter must not join a labyrinth, which has no markers, to its neighbour.
    let lacks_an_end =
        if pattern.wall == Some(b'*') { marked.both() } else { marked.any() } && !is_either_whole;
    let is_open_above = match rows_above {
        1 => have_one_width && pattern.is_border_with_a_gap(last_row),
        _ => !upper.closes(last_row),
    };
    let is_open_below = rows_below > 1 && !lower.closes(first_row);
    let have_own_goals = above.marked.goal && below.marked.goal;
    is_open_above
        || is_open_below
        || (lacks_an_end && have_one_width && !pattern.has_posts && !have_own_goals)
}
