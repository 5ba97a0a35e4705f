//! Grows runs of rows. Lines that are alike form a seed, and the largest seed grows first, outwards
//! from its middle, so that a maze settles which lines are its own before any title beside it can.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::Hints;
use super::line::{Kind, Line, label};
use super::numbers::{cells_in, short_numbers};
use super::pattern::{Fit, Pattern, is_rule};
use super::symbols::{is_separator, is_usual_marker, is_word, sample};

/// Lines that follow each other and are the rows of one maze.
pub struct Run {
    pub lines: Range<usize>,
    pub pattern: Pattern,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Up,
    Down,
}

/// What becomes of the line at the edge of a growing run.
#[derive(PartialEq, Eq)]
enum Verdict {
    Row,
    /// It is a row only if the maze goes on beyond it.
    RowIfEnclosed,
    Outside,
}

/// In the order of the text.
pub fn find(text: &str, lines: &[Line], hints: &Hints) -> Vec<Run> {
    let mut grower = Grower { text, lines, is_taken: vec![false; lines.len()] };
    let (mut runs, mut seeds) = (Vec::new(), BinaryHeap::new());
    let seed = |range: Range<usize>| {
        (weight(text, &lines[range.clone()]), Reverse(range.start), range.end)
    };
    let is_linked = |above: &Line, below: &Line| match below.kind {
        Kind::LiteralRow => above.kind == Kind::LiteralRow,
        _ => below.is_like_above && below.is_attached && above.kind == below.kind,
    };
    let mut start = 0;
    for alike in lines.chunk_by(is_linked) {
        let range = start..start + alike.len();
        start = range.end;
        match alike[0].kind {
            Kind::Drawing => seeds.push(seed(range)),
            Kind::LiteralRow => {
                runs.push(Run { pattern: Pattern::of(text, alike, hints), lines: range })
            }
            _ => {}
        }
    }
    while let Some((_, Reverse(start), end)) = seeds.pop() {
        crate::cancel::check();
        // A run that grew into this seed took lines from its ends.
        let is_free = |at: &usize| !grower.is_taken[*at];
        let (Some(start), Some(last)) = ((start..end).find(is_free), (start..end).rfind(is_free))
        else {
            continue;
        };
        let middle = start.midpoint(last);
        let mut run = Run {
            lines: middle..middle + 1,
            pattern: Pattern::of(text, &lines[start..=last], hints),
        };
        grower.grow(&mut run);
        if run.lines.len() > 2 * (last + 1 - start) {
            // The seed was too small to show all of the maze's symbols.
            run.pattern = Pattern::of(text, &lines[run.lines.clone()], hints);
            grower.grow(&mut run);
        }
        grower.take(&run);
        let left_over = [start..run.lines.start, run.lines.end..last + 1];
        seeds.extend(left_over.into_iter().filter(|range| !range.is_empty()).map(seed));
        runs.push(run);
    }
    runs.sort_by_key(|run| run.lines.start);
    runs
}

/// The area of a seed. One line of bare floor shows no wall, so it comes last.
fn weight(text: &str, seed: &[Line]) -> usize {
    let is_bare = |symbol: char| {
        is_separator(symbol) || is_usual_marker(symbol) || matches!(symbol, '.' | '_')
    };
    match seed {
        [only] if sample(only.span.of(text)).chars().all(is_bare) => 0,
        _ => seed.len() * seed.len() * seed[0].width as usize,
    }
}

struct Grower<'a> {
    text: &'a str,
    lines: &'a [Line],
    is_taken: Vec<bool>,
}

impl Grower<'_> {
    fn grow(&self, run: &mut Run) {
        run.lines.start = self.last_row(&run.pattern, run.lines.start, Direction::Up);
        run.lines.end = self.last_row(&run.pattern, run.lines.end - 1, Direction::Down) + 1;
    }

    /// Takes the run's lines, and the short lines of numbers beside it, which are then no maze of their own.
    fn take(&mut self, run: &Run) {
        self.is_taken[run.lines.clone()].fill(true);
        for (edge, direction) in
            [(run.lines.start, Direction::Up), (run.lines.end - 1, Direction::Down)]
        {
            let mut at = edge;
            while let Some(next) = self.next(at, direction)
                && (direction == Direction::Up || self.lines[next].kind != Kind::Size)
                && self.is_note_of_numbers(next, edge)
            {
                (self.is_taken[next], at) = (true, next);
            }
        }
    }

    /// Walks outwards from the row at `edge`, and returns the last row that it finds.
    fn last_row(&self, pattern: &Pattern, mut edge: usize, direction: Direction) -> usize {
        let mut at = edge;
        while let Some(next) = self.next(at, direction) {
            at = next;
            match self.judge(pattern, at, edge, direction) {
                Verdict::Row
                    if at.abs_diff(edge) > 1
                        && self.parts_two_mazes(pattern, edge, at, direction) =>
                {
                    break;
                }
                Verdict::Row => edge = at,
                Verdict::RowIfEnclosed if at.abs_diff(edge) <= 3 => {}
                _ => break,
            }
        }
        edge
    }

    fn judge(&self, pattern: &Pattern, at: usize, edge: usize, direction: Direction) -> Verdict {
        let (line, content, edge_row) = (&self.lines[at], self.content(at), self.content(edge));
        if self.lines[at.max(edge)].continues_above
            && at.abs_diff(edge) == 1
            && !self.opens_a_banner(at, direction)
        {
            return Verdict::Row;
        }
        let fit = pattern.fit(self.text, line, &self.lines[edge]);
        let beyond = self.next(at, direction);
        let is_numbers = match line.kind {
            Kind::Size => true,
            Kind::Numbers => {
                fit != Fit::Row
                    && !(fit == Fit::Ragged && cells_in(content).abs_diff(cells_in(edge_row)) <= 1)
            }
            // By itself, a short line of 0 and 1 is a ragged row. Beside other numbers it is one of them.
            _ => {
                fit > Fit::Bare
                    && self.is_note_of_numbers(at, edge)
                    && (!pattern.is_of_bits
                        || (direction == Direction::Up && content.trim().len() == 2)
                        || beyond.is_some_and(|beyond| self.is_note_of_numbers(beyond, edge)))
            }
        };
        if is_numbers {
            return Verdict::Outside;
        }
        let is_plain_row = fit == Fit::Row
            && !self.opens_a_banner(at, direction)
            && line.kind != Kind::Words
            && !pattern.has_posts;
        // A border with a gap that has nothing behind it opens a maze, and cannot close one.
        let is_first_row = || {
            direction == Direction::Down
                && self.next(edge, Direction::Up).is_none()
                && !pattern.has_posts
                && pattern.is_border_with_a_gap(edge_row)
        };
        if !is_plain_row && pattern.closes(edge_row) && !is_first_row() {
            return if self.opens_a_banner(at, direction) {
                Verdict::Outside
            } else {
                self.judge_past_a_border(pattern, fit, at, edge, direction)
            };
        }
        match fit {
            Fit::Row | Fit::Bare | Fit::Ragged => Verdict::Row,
            Fit::Damaged if pattern.is_inner_row(edge_row) => Verdict::Row,
            Fit::Damaged => Verdict::RowIfEnclosed,
            Fit::Foreign
                if beyond.is_some_and(|beyond| {
                    pattern.is_inner_row(edge_row) && pattern.is_inner_row(self.content(beyond))
                }) =>
            {
                Verdict::RowIfEnclosed
            }
            Fit::Foreign => Verdict::Outside,
        }
    }

    /// A maze may be complete at the row `edge`, so a line beyond must be plainly a row to be one.
    fn judge_past_a_border(
        &self,
        pattern: &Pattern,
        fit: Fit,
        at: usize,
        edge: usize,
        direction: Direction,
    ) -> Verdict {
        let (line, content) = (&self.lines[at], self.content(at));
        let is_heading = !pattern.has_separated_cells()
            && !pattern.has_posts
            && label(content).is_some_and(|label| {
                // One character may be a slip in a row, if the line has the shape of one.
                let has_row_shape = line.width == pattern.width
                    || content.trim_end().ends_with(|last| pattern.is_wall(last));
                label.chars().count() > 1 || fit != Fit::Row || !has_row_shape
            });
        let is_being_typed = at + 1 == self.lines.len()
            && line.width < pattern.width
            && (line.span.end() == self.text.len() || !is_rule(content));
        let opens_another_maze = pattern.closes(content)
            && self.next(at, direction).is_some_and(|next| self.lines[next].kind == Kind::Drawing);
        let is_row = match fit {
            Fit::Foreign => return Verdict::Outside,
            // Two solid rows of posts have no room between them, so the second belongs to something else.
            _ if pattern.has_posts
                && at.abs_diff(edge) == 1
                && pattern.closes(content)
                && pattern.is_solid(content)
                && pattern.is_solid(self.content(edge)) =>
            {
                return Verdict::Outside;
            }
            Fit::Damaged => false,
            Fit::Row => !is_heading,
            Fit::Bare => at.abs_diff(edge) == 1 && !is_heading && !is_rule(content),
            Fit::Ragged => {
                !is_heading
                    && line.kind != Kind::Words
                    && pattern.has_a_side_wall(content)
                    && (is_being_typed || !(is_rule(content) || opens_another_maze))
            }
        };
        if is_row { Verdict::Row } else { Verdict::RowIfEnclosed }
    }

    /// Whether the line at `at` is one of two equal rules with a line of words between them.
    fn opens_a_banner(&self, at: usize, direction: Direction) -> bool {
        let Some(words) =
            self.next(at, direction).filter(|&next| self.lines[next].kind == Kind::Words)
        else {
            return false;
        };
        let is_same_rule =
            |far: usize| is_rule(self.content(at)) && self.content(far) == self.content(at);
        self.next(words, direction).is_some_and(is_same_rule)
            && self.content(words).split(|symbol: char| !symbol.is_alphabetic()).any(is_word)
    }

    /// Whether the doubtful lines between two rows lie between the borders of two mazes, or in a banner.
    fn parts_two_mazes(
        &self,
        pattern: &Pattern,
        edge: usize,
        row: usize,
        direction: Direction,
    ) -> bool {
        let between = &self.lines[edge.min(row) + 1..edge.max(row)];
        let goes_on = self.next(row, direction).is_some_and(|next| {
            pattern.fit(self.text, &self.lines[next], &self.lines[row]) == Fit::Row
        });
        let has_words = between.iter().any(|line| {
            line.kind == Kind::Words
                && label(line.span.of(self.text)).is_none_or(|label| label.len() > 1)
        });
        let is_border =
            |line: &Line| line.kind != Kind::Words && pattern.closes(line.span.of(self.text));
        let passes_a_border = between.len() > 1 && between.iter().any(is_border);
        let are_borders = pattern.closes(self.content(edge))
            && (passes_a_border || pattern.closes(self.content(row)));
        let is_divider =
            between.iter().any(|line| line.kind == Kind::Words || is_rule(line.span.of(self.text)));
        // Every row of posts could close a lattice, so there the side walls say more.
        let is_row_of_rooms = pattern.has_posts
            && pattern.rows > 2
            && between.iter().all(|line| pattern.is_inner_row(line.span.of(self.text)));
        let is_table =
            pattern.has_posts && has_words && !are_borders && pattern.closes(self.content(edge));
        is_table
            || (are_borders
                && (((goes_on || passes_a_border) && is_divider) || has_words)
                && !is_row_of_rooms)
    }

    /// Whether the line at `at` holds a few numbers, and is clearly narrower than the row at `row`.
    fn is_note_of_numbers(&self, at: usize, row: usize) -> bool {
        short_numbers(self.content(at)).is_some()
            && cells_in(self.content(at)) + 2 <= cells_in(sample(self.content(row)))
    }

    /// The neighbouring line, if a run may reach it.
    fn next(&self, at: usize, direction: Direction) -> Option<usize> {
        let next = if direction == Direction::Up { at.checked_sub(1)? } else { at + 1 };
        let is_free = !matches!(self.lines.get(next)?.kind, Kind::Boundary | Kind::LiteralRow)
            && !self.is_taken[next];
        if is_free && self.lines[at.max(next)].is_attached { Some(next) } else { None }
    }

    fn content(&self, at: usize) -> &str {
        self.lines[at].span.of(self.text)
    }
}
