//! Finds the markers in one line of a lattice, and reports what is wrong in it.

use crate::detect::{Spacing, Width};
use crate::dialect::cells::ruled::{Part, Stray};
use crate::dialect::cells::{CellLayout, Legend, Role};
use crate::finding::{Code, Finding, Findings, Paint, Severity};
use crate::model::{Maze, Site};
use crate::text::{Span, describe_char};

pub struct RowReader<'a> {
    pub text: &'a str,
    pub layout: &'a CellLayout,
    pub legend: &'a Legend,
    pub room_width: usize,
    pub post: char,
    /// Whether the row may be short at its right end. An opening there is trailing spaces, which
    /// editors trim.
    pub may_end_open: bool,
}

impl RowReader<'_> {
    /// Looks into a row that has markers or strays. Returns how many strays.
    pub fn find_markers(
        &self,
        row: usize,
        maze: &mut Maze,
        unknown_cells: &mut Vec<Site>,
    ) -> usize {
        let mut strays = 0;
        for (column, slot) in self.layout.slots(self.text, row).enumerate() {
            let (part, content) = (Part::at(row, column), slot.span.of(self.text));
            let role = part.role(content, self.legend);
            strays += usize::from(role.is_err());
            match role.ok().or_else(|| self.marker_beside_a_typo(part, content)) {
                Some(Role::Start) => maze.starts.push(slot.site),
                Some(Role::Goal) => maze.goals.push(slot.site),
                None if maze.grid.is_cell(slot.site) => unknown_cells.push(slot.site),
                _ => {}
            }
        }
        strays
    }

    /// The end that a room marks in spite of one stray character. With more, its letters are a word.
    fn marker_beside_a_typo(&self, part: Part, content: &str) -> Option<Role> {
        let strays = content.chars().filter(|&symbol| self.is_stray(Part::Room, symbol)).count();
        if part != Part::Room || strays != 1 {
            return None;
        }
        let role = part.role(&self.without_strays(content), self.legend).ok();
        role.filter(|role| matches!(role, Role::Start | Role::Goal))
    }

    pub fn check(&self, row: usize, width: Width, strays: usize, findings: &mut Findings) {
        let expected = self.layout.shape.columns / 2 * (self.room_width + 1) + 1;
        let is_trimmed =
            self.may_end_open && row % 2 == 1 && strays == 0 && width.filled < expected;
        if width.filled > expected && self.is_only_pushed(row, width.filled - expected) {
            for (span, symbol) in self.foreign_characters(row) {
                findings.push_with(Code::StrayCharacter, Severity::Error, || {
                    let message = format!(
                        "{} has no place in a lattice, and pushes the row out of line; remove it",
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
            // Everything after the typo is out of line, so strays would only repeat this finding.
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
        part.role(symbol.encode_utf8(&mut [0; 4]), self.legend).is_err()
    }

    /// The text of a room with all its stray characters removed. A room gets one finding however
    /// many it holds.
    pub(super) fn without_strays(&self, room: &str) -> String {
        let floor = self.layout.palette.floor;
        let fixed = |symbol| if self.is_stray(Part::Room, symbol) { floor } else { symbol };
        room.chars().map(fixed).collect()
    }

    fn foreign_characters(&self, row: usize) -> impl Iterator<Item = (Span, char)> {
        Spacing::Packed
            .slots(self.text, self.layout.rows[row].trimmed(self.text))
            .filter(|&(_, symbol)| self.is_foreign(symbol))
    }

    /// Whether the row would be in line without its `excess` foreign characters.
    fn is_only_pushed(&self, row: usize, excess: usize) -> bool {
        let rest: String = self.layout.rows[row]
            .of(self.text)
            .chars()
            .filter(|&symbol| !self.is_foreign(symbol))
            .collect();
        self.foreign_characters(row).count() == excess && self.is_sound(row, &rest)
    }

    /// Whether `line`, in the place of this row, would have no stray character.
    fn is_sound(&self, row: usize, line: &str) -> bool {
        self.strays_in(row, line).next().is_none()
    }

    /// The column and the span in `line` of each site that would hold a stray character.
    pub(super) fn strays_in(&self, row: usize, line: &str) -> impl Iterator<Item = (usize, Span)> {
        let slots = self.layout.spacing.slots(line, Span::new(0, line.len())).map(|(span, _)| span);
        let in_maze = slots.take(self.layout.shape.columns).enumerate();
        in_maze.filter(move |&(column, span)| {
            Part::at(row, column).role(span.of(line), self.legend).is_err()
        })
    }

    fn report_strays(&self, row: usize, findings: &mut Findings) {
        for (column, slot) in self.layout.slots(self.text, row).enumerate() {
            let part = Part::at(row, column);
            let Err(Stray(offset, symbol)) = part.role(slot.span.of(self.text), self.legend) else {
                continue;
            };
            // An item in a room leaves the walls certain.
            let is_an_item =
                part == Part::Room && !slot.span.of(self.text).contains(['-', '|', '+', '\t']);
            let severity = if is_an_item { Severity::Warning } else { Severity::Error };
            findings.push_with(Code::StrayCharacter, severity, || {
                let start = slot.span.start() + offset;
                let span = Span::new(start, start + symbol.len_utf8());
                let stray = |place: &str| {
                    Finding::new(
                        Code::StrayCharacter,
                        severity,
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
                        .with_edit(
                            "Replace with floor",
                            slot.span,
                            self.without_strays(slot.span.of(self.text)),
                        ),
                    Part::Partition(wall) => {
                        stray(&format!("in a wall, which must be all '{wall}' or all spaces"))
                            .with_edit("Close the wall", slot.span, painted(Paint::Wall))
                            .with_edit("Open the wall", slot.span, painted(Paint::Floor))
                    }
                }
            });
        }
    }
}
