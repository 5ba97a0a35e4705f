//! Reads one problem: its header, its list and its ends.

use super::colour_of;
use super::list::{ListFormat, bad_token};
use super::listing::Listing;
use crate::detect::Likeness;
use crate::detect::numbers::outline::{HEADER, Outline};
use crate::dialect::{Body, Layout, Parsed, Reader, oversize};
use crate::finding::{Code, Finding, Findings};
use crate::model::{Maze, Overlay, Size};
use crate::options::{Dialect, End, Options};
use crate::text::counted;

pub fn read(
    text: &str,
    outline: &Outline,
    has_usual_header: bool,
    options: &Options,
    reader: &mut dyn Reader,
) -> Parsed {
    let (mut findings, mut body, mut listed) = (Findings::default(), None, 0);
    match read_size(text, outline) {
        Err(finding) => findings.push(finding),
        Ok(size) => {
            let format = ListFormat { outline, size, ends: ends_of(outline, options) };
            let list = reader.cell_list(&format);
            let (mut maze, mut listing, count) = (list.maze, list.listing, list.listed);
            findings = list.findings;
            settle_ends(text, format.ends, &mut maze, &mut listing, &mut findings);
            if let Some(largest) = options.largest
                && !size.fits_in(largest)
            {
                findings.push(oversize::past_largest("grid", size, largest, listing.size));
            }
            (body, listed) = (Some(Body::new(maze, listing, Overlay::default())), count);
        }
    }
    let is_mostly_sound =
        has_usual_header && listed > 0 && 3 * findings.count(Code::BadCell) <= listed;
    let likeness = if !findings.doubt_the_reading() || is_mostly_sound {
        Likeness::Maze
    } else {
        Likeness::Faint
    };
    Parsed {
        likeness,
        findings,
        body,
        ..Parsed::new(Dialect::Demolition, outline.span(), outline.title)
    }
}

/// Fails where the header is too broken to read on.
fn read_size(text: &str, outline: &Outline) -> Result<Size, Finding> {
    let header = &outline.header;
    let size_span = header[0].span.cover(header[header.len().min(2) - 1].span);
    if let Some(too_large) =
        outline.size().and_then(|size| oversize::too_many_cells(size, size_span))
    {
        return Err(too_large);
    }
    if let Some(bad) = header.iter().find(|token| token.value.is_none()) {
        return Err(bad_token(text, *bad));
    }
    if header.len() != HEADER {
        let found = counted(header.len(), "number");
        let message = format!(
            "a problem opens with rows, columns, the target's row and column, and a count; this has {found}"
        );
        return Err(Finding::error(
            Code::BadSize,
            size_span.cover(header[header.len() - 1].span),
            message,
        ));
    }
    outline.size().ok_or_else(|| {
        let bad = if header[0].value < Some(1) { header[0] } else { header[1] };
        Finding::error(Code::BadSize, bad.span, "a grid has at least 1 row and 1 column")
    })
}

/// The number of cells in this problem's grid. Ends that a user gives can add a few rows and
/// columns to that.
pub fn sites_needed(text: &str, outline: &Outline) -> u64 {
    let Ok(size) = read_size(text, outline) else { return 0 };
    let format = ListFormat { outline, size, ends: ends_of(outline, &Options::default()) };
    format.kept_lines(text).map_or(size, |kept| kept.kept_size()).cells()
}

fn ends_of(outline: &Outline, options: &Options) -> [(i64, i64); 2] {
    let given_or = |end: Option<End>, usual: (i64, i64)| match end {
        Some(End::At(place)) => (place.row as i64 + 1, place.column as i64 + 1),
        _ => usual,
    };
    let stated = |at: usize| outline.header[at].value.unwrap_or_default();
    [given_or(options.start, (1, 1)), given_or(options.goal, (stated(2), stated(3)))]
}

fn settle_ends(
    text: &str,
    [start, target]: [(i64, i64); 2],
    maze: &mut Maze,
    listing: &mut Listing,
    findings: &mut Findings,
) {
    listing.target_site = maze.grid.numbered_cell(target.0, target.1);
    for ((row, column), code, name) in
        [(start, Code::NoEntrance, "start"), (target, Code::NoExit, "target")]
    {
        let (site, is_start) = (maze.grid.numbered_cell(row, column), code == Code::NoEntrance);
        let ends = if is_start { &mut maze.starts } else { &mut maze.goals };
        ends.extend(site);
        let fault = match site {
            Some(site) if maze.grid.is_open(site) => continue,
            Some(wall) => format!("is {}, and must be white", colour_of(maze.terrain(wall))),
            None => format!("is outside the {} grid; correct it or the size", maze.grid.size()),
        };
        let span = match site {
            _ if !is_start => listing.target,
            Some(wall) => listing.span(text, wall),
            None => listing.size,
        };
        let message = format!("the {name}, cell ({row}, {column}), {fault}");
        findings.push(Finding::error(code, span, message).unless_invalid());
    }
}
