//! Reads a problem's list of cells into a grid, and reports what is wrong in it.

use super::frame::{ENTRY, Frame, Framing, HEADER};
use super::listing::{Entry, Item, Listing};
use super::tokens::{Token, tokens};
use crate::finding::{Code, Finding, Findings, Severity};
use crate::grid::{CellSet, CostGrid, Size, Terrain};
use crate::text::{Span, counted};

const ENTRIES_BETWEEN_CHECKPOINTS: usize = 1024;

/// The grid, where its cells stand in the text, and how many are listed.
pub fn read(
    text: &str,
    frame: &Frame,
    size: Size,
    findings: &mut Findings,
) -> (CostGrid, Listing, usize) {
    let mut reader = ListReader::new(text, frame, size);
    let listed = reader.read(frame, findings);
    (reader.grid, reader.listing, listed)
}

pub fn bad_token(text: &str, token: Token) -> Finding {
    Finding::error(Code::BadCell, token.span, token.complaint(text))
}

struct ListReader<'t> {
    text: &'t str,
    grid: CostGrid,
    seen: CellSet,
    listing: Listing,
}

impl<'t> ListReader<'t> {
    fn new(text: &'t str, frame: &Frame, size: Size) -> Self {
        let grid = CostGrid::white(size);
        let pair = |at: usize| frame.header[at].span.cover(frame.header[at + 1].span);
        let listing = Listing {
            size: pair(0),
            target: pair(2),
            list: frame.list,
            is_by_line: frame.framing == Framing::ByLine,
            checkpoints: Vec::new(),
        };
        Self { text, seen: CellSet::new(grid.shape, &[]), grid, listing }
    }

    /// Returns how many cells are listed.
    fn read(&mut self, frame: &Frame, findings: &mut Findings) -> usize {
        if frame.framing == Framing::Lost {
            return self.read_lost(frame, findings);
        }
        let mut listed = 0;
        for item in self.listing.items_from(self.text, frame.list.start()) {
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
                    if frame.count() > Some(listed + 1)
                        && self.text[line.end()..].trim_start().is_empty() => {}
                Item::Malformed(line) => {
                    listed += usize::from(self.report_malformed(line, findings))
                }
            }
        }
        if frame.count() != Some(listed) {
            findings.push(wrong_count(frame, listed));
        }
        listed
    }

    /// The numbers may be out of step, so only the likeliest cause is reported.
    fn read_lost(&mut self, frame: &Frame, findings: &mut Findings) -> usize {
        let numbers = tokens(self.text, frame.list).count();
        match tokens(self.text, frame.list).find(|token| token.value.is_none()) {
            Some(bad) => findings.push(bad_token(self.text, bad)),
            None if numbers.is_multiple_of(ENTRY) => {
                findings.push(wrong_count(frame, numbers / ENTRY))
            }
            None => {
                let (count, numbers) = (frame.header[HEADER - 1], counted(numbers, "number"));
                let message = format!(
                    "the count says {}, and the list has {numbers}; each cell needs three",
                    count.span.of(self.text)
                );
                findings.push(Finding::error(Code::BadSize, count.span, message));
            }
        }
        for item in self.listing.items_from(self.text, frame.list.start()) {
            if let Item::Entry(entry) = item {
                self.place(&entry);
            }
        }
        numbers / ENTRY
    }

    /// False where the entry is not a new wall inside the grid.
    #[inline]
    fn place(&mut self, entry: &Entry) -> bool {
        let terrain = entry.0[2].value.and_then(Terrain::from_value);
        match entry.cell(self.grid.shape).zip(terrain) {
            Some((cell, terrain)) if terrain != Terrain::White && self.seen.insert(cell) => {
                self.grid.set(cell, terrain);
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
        let Some(cell) = entry.cell(self.grid.shape) else {
            let message =
                || format!("cell ({row}, {column}) is outside the {} grid", self.grid.size());
            return report(Severity::Error, entry.span(), &message);
        };
        let Some(terrain) = Terrain::from_value(value) else {
            let message = || {
                format!(
                    "{value} is no value for a cell; use -1 for black, or a cost from 1 to {}",
                    Terrain::HIGHEST_COST
                )
            };
            return report(Severity::Error, entry.0[2].span, &message);
        };
        let before = self.grid.terrain(cell);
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
                    before.value()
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

fn wrong_count(frame: &Frame, listed: usize) -> Finding {
    let count = frame.header[HEADER - 1];
    let message = format!(
        "the count says {}, and the list has {}",
        count.value.unwrap_or_default(),
        counted(listed, "cell")
    );
    Finding::error(Code::BadSize, count.span, message).with_edit(
        format!("Change the count to {listed}"),
        count.span,
        listed.to_string(),
    )
}
