//! Finds where each demolition problem begins and ends, before any grid is made.
//!
//! Line breaks mean nothing in this format, so each problem's count of cells says where it ends.
//! Only where the counts do not add up are the lines used instead. That way one wrong count spoils
//! only one problem.

use super::tokens::{Token, TokenLine, lines_from, tokens};
use crate::detect::words::title;
use crate::model::Size;
use crate::text::{self, Span};

pub const HEADER: usize = 5;
pub const ENTRY: usize = 3;
/// How many numbers the first three lines usually have: the size, the target and the count.
pub const USUAL_HEADER: [usize; 3] = [2, 2, 1];

#[derive(Debug)]
pub struct Outline {
    pub title: Option<Span>,
    /// The five numbers that open a problem: rows, columns, the target's row and column, and the
    /// count. A cut-off problem has fewer, but at least one.
    pub header: Vec<Token>,
    pub list: Span,
    pub grouping: Grouping,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    /// Three numbers are one cell, and the count is right.
    Counted,
    /// One line is one cell.
    ByLine,
    /// The count is wrong and the lines do not help, so all the remaining numbers are taken as this
    /// problem's list.
    Lost,
}

impl Outline {
    pub fn size(&self) -> Option<Size> {
        let length =
            |at: usize| self.header.get(at)?.value?.try_into().ok().filter(|&length| length > 0);
        Some(Size::new(length(0)?, length(1)?))
    }

    pub fn count(&self) -> Option<usize> {
        self.header.get(HEADER - 1)?.value?.try_into().ok()
    }

    pub fn span(&self) -> Span {
        self.header[0].span.cover(self.list)
    }

    /// Whether a row or a column among these entries is outside the problem's grid.
    pub fn leaves_its_grid(&self, text: &str, entries: Span) -> bool {
        let bounds =
            self.size().map(|size| [size.rows as i64, size.columns as i64]).unwrap_or_default();
        let is_outside = |(at, token): (usize, Token)| {
            bounds.get(at % ENTRY).is_some_and(|&bound| {
                !token.value.is_some_and(|value| (1..=bound).contains(&value))
            })
        };
        tokens(text, entries).enumerate().any(is_outside)
    }

    fn new(title: Option<Span>, header: Vec<Token>, grouping: Grouping) -> Option<Self> {
        let list = Span::empty(header.last()?.span.end());
        Some(Self { title, header, list, grouping })
    }
}

/// The problems from `start` to the end of the text.
pub fn all(text: &str, start: usize) -> Vec<Outline> {
    let (counted, lines) = (by_counts(text, start), first_lines(text, start));
    let has_usual_header = has_shape(lines.iter().copied(), &USUAL_HEADER);
    let has_short_lines = lines.iter().all(|line| line.is_prose() || line.tokens <= HEADER);
    let are_counts_right =
        adds_up(&counted) && !(has_usual_header && adds_up_by_chance(text, start, &counted));
    if !are_counts_right && (has_cell_lines(&lines) || (has_usual_header && has_short_lines)) {
        by_lines(text, start)
    } else {
        counted
    }
}

/// The lines of the first problems, which are enough to show how all are laid out.
pub fn first_lines(text: &str, start: usize) -> Vec<TokenLine> {
    const SAMPLED_BYTES: usize = 2048;
    let sample = &text[..text::boundary_from(text, start + SAMPLED_BYTES)];
    next_header(sample, start)
        .map_or(Vec::new(), |(_, header)| lines_from(sample, header).collect())
}

pub fn adds_up(outlines: &[Outline]) -> bool {
    outlines.iter().all(|outline| outline.grouping == Grouping::Counted)
}

pub fn has_cell_lines(lines: &[TokenLine]) -> bool {
    let numeric = lines.iter().filter(|line| !line.is_prose());
    2 * numeric.clone().filter(|line| line.tokens == ENTRY).count() >= numeric.count()
}

/// Whether the counts cut through lines, while every line is part of a usual header or a cell of its grid.
/// One wrong count is then far likelier than such a layout.
fn adds_up_by_chance(text: &str, start: usize, counted: &[Outline]) -> bool {
    let has_usual_lines =
        |outline: &Outline| has_shape(lines_from(text, outline.span().start()), &USUAL_HEADER);
    let is_tidy = |outline: &Outline| {
        has_usual_lines(outline)
            && lines_from(&text[..outline.list.end()], outline.list.start())
                .all(|line| line.tokens == ENTRY)
            && !outline.leaves_its_grid(text, outline.list)
    };
    if counted.iter().all(has_usual_lines) {
        return false;
    }
    let by_lines = by_lines(text, start);
    by_lines.iter().all(is_tidy) && by_lines.iter().any(|outline| !outline.list.is_empty())
}

/// Splits the numbers into problems by their counts. If the counts do not add up, the last problem
/// is [`Grouping::Lost`].
pub fn by_counts(text: &str, mut offset: usize) -> Vec<Outline> {
    let mut outlines: Vec<Outline> = Vec::new();
    while let Some((title, start)) = next_header(text, offset) {
        let mut stream = tokens(text, Span::new(start, text.len()));
        let header = stream.by_ref().take(HEADER).collect();
        let Some(mut outline) = Outline::new(title, header, Grouping::Counted) else { break };
        let is_header = outline.size().is_some() && outline.count().is_some();
        let wanted = outline.count().unwrap_or(0).saturating_mul(ENTRY);
        let is_whole = is_header
            && stream.pass(wanted) == wanted
            && (wanted == 0 || !ends_in_prose(text, stream.offset()));
        offset = stream.offset();
        outline.list = Span::new(outline.list.start(), offset);
        // Numbers that make no header are cells that the count before them left out.
        let is_left_over = !is_header && outline.header.len() != 2 && !outlines.is_empty();
        if !is_left_over {
            outlines.push(outline);
        }
        if let (false, Some(last)) = (is_whole, outlines.last_mut()) {
            last.grouping = Grouping::Lost;
            last.list = Span::new(last.list.start(), text.trim_end().len().max(last.list.start()));
            break;
        }
    }
    outlines
}

/// The problems as their lines give them.
fn by_lines(text: &str, mut offset: usize) -> Vec<Outline> {
    let mut outlines = Vec::new();
    while let Some((title, start)) = next_header(text, offset) {
        let (mut header, mut shape) = (Vec::new(), Vec::new());
        for line in lines_from(text, start) {
            let is_first_cell = line.tokens == ENTRY && !matches!(header.len(), 0 | 2);
            if header.len() >= HEADER || is_first_cell {
                break;
            }
            header.extend(tokens(text, line.span).take(HEADER + 1));
            shape.push(line.tokens);
        }
        let Some(mut outline) = Outline::new(title, header, Grouping::ByLine) else { break };
        let is_telling = shape.iter().sum::<usize>() == HEADER && shape.len() < HEADER;
        let start = text::line_end(text, outline.list.start());
        offset =
            list_end(text, start, outline.count(), if is_telling { &shape } else { &USUAL_HEADER });
        outline.list = Span::new(start, offset);
        outlines.push(outline);
    }
    outlines
}

fn list_end(text: &str, start: usize, count: Option<usize>, header_shape: &[usize]) -> usize {
    let mut lines = lines_from(text, start);
    let (mut end, mut listed) = (start, 0);
    loop {
        let ahead = lines.clone();
        let Some(line) = lines.next() else { return end };
        if line.is_prose() && !(line.tokens == ENTRY && line.words < ENTRY) {
            // It belongs to the list only if more cells follow it.
            continue;
        }
        let opens_problem =
            || has_shape(ahead.clone(), header_shape) || has_shape(ahead.clone(), &USUAL_HEADER);
        if line.tokens != ENTRY && (count == Some(listed) || opens_problem()) {
            return end;
        }
        (end, listed) = (line.span.end(), listed + 1);
    }
}

pub fn has_shape(lines: impl Iterator<Item = TokenLine>, shape: &[usize]) -> bool {
    lines.take(shape.len()).map(|line| line.tokens).eq(shape.iter().copied())
}

/// Skips titles and notes. Returns the last title, and the offset of the next header.
fn next_header(text: &str, offset: usize) -> Option<(Option<Span>, usize)> {
    let mut heading = None;
    let mut offset = offset;
    loop {
        let first = tokens(text, Span::new(offset, text.len())).next()?;
        // Looking for the end of the line at each problem would be quadratic on one long line.
        if tokens(text, Span::new(offset, text.len()))
            .take(HEADER)
            .all(|token| !token.is_word(text))
        {
            return Some((heading, first.span.start()));
        }
        let lines = || lines_from(text, first.span.start());
        let line = lines().next()?;
        if !line.is_prose() || (line.words < line.tokens && has_shape(lines(), &USUAL_HEADER)) {
            return Some((heading, first.span.start()));
        }
        heading = title(text, line.span).or(heading);
        offset = line.span.end();
    }
}

/// Whether a count that is too large has run on into a title or a note.
fn ends_in_prose(text: &str, end: usize) -> bool {
    let last_words =
        text[..end].rsplit(char::is_whitespace).filter(|word| !word.is_empty()).take(ENTRY);
    last_words.filter(|word| !word.ends_with(|last: char| last.is_ascii_digit())).count() > 1
}
