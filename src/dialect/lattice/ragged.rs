//! `ragged-row` in a lattice. The fix brings the row's walls back in line with the posts.

use super::row::RowReader;
use crate::detect::Width;
use crate::dialect::cells::ruled::Part;
use crate::finding::{Code, Finding, Paint};
use crate::text::{Edit, Span, apply_edits, counted};

impl RowReader<'_> {
    pub(super) fn ragged(&self, row: usize, width: Width, expected: usize) -> Finding {
        let line = self.layout.rows[row];
        let found = if width.available < expected { width.available } else { width.filled };
        let message = format!(
            "this row has {}, and most rows have {expected}; line its walls up with the posts",
            counted(found, "character"),
        );
        let finding = Finding::error(Code::RaggedRow, line, message);
        let mut symbols: Vec<char> = line.of(self.text).chars().take(found).collect();
        let end = line.start() + symbols.iter().map(|symbol| symbol.len_utf8()).sum::<usize>();
        self.realign(row, &mut symbols, expected);
        let title = if found < expected { "Pad the row" } else { "Trim the row" };
        // Once the row is in line, what is still out of place in it can be seen, and is redrawn.
        let realigned = String::from_iter(symbols);
        let redrawn = self.strays_in(row, &realigned).map(|(column, span)| {
            let glyphs = match Part::at(row, column) {
                Part::Post => self.post.to_string(),
                Part::Room => self.without_strays(span.of(&realigned)),
                Part::Partition(wall) if span.of(&realigned).contains(wall) => {
                    self.layout.glyphs(row, column, Paint::Wall).collect()
                }
                Part::Partition(_) => self.layout.glyphs(row, column, Paint::Floor).collect(),
            };
            Edit::new(span, glyphs)
        });
        let fixed = apply_edits(&realigned, Span::new(0, realigned.len()), redrawn);
        let title = if fixed == realigned {
            title.to_owned()
        } else {
            format!("{title}, and replace its stray characters")
        };
        finding.with_edit(title, Span::new(line.start(), end), fixed)
    }

    /// Removes a character that such a row never has. Failing that, adds or removes some just
    /// before the first post or upright that is out of line, or else at the end.
    fn realign(&self, row: usize, symbols: &mut Vec<char>, expected: usize) {
        let post_distance = self.room_width + 1;
        let (anchor, misfits) =
            if row.is_multiple_of(2) { (self.post, ['|', '|']) } else { ('|', ['-', self.post]) };
        if let Some(misfit) = symbols
            .iter()
            .position(|symbol| misfits.contains(symbol))
            .filter(|_| symbols.len() == expected + 1)
        {
            symbols.remove(misfit);
            return;
        }
        let out_of_line = |symbols: &[char]| {
            (1..symbols.len()).find(|&at| symbols[at] == anchor && at % post_distance != 0)
        };
        // A row that lacks or has a whole cell too many is not out of line, and is fixed at its end.
        for _ in 0..symbols.len().abs_diff(expected).min(2 * post_distance) {
            let Some(at) = out_of_line(symbols) else { break };
            if symbols.len() > expected {
                // A marker stays, so the character that goes is the nearest that is none.
                let spare = (0..at)
                    .rev()
                    .take(post_distance)
                    .find(|&before| !symbols[before].is_alphabetic());
                symbols.remove(spare.unwrap_or(at - 1));
            } else {
                symbols.insert(
                    at,
                    if symbols[at - 1] == '-' { '-' } else { self.layout.palette.floor },
                );
            }
        }
        symbols.truncate(expected);
        let is_outer_row = row == 0 || row + 1 == self.layout.rows.len();
        let completion = (symbols.len()..expected).map(|at| match (row % 2, at % post_distance) {
            (0, 0) => self.post,
            (0, _) if is_outer_row => '-',
            (_, 0) if at + 1 == expected => '|',
            _ => self.layout.palette.floor,
        });
        symbols.extend(completion);
    }
}
