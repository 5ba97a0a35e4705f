//! Lists of numbers in which line breaks mean nothing. They may have millions of lines, so they are
//! passed over in bulk, and not described line by line.

use super::Hints;
use super::line::{Ink, Kind, Line, is_walled_by_a_digit, kind_of};
use super::region::{Region, Surroundings};
use super::symbols::{fields, is_separator, sample};
use crate::text::{self, Span};

/// Up to this many lines of numbers directly above a drawing are its heading.
const LINES_IN_A_HEADING: usize = 3;

/// Offers each list once or twice, so that a text of many unwanted lists takes linear time.
pub struct Finder<'a> {
    hints: &'a Hints,
    /// The end of the last list that was not wanted.
    unwanted_end: usize,
    /// That list was offered from its second paragraph on too.
    is_given_up: bool,
    wanted_end: usize,
}

impl<'a> Finder<'a> {
    pub fn new(hints: &'a Hints) -> Self {
        Self { hints, unwanted_end: 0, is_given_up: false, wanted_end: 0 }
    }

    /// The list that begins at `line`, if one does and it is wanted. `above` are the lines before.
    pub fn list_from<'t>(
        &mut self,
        text: &'t str,
        line: Span,
        blanks_before: u16,
        above: &[Line],
        is_wanted: &mut impl FnMut(&Region<'t>) -> bool,
    ) -> Option<Region<'t>> {
        let is_inside_unwanted = line.start() < self.unwanted_end;
        let is_row_above = |last: &Line| {
            last.kind != Kind::Words
                && (last.span.len() == line.len() || last.width as usize == line.len())
                && Ink::of(last.span.of(text), self.hints)
                    .is_like(Ink::of(line.of(text), self.hints))
        };
        let opens_paragraph = blanks_before > 0
            || above
                .last()
                .is_none_or(|last| !is_mostly_numbers(last.span.of(text)) && !is_row_above(last));
        if !opens_paragraph
            || !is_mostly_numbers(line.of(text))
            || is_border_of_digits(text, line)
            || (is_inside_unwanted && self.is_given_up)
        {
            return None;
        }
        let (span, blanks_to_drawing) = extent(text, line, self.hints)?;
        let since_list = above
            .iter()
            .rev()
            .take(4)
            .take_while(|line| line.span.start() > self.wanted_end || self.wanted_end == 0);
        let follows_words_alone = since_list.clone().count() < 4
            && since_list.clone().all(|line| line.kind != Kind::Drawing);
        let is_last = text[span.end()..].trim_start().is_empty();
        let surroundings = match blanks_to_drawing {
            Some(0) => Surroundings::DrawingDirectlyBelow,
            None if follows_words_alone && (is_last || self.wanted_end > 0) => {
                Surroundings::NumbersAlone
            }
            Some(_) => Surroundings::DrawingBelow,
            None => Surroundings::Other,
        };
        let list = Region::of_numbers(text, span, above, surroundings);
        if is_wanted(&list) {
            self.wanted_end = span.end();
            return Some(list);
        }
        (self.unwanted_end, self.is_given_up) = (span.end(), is_inside_unwanted);
        None
    }
}

/// Whether the line is the top of a maze whose wall is a digit, as `2322222` is above `2   2 2`.
fn is_border_of_digits(text: &str, line: Span) -> bool {
    let Some(below) = text::lines_from(text, text::next_line_start(text, line.end())).next() else {
        return false;
    };
    let (border, row) = (line.of(text), below.of(text));
    if is_one_number_round_a_row(border, row) {
        true
    } else if row.len() != border.len() {
        false
    } else if sample(border).contains(is_separator) {
        let sides = |line: &str| (line.chars().next(), line.chars().next_back());
        sides(row) == sides(border)
            && fields(row).filter(|cell| cell.parse::<u8>().is_err()).count() >= 2
            && fields(row).all(|cell| cell.len() == 1)
    } else {
        row.contains(' ') && is_walled_by_a_digit(row, border)
    }
}

/// Whether `border` is one number over and over but for a gate, and `row` has as many cells between two
/// of it. No problem opens so, though its numbers may add up to one by chance.
fn is_one_number_round_a_row(border: &str, row: &str) -> bool {
    const FEWEST_CELLS: usize = 7;
    let wall = fields(border).next();
    let has_one_gate_at_most = fields(border).filter(|&cell| Some(cell) != wall).nth(1).is_none();
    has_one_gate_at_most
        && fields(border).count() >= FEWEST_CELLS
        && fields(border).count() == fields(row).count()
        && [fields(row).next(), fields(row).last()] == [wall; 2]
}

/// The list runs up to a title or a drawing. If a drawing ends it, this also gives the number of blank
/// lines between them.
fn extent(text: &str, first: Span, hints: &Hints) -> Option<(Span, Option<usize>)> {
    let (mut offset, mut last) = (first.start(), None::<Span>);
    // The lines of the paragraph so far, and the list's last line before it.
    let (mut paragraph_lines, mut before_paragraph, mut blanks) = (0, None, 0);
    while let Some(line) = text::lines_from(text, offset).next() {
        let content = line.of(text);
        offset = text::next_line_start(text, line.end());
        if content.trim_start().is_empty() {
            (paragraph_lines, before_paragraph, blanks) = (0, last, blanks + 1);
            continue;
        }
        let is_numbers = is_mostly_numbers(content);
        if (paragraph_lines == 0 || !is_numbers) && opens_a_drawing(text, line, hints) {
            if let (Some(before), 1..=LINES_IN_A_HEADING) = (before_paragraph, paragraph_lines) {
                return Some((first.cover(before), Some(1)));
            }
            return Some((first.cover(last?), Some(blanks)));
        }
        let is_cell = |line: Option<Span>| {
            line.is_some_and(|line| fields(line.of(text)).take(4).count() == 3)
        };
        let next = text::lines_from(text, offset).next();
        let stands_among_cells = is_cell(last)
            && (is_cell(next) && next.is_some_and(|next| opens_with_a_digit(next.of(text))));
        if !is_numbers && !stands_among_cells && !is_cell_with_a_slip(content) {
            break;
        }
        (last, blanks) = (Some(line), 0);
        paragraph_lines += 1;
        if paragraph_lines > LINES_IN_A_HEADING {
            let skipped_to = text::line_start(text, end_of_plain_numbers(text, offset));
            offset = offset.max(text::line_start(text, skipped_to.saturating_sub(2)));
        }
    }
    Some((first.cover(last?), None))
}

/// Whether it opens with a number, and at least half of its words are numbers.
fn is_mostly_numbers(line: &str) -> bool {
    let words = sample(line).split_whitespace();
    opens_with_a_digit(line)
        && 2 * words.clone().filter(|word| is_number(word)).count() >= words.count()
}

fn is_number(word: &str) -> bool {
    let digits = word.trim_start_matches(['-', '+']);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn opens_with_a_digit(line: &str) -> bool {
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

fn opens_a_drawing(text: &str, line: Span, hints: &Hints) -> bool {
    let lines = text::lines_from(text, line.start()).map(|line| line.of(text));
    if opens_with_a_digit(line.of(text)) {
        // Rows of 0 and 1 may have a heading of numbers, which is no list either.
        let paragraph =
            lines.take_while(|line| opens_with_a_digit(line)).take(LINES_IN_A_HEADING + 2);
        let widths = Vec::from_iter(paragraph.map(width_as_bits));
        return widths.windows(2).any(|pair| pair[0].is_some() && pair[0] == pair[1]);
    }
    let is_drawing = |line: &str| kind_of(line, hints) != Kind::Words;
    match lines.take(3).skip(1).find(|next| !next.trim().is_empty()) {
        Some(next) => {
            is_drawing(line.of(text))
                && Ink::of(line.of(text), hints).is_like(Ink::of(next, hints))
                && !is_cell_with_a_slip(line.of(text))
        }
        None => false,
    }
}

/// Whether two of its three words are numbers.
fn is_cell_with_a_slip(line: &str) -> bool {
    let words = sample(line).split_whitespace();
    words.clone().count() == 3 && words.filter(|word| is_number(word)).count() == 2
}

/// The cells in a sample of this line, if it looks more like a row of 0 and 1 than like a list's numbers.
fn width_as_bits(line: &str) -> Option<usize> {
    let line = sample(line);
    let (count, cells) = (fields(line).count(), fields(line).map(str::len).sum::<usize>());
    let bits = line.bytes().filter(|byte| matches!(byte, b'0' | b'1')).count();
    let is_packed = count == 1 && cells > 3 && !line.contains(|digit| matches!(digit, '2'..='9'));
    let is_separated = count == cells && (cells > 3 || (cells > 1 && line.contains('0')));
    if (is_packed || is_separated) && 5 * bits >= 4 * cells { Some(cells) } else { None }
}
