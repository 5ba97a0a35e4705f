//! Rows that are the inner lists of a literal, as in `maze = [[1, 0], [1, 1]]` or `{1, 0},`.

use super::Hints;
use super::line::{Kind, Line, kind_of};
use super::symbols::is_separator;
use crate::text::Span;

const OPENING: [char; 2] = ['[', '{'];

/// Pushes the rows of a literal that stand on this line. Returns false, with nothing pushed, if none does.
pub fn push_rows(
    text: &str,
    line: Span,
    blanks_before: u16,
    hints: &Hints,
    lines: &mut Vec<Line>,
) -> bool {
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
        lines.push(Line::new(text, Span::empty(line.start()), Kind::Boundary, blanks_before));
    }
    let from = outer.unwrap_or(content.len() - assigned.len());
    let (mut opened, mut has_cells) = (None, false);
    for (at, bracket) in content[from..].match_indices(['[', '{', ']', '}']) {
        let at = line.start() + from + at;
        if bracket.starts_with(OPENING) {
            opened = Some(at + 1);
        } else if let Some(start) = opened.take() {
            let row = Span::new(start, at);
            has_cells |= kind_of(row.of(text), hints) != Kind::Words
                && row.of(text).trim().contains(is_separator);
            let blanks_before = if lines.len() == before { blanks_before } else { 0 };
            lines.push(Line::new(text, row, Kind::LiteralRow, blanks_before));
        }
    }
    if !has_cells {
        lines.truncate(before);
    }
    has_cells
}
