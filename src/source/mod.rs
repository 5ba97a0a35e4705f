//! Finds where mazes stand in a text, as people save them: among titles, sizes, notes, tables, fences
//! and blank lines. It goes by shape and by which symbols lines share, and names no dialect. One whose
//! rows need more describes them among the [`hints`].
//!
//! 1. [`line`] describes each line. Fences, stated sizes, list literals and lists of numbers are
//!    certain boundaries, and are settled there. So are the rows of an [`open_field`].
//! 2. [`runs`] grows runs of rows outwards from the lines that are most alike, by their [`pattern`].
//! 3. [`gaps`] joins runs across blank lines, where a maze is unfinished without that.
//! 4. [`region`] gives each run its title and its stated sizes.
//!
//! A text whose [`header`] says where its rows are needs none of that. In Markdown and code, [`host`]
//! finds the fences and literals first.

mod gaps;
mod header;
mod hints;
mod host;
mod line;
mod literal;
mod number_list;
mod numbers;
mod open_field;
mod pattern;
mod region;
mod runs;
mod symbols;

pub use hints::{CellCodes, Hints, RowStyle, Strokes};
pub use host::{Form, Host, Language, Literal, decode_escape, find};
pub use numbers::{StatedSize, coordinates};
pub use pattern::is_border;
pub use region::{Region, Surroundings, title};
pub use symbols::{
    AS_EMOJI, GOAL_MARKERS, Marked, NO_BREAK_SPACE, START_MARKERS, fields, is_separator, is_space,
    is_usual_marker, sample, spread,
};

use line::Kind;
use pattern::is_rule;
use runs::Run;

/// With more other lines than this, a text whose only drawing is one row or column holds no maze.
pub const LINES_AROUND_A_SKETCH: usize = 3;

/// The regions of a text, in order.
pub struct Found<'t> {
    pub regions: Vec<Region<'t>>,
    /// How many lines of words or code lie outside them.
    pub other_lines: usize,
}

/// `is_wanted` says of a list of numbers whether it is a region. If not, its lines are searched for
/// rows like any others.
fn find_in_plain_text<'t>(
    text: &'t str,
    hints: &Hints,
    mut is_wanted: impl FnMut(&Region) -> bool,
) -> Found<'t> {
    let headed = header::find(text);
    if !headed.is_empty() {
        return Found { regions: headed, other_lines: 0 };
    }
    let (lines, mut regions) = line::scan(text, hints, &mut is_wanted);
    let mut runs = gaps::join(text, &lines, runs::find(text, &lines, hints), hints);

    let is_other =
        |line: &&line::Line| matches!(line.kind, Kind::Words | Kind::Drawing) && line.width > 2;
    let other_lines_beside = |runs: &[Run]| {
        let in_runs =
            runs.iter().flat_map(|run| &lines[run.lines.clone()]).filter(is_other).count();
        lines.iter().filter(is_other).count() - in_runs
    };
    let has_rows = |run: &Run| match &lines[run.lines.clone()] {
        [_] => false,
        [first, second] => {
            second.blanks_before == 0
                || first.width == second.width && !is_rule(second.span.of(text))
        }
        _ => true,
    };
    let mut walls: Vec<Option<u8>> =
        runs.iter().filter(|run| has_rows(run)).map(|run| run.pattern.wall).collect();
    walls.sort_unstable();
    walls.dedup();
    let is_sketch = walls.is_empty()
        && regions.is_empty()
        && other_lines_beside(&runs) <= LINES_AROUND_A_SKETCH;
    // A rule, a banner or a stray symbol is one row. So is a maze that has only just been begun.
    runs.retain(|run| {
        let (first, row) = (run.lines.start, lines[run.lines.start].span.of(text));
        has_rows(run)
            || is_sketch
            || (first > 0
                && lines[first - 1].states_a_size(text)
                && run.pattern.is_of_bits
                && run.pattern.width >= 4)
            || (run.pattern.is_border_with_a_gap(row) && walls.contains(&run.pattern.wall))
    });

    let other_lines = other_lines_beside(&runs);
    let mut heading_from = 0;
    for run in runs {
        regions.push(Region::of_rows(
            text,
            &lines[heading_from..run.lines.start],
            &lines[run.lines.clone()],
            &run.pattern,
        ));
        heading_from = run.lines.end;
    }
    regions.sort_by_key(|region| region.span);
    Found { regions, other_lines }
}
