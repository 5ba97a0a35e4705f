//! Reads one problem: its header, its list and its ends.

use super::frame::{Frame, HEADER};
use super::list::{self, bad_token};
use super::listing::{Listed, Listing};
use crate::dialect::{Body, Dialect, End, Likeness, Maze, Options, oversize};
use crate::finding::{Code, Finding, Findings};
use crate::grid::{Cell, CostGrid, Demolition, Place, Size, Terrain};
use crate::text::{Span, counted};

pub fn read(text: &str, frame: &Frame, has_usual_header: bool, options: &Options) -> Maze {
    let mut findings = Findings::new(&options.severities);
    let (body, listed) = match read_size(text, frame, &mut findings) {
        None => (Body::Unread, 0),
        Some(size) => {
            let (grid, listing, listed) = list::read(text, frame, size, &mut findings);
            let problem = settle_ends(text, frame, grid, &listing, options, &mut findings);
            if let Some(largest) = options.largest.filter(|&largest| !size.fits_in(largest)) {
                findings.push(oversize::past_largest("grid", size, largest, listing.size));
            }
            (Body::Listed(Listed { problem, listing }), listed)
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

fn settle_ends(
    text: &str,
    frame: &Frame,
    grid: CostGrid,
    listing: &Listing,
    options: &Options,
    findings: &mut Findings,
) -> Demolition {
    let (shape, size) = (grid.shape, grid.size());
    let given = |end: Option<End>| {
        end.and_then(End::place).map(|Place { row, column }| (row as i64 + 1, column as i64 + 1))
    };
    let stated = |at: usize| frame.header[at].value.unwrap_or_default();
    let mut settle =
        |(row, column): (i64, i64), code: Code, name: &str, span: &dyn Fn(Option<Cell>) -> Span| {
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
    let start =
        settle(given(options.start).unwrap_or((1, 1)), Code::NoEntrance, "start", &where_listed);
    let target = settle(
        given(options.goal).unwrap_or((stated(2), stated(3))),
        Code::NoExit,
        "target",
        &|_| listing.target,
    );
    Demolition { start, target, grid }
}
