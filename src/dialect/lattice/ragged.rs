//! `ragged-row` in a lattice. The fix brings the row's walls back in line with the posts.

use super::row::RowReader;
use crate::dialect::split::Width;
use crate::finding::{Code, Finding};
use crate::text::{Span, counted};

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
        finding.with_edit(title, Span::new(line.start(), end), String::from_iter(symbols))
    }

    /// Removes a character that such a row never has. Failing that, adds or removes some just
    /// before the first post or upright that is out of line, or else at the end.
    fn realign(&self, row: usize, symbols: &mut Vec<char>, expected: usize) {
        let pitch = self.notation.room_width + 1;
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
        let slip = (1..symbols.len()).find(|&at| symbols[at] == anchor && at % pitch != 0);
        let difference = symbols.len().abs_diff(expected);
        match slip {
            Some(at) if symbols.len() < expected && difference < pitch => {
                let filler = if symbols[at - 1] == '-' { '-' } else { self.layout.palette.floor };
                symbols.splice(at..at, std::iter::repeat_n(filler, difference));
            }
            Some(at) if symbols.len() > expected && difference < pitch && difference < at => {
                symbols.drain(at - difference..at);
            }
            _ => {
                symbols.truncate(expected);
                let is_outer_row = row == 0 || row + 1 == self.layout.rows.len();
                let completion = (symbols.len()..expected).map(|at| match (row % 2, at % pitch) {
                    (0, 0) => self.post,
                    (0, _) if is_outer_row => '-',
                    (_, 0) if at + 1 == expected => '|',
                    _ => self.layout.palette.floor,
                });
                symbols.extend(completion);
            }
        }
    }
}
