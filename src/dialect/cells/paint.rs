//! The edits that give cells another value. Every fix, toggle and stroke goes through them.

use std::ops::Range;

use super::CellLayout;
use crate::detect::Spacing;
use crate::dialect::{Answer, Editor, Keystroke, TypedOver};
use crate::finding::Paint;
use crate::model::{Grid, Overlay, Site};
use crate::text::is_space;
use crate::text::{Edit, Span, apply_edits};

impl Editor for CellLayout {
    /// Gives one edit for each run of sites.
    fn paint(&self, text: &str, changes: &[(Site, Paint)]) -> Vec<Edit> {
        let mut edits = Vec::new();
        let mut rest = changes;
        while let Some(&(first, _)) = rest.first() {
            let row = self.shape.place(first).row;
            let row_end = self.shape.row_range(row).end;
            let (in_row, later) =
                rest.split_at(rest.partition_point(|(site, _)| site.index() < row_end));
            let mut of_row = Vec::new();
            self.paint_row(text, row, in_row, &mut of_row);
            if !self.is_in_code && in_row.iter().all(|&(_, paint)| paint == Paint::Floor) {
                self.keep_blank_row(text, row, &mut of_row);
            }
            if self.spacing.has_spellings()
                || !(self.palette.wall.is_ascii() && self.palette.floor.is_ascii())
            {
                of_row.iter_mut().for_each(|edit| edit.text = self.spelled(&edit.text));
            }
            edits.append(&mut of_row);
            rest = later;
        }
        edits
    }

    fn path_symbol(&self) -> char {
        self.palette.path
    }

    fn spare_symbol(&self, text: &str) -> char {
        let is_absent = |symbol: &char| !self.rows.iter().any(|row| row.of(text).contains(*symbol));
        ['~', '@', '=', '&'].into_iter().find(is_absent).unwrap_or('•')
    }

    fn draw_path(&self, answer: Answer) -> Vec<Edit> {
        let changes = self.path_changes(answer, 0..self.shape.rows, self.paint_of_route(answer));
        self.paint(answer.text, &Vec::from_iter(changes))
    }

    fn clear_path(&self, text: &str, overlay: &Overlay) -> Vec<Edit> {
        self.paint(text, &Vec::from_iter(overlay.path.iter().map(|site| (site, Paint::Floor))))
    }

    fn type_over(
        &self,
        text: &str,
        grid: &Grid,
        cursor: usize,
        keystroke: Keystroke,
    ) -> Option<TypedOver> {
        self.typed_over(text, grid, cursor, keystroke)
    }

    fn fill(&self, text: &str, grid: &Grid, sites: &[Site], symbol: Option<char>) -> Vec<Edit> {
        let symbol = symbol.filter(|&symbol| !self.would_remove_a_cell(symbol));
        let changes =
            sites.iter().filter_map(|&site| Some((site, self.paint_for(grid, site, symbol)?)));
        self.paint(text, &Vec::from_iter(changes))
    }
}

impl CellLayout {
    /// The path symbol, or a spare one where the maze uses that for something else.
    pub(super) fn paint_of_route(&self, answer: Answer) -> Paint {
        if answer.is_path_symbol_taken {
            Paint::Symbol(self.spare_symbol(answer.text))
        } else {
            Paint::Path
        }
    }

    /// The changes to these rows that erase the drawn path and draw the route, in reading order.
    pub(super) fn path_changes(
        &self,
        answer: Answer,
        rows: Range<usize>,
        paint: Paint,
    ) -> impl Iterator<Item = (Site, Paint)> {
        let (overlay, route) = (answer.overlay, answer.route_set);
        let sites = self.shape.row_range(rows.start).start..self.shape.row_range(rows.end - 1).end;
        // In a spare symbol the whole route is drawn anew.
        let is_taken = answer.is_path_symbol_taken;
        let needs_symbol = move |&site: &Site| {
            !overlay.symbols.contains(site) && (is_taken || !overlay.path.contains(site))
        };
        let mut added = route.within(sites.clone()).filter(needs_symbol).peekable();
        let mut removed =
            overlay.path.within(sites).filter(|&site| !route.contains(site)).peekable();
        std::iter::from_fn(move || {
            match removed.next_if(|old| added.peek().is_none_or(|new| old < new)) {
                Some(old) => Some((old, Paint::Floor)),
                None => added.next().map(|new| (new, paint)),
            }
        })
    }

    fn paint_row(&self, text: &str, row: usize, changes: &[(Site, Paint)], edits: &mut Vec<Edit>) {
        let first_index = self.shape.row_range(row).start;
        let mut slots = self.symbols_of_row(text, row);
        let mut next_column = 0;
        for (done, &(site, paint)) in changes.iter().enumerate() {
            let column = site.index() - first_index;
            let Some((span, _)) = slots.nth(column - next_column) else {
                return self.extend_row(text, row, &changes[done..], edits);
            };
            next_column = column + 1;
            match (self.spacing, paint) {
                // A path is one dot in the middle, and the room's other characters stay.
                (Spacing::Ruled(_), Paint::Path | Paint::Symbol(_)) if span.len() > 1 => {
                    push_edit(edits, middle(text, span), [self.symbol(paint)]);
                }
                (Spacing::Ruled(_) | Spacing::Doubled, _) => {
                    push_edit(edits, span, self.glyphs(row, column, paint))
                }
                _ => push_edit(edits, span, [self.symbol(paint)]),
            }
        }
    }

    /// A blank line is read as a row only where it has no tab, and is as wide as the row above.
    fn keep_blank_row(&self, text: &str, row: usize, edits: &mut Vec<Edit>) {
        let Some(above) = row.checked_sub(1).map(|above| self.rows[above].of(text)) else { return };
        let painted = apply_edits(text, self.rows[row], edits.iter().cloned());
        if !painted.chars().all(char::is_whitespace) {
            return;
        }
        let width = Spacing::Packed.width(above).filled;
        if width > 0 && (painted.chars().count() != width || !painted.chars().all(is_space)) {
            *edits = vec![Edit::new(self.rows[row], self.palette.floor.to_string().repeat(width))];
        }
    }

    /// Pads a short row up to the cells that `changes` gives a value.
    fn extend_row(&self, text: &str, row: usize, changes: &[(Site, Paint)], edits: &mut Vec<Edit>) {
        let (present, last) = self
            .symbols_of_row(text, row)
            .fold((0, None), |(count, _), (span, _)| (count + 1, Some(span)));
        let end = Span::empty(last.map_or(self.rows[row].start(), Span::end));
        let separator = self.separator(text);
        let mut next_column = present;
        for &(site, paint) in changes {
            let column = self.shape.place(site).column;
            for at in next_column..=column {
                let glyphs =
                    self.glyphs(row, at, if at == column { paint } else { self.missing_cell });
                push_edit(edits, end, separator.chars().chain(glyphs));
            }
            next_column = column + 1;
        }
    }

    pub(super) fn symbol(&self, paint: Paint) -> char {
        match paint {
            Paint::Wall => self.palette.wall,
            Paint::Floor => self.palette.floor,
            Paint::Path => self.palette.path,
            Paint::Symbol(symbol) => symbol,
        }
    }

    /// The whole text of a cell with this value.
    pub fn glyphs(
        &self,
        row: usize,
        column: usize,
        paint: Paint,
    ) -> impl Iterator<Item = char> + use<> {
        let (width, symbol) = match (self.spacing, paint) {
            (Spacing::Ruled(_), Paint::Wall) if column.is_multiple_of(2) && row % 2 == 1 => {
                (1, '|')
            }
            (Spacing::Ruled(room_width), _) if column % 2 == 1 => (room_width, self.symbol(paint)),
            (Spacing::Doubled, _) => (2, self.symbol(paint)),
            _ => (1, self.symbol(paint)),
        };
        let is_repeated =
            paint == Paint::Wall || (self.spacing == Spacing::Doubled && !symbol.is_alphabetic());
        let around = if is_repeated { symbol } else { self.palette.floor };
        (0..width).map(move |at| if at == (width - 1) / 2 { symbol } else { around })
    }
}

fn middle(text: &str, span: Span) -> Span {
    let content = span.of(text);
    let (at, symbol) =
        content.char_indices().nth((content.chars().count() - 1) / 2).unwrap_or_default();
    Span::new(span.start() + at, span.start() + at + symbol.len_utf8())
}

fn push_edit(edits: &mut Vec<Edit>, span: Span, text: impl IntoIterator<Item = char>) {
    match edits.last_mut() {
        Some(last) if last.span.end() == span.start() => {
            last.span = last.span.cover(span);
            last.text.extend(text);
        }
        _ => edits.push(Edit::new(span, String::from_iter(text))),
    }
}
