//! Finds streams of demolition problems. One may have millions of lines, so it is passed over in bulk and
//! never described line by line.

use super::outline::{self, ENTRY, Grouping, HEADER, USUAL_HEADER};
use super::tokens::{TokenLine, tokens};
use crate::detect::evidence::HEADING_LINES;
use crate::detect::words::{has_words, sample};
use crate::options::{Dialect, FileKind, Options};
use crate::text::{self, Span, fields};

/// A run of lines that hold numbers.
pub struct Stream {
    pub span: Span,
    /// How many blank lines lie between it and a drawing below it, if one follows.
    blanks_to_drawing: Option<usize>,
}

impl Stream {
    /// The lines from `first` on, up to a title or a drawing.
    pub fn from(text: &str, first: Span) -> Option<Self> {
        let (mut offset, mut last) = (first.start(), None::<Span>);
        let (mut lines_in_paragraph, mut before_paragraph, mut blanks) = (0, None, 0);
        while let Some(line) = text::lines_from(text, offset).next() {
            let content = line.of(text);
            offset = text::next_line_start(text, line.end());
            if content.trim_start().is_empty() {
                (lines_in_paragraph, before_paragraph, blanks) = (0, last, blanks + 1);
                continue;
            }
            let is_numbers = is_mostly_numbers(content);
            if (lines_in_paragraph == 0 || !is_numbers) && opens_a_drawing(text, line) {
                // A short paragraph directly above a drawing is that drawing's heading.
                if let (Some(before), 1..=HEADING_LINES) = (before_paragraph, lines_in_paragraph) {
                    (last, blanks) = (Some(before), 1);
                }
                return Some(Self { span: first.cover(last?), blanks_to_drawing: Some(blanks) });
            }
            let is_cell = |line: Span| tokens(text, line).take(ENTRY + 1).count() == ENTRY;
            let next = text::lines_from(text, offset)
                .next()
                .filter(|next| is_mostly_numbers(next.of(text)));
            let is_in_the_header = before_paragraph.is_none()
                && (1..HEADING_LINES).contains(&lines_in_paragraph)
                && !has_words(content, "");
            let is_mistyped = next.is_some_and(|next| {
                is_in_the_header || (is_cell(next) && last.is_some_and(is_cell))
            });
            if !is_numbers && !is_mistyped {
                break;
            }
            (last, blanks, lines_in_paragraph) = (Some(line), 0, lines_in_paragraph + 1);
            if lines_in_paragraph > HEADING_LINES {
                let skipped_to = text::line_start(text, end_of_plain_numbers(text, offset));
                offset = offset.max(text::line_start(text, skipped_to.saturating_sub(2)));
            }
        }
        Some(Self { span: first.cover(last?), blanks_to_drawing: None })
    }

    /// Whether the numbers are demolition problems, and not rows or the heading of a drawing. `is_alone`
    /// says that no drawing stands above them.
    pub fn holds_problems(&self, text: &str, is_alone: bool, options: &Options) -> bool {
        let is_alone = is_alone && text[self.span.end()..].trim_start().is_empty();
        let (text, start) = (&text[..self.span.end()], self.span.start());
        let lines = outline::first_lines(text, start);
        let Some(first) = lines.first() else { return false };
        if options.dialect.is_some() || options.names_symbols() {
            return options.dialect == Some(Dialect::Demolition);
        }
        let adds_up = || outline::adds_up(&outline::by_counts(text, start));
        let is_named_as_input = options.file_kind == FileKind::Input;
        if are_rows(text, &lines) {
            return is_named_as_input && is_flawless(text, start);
        }
        let has_cells = lines[1..].iter().any(|line| line.tokens == ENTRY);
        let has_usual_header = outline::has_shape(lines.iter().copied(), &USUAL_HEADER);
        let before_cells: usize =
            lines.iter().map(|line| line.tokens).take_while(|&count| count != ENTRY).sum();
        let in_three_lines: usize =
            lines.iter().take(USUAL_HEADER.len()).map(|line| line.tokens).sum();
        let has_header_with_a_typo = outline::has_cell_lines(&lines)
            && lines.len() > USUAL_HEADER.len()
            && [before_cells, in_three_lines].iter().any(|count| count.abs_diff(HEADER) <= 1);
        let is_broken_off = first.tokens == 2 && lines.len() <= 2 && before_cells < HEADER;
        let may_be_a_heading = !has_cells && self.blanks_to_drawing.is_some();
        let is_a_heading = !has_cells && !has_usual_header && self.blanks_to_drawing == Some(0);
        (has_usual_header && !may_be_a_heading)
            || has_header_with_a_typo
            || (is_alone && (is_broken_off || is_named_as_input))
            || (!is_a_heading && first.words == 0 && adds_up())
    }
}

/// Whether every count is right, and every target and cell lies in its grid.
fn is_flawless(text: &str, start: usize) -> bool {
    outline::by_counts(text, start).iter().all(|problem| {
        let target = || problem.header[2].span.cover(problem.header[3].span);
        problem.grouping == Grouping::Counted
            && !problem.leaves_its_grid(text, target())
            && !problem.leaves_its_grid(text, problem.list)
    })
}

/// Whether the lines are the rows of a maze, perhaps under a size: mostly 0 and 1, or walled by one number.
fn are_rows(text: &str, lines: &[TokenLine]) -> bool {
    let is_bits = |line: &TokenLine| {
        let is_a_cell =
            |word: &str| (line.tokens == 1 || word.len() == 1) && word.chars().all(is_bit);
        fields(line.span.of(text)).all(is_a_cell)
    };
    let is_size_above_bits = |at: usize| {
        let is_row = |row: &TokenLine| is_bits(row) && row.span.trimmed(text).len() > 1;
        lines[at].tokens <= 2 && lines.get(at + 1).is_some_and(is_row)
    };
    let wide_rows = lines.iter().filter(|line| width_as_bits(line.span.of(text)) > Some(ENTRY));
    (0..lines.len()).all(|at| is_bits(&lines[at]) || is_size_above_bits(at))
        || 2 * wide_rows.count() >= lines.len()
        || matches!(lines, [top, row, ..] if is_walled(top.span.of(text), row.span.of(text)))
}

/// Whether `top` is one number over and over but for a gate, and `row` is as long and between two of it.
fn is_walled(top: &str, row: &str) -> bool {
    fn cells(line: &str, is_packed: bool) -> Vec<&str> {
        if is_packed {
            line.trim().split_inclusive(|_| true).collect()
        } else {
            fields(line).collect()
        }
    }
    let is_packed = fields(top).nth(1).is_none();
    let (top, row) = (cells(top, is_packed), cells(row, is_packed));
    top.len() >= HEADER
        && top.len() == row.len()
        && top.iter().filter(|&&cell| cell != top[0]).count() <= 1
        && [row[0], row[row.len() - 1]] == [top[0]; 2]
}

/// Whether at least half of a line's words are numbers. The first word must be one, unless it looks
/// like a mistyped cell.
pub fn is_mostly_numbers(line: &str) -> bool {
    let is_number = |word: &&str| word.trim_start_matches(['-', '+']).parse::<u128>().is_ok();
    let words = sample(line).split_whitespace();
    let (all, numbers) = (words.clone().count(), words.filter(is_number).count());
    (opens_with_a_digit(line) && 2 * numbers >= all) || (all == ENTRY && numbers == ENTRY - 1)
}

pub fn opens_with_a_digit(line: &str) -> bool {
    line.trim_start().trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit())
}

/// Skips whole chunks that hold nothing but numbers and no blank line, in a loop that is vectorised.
fn end_of_plain_numbers(text: &str, mut offset: usize) -> usize {
    const CHUNK: usize = 128;
    while let Some(chunk) = text.as_bytes().get(offset - 1..offset + CHUNK) {
        let is_plain = |(&before, &byte): (&u8, &u8)| {
            let is_inside_line = matches!(byte, b' ' | b'\t' | b'-' | b'\r' | b'\n')
                & (before != b'\n')
                & (before != b'\r');
            byte.is_ascii_digit() | is_inside_line | ((before == b'\r') & (byte == b'\n'))
        };
        if !chunk.iter().zip(&chunk[1..]).fold(true, |all, pair| all & is_plain(pair)) {
            break;
        }
        offset += CHUNK;
    }
    offset
}

fn opens_a_drawing(text: &str, line: Span) -> bool {
    let lines = text::lines_from(text, line.start()).map(|line| line.of(text));
    if is_mostly_numbers(line.of(text)) {
        // Rows of 0 and 1 may have a heading of numbers.
        let paragraph = lines.take_while(|line| opens_with_a_digit(line)).take(HEADING_LINES + 2);
        let widths = Vec::from_iter(paragraph.map(width_as_bits));
        return widths.windows(2).any(|pair| pair[0].is_some() && pair[0] == pair[1]);
    }
    let mut both = lines.take(3).filter(|line| !line.trim().is_empty()).take(2);
    both.clone().count() == 2
        && both.all(|line| !has_words(line, "") && tokens_differ_from_cells(line))
}

/// A line of a drawing is not a few numbers with blanks between them.
fn tokens_differ_from_cells(line: &str) -> bool {
    !is_mostly_numbers(line) || sample(line).split_whitespace().count() > ENTRY
}

fn is_bit(symbol: char) -> bool {
    matches!(symbol, '0' | '1' | 'P' | 'p')
}

/// The cells in a sample of this line, if it looks more like a row of 0 and 1 than like a problem's numbers.
fn width_as_bits(line: &str) -> Option<usize> {
    let line = sample(line);
    let (count, cells) = (fields(line).count(), fields(line).map(str::len).sum::<usize>());
    let is_packed =
        count == 1 && cells > ENTRY && !line.contains(|digit| matches!(digit, '2'..='9'));
    let is_separated = count == cells && (cells > ENTRY || (cells > 1 && line.contains('0')));
    let is_nearly_all_bits = 5 * line.matches(is_bit).count() >= 4 * cells;
    ((is_packed || is_separated) && is_nearly_all_bits).then_some(cells)
}
