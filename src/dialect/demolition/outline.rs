//! Finds where each problem begins and ends, before any grid is made.
//!
//! The format is a stream in which line breaks mean nothing, so the counts decide. Only where they
//! do not add up do the lines guide, so that one wrong count spoils one problem.

use super::tokens::{Token, TokenLine, lines_from, tokens};
use crate::model::Size;
use crate::source::title;
use crate::text::{self, Span};

pub const HEADER: usize = 5;
pub const ENTRY: usize = 3;
/// Size, target and count, each on its line.
pub const USUAL_HEADER: [usize; 3] = [2, 2, 1];

#[derive(Debug)]
pub struct Outline {
    pub title: Option<Span>,
    /// Rows, columns, the target's row and column, and the count. At least one; five if whole.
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
    /// The count is wrong and the lines are no guide, so the list is all that is left.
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

    fn new(title: Option<Span>, header: Vec<Token>, grouping: Grouping) -> Option<Self> {
        let list = Span::empty(header.last()?.span.end());
        Some(Self { title, header, list, grouping })
    }
}

/// The problems as their counts give them. The last is [`Grouping::Lost`] if those do not add up.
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
pub fn by_lines(text: &str, mut offset: usize) -> Vec<Outline> {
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
pub fn next_header(text: &str, offset: usize) -> Option<(Option<Span>, usize)> {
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
