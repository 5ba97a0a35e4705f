//! Rows under the header of a Moving AI map. The header says where they are, so their look does not matter.

use crate::detect::evidence::HEADING_LINES;
use crate::detect::region::{Region, StatedSize};
use crate::detect::words::{settings_in, title};
use crate::model::Size;
use crate::text::{self, Span};

/// How its lines begin. The height and the width may come in either order.
const HEADER: [&[&str]; 4] =
    [&["type octile"], &["height", "width"], &["height", "width"], &["map"]];

/// Finds the maps of a text that begins with a Moving AI header. Any other text gives none.
pub fn find(text: &str) -> Vec<Region> {
    let head = Vec::from_iter(text::lines(text).take(HEADING_LINES + HEADER.len()));
    if !head.windows(HEADER.len()).any(|lines| is_header(text, lines)) {
        return Vec::new();
    }
    let lines = Vec::from_iter(text::lines(text));
    let (mut regions, mut at, mut last_end) = (Vec::new(), 0, 0);
    while let Some((header, below)) = lines[at..].split_at_checked(HEADER.len()) {
        let is_filled = |row: &Span| !row.of(text).trim().is_empty();
        if !is_header(text, header) || !below.first().is_some_and(is_filled) {
            at += 1;
            continue;
        }
        let mut region = Region::of_rows(below.iter().copied().take_while(is_filled).collect());
        let above = lines[last_end..at].iter().rev().take(HEADING_LINES);
        let number = |name: &str| {
            header.iter().find_map(|line| line.of(text).strip_prefix(name)?.trim().parse().ok())
        };
        let size =
            number("height").zip(number("width")).map(|(rows, columns)| Size::new(rows, columns));
        region
            .stated_sizes
            .extend(size.map(|size| StatedSize { span: header[1].cover(header[2]), size }));
        region.span = header[0].cover(region.span);
        region.title = above.clone().find_map(|&line| title(text, line));
        region.settings = above.clone().find_map(|&line| settings_in(text, line));
        region.has_map_header = true;
        at += HEADER.len() + region.rows.len();
        last_end = at;
        regions.push(region);
    }
    regions
}

/// One of the lines may be mistyped.
fn is_header(text: &str, lines: &[Span]) -> bool {
    let is_right = |(line, starts): &(&Span, &[&str])| {
        starts.iter().any(|start| line.of(text).starts_with(start))
    };
    lines.iter().zip(HEADER).filter(is_right).count() + 1 >= HEADER.len()
}
