//! What a keystroke does in draw mode: it replaces a cell, and never shifts a row.

use super::CellLayout;
use crate::detect::Spacing;
use crate::dialect::{Keystroke, Layout, Slot, TypedOver};
use crate::finding::Paint;
use crate::model::{Grid, Site};
use crate::text::is_separator;
use crate::text::{Edit, Span};

impl CellLayout {
    pub(super) fn typed_over(
        &self,
        text: &str,
        grid: &Grid,
        cursor: usize,
        keystroke: Keystroke,
    ) -> Option<TypedOver> {
        let row = self.rows_touching(Span::empty(cursor)).next_back()?;
        let slots: Vec<Slot> = self.slots(text, row).collect();
        let at = slots.partition_point(|slot| slot.span.end() <= cursor);
        // A row that is still being typed grows as any line does.
        if at == slots.len() && (slots.len() < grid.usual_width || self.rows.len() == 1) {
            return None;
        }
        let move_to = |cursor: usize| Some(TypedOver { edits: Vec::new(), cursor });
        let (slot, symbol, cursor) = match keystroke {
            Keystroke::Enter if row + 1 < self.rows.len() => {
                return move_to(self.span(text, self.shape.site(row + 1, 0)).start());
            }
            Keystroke::Enter if cursor < self.rows[row].end() => {
                return move_to(self.rows[row].end());
            }
            Keystroke::Enter => return None,
            Keystroke::Backspace if at > 0 => (slots[at - 1], None, slots[at - 1].span.start()),
            Keystroke::Delete if at < slots.len() => (slots[at], None, cursor),
            Keystroke::Symbol(symbol) if at < slots.len() && !self.would_remove_a_cell(symbol) => {
                let next = slots.get(at + 1).map_or(slots[at].span.end(), |next| next.span.start());
                (slots[at], Some(symbol), next)
            }
            _ => return move_to(cursor),
        };
        let Some(paint) = self.paint_for(grid, slot.site, symbol) else { return move_to(cursor) };
        let glyphs = self.glyphs(row, self.shape.place(slot.site).column, paint);
        Some(TypedOver {
            edits: vec![Edit::new(slot.span, self.spelled(&String::from_iter(glyphs)))],
            cursor,
        })
    }

    /// What typing `symbol` makes of a site, or what deleting does. `None` leaves it as it is.
    pub(super) fn paint_for(&self, grid: &Grid, site: Site, symbol: Option<char>) -> Option<Paint> {
        match symbol {
            _ if !grid.is_cell(site) && !grid.is_paintable(site) => None,
            None => Some(Paint::Floor),
            Some(symbol) if !matches!(self.spacing, Spacing::Ruled(_)) => {
                Some(Paint::Symbol(symbol))
            }
            Some(' ') => Some(Paint::Floor),
            Some('-' | '|') if grid.is_cell(site) => None,
            Some(symbol) if grid.is_cell(site) || symbol == self.palette.path => {
                Some(Paint::Symbol(symbol))
            }
            Some(_) => Some(Paint::Wall),
        }
    }

    pub(super) fn would_remove_a_cell(&self, symbol: char) -> bool {
        symbol.is_control()
            || (matches!(self.spacing, Spacing::Separated | Spacing::Words) && is_separator(symbol))
    }
}
