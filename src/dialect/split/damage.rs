//! A row with a slip in it must stay a row. Taken for a title, it would change the maze in silence.

use super::line::{Kind, Line};
use crate::dialect::symbols::is_separator;

/// Takes in the lines that are rows by their shape, whatever is typed in them.
pub fn absorb_damaged_rows(text: &str, lines: &mut [Line]) {
    for at in 1..lines.len() {
        let (above, line) = (lines[at - 1], lines[at]);
        if above.kind != Kind::Row {
            continue;
        }
        let is_enclosed = lines.get(at + 1).is_some_and(|below| {
            below.kind == Kind::Row && below.blanks_before == line.blanks_before
        });
        let is_row = match line.kind {
            Kind::Doubtful if is_as_wide(text, above, line) => true,
            Kind::Doubtful | Kind::Prose
                if line.blanks_before == 0 && has_same_fields(text, above, line) =>
            {
                true
            }
            Kind::Doubtful => {
                line.blanks_before == 0
                    && (shares_frame(text, above, line) || (is_enclosed && line.span.len() > 3))
            }
            Kind::Prose if line.blanks_before == 0 => {
                let is_framed = shares_frame(text, above, line);
                let inner_neighbours = || {
                    [above, lines[at + 1]]
                        .into_iter()
                        .filter(|&row| is_inner_row(text, row))
                        .count()
                };
                (is_framed && is_as_wide(text, above, line))
                    || (is_enclosed && inner_neighbours() + usize::from(is_framed) >= 2)
            }
            _ => false,
        };
        if is_row {
            lines[at].kind = Kind::Row;
        }
    }
    for at in (1..lines.len()).rev() {
        let (line, below) = (lines[at - 1], lines[at]);
        let is_row = below.kind == Kind::Row
            && match line.kind {
                Kind::Doubtful if is_as_wide(text, below, line) => true,
                Kind::Doubtful | Kind::Prose if below.blanks_before == 0 => {
                    has_same_fields(text, below, line)
                        || (is_inner_row(text, below)
                            && shares_frame(text, below, line)
                            && is_as_wide(text, below, line))
                }
                _ => false,
            };
        if is_row {
            lines[at - 1].kind = Kind::Row;
        }
    }
}

/// As wide as one keystroke can leave a row. In a narrow maze that would take in titles too.
fn is_as_wide(text: &str, row: Line, line: Line) -> bool {
    let (row, line) = (row.span.of(text), line.span.of(text));
    let slack = usize::from(row.trim().len() > 3);
    let are_close = |a: &str, b: &str| a.chars().count().abs_diff(b.chars().count()) <= slack;
    are_close(row, line) || are_close(row.trim_end(), line.trim_end())
}

fn shares_frame(text: &str, row: Line, line: Line) -> bool {
    let ends = |line: Line| {
        let mut symbols = line.span.of(text).trim().chars();
        symbols.next().filter(|first| !first.is_numeric()).zip(symbols.next_back())
    };
    ends(row).is_some() && ends(row) == ends(line)
}

/// Between two walls and no border, so the maze cannot end there.
fn is_inner_row(text: &str, line: Line) -> bool {
    let row = line.span.of(text).trim();
    let Some(wall) = row.chars().next().filter(|&wall| "*#%".contains(wall) && row.ends_with(wall))
    else {
        return false;
    };
    2 * row.matches(wall).count() < row.len()
        || row.split(wall).filter(|gap| !gap.is_empty()).count() > 1
}

/// As many fields as the row, and most of them 0 or 1.
fn has_same_fields(text: &str, row: Line, line: Line) -> bool {
    let fields =
        |line: Line| line.span.of(text).split(is_separator).filter(|field| !field.is_empty());
    let bits = fields(line).filter(|field| matches!(*field, "0" | "1")).count();
    let count = fields(line).count();
    bits >= 2 && 2 * bits > count && count == fields(row).count()
}
