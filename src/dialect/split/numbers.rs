//! Tells a size, or a few short lines of numbers, from rows of 0 and 1.

use super::census::{Census, Family};
use super::line::{Kind, Line};
use crate::dialect::Options;
use crate::dialect::symbols::{Class, classify, is_separator};
use crate::grid::Size;
use crate::text::Span;

const LONGEST_LINE: usize = 24;
const MOST_NUMBERS: usize = 4;
const MOST_LINES: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct StatedSize {
    pub span: Span,
    pub size: Size,
}

impl StatedSize {
    /// Reads `N` or `ROWS COLUMNS`.
    pub(super) fn on_line(text: &str, line: Span) -> Option<Self> {
        let size = match numbers(line.of(text))?[..] {
            [side] => Size::new(side, side),
            [rows, columns] => Size::new(rows, columns),
            _ => return None,
        };
        Some(Self { span: line.trimmed(text), size })
    }
}

pub fn mark(text: &str, lines: &mut [Line], options: &Options) {
    let mut follows_true_size = false;
    for at in 0..lines.len() {
        if lines[at].is_list || numbers(lines[at].span.of(text)).is_none() {
            follows_true_size = false;
            continue;
        }
        let context = Context { text, lines, at, options };
        let is_true_size = context.states_next_row();
        if is_true_size || context.is_heading(follows_true_size) {
            lines[at].kind = Kind::Numbers;
        }
        follows_true_size = is_true_size;
    }
}

fn numbers(line: &str) -> Option<Vec<usize>> {
    let line = line.trim();
    if line.len() > LONGEST_LINE || !line.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let words = line.split(|symbol| is_separator(symbol) || matches!(symbol, 'x' | '×'));
    let numbers: Option<Vec<usize>> = (words.filter(|word| !word.is_empty()))
        .map(|word| word.parse().ok().filter(|_| word == "0" || !word.starts_with(['0', '+'])))
        .collect();
    numbers.filter(|numbers| numbers.len() <= MOST_NUMBERS)
}

/// A short line of numbers among its neighbours.
struct Context<'a> {
    text: &'a str,
    lines: &'a [Line],
    at: usize,
    options: &'a Options,
}

impl Context<'_> {
    fn states_next_row(&self) -> bool {
        let stated = StatedSize::on_line(self.text, self.lines[self.at].span);
        let Some((stated, next)) = stated.zip(self.next_row()) else { return false };
        let cells = self.cells(next);
        // `1000000 10` is a row of ten cells with a slip in it, and no size.
        let is_like_that_row =
            self.odd_digits(self.at) == 0 && self.cells(self.at).abs_diff(cells) <= 1;
        stated.size.rows >= 2
            && (stated.size.columns == cells || stated.size.cells() == cells as u64)
            && !is_like_that_row
    }

    fn is_heading(&self, follows_true_size: bool) -> bool {
        let above = self.at.checked_sub(1).map(|above| self.lines[above].kind);
        let opens_maze = above != Some(Kind::Row) || self.lines[self.at].blanks_before > 0;
        if let Some(body) = self.wider_row_below().filter(|_| opens_maze && !follows_true_size) {
            let rows = self.lines[body..].iter().take(2).map(|line| line.span);
            let is_among_numbers = above == Some(Kind::Numbers)
                || (self.at + 1..body).any(|at| self.odd_digits(at) > 0);
            let has_long_number = self.cells(self.at) > self.words(self.at);
            if is_among_numbers
                || Census::of_rows(self.text, rows, self.options).family() != Family::Bits
                || (has_long_number
                    && (self.words(body) > 1
                        || self.words(self.at) > 1
                        || self.cells(self.at) == 2 && self.cells(body) > 4))
            {
                return true;
            }
        }
        self.odd_digits(self.at) > 0 && !self.is_like_a_neighbour()
    }

    /// Whether it would be a row of the maze beside it, but for a slip of the finger.
    fn is_like_a_neighbour(&self) -> bool {
        let cells = self.cells(self.at);
        let neighbours =
            [self.at.checked_sub(1), Some(self.at + 1).filter(|&at| at < self.lines.len())];
        neighbours.into_iter().flatten().filter(|&at| self.lines[at].kind == Kind::Row).any(|at| {
            match cells {
                4.. => {
                    cells.abs_diff(self.cells(at)) <= 1
                        && self.words(self.at).abs_diff(self.words(at)) <= 1
                }
                _ => {
                    self.odd_digits(self.at) == 1
                        && (cells, self.words(self.at)) == (self.cells(at), self.words(at))
                }
            }
        })
    }

    fn next_row(&self) -> Option<usize> {
        (self.at + 1..self.lines.len())
            .find(|&at| self.lines[at].kind != Kind::Opening)
            .filter(|&at| self.lines[at].kind != Kind::Prose)
    }

    /// The first row below that is clearly wider, with nothing but short lines of numbers between.
    fn wider_row_below(&self) -> Option<usize> {
        let width = |at: usize| self.lines[at].span.trimmed(self.text).len();
        for at in (self.at + 1..self.lines.len()).take(MOST_LINES) {
            if self.lines[at].kind == Kind::Row
                && (self.cells(at) >= self.cells(self.at) + 2 || width(at) >= width(self.at) + 4)
            {
                return Some(at);
            }
            numbers(self.content(at))?;
        }
        None
    }

    fn content(&self, at: usize) -> &str {
        self.lines[at].span.of(self.text)
    }

    fn cells(&self, at: usize) -> usize {
        self.content(at).chars().filter(|&symbol| !is_separator(symbol)).count()
    }

    fn words(&self, at: usize) -> usize {
        self.content(at).split(is_separator).filter(|word| !word.is_empty()).count()
    }

    /// The digits that cannot be cells.
    fn odd_digits(&self, at: usize) -> usize {
        let is_odd = |&symbol: &char| {
            symbol.is_ascii_digit() && classify(symbol, self.options) == Class::Foreign
        };
        self.content(at).chars().filter(is_odd).count()
    }
}
