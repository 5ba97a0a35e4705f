//! Describes each line of a text by what it holds, before anything is known of its neighbours' roles.

use super::Hints;
use super::symbols::{AS_EMOJI, class_of, fields, is_separator, is_usual_marker, is_word, sample};
use super::{Region, StatedSize, literal, number_list, numbers, open_field};
use crate::text::{self, Span};

/// A row of no more codes than this could be a small number or a short word.
pub const MOST_NARROW_CODES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Symbols with no word among them. A run of rows can begin from it.
    Drawing,
    /// A title, a heading or a note, or else a row with a slip in it.
    Words,
    /// A few numbers, or else a row with a slip in it.
    Numbers,
    /// A size that the next line bears out. It is never a row.
    Size,
    /// One inner list of a list literal. It is always a row.
    LiteralRow,
    /// A fence, a settings line, the opening of a literal, or a list of numbers. No maze reaches across it.
    Boundary,
}

/// A line that is not blank, or a part of a list literal.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub span: Span,
    pub kind: Kind,
    /// In characters, without the blanks at its end.
    pub width: u32,
    pub blanks_before: u16,
    /// It follows the line above directly, or as the lines of a double-spaced text do.
    pub is_attached: bool,
    /// Both are drawings, of about one width and with a main symbol in common.
    pub is_like_above: bool,
    /// It plainly goes on with the maze of the line above. Most rows of a large maze do, and need no
    /// closer look.
    pub continues_above: bool,
}

impl Line {
    pub fn new(text: &str, span: Span, kind: Kind, blanks_before: u16) -> Self {
        let content = span.of(text).trim_end();
        let width = if content.is_ascii() {
            content.len()
        } else {
            content.chars().filter(|&symbol| symbol != AS_EMOJI).count()
        };
        let is_attached = blanks_before == 0;
        Self {
            span,
            kind,
            width: width as u32,
            blanks_before,
            is_attached,
            is_like_above: false,
            continues_above: false,
        }
    }

    pub fn states_a_size(&self, text: &str) -> bool {
        self.kind != Kind::Boundary && StatedSize::on_line(text, self.span).is_some()
    }
}

/// The visible symbols of a line, as classes.
#[derive(Clone, Copy, Default)]
pub struct Ink {
    all: u128,
    commonest: u128,
}

impl Ink {
    pub fn of(line: &str, hints: &Hints) -> Self {
        if let Some(codes) = hints.cell_codes().find(|codes| codes.spell(sample(line))) {
            let shared = 1 << codes.shared_class();
            return Self {
                all: sample(line).chars().fold(shared, |all, code| all | 1 << class_of(code)),
                commonest: shared,
            };
        }
        let (mut counts, mut ink, mut most) = ([0_u8; 128], Self::default(), 0);
        for class in sample(line).chars().filter(|&symbol| !is_separator(symbol)).map(class_of) {
            let count = &mut counts[usize::from(class)];
            *count += 1;
            ink.all |= 1 << class;
            // A drawn path does not make its row like a table's rule.
            if *count > most && (class != b'+' || line.starts_with('+')) {
                (most, ink.commonest) = (*count, 1 << class);
            }
        }
        ink
    }

    /// Whether the line above is a row of strokes, and this one is a rule that cannot go on with it.
    fn leaves_strokes(self, above: Self, line: &str, hints: &Hints) -> bool {
        hints.strokes().any(|strokes| {
            let bottom = 1 << class_of(strokes.bottom);
            above.commonest == bottom
                && self.all & bottom == 0
                && sample(line).contains(strokes.foreign_rule)
        })
    }

    pub fn is_like(self, other: Self) -> bool {
        self.commonest & other.all != 0 || other.commonest & self.all != 0
    }
}

/// The lines of `text`, and the lists of numbers that `is_wanted` takes, which are not split into lines.
pub fn scan<'t>(
    text: &'t str,
    hints: &Hints,
    mut is_wanted: impl FnMut(&Region<'t>) -> bool,
) -> (Vec<Line>, Vec<Region<'t>>) {
    let (mut lines, mut lists): (Vec<Line>, _) = (Vec::new(), Vec::new());
    let mut list_finder = number_list::Finder::new(hints);
    let (mut offset, mut blanks_before) = (text::content_start(text), 0_u16);
    // The rows of a lattice take turns, so a line is compared with the two above it.
    let mut inks_above = [Ink::default(); 2];
    while let Some(span) = text::lines_from(text, offset).next() {
        offset = text::next_line_start(text, span.end());
        let content = span.of(text);
        if content.trim_start().is_empty() {
            blanks_before = blanks_before.saturating_add(1);
            continue;
        }
        let blanks = std::mem::take(&mut blanks_before);
        let above = lines.last().copied();
        if let Some(above) = above
            && blanks == 0
            && above.kind == Kind::Drawing
            && repeats(above.span.of(text), content)
        {
            // The rows of a lattice take turns, and any other row has the ink of the one above.
            inks_above = if content.starts_with(['+', '|']) {
                [inks_above[1], inks_above[0]]
            } else {
                [inks_above[0]; 2]
            };
            lines.push(Line {
                span,
                blanks_before: 0,
                is_attached: true,
                is_like_above: true,
                continues_above: true,
                ..above
            });
        } else if let Some(list) = list_finder.list_from(text, span, blanks, &lines, &mut is_wanted)
        {
            lines.push(Line::new(text, Span::empty(list.span.end()), Kind::Boundary, blanks));
            offset = text::next_line_start(text, list.span.end());
            lists.push(list);
        } else if !literal::push_rows(text, span, blanks, hints, &mut lines) {
            let (mut line, ink) =
                (Line::new(text, span, kind_of(content, hints), blanks), Ink::of(content, hints));
            if line.kind == Kind::Numbers
                && above.is_some_and(|above| {
                    above.kind == Kind::Drawing
                        && above.width == line.width
                        && is_walled_by_a_digit(content, above.span.of(text))
                })
            {
                line.kind = Kind::Drawing;
            }
            line.is_like_above = above.is_some_and(|above| {
                let shares_ink = ink.is_like(inks_above[0])
                    || (above.is_like_above && ink.is_like(inks_above[1]));
                [above.kind, line.kind] == [Kind::Drawing; 2]
                    && (above.width.abs_diff(line.width) <= 1
                        || have_as_many_fields(above.span.of(text), content))
                    && shares_ink
                    && !ink.leaves_strokes(inks_above[0], content, hints)
            });
            inks_above = [ink, inks_above[0]];
            lines.push(line);
        }
    }
    numbers::mark_sizes(text, &mut lines);
    link_narrow_codes(text, &mut lines, hints);
    open_field::link(text, &mut lines);
    attach_double_spaced(&mut lines);
    (lines, lists)
}

/// By itself, a row of two or three codes is a number or a word. Several of one width, with both
/// digits and letters among them, are rows.
fn link_narrow_codes(text: &str, lines: &mut [Line], hints: &Hints) {
    let is_narrow_row = |line: &Line| {
        line.width <= MOST_NARROW_CODES
            && hints.cell_codes().any(|codes| codes.spell(sample(line.span.of(text))))
    };
    let are_neighbours = |above: &Line, below: &Line| {
        below.blanks_before == 0
            && above.width == below.width
            && is_narrow_row(above)
            && is_narrow_row(below)
    };
    for rows in lines.chunk_by_mut(are_neighbours).filter(|rows| rows.len() > 1) {
        let has = |test: fn(char) -> bool| rows.iter().any(|row| row.span.of(text).contains(test));
        if has(char::is_alphabetic) && has(|code| matches!(code, '2'..='9')) {
            link_rows(rows);
        }
    }
}

/// Notes that these lines are the rows of one maze, whatever each looks like by itself.
pub fn link_rows(rows: &mut [Line]) {
    rows.iter_mut().for_each(|row| row.kind = Kind::Drawing);
    for row in &mut rows[1..] {
        (row.is_like_above, row.continues_above) = (true, true);
    }
}

/// Where cells are words, rows differ in length and agree in their number of fields.
pub fn have_as_many_fields(above: &str, line: &str) -> bool {
    let is_cell = |field: &&str| field.len() <= 12 && field.contains(char::is_alphanumeric);
    if !fields(sample(line)).all(|field| is_cell(&field)) {
        return false;
    }
    let count = fields(line).take_while(is_cell).count();
    count >= 4 && count == fields(line).count() && count == fields(above).count()
}

/// Whether a line such as `2 2   2` is walls and blank floor, like the row above it.
pub fn is_walled_by_a_digit(line: &str, above: &str) -> bool {
    let Some(wall) = above.chars().next().filter(char::is_ascii_digit) else { return false };
    line.len() >= 5 && line.chars().all(|symbol| symbol == wall || symbol == ' ')
}

fn repeats(above: &str, line: &str) -> bool {
    /// A line of digits or bars that is as long as this is no size, title or rule of a small table.
    const LONG_ROW: usize = 64;
    if above.len() != line.len() {
        return false;
    }
    let sides = |row: &str| [row.as_bytes()[0], row.as_bytes()[row.len() - 1]];
    let is_made_of =
        |row: &str, symbols: &[u8]| sample(row).bytes().all(|byte| symbols.contains(&byte));
    match sides(line) {
        [wall @ (b'*' | b'#' | b'%'), last] => {
            last == wall
                && sides(above) == [wall; 2]
                && sample(line).bytes().fold(0, u8::max) < b'0'
        }
        _ if line.len() < LONG_ROW => false,
        [b'0' | b'1', b'0' | b'1'] => {
            [above, line].iter().all(|row| is_made_of(row, b"01 ,"))
                && matches!(sides(above), [b'0' | b'1', b'0' | b'1'])
        }
        [b'+', b'+'] => {
            sides(above) == *b"||" && is_made_of(above, b"| ") && is_made_of(line, b"+- ")
        }
        [b'|', b'|'] => {
            sides(above) == *b"++" && is_made_of(above, b"+- ") && is_made_of(line, b"| ")
        }
        _ => false,
    }
}

pub fn kind_of(line: &str, hints: &Hints) -> Kind {
    let sample = sample(line);
    let is_letter = |symbol: char| symbol.is_alphabetic() && !hints.symbols.contains(symbol);
    let is_tilde_fence =
        sample.strip_prefix("~~~").is_some_and(|rest| rest.chars().all(char::is_alphabetic))
            && !hints.symbols.contains('~');
    if sample.starts_with("```")
        || is_tilde_fence
        || (sample.contains("maze:") && settings_in(line).is_some())
    {
        Kind::Boundary
    } else if (sample.len() > 3 && hints.cell_codes().any(|codes| codes.spell(sample)))
        || has_words_for_cells(sample)
    {
        Kind::Drawing
    } else if sample.split(|symbol| !is_letter(symbol)).any(is_word)
        || (label(sample).is_some() && !has_few_kinds_of_cell(sample))
        || is_underline(sample)
    {
        Kind::Words
    } else if numbers::cannot_be_cells(line, hints) {
        Kind::Numbers
    } else {
        Kind::Drawing
    }
}

/// Whether the line has several fields of a few kinds, as `wall,path,path,wall` has.
fn has_words_for_cells(sample: &str) -> bool {
    let mut cells = Vec::from_iter(fields(sample).take(8));
    let count = cells.len();
    cells.sort_unstable();
    cells.dedup();
    let unsigned = sample.strip_prefix('-').unwrap_or(sample);
    let opens_with_a_digit = unsigned.starts_with(|first: char| first.is_ascii_digit());
    count >= 4
        && cells.len() <= 3.min(count - 2)
        && unsigned.starts_with(char::is_alphanumeric)
        && cells.iter().any(|cell| {
            cell.len() > 1 && (!opens_with_a_digit || cell.contains(char::is_alphabetic))
        })
}

/// Whether the line is spaced cells of two or three symbols, as `# M # M M #` is, and so no heading.
fn has_few_kinds_of_cell(sample: &str) -> bool {
    let kinds = fields(sample).fold(0_u128, |kinds, cell| {
        cell.chars().fold(kinds, |kinds, symbol| kinds | 1 << class_of(symbol))
    });
    fields(sample).count() >= 5
        && kinds.count_ones() <= 3
        && fields(sample).all(|cell| cell.chars().count() == 1)
}

/// What follows `maze:` in a settings line, which may open with any comment mark.
pub fn settings_in(line: &str) -> Option<&str> {
    let settings =
        line.trim_start_matches(|mark: char| !mark.is_alphanumeric()).strip_prefix("maze:")?;
    if settings.split_whitespace().next()?.contains('=') { Some(settings) } else { None }
}

/// What follows the marks of a heading, a bullet or a comment: the `A` of `## A`, or the `1` of `** 1 **`.
pub fn label(line: &str) -> Option<&str> {
    let line = line.trim();
    let mark = line.chars().next().filter(char::is_ascii_punctuation)?;
    let label = line.trim_start_matches(mark).strip_prefix(' ')?.split(' ').next()?;
    // `% P. .%` is a row between two walls, though `# A #` may be a banner.
    let is_row = line.ends_with(mark) && {
        let mut inside = sample(line).chars().filter(|&symbol| symbol != mark && symbol != ' ');
        inside.clone().count() > 1
            && inside.all(|symbol| is_usual_marker(symbol) || ".+".contains(symbol))
    };
    if label.starts_with(char::is_alphanumeric) && !label.contains(mark) && !is_row {
        Some(label)
    } else {
        None
    }
}

pub fn is_underline(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 3 && line.bytes().all(|byte| byte == b'-')
}

/// A text is double-spaced where lines stand alone at equal distances, and at least three are alike.
fn attach_double_spaced(lines: &mut [Line]) {
    let is_tight = |line: Option<&Line>| {
        line.is_some_and(|line| line.blanks_before == 0 && line.is_like_above)
    };
    let mut start = 1;
    while start < lines.len() {
        let blanks = lines[start].blanks_before;
        let is_spaced = |&at: &usize| {
            lines[at].blanks_before == blanks
                && !is_tight(lines.get(at - 1))
                && !is_tight(lines.get(at + 1))
        };
        let end = start + (start..lines.len()).take_while(is_spaced).count();
        if blanks > 0 && lines[start..end].iter().filter(|line| line.is_like_above).count() >= 2 {
            lines[start..end].iter_mut().for_each(|line| line.is_attached = true);
        }
        start = end.max(start + 1);
    }
}
