//! Short lines of numbers above or below a maze: its size, its ends, or a count of mazes.

use super::Hints;
use super::line::{Kind, Line};
use super::symbols::{fields, is_separator};
use crate::model::Size;
use crate::text::Span;

const LONGEST_LINE: usize = 24;
const MOST_NUMBERS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct StatedSize {
    pub span: Span,
    pub size: Size,
}

impl StatedSize {
    /// Reads `N`, `ROWS COLUMNS` or `ROWSxCOLUMNS`.
    pub(super) fn on_line(text: &str, line: Span) -> Option<Self> {
        let size = match short_numbers(line.of(text))?[..] {
            [side] => Size::new(side, side),
            [rows, columns] => Size::new(rows, columns),
            _ => return None,
        };
        Some(Self { span: line.trimmed(text), size })
    }
}

/// The numbers of a line that holds a few and nothing else.
pub fn short_numbers(line: &str) -> Option<Vec<usize>> {
    let line = line.trim();
    if line.len() > LONGEST_LINE || !line.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let mut numbers = Vec::new();
    for word in
        fields(line).flat_map(|field| field.split(['x', '×'])).filter(|word| !word.is_empty())
    {
        if numbers.len() == MOST_NUMBERS || (word != "0" && word.starts_with(['0', '+'])) {
            return None;
        }
        numbers.push(word.parse().ok()?);
    }
    Some(numbers)
}

/// Whether this is a short line of numbers that no row of cells would be: most of its digits are
/// neither 0 nor 1, it parts numbers of several digits, or it is one negative number.
pub fn cannot_be_cells(line: &str, hints: &Hints) -> bool {
    let Some(numbers) = short_numbers(line) else {
        return line.trim().parse::<i64>().is_ok_and(|number| number < 0);
    };
    let cells = cells_in(line);
    let unusual = line
        .chars()
        .filter(|&symbol| matches!(symbol, '2'..='9' | 'x') && !hints.symbols.contains(symbol))
        .count();
    if numbers.len() == 1 {
        cells <= 3 && unusual > 0
    } else {
        cells > numbers.len() || 2 * unusual >= cells
    }
}

/// The characters of a line that are not separators.
pub fn cells_in(line: &str) -> usize {
    line.chars().filter(|&symbol| !is_separator(symbol)).count()
}

/// Marks each line that gives the number of cells on the next.
pub fn mark_sizes(text: &str, lines: &mut [Line]) {
    for at in 1..lines.len() {
        let (line, next) = (lines[at - 1], lines[at].span.of(text));
        let is_a_row = line.is_like_above && line.width >= 5;
        if is_a_row || !matches!(line.kind, Kind::Numbers | Kind::Drawing) {
            continue;
        }
        let Some(StatedSize { size, span }) = StatedSize::on_line(text, line.span) else {
            continue;
        };
        let cells = cells_in(next);
        // `1000000 10` is a row of ten cells with a slip in it, and no size.
        let is_like_that_row = (cells_in(span.of(text)).abs_diff(cells) <= 1
            || (span.len() > 5 && span.len().abs_diff(next.trim().len()) <= 1))
            && span
                .of(text)
                .chars()
                .all(|symbol| matches!(symbol, '0' | '1') || is_separator(symbol));
        if size.rows >= 2
            && (size.columns == cells || size.cells() == cells as u64)
            && !is_like_that_row
        {
            lines[at - 1].kind = Kind::Size;
        }
    }
}

/// The two numbers of a line such as `3,4`, `(3, 4)` or `3 4`.
pub fn coordinates(line: &str) -> Option<(usize, usize)> {
    let mut numbers =
        fields(line.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']))
            .map(str::parse::<u32>);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Ok(first)), Some(Ok(second)), None) => Some((first as usize, second as usize)),
        _ => None,
    }
}
