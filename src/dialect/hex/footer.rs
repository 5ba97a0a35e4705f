//! The lines below a hex maze: its entry, its exit and its path. Any may be missing.

use crate::detect::numbers::coordinates;
use crate::model::Place;
use crate::text::{self, Span};

#[derive(Clone, Copy, Debug)]
pub struct Footer {
    /// The entry and the exit, each with its line.
    pub ends: [Option<(Place, Span)>; 2],
    /// The letters of the path.
    pub path: Option<Span>,
    /// The end of the last line before the path: of the exit, the entry or the rows.
    pub before_path: usize,
    pub end: usize,
}

impl Footer {
    pub fn after(text: &str, rows_end: usize) -> Self {
        const MOST_LINES: usize = 8;
        let mut footer = Self { ends: [None; 2], path: None, before_path: rows_end, end: rows_end };
        let lines = text::lines_from(text, text::next_line_start(text, rows_end)).take(MOST_LINES);
        for line in lines.filter(|line| !line.trimmed(text).is_empty()) {
            let content = line.trimmed(text);
            let free_end = footer.ends.iter_mut().find(|end| end.is_none());
            if let (Some(end), Some((column, row))) = (free_end, coordinates(content.of(text))) {
                *end = Some((Place { row, column }, content));
                (footer.before_path, footer.end) = (line.end(), line.end());
                continue;
            }
            if content.of(text).bytes().all(|letter| b"NESW".contains(&letter)) {
                (footer.path, footer.end) = (Some(content), line.end());
            }
            break;
        }
        footer
    }
}
