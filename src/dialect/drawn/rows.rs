//! `ragged-row` and `stray-character`, with their fixes, for mazes with one symbol a cell.

use std::collections::BTreeMap;

use super::{Layout, Palette};
use crate::dialect::split::{Block, Spacing, Width};
use crate::dialect::symbols::is_separator;
use crate::finding::{Code, Finding, Findings, Severity};
use crate::text::{Span, counted, describe_char};

pub fn widths(block: &Block, spacing: Spacing) -> Vec<Width> {
    let rows = block.rows.iter().map(|row| row.of(block.text));
    if spacing == Spacing::Packed && block.is_symbols_only {
        return rows.map(|row| Width::counting(row, str::len)).collect();
    }
    rows.map(|row| spacing.width(row)).collect()
}

/// The width of most rows, and the first row's on a tie.
pub fn common_width(widths: &[Width]) -> usize {
    let fitting = |columns: usize| widths.iter().filter(|width| width.fits(columns)).count();
    let first = widths[0].filled;
    if fitting(first) == widths.len() {
        return first;
    }
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for width in widths {
        *counts.entry(width.filled).or_default() += 1;
    }
    let commonest =
        counts.into_iter().max_by_key(|&(_, count)| count).map_or(first, |(width, _)| width);
    if fitting(commonest) > fitting(first) { commonest } else { first }
}

pub struct RowCheck<'a> {
    pub text: &'a str,
    pub layout: &'a Layout,
    pub columns: usize,
    /// A warning means that the row is read as floor where it lacks cells or has unknown ones.
    pub severity: Severity,
    /// Rows end in an outer wall, which a fix keeps at their end.
    pub is_walled: bool,
    /// Says what a cell may be, after "is no cell: ".
    pub alphabet: &'a str,
}

impl RowCheck<'_> {
    /// Reports the row's stray characters, or its wrong width where they do not explain it.
    pub fn check(
        &self,
        row: usize,
        width: Width,
        is_stray: impl Fn(char) -> bool,
        findings: &mut Findings,
    ) {
        let slots = self.layout.raw_slots(self.text, row).take(width.filled.max(self.columns));
        let strays = slots.filter(|&(_, symbol)| is_stray(symbol));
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
            palette.floor.to_string().repeat(stands_for),
        );
        match self.severity {
            Severity::Error => finding.with_edit(
                "Replace with a wall",
                span,
                palette.wall.to_string().repeat(stands_for),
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
            (true, _) => "the rest is read as floor".to_owned(),
            (false, _) => format!("remove {difference}"),
        };
        let message = format!(
            "row {} has {}, and most rows have {}; {advice}",
            row + 1,
            counted(cells, "cell"),
            self.columns
        );
        let slot = |column: usize| self.layout.raw_slots(self.text, row).nth(column);
        let Some(((first, _), (last, last_symbol))) = slot(0).zip(slot(cells.saturating_sub(1)))
        else {
            return Finding::new(Code::RaggedRow, self.severity, self.layout.rows[row], message);
        };
        let finding = Finding::new(Code::RaggedRow, self.severity, first.cover(last), message);
        let keeps_wall = self.is_walled
            && cells > 1
            && self.columns > 1
            && last_symbol == self.layout.palette.wall;
        if is_short {
            let (at, padding) = self.padding(row, cells, last, keeps_wall);
            return finding.with_edit(
                format!("Pad the row by {difference}"),
                Span::empty(at),
                padding,
            );
        }
        let end_of =
            |cells: usize| slot(cells.saturating_sub(1)).map_or(last.end(), |(span, _)| span.end());
        let kept = usize::from(keeps_wall);
        let excess = Span::new(end_of(self.columns - kept), end_of(cells - kept));
        let Palette { wall, floor, path } = self.layout.palette;
        let is_plain = |symbol: char| [wall, floor, path].contains(&symbol) || is_separator(symbol);
        // Where the row is read as it stands, a marker in the excess is in use.
        if self.severity != Severity::Error && !excess.of(self.text).chars().all(is_plain) {
            return finding;
        }
        finding.with_edit(format!("Trim the row by {difference}"), excess, "")
    }

    fn padding(&self, row: usize, cells: usize, last: Span, keeps_wall: bool) -> (usize, String) {
        let palette = self.layout.palette;
        let separator = self.layout.separator(self.text);
        let missing = self.columns - cells;
        let after = |symbol: char, times: usize| format!("{separator}{symbol}").repeat(times);
        let is_outer_row = row == 0 || row + 1 == self.layout.rows.len();
        match self.severity {
            Severity::Error if !self.is_walled || is_outer_row => {
                (last.end(), after(palette.wall, missing))
            }
            Severity::Error if keeps_wall => {
                (last.start(), format!("{}{separator}", palette.floor).repeat(missing))
            }
            Severity::Error => {
                (last.end(), after(palette.floor, missing - 1) + &after(palette.wall, 1))
            }
            _ => (last.end(), after(palette.floor, missing)),
        }
    }
}
