//! Follows an edit of one cost without reading the list again, which takes over half as long as the search.

use super::list::{CellList, ListFormat};
use super::listing::Listing;
use super::terrain_of;
use crate::detect::numbers::outline::Grouping;
use crate::finding::Findings;
use crate::model::{Maze, Terrain};
use crate::text::{Span, Splice};

/// What is kept of an error-free [`CellList`] between edits. Its maze is kept in the solution.
pub struct ListRecord {
    listing: Listing,
    listed: usize,
}

impl ListRecord {
    pub fn of(list: &CellList) -> Option<Self> {
        let is_flawless = list.findings.is_empty() && !list.listing.is_by_line;
        if is_flawless && list.listing.kept_lines.is_none() {
            Some(Self { listing: list.listing.clone(), listed: list.listed })
        } else {
            None
        }
    }

    pub fn lies_in(&self, span: Span) -> bool {
        span.cover(self.listing.list) == span
    }

    /// The list in the new `text`, if `splice` gave one cell a new cost and did nothing else.
    /// `take_maze` gives the maze that the list had before.
    pub fn patch(
        self,
        text: &str,
        splice: Splice,
        format: &ListFormat,
        take_maze: impl FnOnce() -> Option<Maze>,
    ) -> Option<CellList> {
        let Self { mut listing, listed } = self;
        let (removed, inserted) = (splice.removed(), splice.inserted());
        if removed.start <= listing.list.start() || removed.end > listing.list.end() {
            return None;
        }
        let moved = |offset: usize| offset + inserted.end - removed.end;
        listing.list = Span::new(listing.list.start(), moved(listing.list.end()));
        // The header is as it was. So where the list ends in the same place, it has as many numbers.
        if format.outline.grouping != Grouping::Counted || format.outline.list != listing.list {
            return None;
        }
        let before = listing.checkpoints.partition_point(|&offset| offset < removed.start);
        if listing.checkpoints.get(before).is_some_and(|&offset| offset <= removed.end) {
            return None;
        }
        listing.checkpoints[before..].iter_mut().for_each(|offset| *offset = moved(*offset));

        let entry = listing.entries_touching(text, Span::empty(inserted.start)).next()?;
        let (site, cost) = (listing.site_of(&entry)?, entry.0[2]);
        let terrain = terrain_of(cost.value?)?;
        let is_within_cost = cost.span.start() <= inserted.start && inserted.end <= cost.span.end();
        if !is_within_cost || !matches!(terrain, Terrain::Breakable(_)) {
            return None;
        }
        let mut maze = take_maze()?;
        maze.set_terrain(site, terrain);
        (maze.starts, maze.goals) = (Vec::new(), Vec::new());
        Some(CellList { maze, listing, listed, findings: Findings::default() })
    }
}
