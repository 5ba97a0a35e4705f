//! The findings for a text or a maze that is too large.

use crate::detect::Profile;
use crate::finding::{Code, Finding};
use crate::limits;
use crate::model::Size;
use crate::text::Span;

pub fn too_many_bytes() -> Finding {
    let message = format!("the text is larger than {} MiB; split it up", limits::BYTES >> 20);
    Finding::error(Code::TooLarge, Span::default(), message)
}

pub fn too_many_cells(size: Size, span: Span) -> Option<Finding> {
    if size.cells() <= limits::CELLS_IN_MAZE {
        return None;
    }
    let limit = limits::CELLS_IN_MAZE / 1_000_000;
    let message = format!(
        "{size} is more than the {limit} million cells that one maze may have; make it smaller"
    );
    Some(Finding::error(Code::TooLarge, span, message))
}

/// The warning for a maze that is larger than its dialect or a setting allows. `noun` names the
/// maze in the message.
pub fn past_largest(noun: &str, size: Size, largest: Size, span: Span) -> Finding {
    let message = format!(
        "this {noun} is {size}, and the largest allowed is {largest}; it is solved all the same"
    );
    Finding::warning(Code::BadSize, span, message)
}

/// Refuses rows whose grid would have too many cells, or would be nearly all cells that its short rows lack.
pub fn of_rows(profile: &Profile) -> Option<Finding> {
    const MISSING_FOR_EACH_CELL: u64 = 8;
    let extent = profile.extent();
    let written: u64 = profile.widths.iter().map(|width| width.available as u64).sum();
    let missing = extent.cells().saturating_sub(written);
    if missing <= limits::MISSING_CELLS.max(MISSING_FOR_EACH_CELL * written) {
        return too_many_cells(extent, profile.rows[0]);
    }
    let longest = profile.widths.iter().position(|width| width.filled == extent.columns)?;
    let message = format!(
        "this row has {} cells, and the other rows would need {} million more to match it; shorten it",
        extent.columns,
        missing / 1_000_000
    );
    Some(Finding::error(Code::TooLarge, profile.rows[longest], message))
}

/// The number of cells that reading these rows allocates. It is 0 for a maze that is too large,
/// which is never built.
pub fn cells_to_build(profile: &Profile) -> u64 {
    if of_rows(profile).is_none() { profile.extent().cells() } else { 0 }
}
