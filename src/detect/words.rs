//! Tells whether a line is words, such as a title, or part of a drawing.

use super::evidence::{SAMPLED_BYTES, SAMPLED_ROWS};
use super::symbols::{SymbolSet, is_usual_marker};
use crate::text::{self, Span, fields, is_separator};

/// The start of a row, without the blanks round it.
pub fn sample(row: &str) -> &str {
    let row = row.trim();
    &row[..text::boundary_from(row, SAMPLED_BYTES)]
}

/// Picks a few rows at even distances. It alternates between odd and even rows, so that it sees
/// both kinds of row in a lattice.
pub fn spread<T>(rows: &[T]) -> impl Iterator<Item = &T> + Clone {
    let taken = if rows.len() < 2 * SAMPLED_ROWS { rows.len() } else { SAMPLED_ROWS };
    (0..taken).map(move |index| {
        let row = index * (rows.len() - 1) / (taken - 1).max(1);
        let is_in_turn = row % 2 == index % 2 || index + 1 == taken;
        &rows[if is_in_turn { row } else { row + 1 }]
    })
}

/// Whether the line reads as a title, a note or a label. The symbols in `named` are never letters of a word.
pub fn has_words(line: &str, named: &str) -> bool {
    has_words_besides(line, |symbol| named.contains(symbol))
}

/// Like [`has_words`], with `is_a_cell` to say which letters are cells and so belong to no word.
pub fn has_words_besides(line: &str, is_a_cell: impl Fn(char) -> bool) -> bool {
    let line = sample(line);
    if is_version_or_date(line) || line.contains("->") || line.contains("<-") {
        return true;
    }
    if line.bytes().fold(0, u8::max) < b'A' || is_hex(line) {
        return false;
    }
    let is_letter = |symbol: char| symbol.is_alphabetic() && !is_a_cell(symbol);
    // Letters in the middle of a drawing, as in `#abc#`, are its cells.
    let begins_or_ends_in_a_word = |field: &str| {
        let mut runs = field.trim_matches(['(', ')', '[', ']']).split(|symbol| !is_letter(symbol));
        runs.next().is_some_and(is_word) || runs.next_back().is_some_and(is_word)
    };
    fields(line).any(begins_or_ends_in_a_word) && !has_words_for_cells(line)
}

/// Unlike a stretch of maze, a word seldom repeats a letter, and has no capital among small letters.
fn is_word(letters: &str) -> bool {
    let mut different = SymbolSet::default();
    different.add(letters);
    // An `x` is often the wall, and the two ends may stand side by side against it.
    let is_wall_with_markers =
        different.has('x') && letters.matches(is_usual_marker).count() + 1 == different.count();
    let has_one_case =
        letters.chars().skip(1).all(char::is_lowercase) || !letters.contains(char::is_lowercase);
    has_one_case
        && different.count() >= 3
        && 2 * different.count() > letters.chars().count()
        && !is_wall_with_markers
}

/// Such as `v1.0` or `2024-01-10`.
fn is_version_or_date(line: &str) -> bool {
    let is_number = |part: &str| part.parse::<u16>().is_ok();
    match line.strip_prefix(['v', 'V']) {
        Some(rest) => rest.contains('.') && rest.split('.').all(is_number),
        None => line.split('-').map(str::len).eq([4, 2, 2]) && line.split('-').all(is_number),
    }
}

pub fn is_hex(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Whether the line has several fields of a few kinds, as `wall,path,path,wall` has.
fn has_words_for_cells(line: &str) -> bool {
    let mut cells = Vec::from_iter(fields(line).take(8));
    let count = cells.len();
    cells.sort_unstable();
    cells.dedup();
    count >= 4
        && cells.len() <= 4.min(count - 1)
        && cells.iter().all(|cell| cell.contains(char::is_alphanumeric))
}

/// Whether the line opens as a heading, a bullet or a comment does, such as `## A`, and is not closed
/// again as a row between two walls would be.
pub fn is_heading(line: &str) -> bool {
    let Some(mark) = line.chars().next().filter(|&mark| mark.is_ascii_punctuation() && mark != '|')
    else {
        return false;
    };
    let Some(label) = line.trim_start_matches(mark).strip_prefix(' ') else { return false };
    let is_spaced_cells =
        fields(label).count() > 1 && fields(sample(label)).all(|cell| cell.chars().count() == 1);
    label.starts_with(char::is_alphanumeric) && !label.contains(mark) && !is_spaced_cells
}

/// One symbol repeated, side by side or evenly spaced, as in `*****` and `* * *`.
pub fn is_rule(line: &str) -> bool {
    let mut symbols = line.chars();
    let (Some(mark), Some(second)) = (symbols.next(), symbols.next()) else { return true };
    (second == mark || is_separator(second))
        && symbols.zip([mark, second].into_iter().cycle()).all(|(found, due)| found == due)
}

/// One open cell between two walls and nothing more, as in the tip of a shaped maze. The cell may hold a
/// marker or a path.
pub fn is_one_corridor(line: &str) -> bool {
    let mut symbols = line.chars();
    let [Some(left), Some(cell), Some(right), None] = [(); 4].map(|()| symbols.next()) else {
        return false;
    };
    let is_open = cell == ' ' || cell == '+' || is_usual_marker(cell);
    is_open && left == right && left != cell && !left.is_alphanumeric()
}

/// A rule, or the top of a table or a box, such as `+---+--+`.
pub fn is_frame(line: &str) -> bool {
    is_rule(line) || line.bytes().all(|byte| b"+-=".contains(&byte))
}

/// What follows `maze:` in a settings line, which may open with any comment mark.
pub fn settings_in(text: &str, line: Span) -> Option<Span> {
    let unmarked = line.of(text).trim_start_matches(|mark: char| !mark.is_alphanumeric());
    let settings = unmarked.strip_prefix("maze:")?;
    let is_a_setting = settings.split_whitespace().next()?.contains('=');
    is_a_setting.then(|| Span::new(line.end() - settings.len(), line.end()))
}

/// The words of a line, without the marks of a heading or a comment. Code is no title.
pub fn title(text: &str, line: Span) -> Option<Span> {
    let content = line.of(text).trim();
    let is_code = content.starts_with(['`', '~']) || content.ends_with(['[', '{', '(']);
    let words =
        content.trim_matches(|symbol: char| symbol.is_whitespace() || "#*=-/:".contains(symbol));
    if is_code || !words.contains(char::is_alphanumeric) || settings_in(text, line).is_some() {
        return None;
    }
    let start = line.start() + line.of(text).find(words)?;
    Some(Span::new(start, start + words.len()))
}
