//! Finds the runs of lines that are the rows of one maze.
//!
//! Lines of one width form a seed. The largest seed goes first, so that a maze takes its own lines before
//! a title beside it can. A run grows outwards from the middle of its seed, while the lines score enough.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Range;

use super::line::{Kind, Line, are_alike};
use super::pattern::{Fit, Pattern, indent_of};
use crate::detect::evidence::{Evidence, HEADING_LINES, Score};
use crate::detect::numbers::{coordinates, short_numbers};
use crate::detect::symbols::is_usual_marker;
use crate::detect::words::{is_frame, is_heading, is_one_corridor, is_rule};
use crate::text::{Skim, fields, is_separator};

pub struct Run {
    pub lines: Range<usize>,
    pub pattern: Pattern,
    /// The rows that have words beside them, by the index of their line.
    pub labelled: BTreeMap<usize, Fit>,
    /// How many blank lines stand between all its rows, as in a double-spaced text.
    spacing: usize,
}

struct Finder<'a> {
    text: &'a str,
    skim: &'a Skim,
    lines: &'a [Line],
    is_taken: Vec<bool>,
}

/// Finds every run of rows among these lines, in the order of the text.
pub fn find(text: &str, skim: &Skim, lines: &[Line], named: &str) -> Vec<Run> {
    let mut finder = Finder { text, skim, lines, is_taken: vec![false; lines.len()] };
    let by_area = |seed: Range<usize>| {
        // Rules alone are an underline or a banner more often than a maze, and one line shows little.
        let are_rules = lines[seed.clone()]
            .iter()
            .take(HEADING_LINES + 1)
            .all(|line| is_frame(line.span.of(text).trim()));
        let middle = lines[seed.start.midpoint(seed.end)].span.of(text).trim();
        let area = match (seed.len(), are_rules) {
            (1, true) => 0,
            (1, false) => 1,
            (..=HEADING_LINES, true) => 2,
            // However long it is, it shows less of the maze than any wider rows do.
            _ if is_one_corridor(middle) => 2,
            (rows, _) => rows * rows * lines[seed.start].width,
        };
        ((area, lines[seed.start].width), Reverse(seed.start), seed.end)
    };
    let mut seeds = BinaryHeap::from_iter(finder.seeds().into_iter().map(by_area));
    let mut runs = Vec::new();
    while let Some((_, Reverse(start), end)) = seeds.pop() {
        crate::cancel::check();
        let is_free = |at: &usize| !finder.is_taken[*at];
        let (Some(start), Some(last)) = ((start..end).find(is_free), (start..end).rfind(is_free))
        else {
            continue;
        };
        let run = finder.grow(start..last + 1, named);
        let left_over = [start..run.lines.start, run.lines.end..last + 1];
        seeds.extend(left_over.into_iter().filter(|seed| !seed.is_empty()).map(by_area));
        finder.take(&run);
        runs.push(run);
    }
    runs.sort_by_key(|run| run.lines.start);
    runs
}

impl Finder<'_> {
    /// Lines that are alike and follow each other, directly or with none of them touching such a line.
    fn seeds(&self) -> Vec<Range<usize>> {
        let lines = self.lines;
        let is_like_above = |at: usize| {
            (1..lines.len()).contains(&at) && are_alike(self.text, &lines[at - 1], &lines[at])
        };
        let touches_above = |at: usize| is_like_above(at) && lines[at].blanks_before == 0;
        let is_a_rule = |line: &Line| is_frame(line.span.of(self.text).trim());
        let mut seeds: Vec<Range<usize>> = Vec::new();
        for at in (0..lines.len()).filter(|&at| lines[at].kind == Kind::Drawing) {
            let is_linked = is_like_above(at)
                && (lines[at].blanks_before == 0
                    || !(touches_above(at - 1)
                        || touches_above(at + 1)
                        || lines[at - 1..=at].iter().all(is_a_rule)));
            match seeds.last_mut() {
                Some(seed) if is_linked => seed.end += 1,
                _ => seeds.push(at..at + 1),
            }
        }
        seeds
    }

    fn grow(&self, seed: Range<usize>, named: &str) -> Run {
        let middle = seed.start.midpoint(seed.end);
        let spacing = if seed.len() > 1 { self.lines[middle].blanks_before } else { 0 };
        // So few lines may not show the maze's symbols, as where its rows are ragged.
        let mut shown = seed.clone();
        let is_an_underline = |at: usize| {
            let content = self.lines[at].span.of(self.text).trim();
            let is_foreign = |symbol: char| !self.lines[middle].span.of(self.text).contains(symbol);
            is_rule(content) && content.starts_with(['=', '~']) && content.starts_with(is_foreign)
        };
        let is_drawing = |&at: &usize| self.lines[at].kind == Kind::Drawing && !is_an_underline(at);
        for _ in 0..HEADING_LINES.saturating_sub(2 * (seed.len() - 1)) {
            shown.start = self.next(shown.start, true, 0).filter(is_drawing).unwrap_or(shown.start);
            shown.end = self
                .next(shown.end - 1, false, 0)
                .filter(is_drawing)
                .map_or(shown.end, |at| at + 1);
        }
        let pattern = Pattern::of(self.text, &self.lines[shown], named);
        // The middle line may be a rule between two mazes.
        let is_typical = |&at: &usize| {
            let line = &self.lines[at];
            self.skim.is_made_of(self.text, line.span, pattern.main_bytes)
                || pattern.fit(self.text, line).is_within_a_typo()
        };
        let first = (middle..seed.end).take(HEADING_LINES).find(is_typical).unwrap_or(middle);
        let mut run = Run { lines: first..first + 1, pattern, labelled: BTreeMap::new(), spacing };
        while let Some(above) = self.next_row(&mut run, true) {
            run.lines.start = above;
        }
        while let Some(below) = self.next_row(&mut run, false) {
            run.lines.end = below + 1;
        }
        run
    }

    /// The line next to the run, if it is a row.
    fn next_row(&self, run: &mut Run, is_upwards: bool) -> Option<usize> {
        let edge = if is_upwards { run.lines.start } else { run.lines.end - 1 };
        let at = self.next(edge, is_upwards, run.spacing)?;
        let line = &self.lines[at];
        let has_title_beyond = || {
            self.next(at, is_upwards, run.spacing)
                .is_some_and(|beyond| self.lines[beyond].kind == Kind::Words)
        };
        // Most rows of a large maze are settled by this alone.
        if line.width == run.pattern.width
            && self.skim.is_made_of(
                self.text,
                line.span,
                run.pattern.usual_bytes(line.span.of(self.text)),
            )
            && !has_title_beyond()
            && (!run.pattern.is_thin || line.span.of(self.text).contains(' '))
        {
            return Some(at);
        }
        let fit = run.pattern.fit(self.text, line);
        if !self.score(run, at, &fit, is_upwards).is_enough() {
            return None;
        }
        if fit.labels != [None; 2] {
            run.labelled.insert(at, fit);
        }
        Some(at)
    }

    /// The evidence that the line at `at`, which is next to the run, is one of its rows.
    fn score(&self, run: &Run, at: usize, fit: &Fit, is_upwards: bool) -> Score {
        let (pattern, line) = (&run.pattern, &self.lines[at]);
        let edge_line = if is_upwards { at + 1 } else { at - 1 };
        let (row, edge) = (self.cells_of(pattern, at), self.cells_of(pattern, edge_line));
        let beyond = self.next(at, is_upwards, run.spacing);
        let has_label = fit.labels != [None; 2];
        let is_a_heading = is_heading(row) && fit.foreign > 0 && fit.width_error() > 0;
        let is_drawing = (line.kind == Kind::Drawing || !pattern.has_words(row)) && !is_a_heading;
        // A border that is all there is so far opens a maze, and cannot close it too.
        let is_only_a_top =
            pattern.has_walls() && run.lines.len() == 1 && !is_upwards && !is_rule(edge);
        let is_closed = pattern.can_end_at(edge, is_upwards) && !is_only_a_top;
        let is_mostly_own = is_drawing && fit.own > fit.foreign && !is_heading(row);

        let has_their_width =
            fit.width_error() <= 1 && (fit.own > 0 || (fit.blanks > 0 && fit.width_error() == 0));
        let is_like_a_row =
            is_drawing && !is_rule(row) && (has_their_width || fit.own >= (2 * fit.foreign).max(3));
        let row_beyond = beyond.filter(|&beyond| {
            let fit = pattern.fit(self.text, &self.lines[beyond]);
            let is_mostly_own = fit.own > fit.foreign && fit.width_error() == 0;
            fit.is_within_a_typo() || (is_mostly_own && self.lines[beyond].kind == Kind::Drawing)
        });
        let has_inner_row_beyond = row_beyond
            .is_some_and(|beyond| !pattern.can_end_at(self.cells_of(pattern, beyond), is_upwards));
        let is_being_typed = at + 1 == self.lines.len() && line.span.end() == self.text.len();
        let is_in_line = indent_of(line.span.of(self.text))
            == indent_of(self.lines[edge_line].span.of(self.text));
        let is_another_border = (is_rule(row)
            || (pattern.can_end_at(row, !is_upwards) && beyond.is_some()))
            && pattern.has_walls()
            && row.len() > 2
            && is_in_line
            && !is_being_typed;

        let frames_words = beyond.is_some_and(|beyond| {
            let words = self.lines[beyond].span.of(self.text).trim();
            let is_side = |symbol: char| symbol == '|' || row.starts_with(symbol);
            self.lines[beyond].kind == Kind::Words
                && words.starts_with(is_side)
                && words.ends_with(is_side)
        });
        let doubles_a_thin_wall = pattern.is_thin
            && (is_rule(row) || !edge.contains(' '))
            && edge.contains('-')
            && !row.contains('|');
        let is_decoration = pattern.has_walls()
            && is_frame(row)
            && (frames_words || (has_label && row.len() > 2) || doubles_a_thin_wall);
        // A tab may stand for any number of cells.
        let is_between_side_walls =
            pattern.is_between_walls(row) && (fit.width_error() <= 1 || row.contains('\t'));
        let has_ink =
            fit.own > 0 || (fit.marks > 0 && !pattern.has_walls() && !pattern.is_of_digits);
        // Two mazes of one width may stand door to door. A row such as `# # #` is no outer wall, though.
        let may_be_two_mazes = is_another_border
            && pattern.indent + edge.len() >= pattern.width
            && row.len() == edge.len()
            && !(is_rule(edge) && edge.len() <= 5);
        let corridor_leads_on = fit.foreign == 0
            && pattern.has_walls()
            && !may_be_two_mazes
            && share_a_corridor(line.span.of(self.text), self.lines[edge_line].span.of(self.text));
        Score::default()
            .with(
                Evidence::FitsTheRows,
                fit.is_within_a_typo() && (line.kind == Kind::Drawing || is_drawing || fit.own > 1),
            )
            .with(Evidence::SameWidth, is_mostly_own && fit.width_error() == 0)
            .with(
                Evidence::OnlyTheirSymbols,
                is_drawing && fit.foreign == 0 && has_ink && !is_heading(row),
            )
            .with(Evidence::BetweenSideWalls, is_between_side_walls && (is_drawing || !is_closed))
            .with(Evidence::LikeARow, is_like_a_row && !is_between_side_walls)
            .with(Evidence::CorridorLeadsOn, corridor_leads_on)
            .with(Evidence::MazeIsUnclosed, !is_closed)
            .with(
                Evidence::RowBeyond,
                has_inner_row_beyond || (row_beyond.is_some() && is_like_a_row && !is_heading(row)),
            )
            .with(Evidence::AnotherBorder, is_closed && is_another_border)
            .with(Evidence::Decoration, is_closed && is_decoration)
            .with(
                Evidence::NoteOfNumbers,
                !has_inner_row_beyond
                    && self.is_note_of_numbers(pattern, at, fit, is_upwards, beyond),
            )
    }

    /// A short line of 0 and 1 is a ragged row, unless it could be a size or stands beside other numbers.
    fn is_note_of_numbers(
        &self,
        pattern: &Pattern,
        at: usize,
        fit: &Fit,
        is_upwards: bool,
        beyond: Option<usize>,
    ) -> bool {
        let content = self.lines[at].span.of(self.text).trim();
        let Some(numbers) = short_numbers(content) else { return false };
        let is_set_like_a_row =
            fit.width_error() == 0 && content.contains(is_separator) == pattern.has_separators();
        let has_blank_cells = fit.width_error() == 0 && fit.blanks > 1;
        if fit.is_within_a_typo()
            || has_blank_cells
            || (is_set_like_a_row && fit.own + fit.foreign > 2)
        {
            return false;
        }
        let is_numbers_too = |beyond: usize| {
            let line = &self.lines[beyond];
            short_numbers(line.span.of(self.text)).is_some()
                && !pattern.fit(self.text, line).is_within_a_typo()
        };
        let may_be_a_size =
            numbers.len() <= 2 && numbers[0] > 1 && fields(content).all(|number| number.len() <= 3);
        fit.foreign > 0
            || (may_be_a_size && (is_upwards || beyond.is_some()))
            || beyond.is_some_and(is_numbers_too)
    }

    /// A line without its indentation, and without the words beside it.
    fn cells_of(&self, pattern: &Pattern, at: usize) -> &str {
        let Fit { span, labels: [left, _], .. } = pattern.fit(self.text, &self.lines[at]);
        self.text[left.map_or(span.start(), |label| label.end())..span.end()].trim()
    }

    /// Takes the run's lines, and the short lines of numbers beside it, which are then no maze of their own.
    fn take(&mut self, run: &Run) {
        self.is_taken[run.lines.clone()].fill(true);
        let is_narrow =
            |line: &Line| line.width + 2 <= run.pattern.width || run.pattern.is_of_hex_digits;
        let mut top = run.lines.start;
        while let Some(above) = self.next(top, true, 1)
            && is_narrow(&self.lines[above])
            && short_numbers(self.lines[above].span.of(self.text)).is_some()
            && (top == run.lines.start || self.lines[top].blanks_before == 0)
        {
            (self.is_taken[above], top) = (true, above);
        }
        let footer = footer(self.text, self.lines, run.lines.end);
        if self.lines[footer.clone()].iter().all(is_narrow) {
            self.is_taken[footer].fill(true);
        }
        // Below hex digits, two lines are the ends even if one of them is mistyped.
        let below = run.lines.end..self.lines.len().min(run.lines.end + 2);
        let is_an_end = |line: &Line| {
            line.span.of(self.text).contains(',') && coordinates(line.span.of(self.text)).is_some()
        };
        if run.pattern.is_of_hex_digits && self.lines[below.clone()].iter().any(is_an_end) {
            self.is_taken[below].fill(true);
        }
    }

    /// The neighbouring line, if it is free and no more than `spacing` blank lines away.
    fn next(&self, at: usize, is_upwards: bool, spacing: usize) -> Option<usize> {
        let next = if is_upwards { at.checked_sub(1)? } else { at + 1 };
        let is_free = matches!(self.lines.get(next)?.kind, Kind::Drawing | Kind::Words)
            && !self.is_taken[next];
        (is_free && self.lines[at.max(next)].blanks_before <= spacing).then_some(next)
    }
}

/// The two lines of coordinates from `first` on, if there are just two and no rows follow directly.
pub fn footer(text: &str, lines: &[Line], first: usize) -> Range<usize> {
    let is_pair =
        |line: &&Line| line.kind != Kind::ListRow && coordinates(line.span.of(text)).is_some();
    let pairs = lines[first..].iter().take(3).take_while(is_pair).count();
    let is_last = lines.get(first + pairs).is_none_or(|next| {
        next.blanks_before > 0 || next.span.of(text).trim().starts_with(char::is_alphabetic)
    });
    first..first + if pairs == 2 && is_last { pairs } else { 0 }
}

/// Whether two lines are both open in one column that lies between their outermost symbols.
fn share_a_corridor(one: &str, other: &str) -> bool {
    let is_open = |symbol: char| symbol == ' ' || is_usual_marker(symbol);
    let columns = Vec::from_iter(one.trim_end().chars().zip(other.trim_end().chars()));
    let inside = indent_of(one).max(indent_of(other)) + 1..columns.len().saturating_sub(1);
    columns
        .get(inside)
        .is_some_and(|inside| inside.iter().any(|&(one, other)| is_open(one) && is_open(other)))
}
