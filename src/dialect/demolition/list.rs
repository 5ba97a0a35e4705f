//! Reads a problem's list of cells into a grid, and reports what is wrong in it.

use std::sync::Arc;

use super::listing::{Entry, Item, Listing, items};
use super::{HIGHEST_PRICE, terrain_of, value_of};
use crate::detect::numbers::outline::{ENTRY, Grouping, HEADER, Outline};
use crate::detect::numbers::tokens::{Token, tokens};
use crate::finding::{Code, Finding, Findings, Severity};
use crate::limits;
use crate::model::{KeptLines, Maze, Place, SiteSet, Size, Terrain};
use crate::text::{Span, counted};

const ENTRIES_BETWEEN_CHECKPOINTS: usize = 1024;

/// All that the reading of a list depends on, besides its text.
pub struct ListFormat<'a> {
    pub(super) outline: &'a Outline,
    pub(super) size: Size,
    /// The row and the column of the start and of the target, from 1.
    pub(super) ends: [(i64, i64); 2],
}

impl ListFormat<'_> {
    /// The rows and columns to keep in the grid, if the problem is huge and has empty ones to leave
    /// out.
    pub(super) fn kept_lines(&self, text: &str) -> Option<KeptLines> {
        let Self { outline, size, ends } = *self;
        if size.cells() <= limits::SITES_TO_CONVERT {
            return None;
        }
        let listed =
            items(text, outline.list, outline.grouping == Grouping::ByLine).filter_map(|item| {
                match item {
                    Item::Entry(entry) => entry.place(),
                    Item::Malformed(_) => None,
                }
            });
        let ends = ends.into_iter().filter_map(|(row, column)| Place::from_numbers(row, column));
        let kept =
            KeptLines::around(size, listed.chain(ends).filter(|&place| size.contains(place)));
        if kept.kept_size() == size { None } else { Some(kept) }
    }
}

/// A problem's list as a maze, before anything is known of its ends.
pub struct CellList {
    pub(super) maze: Maze,
    pub(super) listing: Listing,
    /// How many cells it has.
    pub(super) listed: usize,
    pub(super) findings: Findings,
}

impl CellList {
    pub fn read(text: &str, format: &ListFormat) -> Self {
        let (mut reader, mut findings) = (ListReader::new(text, format), Findings::default());
        let listed = reader.read(format.outline, &mut findings);
        Self { maze: reader.maze, listing: reader.listing, listed, findings }
    }
}

pub fn bad_token(text: &str, token: Token) -> Finding {
    Finding::error(Code::BadCell, token.span, token.complaint(text))
}

struct ListReader<'t> {
    text: &'t str,
    maze: Maze,
    seen: SiteSet,
    listing: Listing,
}

impl<'t> ListReader<'t> {
    fn new(text: &'t str, format: &ListFormat) -> Self {
        let (outline, kept_lines) = (format.outline, format.kept_lines(text).map(Arc::new));
        let mut maze =
            Maze::for_demolition(kept_lines.as_ref().map_or(format.size, |kept| kept.kept_size()));
        maze.grid.kept_lines = kept_lines.clone();
        let pair = |at: usize| outline.header[at].span.cover(outline.header[at + 1].span);
        let listing = Listing {
            shape: maze.grid.shape,
            kept_lines,
            target_site: None,
            size: pair(0),
            target: pair(2),
            list: outline.list,
            is_by_line: outline.grouping == Grouping::ByLine,
            checkpoints: Vec::new(),
        };
        Self { text, seen: SiteSet::default(), maze, listing }
    }

    /// Returns how many cells are listed.
    fn read(&mut self, outline: &Outline, findings: &mut Findings) -> usize {
        if outline.grouping == Grouping::Lost {
            return self.read_lost(outline, findings);
        }
        let mut listed = 0;
        for item in self.listing.items_from(self.text, outline.list.start()) {
            match item {
                Item::Entry(entry) => {
                    if listed % ENTRIES_BETWEEN_CHECKPOINTS == ENTRIES_BETWEEN_CHECKPOINTS - 1 {
                        crate::cancel::check();
                        self.listing.checkpoints.push(entry.span().start());
                    }
                    if !self.place(&entry) {
                        self.report(&entry, findings);
                    }
                    listed += 1;
                }
                // The file was cut off inside a cell, which the count's finding says.
                Item::Malformed(line)
                    if outline.count() > Some(listed + 1)
                        && self.text[line.end()..].trim_start().is_empty() => {}
                Item::Malformed(line) => {
                    listed += usize::from(self.report_malformed(line, findings))
                }
            }
        }
        if outline.count() != Some(listed) {
            findings.push(wrong_count(outline, listed));
        }
        listed
    }

    /// The numbers may be out of step, so only the likeliest cause is reported.
    fn read_lost(&mut self, outline: &Outline, findings: &mut Findings) -> usize {
        let numbers = tokens(self.text, outline.list).count();
        match tokens(self.text, outline.list).find(|token| token.value.is_none()) {
            Some(bad) => findings.push(bad_token(self.text, bad)),
            None if numbers.is_multiple_of(ENTRY) => {
                findings.push(wrong_count(outline, numbers / ENTRY))
            }
            None => {
                let (count, numbers) = (outline.header[HEADER - 1], counted(numbers, "number"));
                let message = format!(
                    "the count says {}, and the list has {numbers}; each cell needs three",
                    count.span.of(self.text)
                );
                findings.push(Finding::error(Code::BadSize, count.span, message));
            }
        }
        for item in self.listing.items_from(self.text, outline.list.start()) {
            if let Item::Entry(entry) = item {
                self.place(&entry);
            }
        }
        numbers / ENTRY
    }

    /// False where the entry is not a new wall inside the grid.
    #[inline]
    fn place(&mut self, entry: &Entry) -> bool {
        let terrain = entry.0[2].value.and_then(terrain_of);
        match self.listing.site_of(entry).zip(terrain) {
            Some((cell, terrain)) if terrain != Terrain::Open && self.seen.insert(cell) => {
                self.maze.set_terrain(cell, terrain);
                true
            }
            _ => false,
        }
    }

    #[cold]
    fn report(&mut self, entry: &Entry, findings: &mut Findings) {
        let mut report = |severity: Severity, span: Span, message: &dyn Fn() -> String| {
            findings.push_with(Code::BadCell, severity, || {
                Finding::new(Code::BadCell, severity, span, message())
            });
        };
        if let Some(bad) = entry.0.iter().find(|token| token.value.is_none()) {
            return report(Severity::Error, bad.span, &|| bad.complaint(self.text));
        }
        let [row, column, value] = entry.0.map(|token| token.value.unwrap_or_default());
        let Some(cell) = self.listing.site_of(entry) else {
            let message = || {
                format!(
                    "cell ({row}, {column}) is outside the {} grid; correct the cell or the size",
                    self.maze.grid.size()
                )
            };
            return report(Severity::Error, entry.span(), &message);
        };
        let Some(terrain) = terrain_of(value) else {
            let message = || {
                format!(
                    "{value} is no value for a cell; use -1 for black, or a cost from 1 to {}",
                    HIGHEST_PRICE
                )
            };
            return report(Severity::Error, entry.0[2].span, &message);
        };
        let before = self.maze.terrain(cell);
        let (severity, message): (Severity, &dyn Fn() -> String) = match () {
            _ if self.seen.insert(cell) => (Severity::Warning, &|| {
                format!("0 leaves cell ({row}, {column}) white, so it need not be listed")
            }),
            _ if before == terrain => (Severity::Warning, &|| {
                format!("cell ({row}, {column}) is listed twice; remove one and lower the count")
            }),
            _ => (Severity::Error, &|| {
                format!(
                    "cell ({row}, {column}) is listed as {} and as {value}; keep one",
                    value_of(before)
                )
            }),
        };
        report(severity, entry.span(), message);
    }

    /// Returns whether the line was meant as a cell.
    fn report_malformed(&self, line: Span, findings: &mut Findings) -> bool {
        findings.push_with(Code::BadCell, Severity::Error, || {
            match tokens(self.text, line).find(|token| token.value.is_none()) {
                Some(bad) => bad_token(self.text, bad),
                None => {
                    let found = counted(tokens(self.text, line).count(), "number");
                    Finding::error(
                        Code::BadCell,
                        line,
                        format!("a cell is a row, a column and a value; this line has {found}"),
                    )
                }
            }
        });
        tokens(self.text, line).any(|token| token.value.is_some())
    }
}

fn wrong_count(outline: &Outline, listed: usize) -> Finding {
    let count = outline.header[HEADER - 1];
    let message = format!(
        "the count says {}, and the list has {}; correct the count or the list",
        count.value.unwrap_or_default(),
        counted(listed, "cell")
    );
    Finding::error(Code::BadSize, count.span, message).with_edit(
        format!("Change the count to {listed}"),
        count.span,
        listed.to_string(),
    )
}
