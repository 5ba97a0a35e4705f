//! Finds the markers in one line of a lattice, and reports what is wrong in it.

use super::content::{Content, Notation, Part};
use crate::dialect::drawn::Layout;
use crate::dialect::split::{Spacing, Width};
use crate::finding::{Code, Finding, Findings, Paint, Severity};
use crate::grid::Puzzle;
use crate::text::{Span, describe_char};

pub struct RowReader<'a> {
    pub text: &'a str,
    pub layout: &'a Layout,
    pub notation: Notation,
    pub post: char,
    /// An opening on the right is trailing spaces, which editors trim.
    pub may_end_open: bool,
}

impl RowReader<'_> {
    /// Looks into a row that has markers or strays. Returns how many strays.
    pub fn find_markers(&self, row: usize, puzzle: &mut Puzzle) -> usize {
        let mut strays = 0;
        for (column, slot) in self.layout.slots(self.text, row).enumerate() {
            match self.notation.content(Part::at(row, column), slot.span.of(self.text)) {
                Content::Start => puzzle.starts.push(slot.cell),
                Content::Goal => puzzle.goals.push(slot.cell),
                Content::Stray(..) => strays += 1,
                _ => {}
            }
        }
        strays
    }

    pub fn check(&self, row: usize, width: Width, strays: usize, findings: &mut Findings) {
        let expected = self.layout.shape.columns / 2 * (self.notation.room_width + 1) + 1;
        let is_trimmed =
            self.may_end_open && row % 2 == 1 && strays == 0 && width.filled < expected;
        if width.filled > expected && self.is_only_pushed(row, width.filled - expected) {
            for (span, symbol) in self.foreign_characters(row) {
                findings.push_with(Code::StrayCharacter, Severity::Error, || {
                    let message = format!(
                        "{} has no place in a lattice, and pushes the row out of line",
                        describe_char(symbol)
                    );
                    Finding::error(Code::StrayCharacter, span, message).with_edit(
                        "Remove the character",
                        span,
                        "",
                    )
                });
            }
        } else if !width.fits(expected) && !is_trimmed {
            // Everything after the slip is out of line, so strays would only repeat this finding.
            findings
                .push_with(Code::RaggedRow, Severity::Error, || self.ragged(row, width, expected));
        } else if strays > 0 {
            self.report_strays(row, findings);
        }
    }

    /// Whether it would be stray wherever it stood.
    fn is_foreign(&self, symbol: char) -> bool {
        self.is_stray(Part::Post, symbol) && self.is_stray(Part::Room, symbol)
    }

    fn is_stray(&self, part: Part, symbol: char) -> bool {
        matches!(self.notation.content(part, symbol.encode_utf8(&mut [0; 4])), Content::Stray(..))
    }

    /// A room has one finding however many strays it holds, so its fix takes them all.
    fn without_strays(&self, room: Span) -> String {
        let floor = self.layout.palette.floor;
        let mended = |symbol| if self.is_stray(Part::Room, symbol) { floor } else { symbol };
        room.of(self.text).chars().map(mended).collect()
    }

    fn foreign_characters(&self, row: usize) -> impl Iterator<Item = (Span, char)> {
        Spacing::Packed
            .slots(self.text, self.layout.rows[row].trimmed(self.text))
            .filter(|&(_, symbol)| self.is_foreign(symbol))
    }

    /// Whether the row would be in line without its `excess` foreign characters.
    fn is_only_pushed(&self, row: usize, excess: usize) -> bool {
        let mut rest = self.layout.rows[row]
            .of(self.text)
            .chars()
            .filter(|&symbol| !self.is_foreign(symbol))
            .enumerate();
        self.foreign_characters(row).count() == excess
            && rest.all(|(at, symbol)| {
                at.is_multiple_of(self.notation.room_width + 1)
                    || (symbol != '|' && symbol != self.post)
            })
    }

    fn report_strays(&self, row: usize, findings: &mut Findings) {
        for (column, slot) in self.layout.slots(self.text, row).enumerate() {
            let part = Part::at(row, column);
            let Content::Stray(offset, symbol) =
                self.notation.content(part, slot.span.of(self.text))
            else {
                continue;
            };
            findings.push_with(Code::StrayCharacter, Severity::Error, || {
                let start = slot.span.start() + offset;
                let span = Span::new(start, start + symbol.len_utf8());
                let stray = |place: &str| {
                    Finding::error(
                        Code::StrayCharacter,
                        span,
                        format!("{} stands {place}", describe_char(symbol)),
                    )
                };
                let painted =
                    |paint: Paint| String::from_iter(self.layout.glyphs(row, column, paint));
                match part {
                    Part::Post => stray("where a post belongs").with_edit(
                        "Replace with a post",
                        span,
                        self.post,
                    ),
                    Part::Room => stray("in a cell, which holds only S, G, E, a dot or spaces")
                        .with_edit("Replace with floor", slot.span, self.without_strays(slot.span)),
                    Part::Segment(wall) => {
                        stray(&format!("in a wall, which must be all '{wall}' or all spaces"))
                            .with_edit("Close the wall", slot.span, painted(Paint::Wall))
                            .with_edit("Open the wall", slot.span, painted(Paint::Floor))
                    }
                }
            });
        }
    }
}
