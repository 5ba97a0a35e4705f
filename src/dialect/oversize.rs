//! The findings for a text or a maze that is too large.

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
    let message = format!("{size} is more than the {limit} million cells that one maze may have");
    Some(Finding::error(Code::TooLarge, span, message))
}

/// `noun` says what has this size.
pub fn past_largest(noun: &str, size: Size, largest: Size, span: Span) -> Finding {
    let message = format!(
        "this {noun} is {size}, and the largest allowed is {largest}; it is solved all the same"
    );
    Finding::warning(Code::BadSize, span, message)
}

/// A maze that is too large on its own gets a finding of its own, and is never built.
pub fn cells_to_build(size: Size) -> u64 {
    if size.cells() <= limits::CELLS_IN_MAZE { size.cells() } else { 0 }
}
