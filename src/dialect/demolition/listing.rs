//! Finds a problem's cells in its text. Millions of them are too many to keep a span for each.

use std::io::{self, Write};
use std::sync::Arc;

use crate::detect::numbers::outline::ENTRY;
use crate::detect::numbers::tokens::{Token, lines_from, tokens};
use crate::dialect::{Answer, Editor, Layout, Slot};
use crate::model::{KeptLines, Place, Shape, Site, Tint, TintSource};
use crate::text::{self, Span};

/// Where the parts of a problem stand in the text.
#[derive(Clone, Debug)]
pub struct Listing {
    /// The shape of the problem's grid, and below it the lines that the grid keeps.
    pub(super) shape: Shape,
    pub(super) kept_lines: Option<Arc<KeptLines>>,
    /// The cell that the header names as its target, if that is in the grid.
    pub target_site: Option<Site>,
    pub size: Span,
    pub target: Span,
    pub(super) list: Span,
    pub(super) is_by_line: bool,
    /// The offsets of some entries, in order, from which a scan can start.
    pub(super) checkpoints: Vec<usize>,
}

/// A row, a column and a value.
#[derive(Clone, Copy, Debug)]
pub struct Entry(pub [Token; ENTRY]);

/// What stands in a list.
pub(super) enum Item {
    Entry(Entry),
    /// A line with too few or too many tokens.
    Malformed(Span),
}

impl Entry {
    pub fn span(&self) -> Span {
        self.0[0].span.cover(self.0[2].span)
    }

    pub fn place(&self) -> Option<Place> {
        Place::from_numbers(self.0[0].value?, self.0[1].value?)
    }
}

impl Layout for Listing {
    fn span_of(&self, text: &str, site: Site) -> Option<Span> {
        match self.slots_touching(text, self.list).find(|slot| slot.site == site) {
            Some(slot) => Some(slot.span),
            None if self.target_site == Some(site) => Some(self.target),
            None => None,
        }
    }

    fn slot_at(&self, text: &str, offset: usize) -> Option<Slot> {
        if self.target.touches(Span::empty(offset)) {
            return Some(Slot { site: self.target_site?, span: self.target });
        }
        self.slots_touching(text, Span::empty(offset)).next()
    }

    fn slots_touching<'a>(
        &'a self,
        text: &'a str,
        span: Span,
    ) -> Box<dyn Iterator<Item = Slot> + 'a> {
        let slot = |entry: Entry| Some(Slot { site: self.site_of(&entry)?, span: entry.span() });
        Box::new(self.entries_touching(text, span).filter_map(slot))
    }

    /// Only the walls to demolish have a tint.
    fn visit_tints(
        &self,
        text: &str,
        visible: Span,
        tints: &dyn TintSource,
        visit: &mut dyn FnMut(usize, &[Tint]),
    ) {
        for Slot { site, span } in self.slots_touching(text, visible) {
            if tints.is_demolished(site) {
                // An entry may be broken over lines, and a stretch may not.
                let end = text::line_end(&text[..span.end()], span.start());
                visit(span.start(), &vec![Tint::Demolished; end - span.start()]);
            }
        }
    }

    /// The cost, the number of walls, and the walls in order.
    fn write_answer(
        &self,
        Answer { maze, route, .. }: Answer,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let walls = Vec::from_iter(route.sites.iter().filter(|&&site| !maze.grid.is_open(site)));
        writeln!(out, "{}", route.cost.unwrap_or_default())?;
        if !walls.is_empty() {
            writeln!(out, "{}", walls.len())?;
        }
        walls.into_iter().try_for_each(|&wall| {
            let (row, column) = maze.grid.place_of(wall).numbered();
            writeln!(out, "{row} {column} {}", maze.price(wall))
        })
    }

    fn editor(&self) -> Option<&dyn Editor> {
        None
    }
}

impl Listing {
    /// `None` where the entry names no cell of the problem.
    #[inline]
    pub(super) fn site_of(&self, entry: &Entry) -> Option<Site> {
        let place = match (&self.kept_lines, entry.place()?) {
            (Some(kept), place) if kept.full_size().contains(place) => kept.place_in_grid(place),
            (Some(_), _) => return None,
            (None, place) => place,
        };
        self.shape.checked_site(place.row, place.column)
    }

    pub(super) fn entries_touching<'t>(
        &self,
        text: &'t str,
        span: Span,
    ) -> impl Iterator<Item = Entry> + use<'t> {
        let before = self.checkpoints.partition_point(|&offset| offset < span.start());
        let from = before.checked_sub(1).map_or(self.list.start(), |at| self.checkpoints[at]);
        self.items_from(text, from)
            .filter_map(|item| if let Item::Entry(entry) = item { Some(entry) } else { None })
            .skip_while(move |entry| entry.span().end() < span.start())
            .take_while(move |entry| entry.span().start() <= span.end())
    }

    pub(super) fn items_from<'t>(
        &self,
        text: &'t str,
        offset: usize,
    ) -> impl Iterator<Item = Item> + use<'t> {
        items(text, Span::new(offset, self.list.end()), self.is_by_line)
    }
}

/// What stands in a part of a list. With `is_by_line`, each line is one item.
pub(super) fn items(text: &str, part: Span, is_by_line: bool) -> impl Iterator<Item = Item> {
    let (text, offset) = (&text[..part.end()], part.start());
    let mut stream = tokens(text, Span::new(offset, text.len()));
    let mut lines = lines_from(text, offset);
    std::iter::from_fn(
        #[inline(always)]
        move || {
            if is_by_line {
                let line = lines.next()?;
                if line.tokens != ENTRY {
                    return Some(Item::Malformed(line.span.trimmed(text)));
                }
                stream = tokens(text, line.span);
            }
            Some(Item::Entry(Entry([stream.next()?, stream.next()?, stream.next()?])))
        },
    )
}
