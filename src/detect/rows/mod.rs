//! Finds the rows of each maze in plain text as people save it: among titles, sizes, notes, tables, fences
//! and blank lines. It goes by shape and by the symbols that lines share, and knows no dialect.

mod join;
mod line;
mod pattern;
mod run;

use super::evidence::HEADING_LINES;
use super::numbers::{short_numbers, stated_size};
use super::region::Region;
use super::words::{settings_in, title};
use crate::options::Options;
use crate::text::{self, Skim, Span};
use line::{Kind, Line};
use pattern::indent_of;
use run::Run;

const START_LABELS: [&str; 8] =
    ["start", "begin", "entrance", "entry", "enter", "in", "inicio", "entrada"];
const GOAL_LABELS: [&str; 8] = ["end", "exit", "goal", "finish", "out", "fin", "salida", "saida"];

/// The regions of a stretch of text in order, and how many other lines it has. The symbols in `named`
/// are never taken for words.
pub fn find(
    text: &str,
    skim: &Skim,
    stretch: Span,
    named: &str,
    options: &Options,
) -> (Vec<Region>, usize) {
    let text = &text[..stretch.end()];
    let lines = line::scan(text, skim, stretch.start(), named, options);
    let mut runs = join::across_blank_lines(text, &lines, run::find(text, skim, &lines, named))
        .into_iter()
        .peekable();
    let (mut regions, mut other_lines) = (Vec::new(), 0);
    let (mut at, mut heading_from) = (0, 0);
    while let Some(line) = lines.get(at) {
        let mut end = at + 1;
        let region = if let Some(run) = runs.next_if(|run| run.lines.start == at) {
            end = run.lines.end;
            of_run(text, &lines, &run)
        } else if line.kind == Kind::ListRow {
            end = at + lines[at..].iter().take_while(|line| line.kind == Kind::ListRow).count();
            let rows = lines[at..end].iter().map(|line| line.span).collect();
            Region { is_literal: true, ..Region::of_rows(rows) }
        } else if line.kind == Kind::Problems {
            Region { span: line.span, ..Region::default() }
        } else {
            other_lines += usize::from(
                line.kind == Kind::Words && short_numbers(line.span.of(text)).is_none(),
            );
            at = end;
            continue;
        };
        // Two short lines of 0 and 1 that are a run of their own are a small matrix, and no coordinates.
        let footer = if runs.peek().is_some_and(|next| next.lines.start == end) {
            end..end
        } else {
            run::footer(text, &lines, end)
        };
        let region = with_surroundings(region, text, &lines[heading_from..at], &lines[footer]);
        // One line may be an underline or a short title, which leaves the heading to the next maze.
        if region.rows.len() != 1
            || !region.numbers.is_empty()
            || short_numbers(line.span.of(text)).is_some()
        {
            heading_from = end;
        }
        regions.push(region);
        at = end;
    }
    (regions, other_lines)
}

fn of_run(text: &str, lines: &[Line], run: &Run) -> Region {
    let fit_of = |at: usize| run.labelled.get(&at);
    let (mut region, mut indent) = (Region::default(), usize::MAX);
    for at in run.lines.clone() {
        let row = fit_of(at).map_or(lines[at].span, |fit| fit.span);
        if at > run.lines.start && lines[at].blanks_before > 0 {
            let start = text::next_line_start(text, lines[at - 1].span.end());
            let blank = Span::new(start, text::line_end(text, start));
            // Where spaces are floor, a line of just the right number of them is a row with no wall.
            let is_open_row = lines[at].blanks_before == 1
                && !run.pattern.is_of_digits
                && blank.of(text).chars().count() == lines[at - 1].width
                && lines[at - 1].span.trimmed(text).len() > 4;
            if is_open_row {
                region.rows.push(blank);
            } else {
                region.blanks.push(Span::new(start, row.start()));
            }
        }
        if indent > 0 {
            let has_label = fit_of(at).is_some_and(|fit| fit.labels[0].is_some());
            indent =
                indent.min(if has_label { run.pattern.indent } else { indent_of(row.of(text)) });
        }
        region.rows.push(row);
    }
    for row in region.rows.iter_mut().filter(|_| indent > 0) {
        let bytes: usize = row.of(text).chars().take(indent).map(char::len_utf8).sum();
        *row = Span::new(row.start() + bytes, row.end());
    }
    region.span = lines[run.lines.start].span.cover(lines[run.lines.end - 1].span);
    region.labelled_ends = labelled_ends(text, run);
    region
}

/// The offsets of the cells beside the words for a start and a goal. Of two bare arrows, the first is the start.
fn labelled_ends(text: &str, run: &Run) -> [Option<usize>; 2] {
    let mut labels = Vec::new();
    for fit in run.labelled.values() {
        labels.extend(fit.labels[0].map(|left| (left, left.end())));
        labels.extend(fit.labels[1].map(|right| (right, right.start() - 1)));
    }
    labels.sort_unstable();
    let mut ends = [None; 2];
    for (label, cell) in labels {
        let word =
            label.of(text).replace(|symbol: char| !symbol.is_alphabetic(), "").to_lowercase();
        if START_LABELS.contains(&&*word) || (word.is_empty() && ends[0].is_none()) {
            ends[0] = Some(cell);
        } else if GOAL_LABELS.contains(&&*word) || word.is_empty() {
            ends[1] = Some(cell);
        }
    }
    ends
}

/// Adds the title, the settings line and the numbers that stand round the region's own lines.
fn with_surroundings(mut region: Region, text: &str, mut above: &[Line], below: &[Line]) -> Region {
    if let [rest @ .., opening] = above
        && opening.span.is_empty()
    {
        above = rest;
    }
    let is_numbers =
        |line: &&Line| !region.rows.is_empty() && short_numbers(line.span.of(text)).is_some();
    let (words, numbers) =
        above.split_at(above.len() - above.iter().rev().take_while(is_numbers).count());
    region.span = numbers.first().map_or(region.span, |first| first.span.cover(region.span));
    region.stated_sizes = numbers.iter().filter_map(|line| stated_size(text, line.span)).collect();
    let beside = numbers.iter().chain(below);
    region.numbers =
        beside.filter_map(|line| short_numbers(line.span.of(text))).flatten().collect();
    let mut nearest =
        words.iter().rev().take(HEADING_LINES).take_while(|line| !line.span.is_empty());
    region.settings = nearest.clone().find_map(|line| settings_in(text, line.span));
    region.title =
        nearest.find_map(|line| title(text, line.span).filter(|_| line.kind != Kind::Boundary));
    region
}
