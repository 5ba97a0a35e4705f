//! Describes each line of a plain text by itself, before anything is known of its neighbours.

use crate::detect::evidence::SAMPLED_BYTES;
use crate::detect::numbers::short_numbers;
use crate::detect::numbers::stream::{Stream, is_mostly_numbers, opens_with_a_digit};
use crate::detect::words::{has_words, is_heading, settings_in};
use crate::options::Options;
use crate::text::{self, AS_EMOJI, Skim, Span, fields, is_separator};

/// A line that is wider than this, under a drawing of its width, is a row and no size of a demolition problem.
const WIDEST_SIZE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Symbols with no word among them. A maze is found from such lines.
    Drawing,
    /// A title, a note or a size, unless the rows beside it show that it is one of them.
    Words,
    /// One inner list of a list literal. It is always a row.
    ListRow,
    /// A whole stream of demolition problems.
    Problems,
    /// A fence, a settings line or the opening of a literal. No maze reaches across it.
    Boundary,
}

/// A line that is not blank, or a part of a list literal.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub span: Span,
    pub kind: Kind,
    /// The number of characters, without the blanks at the line's end.
    pub width: usize,
    pub blanks_before: usize,
}

impl Line {
    pub fn new(text: &str, span: Span, kind: Kind, blanks_before: usize) -> Self {
        Self { span, kind, width: width_of(span.of(text).trim_end()), blanks_before }
    }
}

pub fn width_of(content: &str) -> usize {
    if content.is_ascii() {
        content.len()
    } else {
        content.matches(|symbol| symbol != AS_EMOJI).count()
    }
}

/// The lines of `text` from `offset` on. The symbols in `named` are never taken for words.
pub fn scan(
    text: &str,
    skim: &Skim,
    mut offset: usize,
    named: &str,
    options: &Options,
) -> Vec<Line> {
    let (mut lines, mut blanks, mut has_drawing) = (Vec::<Line>::new(), 0, false);
    // Numbers that hold no problem are tried once more, from their second paragraph, and then left alone.
    let (mut tried_up_to, mut tries) = (0, 0);
    let line_from = |offset: usize| match skim.row_at(offset) {
        Some(row) if row.start() == offset && row.end() <= text.len() => Some(row),
        _ => text::lines_from(text, offset).next(),
    };
    while let Some(span) = line_from(offset) {
        offset = text::next_line_start(text, span.end());
        let content = span.of(text);
        if content.trim_start().is_empty() {
            blanks += 1;
            continue;
        }
        let blanks_before = std::mem::take(&mut blanks);
        let above = lines.last().filter(|_| blanks_before == 0);
        let filled = content.trim_end();
        let width = if skim.is_bulk(span) { filled.len() } else { width_of(filled) };
        let drawing = Line { span, kind: Kind::Drawing, width, blanks_before };
        let follows_a_row =
            above.is_some_and(|above| above.kind == Kind::Drawing && above.width == drawing.width);
        if follows_a_row && span.len() > SAMPLED_BYTES && !content.ends_with([']', '}', ',']) {
            lines.push(drawing);
            continue;
        }
        let opens_numbers = opens_with_a_digit(content)
            && !(follows_a_row && drawing.width > WIDEST_SIZE)
            && above.is_none_or(|above| !is_mostly_numbers(above.span.of(text)));
        tries = if span.start() < tried_up_to { tries } else { 0 };
        if opens_numbers
            && tries < 2
            && let Some(stream) = Stream::from(text, span)
        {
            if stream.holds_problems(text, !has_drawing, options) {
                lines.push(Line {
                    span: stream.span,
                    kind: Kind::Problems,
                    width: 0,
                    blanks_before,
                });
                offset = text::next_line_start(text, stream.span.end());
                continue;
            }
            (tried_up_to, tries) = (stream.span.end(), tries + 1);
        }
        if !push_list_rows(text, span, blanks_before, named, &mut lines) {
            let kind = kind_of(text, span, named);
            has_drawing |= kind == Kind::Drawing;
            lines.push(Line { kind, ..drawing });
        }
    }
    lines
}

fn kind_of(text: &str, line: Span, named: &str) -> Kind {
    let content = line.of(text).trim();
    let is_tilde_fence = !named.contains('~')
        && content.strip_prefix("~~~").is_some_and(|label| label.chars().all(char::is_alphabetic));
    // Two columns of other digits than 0 and 1 are never a maze.
    let is_size_or_place = || {
        !content.contains("  ")
            && short_numbers(content).is_some_and(|numbers| match numbers[..] {
                [_] => content.len() == 1 && content > "1",
                [first, second] => first.max(second) > 1,
                _ => false,
            })
    };
    if content.starts_with("```") || is_tilde_fence {
        Kind::Boundary
    } else if has_words(content, named) || (!named.is_empty() && content.contains("maze:")) {
        if settings_in(text, line).is_some() { Kind::Boundary } else { Kind::Words }
    } else if is_heading(content) || is_size_or_place() {
        Kind::Words
    } else {
        Kind::Drawing
    }
}

/// Pushes the inner lists of a literal such as `maze = [[1, 0], [1, 1]]` or `{1, 0},` that stand on this
/// line. Returns false, with nothing pushed, if none does.
fn push_list_rows(
    text: &str,
    line: Span,
    blanks: usize,
    named: &str,
    lines: &mut Vec<Line>,
) -> bool {
    const OPENING: [char; 2] = ['[', '{'];
    let content = line.of(text);
    if memchr::memchr2(b'[', b'{', content.as_bytes()).is_none() {
        return false;
    }
    let opens_outer_list = |&at: &usize| content[at + 1..].trim_start().starts_with(OPENING);
    let outer = content.match_indices(OPENING).map(|(at, _)| at).find(opens_outer_list);
    // A row may be assigned by itself, as in `grid[0] = [1, 0]`.
    let assigned = content.split_once("] =").map_or(content, |(_, value)| value).trim_start();
    if outer.is_none() && !assigned.starts_with(OPENING) {
        return false;
    }
    let before = lines.len();
    if outer.is_some() {
        lines.push(Line::new(text, Span::empty(line.start()), Kind::Boundary, blanks));
    }
    let from = outer.unwrap_or(content.len() - assigned.len());
    let (mut opened, mut has_cells) = (None, false);
    for (at, bracket) in content[from..].match_indices(['[', '{', ']', '}']) {
        let at = line.start() + from + at;
        if bracket.starts_with(OPENING) {
            opened = Some(at + 1);
        } else if let Some(start) = opened.take() {
            let row = &text[start..at];
            has_cells |= !has_words(row, named) && row.trim().contains(is_separator);
            let blanks = if lines.len() == before { blanks } else { 0 };
            lines.push(Line::new(text, Span::new(start, at), Kind::ListRow, blanks));
        }
    }
    if !has_cells {
        lines.truncate(before);
    }
    has_cells
}

/// Whether two lines are drawings of about one width. Where cells are words, the fields are what counts.
pub fn are_alike(text: &str, above: &Line, below: &Line) -> bool {
    let have_as_many_words = || {
        let words = |line: &Line| {
            fields(line.span.of(text)).map(|field| field.contains(char::is_alphanumeric))
        };
        words(above).all(|is_word| is_word)
            && words(above).count() >= 3
            && words(above).eq(words(below))
    };
    [above.kind, below.kind] == [Kind::Drawing; 2]
        && (above.width.abs_diff(below.width) <= 1 || have_as_many_words())
}
