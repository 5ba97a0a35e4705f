//! Rows under a header of four lines: a `type`, a `height`, a `width` and the word `map`. The header
//! says where the rows are, so their look does not matter.

use super::{Region, StatedSize};
use crate::model::Size;
use crate::text::{self, Span};

/// A title and a settings line may stand above the first header.
const MOST_LINES_ABOVE: usize = 3;

/// The regions of a text that opens with such a header. Any other text has none.
pub fn find(text: &str) -> Vec<Region<'_>> {
    if !text::lines(text).take(MOST_LINES_ABOVE + 1).any(|line| line.of(text).starts_with("type "))
    {
        return Vec::new();
    }
    let lines = Vec::from_iter(text::lines(text));
    let (mut regions, mut at, mut last_end) = (Vec::new(), 0, 0);
    while at < lines.len() {
        let Some(stated) = stated_size(text, &lines[at..]) else {
            at += 1;
            continue;
        };
        let below = &lines[at + 4..];
        let rows =
            Vec::from_iter(below.iter().copied().take_while(|row| !row.of(text).trim().is_empty()));
        let above = || lines[last_end..at].iter().rev().take(MOST_LINES_ABOVE);
        let settings_of = |line: &Span| {
            Some(Span::new(line.end() - super::line::settings_in(line.of(text))?.len(), line.end()))
        };
        let end = at + 4 + rows.len();
        if let Some(&last) = rows.last() {
            regions.push(Region {
                span: lines[at].cover(last),
                title: above()
                    .filter(|line| settings_of(line).is_none())
                    .find_map(|&line| super::title(text, line)),
                stated_sizes: vec![stated],
                settings: above().find_map(settings_of),
                ..Region::bare(text, rows)
            });
        }
        (at, last_end) = (end, end);
    }
    regions
}

fn stated_size(text: &str, lines: &[Span]) -> Option<StatedSize> {
    let &[kind, second, third, map, ..] = lines else { return None };
    if !kind.of(text).starts_with("type octile") || map.of(text).trim() != "map" {
        return None;
    }
    let number = |name: &str| {
        [second, third]
            .iter()
            .find_map(|line| line.of(text).strip_prefix(name)?.trim().parse().ok())
    };
    Some(StatedSize {
        span: second.cover(third),
        size: Size::new(number("height")?, number("width")?),
    })
}
