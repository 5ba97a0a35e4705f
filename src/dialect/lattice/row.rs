//! Reads one line of a lattice, and reports what is wrong in it.

use super::POSTS;
use crate::dialect::Options;
use crate::dialect::drawn::Layout;
use crate::dialect::split::{Spacing, Width};
use crate::dialect::symbols::is_space;
use crate::finding::{Code, Finding, Findings, Paint, Severity};
use crate::grid::{Puzzle, tile};
use crate::text::{Span, describe_char};

pub struct RowReader<'a> {
    pub text: &'a str,
    pub layout: &'a Layout,
    pub options: &'a Options,
    pub room_width: usize,
    pub post: char,
    /// An opening on the right is trailing spaces, which editors trim.
    pub may_end_open: bool,
}

/// What a cell of the lattice is, by its place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Post,
    /// A wall or a gap, with the symbol that draws the wall.
    Segment(char),
    Room,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Wall,
    Floor,
    Path,
    Start,
    Goal,
    /// With the character at fault, and its offset in the cell.
    Stray(usize, char),
}

impl RowReader<'_> {
    pub fn read(&self, row: usize, width: Width, puzzle: &mut Puzzle, findings: &mut Findings) {
        let shape = self.layout.shape;
        let mut strays = 0;
        if row % 2 == 1 {
            puzzle.grid.row_mut(row).fill(tile::OPEN);
        }
        for (column, slot) in self.layout.slots(self.text, row).enumerate() {
            let content = self.content(part(row, column), slot.span.of(self.text));
            let held = match content {
                Content::Wall => tile::WALL,
                Content::Floor => tile::OPEN,
                Content::Path => tile::DRAWN,
                Content::Stray(..) if part(row, column) != Part::Room => tile::WALL,
                Content::Start | Content::Goal | Content::Stray(..) => tile::KEPT,
            };
            puzzle.grid.set(slot.cell, held);
            match content {
                Content::Start => puzzle.starts.push(slot.cell),
                Content::Goal => puzzle.goals.push(slot.cell),
                Content::Stray(..) => strays += 1,
                _ => {}
            }
        }

        let expected = shape.columns / 2 * (self.room_width + 1) + 1;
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
        [Part::Post, Part::Room].into_iter().all(|part| {
            matches!(self.content(part, symbol.encode_utf8(&mut [0; 4])), Content::Stray(..))
        })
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
                at.is_multiple_of(self.room_width + 1) || (symbol != '|' && symbol != self.post)
            })
    }

    fn content(&self, part: Part, cell: &str) -> Content {
        let mut content = Content::Floor;
        for (offset, symbol) in cell.char_indices() {
            let found = match part {
                Part::Post
                    if POSTS.contains(&symbol)
                        || is_space(symbol)
                        || matches!(symbol, '-' | '|') =>
                {
                    return Content::Wall;
                }
                Part::Post => return Content::Stray(offset, symbol),
                Part::Segment(wall) if cell.contains(wall) && symbol == wall => Content::Wall,
                Part::Segment(wall) if cell.contains(wall) => {
                    return Content::Stray(offset, symbol);
                }
                _ if is_space(symbol) => continue,
                _ if self.is_marker(symbol, self.options.start_symbol(), "Ss") => Content::Start,
                _ if self.is_marker(symbol, self.options.goal_symbol(), "GgEe") => Content::Goal,
                _ if symbol == self.layout.palette.path => Content::Path,
                _ => return Content::Stray(offset, symbol),
            };
            if matches!(content, Content::Floor | Content::Path) {
                content = found;
            }
        }
        content
    }

    fn is_marker(&self, symbol: char, given: Option<char>, usual: &str) -> bool {
        given.map_or_else(|| usual.contains(symbol), |given| given == symbol)
    }

    fn report_strays(&self, row: usize, findings: &mut Findings) {
        for (column, slot) in self.layout.slots(self.text, row).enumerate() {
            let part = part(row, column);
            let Content::Stray(offset, symbol) = self.content(part, slot.span.of(self.text)) else {
                continue;
            };
            findings.push_with(Code::StrayCharacter, Severity::Error, || {
                let start = slot.span.start() + offset;
                let span = Span::new(start, start + symbol.len_utf8());
                let stray = |expected: &str| {
                    Finding::error(
                        Code::StrayCharacter,
                        span,
                        format!("{} stands where {expected}", describe_char(symbol)),
                    )
                };
                let painted =
                    |paint: Paint| String::from_iter(self.layout.glyphs(row, column, paint));
                match part {
                    Part::Post => {
                        stray("a post belongs").with_edit("Replace with a post", span, self.post)
                    }
                    Part::Room => stray("a cell holds only S, G, E, a dot or spaces").with_edit(
                        "Replace with floor",
                        span,
                        self.layout.palette.floor,
                    ),
                    Part::Segment(wall) => stray(&format!("a wall is all {wall} or all spaces"))
                        .with_edit("Close the wall", slot.span, painted(Paint::Wall))
                        .with_edit("Open the wall", slot.span, painted(Paint::Floor)),
                }
            });
        }
    }
}

fn part(row: usize, column: usize) -> Part {
    match (row % 2, column % 2) {
        (0, 0) => Part::Post,
        (0, _) => Part::Segment('-'),
        (_, 0) => Part::Segment('|'),
        _ => Part::Room,
    }
}
