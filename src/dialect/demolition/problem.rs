//! Reads one problem into a grid, and reports what is wrong in its numbers.

use super::frame::{ENTRY, Frame, Framing, HEADER};
use super::listing::{Entry, Item, Listed, Listing};
use super::tokens::{Token, tokens};
use crate::dialect::{Body, Dialect, End, Likeness, Maze, Options, oversize};
use crate::finding::{Code, Finding, Findings, Severity};
use crate::grid::{Cell, CellSet, CostGrid, Demolition, Place, Size, Terrain};
use crate::text::{Span, counted};

const ENTRIES_BETWEEN_CHECKPOINTS: usize = 1024;

pub fn read(text: &str, frame: &Frame, has_usual_header: bool, options: &Options) -> Maze {
    let mut findings = Findings::new(&options.severities);
    let (body, listed) = match read_size(text, frame, &mut findings) {
        None => (Body::Unread, 0),
        Some(size) => {
            let mut reader = ListReader::new(text, frame, size);
            let listed = reader.read(frame, &mut findings);
            (Body::Listed(reader.finish(frame, options, &mut findings)), listed)
        }
    };
    let is_mostly_sound =
        has_usual_header && listed > 0 && 3 * findings.count(Code::BadCell) <= listed;
    let likeness =
        if !findings.refuses() || is_mostly_sound { Likeness::Plain } else { Likeness::Faint };
    Maze {
        dialect: Dialect::Demolition,
        span: frame.span(),
        title: frame.title,
        likeness,
        findings,
        body,
    }
}

/// `None` where the header is too broken to read on, and then there is one finding.
fn read_size(text: &str, frame: &Frame, findings: &mut Findings) -> Option<Size> {
    let header = &frame.header;
    let whole = header[0].span.cover(header[header.len() - 1].span);
    let size_span = header[0].span.cover(header[header.len().min(2) - 1].span);
    let finding = if let Some(too_large) =
        frame.size().and_then(|size| oversize::too_many_cells(size, size_span))
    {
        too_large
    } else if let Some(bad) = header.iter().find(|token| token.value.is_none()) {
        bad_token(text, *bad)
    } else if header.len() != HEADER {
        let found = counted(header.len(), "number");
        let message = format!(
            "a problem opens with rows, columns, the target's row and column, and a count; this has {found}"
        );
        Finding::error(Code::BadSize, whole, message)
    } else if let Some(bad) = header[..2].iter().find(|token| token.value < Some(1)) {
        Finding::error(Code::BadSize, bad.span, "a grid has at least 1 row and 1 column")
    } else {
        return frame.size();
    };
    // No grid can be made of this, so no setting may soften it.
    findings.insist(finding);
    None
}

fn bad_token(text: &str, token: Token) -> Finding {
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

    fn finish(self, frame: &Frame, options: &Options, findings: &mut Findings) -> Listed {
        let Self { text, grid, listing, .. } = self;
        let (shape, size) = (grid.shape, grid.size());
        let given = |end: Option<End>| {
            end.and_then(End::place)
                .map(|Place { row, column }| (row as i64 + 1, column as i64 + 1))
        };
        let stated = |at: usize| frame.header[at].value.unwrap_or_default();
        let mut settle = |(row, column): (i64, i64),
                          code: Code,
                          name: &str,
                          span: &dyn Fn(Option<Cell>) -> Span| {
            let cell = shape.numbered_cell(row, column);
            let fault = match cell.map(|cell| grid.terrain(cell)) {
                Some(Terrain::White) => return cell,
                Some(wall) => format!("is {}, and must be white", wall.colour()),
                None => format!("is outside the {size} grid"),
            };
            if !findings.refuses() {
                findings.push(Finding::error(
                    code,
                    span(cell),
                    format!("the {name}, cell ({row}, {column}), {fault}"),
                ));
            }
            cell
        };
        let where_listed = |cell: Option<Cell>| {
            cell.and_then(|cell| listing.entry_of(text, shape, cell))
                .map_or(listing.size, |entry| entry.span())
        };
        let start = settle(
            given(options.start).unwrap_or((1, 1)),
            Code::NoEntrance,
            "start",
            &where_listed,
        );
        let target = settle(
            given(options.goal).unwrap_or((stated(2), stated(3))),
            Code::NoExit,
            "target",
            &|_| listing.target,
        );
        if let Some(largest) = options.largest.filter(|&largest| !size.fits_in(largest)) {
            findings.push(oversize::past_largest("grid", size, largest, listing.size));
        }
        Listed { problem: Demolition { start, target, grid }, listing }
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
