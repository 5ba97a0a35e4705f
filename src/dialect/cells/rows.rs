//! `ragged-row` and `stray-character`, with their fixes, for mazes with one symbol a cell.

use std::borrow::Cow;

use super::alignment::cells_in_place;
use super::{CellLayout, Legend, Palette};
use crate::detect::{Profile, Spacing, Width};
use crate::finding::{Code, Finding, Findings, Severity};
use crate::text::is_separator;
use crate::text::{Span, counted, describe_char, quoted};

/// The widths of the rows under a spacing that the dialect may fix.
pub fn widths<'a>(profile: &'a Profile, spacing: Spacing) -> Cow<'a, [Width]> {
    if spacing == profile.spacing {
        return Cow::Borrowed(&profile.widths);
    }
    profile.rows.iter().map(|row| spacing.width(row.of(profile.text))).collect()
}

pub struct RowCheck<'a> {
    pub text: &'a str,
    pub layout: &'a CellLayout,
    pub legend: &'a Legend,
    pub columns: usize,
    /// The severity of these findings. With a warning, the maze is still solved.
    pub severity: Severity,
    /// The cells that a short row lacks are floor, as where an editor trimmed its spaces. Otherwise they are wall.
    pub lacks_only_floor: bool,
    /// Rows end in an outer wall, which a fix keeps at their end.
    pub is_walled: bool,
    /// Says what a cell may be, after "is no cell: ".
    pub alphabet: &'a str,
}

impl RowCheck<'_> {
    /// Reports the row's stray characters, or its wrong width where they do not explain it.
    pub fn check(&self, row: usize, width: Width, findings: &mut Findings) {
        let slots = self.layout.symbols_of_row(self.text, row).take(width.filled.max(self.columns));
        let strays = slots.filter(|&(_, symbol)| self.legend.is_unknown(symbol));
        let count = strays.clone().count();
        let has_tab = strays.clone().any(|(_, symbol)| symbol == '\t');
        let explains_width =
            width.filled == self.columns + count || (has_tab && width.available < self.columns);
        if !width.fits(self.columns) && !explains_width {
            findings.push_with(Code::RaggedRow, self.severity, || self.ragged(row, width));
        }
        // A lone tab stands for all the cells that its row lacks.
        let stands_for = match count {
            _ if width.filled == self.columns + count => 0,
            1 if has_tab => 1 + self.columns.saturating_sub(width.available),
            _ => 1,
        };
        for (span, symbol) in strays {
            findings.push_with(Code::StrayCharacter, self.severity, || {
                self.stray(span, symbol, stands_for)
            });
        }
    }

    fn stray(&self, span: Span, symbol: char, stands_for: usize) -> Finding {
        let message = match symbol {
            '\t' => "a tab has no certain width; use spaces".to_owned(),
            _ if self.layout.spacing == Spacing::Words => {
                format!("{} is no cell: {}", quoted(span.of(self.text)), self.alphabet)
            }
            _ => format!("{} is no cell: {}", describe_char(symbol), self.alphabet),
        };
        let finding = Finding::new(Code::StrayCharacter, self.severity, span, message);
        if stands_for == 0 {
            return finding.with_edit("Remove the character", span, "");
        }
        let palette = self.layout.palette;
        let finding = finding.with_edit(
            "Replace with floor",
            span,
            self.layout.spelled(&palette.floor.to_string().repeat(stands_for)),
        );
        match self.severity {
            Severity::Error => finding.with_edit(
                "Replace with a wall",
                span,
                self.layout.spelled(&palette.wall.to_string().repeat(stands_for)),
            ),
            _ => finding,
        }
    }

    pub fn ragged(&self, row: usize, width: Width) -> Finding {
        let is_short = width.available < self.columns;
        let cells = if is_short { width.available } else { width.filled };
        let difference = counted(cells.abs_diff(self.columns), "cell");
        let advice = match (is_short, self.severity) {
            (true, Severity::Error) => format!("add {difference}"),
            (true, _) if self.lacks_only_floor => "the rest is read as floor".to_owned(),
            (true, _) => "the rest is read as wall".to_owned(),
            (false, _) => format!("remove {difference}"),
        };
        let message = format!(
            "row {} has {}, and most rows have {}; {advice}",
            row + 1,
            counted(cells, "cell"),
            self.columns
        );
        let slot = |column: usize| self.layout.symbols_of_row(self.text, row).nth(column);
        let Some(((first, _), (last, last_symbol))) = slot(0).zip(slot(cells.saturating_sub(1)))
        else {
            return Finding::new(Code::RaggedRow, self.severity, self.layout.rows[row], message);
        };
        let finding = Finding::new(Code::RaggedRow, self.severity, first.cover(last), message);
        let keeps_wall = self.is_walled
            && cells > 1
            && self.columns > 1
            && last_symbol == self.layout.palette.wall;
        let shift = self.columns as isize - cells as isize;
        let in_place = if keeps_wall {
            cells_in_place(self.text, self.layout, self.legend, row, shift)
        } else {
            0
        };
        let end_of =
            |cells: usize| slot(cells.saturating_sub(1)).map_or(last.end(), |(span, _)| span.end());
        if is_short {
            let (at, padding) = (
                end_of(if in_place > 0 { in_place } else { cells }),
                self.padding(row, cells, in_place > 0),
            );
            return finding.with_edit(
                format!("Pad the row by {difference}"),
                Span::empty(at),
                self.layout.spelled(&padding),
            );
        }
        let kept = if in_place > 0 { in_place } else { self.columns };
        let excess = Span::new(end_of(kept), end_of(kept + cells - self.columns));
        let Palette { wall, floor, path } = self.layout.palette;
        let is_plain = |symbol: char| [wall, floor, path].contains(&symbol) || is_separator(symbol);
        // Where the row is read as it stands, a marker in the excess is in use.
        if self.severity != Severity::Error && !excess.of(self.text).chars().all(is_plain) {
            return finding;
        }
        finding.with_edit(format!("Trim the row by {difference}"), excess, "")
    }

    /// The cells that a short row lacks, to stand inside it or else at its end.
    fn padding(&self, row: usize, cells: usize, is_inside: bool) -> String {
        let palette = self.layout.palette;
        let separator = self.layout.separator(self.text);
        let missing = self.columns - cells;
        let after = |symbol: char, times: usize| format!("{separator}{symbol}").repeat(times);
        let is_outer_row = row == 0 || row + 1 == self.layout.rows.len();
        match self.severity {
            _ if is_inside => {
                after(if is_outer_row { palette.wall } else { palette.floor }, missing)
            }
            Severity::Error if !self.is_walled || is_outer_row => after(palette.wall, missing),
            Severity::Error => after(palette.floor, missing - 1) + &after(palette.wall, 1),
            _ => after(if self.lacks_only_floor { palette.floor } else { palette.wall }, missing),
        }
    }
}
