//! The findings for a text or a maze that is too large.

use super::first_line;
use crate::finding::{Code, Finding};
use crate::grid::Size;
use crate::limits;
use crate::text::Span;

pub fn too_many_bytes() -> Finding {
    let message = format!("the text is larger than {} MiB; split it up", limits::BYTES >> 20);
    Finding::error(Code::TooLarge, Span::default(), message)
}

pub fn too_many_cells(size: Size, span: Span) -> Option<Finding> {
    (size.cells() > limits::CELLS_IN_MAZE).then(|| {
        let limit = limits::CELLS_IN_MAZE / 1_000_000;
        let message =
            format!("{size} is more than the {limit} million cells that one maze may have");
        Finding::error(Code::TooLarge, span, message)
    })
}

/// A maze that is too large on its own is never built, so it does not count.
pub fn check_total(text: &str, sizes: impl Iterator<Item = Size>) -> Result<(), Finding> {
    let total: u64 = sizes.map(Size::cells).filter(|&cells| cells <= limits::CELLS_IN_MAZE).sum();
    if total <= limits::CELLS_IN_FILE {
        return Ok(());
    }
    let limit = limits::CELLS_IN_FILE / 1_000_000;
    let message =
        format!("these mazes have more than {limit} million cells in all; split the file");
    Err(Finding::error(Code::TooLarge, first_line(text), message))
}

/// `noun` says what has this size.
pub fn past_largest(noun: &str, size: Size, largest: Size, span: Span) -> Finding {
    let message = format!(
        "this {noun} is {size}, and the largest allowed is {largest}; it is solved all the same"
    );
    Finding::warning(Code::BadSize, span, message)
}
