//! Tells demolition problems from other text that is full of numbers.

use super::frame::{self, ENTRY, Frame, Framing, HEADER, USUAL_HEADER};
use super::tokens::{Line, Token, lines_from, tokens};
use crate::dialect::{Dialect, Options};
use crate::text;

const SAMPLED_BYTES: usize = 2048;

pub struct Recognised {
    pub frames: Vec<Frame>,
    /// It would be a matrix too, and is demolition only if it reads without error.
    pub is_contested: bool,
    pub has_usual_header: bool,
}

pub fn recognise(text: &str, options: &Options) -> Option<Recognised> {
    let is_chosen = options.dialect == Some(Dialect::Demolition);
    if !is_chosen && (options.dialect.is_some() || options.names_symbols()) {
        return None;
    }
    let sample = &text[..text::boundary_from(text, SAMPLED_BYTES)];
    if !sample.bytes().fold(false, |found, byte| found | byte.is_ascii_digit()) {
        return None;
    }
    let (_, start) = frame::next_header(sample, text::content_start(sample))?;
    let lines: Vec<Line> = lines_from(sample, start).collect();
    let numeric: Vec<Line> = lines.iter().copied().filter(|line| !line.is_prose()).collect();
    let is_contested = !is_chosen && is_rows_of_bits(sample, &numeric);
    if !is_chosen && (has_drawing(sample, &lines) || (is_contested && !options.named_as_input)) {
        return None;
    }

    let opens_with = |shape: &[usize]| frame::has_shape(lines.iter().copied(), shape);
    let has_usual_header = opens_with(&USUAL_HEADER);
    let has_cell_lines =
        2 * numeric.iter().filter(|line| line.tokens == ENTRY).count() >= numeric.len();
    let has_short_lines = numeric.iter().all(|line| line.tokens <= HEADER);
    let counted = frame::by_counts(text);
    let adds_up = counted.iter().all(|frame| frame.framing == Framing::Counted);
    let is_cut_short = lines.first()?.tokens == 2
        && lines.len() <= 2
        && lines.iter().all(|line| line.words == 0 && line.tokens <= 2);
    let is_damaged = has_usual_header
        || is_cut_short
        || (has_cell_lines
            && (opens_with(&[HEADER]) || lines[0].tokens <= 2)
            && lines.len() > 3
            && is_near_header(&lines))
        || (options.named_as_input && 4 * numeric.len() >= 3 * lines.len());
    let frames = match () {
        _ if adds_up && !(has_usual_header && adds_up_by_chance(text, &counted)) => counted,
        _ if !is_chosen && !is_damaged => return None,
        _ if has_cell_lines || (has_usual_header && has_short_lines) => frame::by_lines(text),
        _ => counted,
    };
    Some(Recognised { frames, is_contested, has_usual_header })
}

/// Whether the counts cut through lines, while every line is part of a usual header or a cell of
/// its grid. One wrong count is then far likelier than such a layout.
fn adds_up_by_chance(text: &str, counted: &[Frame]) -> bool {
    let has_usual_lines =
        |frame: &Frame| frame::has_shape(lines_from(text, frame.span().start()), &USUAL_HEADER);
    let is_tidy = |frame: &Frame| {
        has_usual_lines(frame)
            && lines_from(&text[..frame.list.end()], frame.list.start())
                .all(|line| line.tokens == ENTRY)
    };
    let leaves_its_grid = |frame: &Frame| {
        let bounds =
            frame.size().map(|size| [size.rows as i64, size.columns as i64]).unwrap_or_default();
        let is_outside = |(at, token): (usize, Token)| {
            bounds.get(at % ENTRY).is_some_and(|&bound| {
                !token.value.is_some_and(|value| (1..=bound).contains(&value))
            })
        };
        tokens(text, frame.list).enumerate().any(is_outside)
    };
    if counted.iter().all(has_usual_lines) {
        return false;
    }
    let by_lines = frame::by_lines(text);
    by_lines.iter().all(|frame| is_tidy(frame) && !leaves_its_grid(frame))
        && by_lines.iter().any(|frame| !frame.list.is_empty())
}

/// Whether the numbers before the first cell are a header, give or take one.
fn is_near_header(lines: &[Line]) -> bool {
    let before_cells: usize =
        lines.iter().take_while(|line| line.tokens != ENTRY).map(|line| line.tokens).sum();
    before_cells.abs_diff(HEADER) <= 1
}

/// Rows of 0 and 1 under optional sizes, perhaps with a slip in them.
fn is_rows_of_bits(text: &str, lines: &[Line]) -> bool {
    let words = |line: &Line| tokens(text, line.span).map(|token| token.span.of(text));
    let is_bits = |line: &Line| {
        words(line).all(|word| {
            (line.tokens == 1 || word.len() == 1)
                && word.chars().all(|symbol| "01Pp".contains(symbol))
        })
    };
    let is_wide = |line: &Line| match line.tokens {
        1 => words(line).any(|word| word.len() > ENTRY),
        count => count > ENTRY && words(line).all(|word| word.len() == 1),
    };
    let is_size_of = |line: &Line, row: &Line| {
        line.tokens <= 2 && is_bits(row) && row.span.trimmed(text).len() > 1
    };
    let is_exact = (0..lines.len()).all(|at| {
        is_bits(&lines[at]) || lines.get(at + 1).is_some_and(|row| is_size_of(&lines[at], row))
    });
    is_exact
        || 2 * lines.iter().filter(|line| is_bits(line) && is_wide(line)).count() >= lines.len()
}

/// Whether the numbers are only the heading of a drawn maze.
fn has_drawing(text: &str, lines: &[Line]) -> bool {
    let is_drawing = |line: &&Line| {
        let content = line.span.of(text).trim();
        line.is_prose()
            && !content.starts_with('`')
            && 2 * content.matches(char::is_alphabetic).count() < content.len()
    };
    lines.iter().filter(is_drawing).count() > 2
}
