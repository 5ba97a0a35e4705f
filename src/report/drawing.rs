//! Edits that a user draws: strokes in a picture, toggles, and typing over cells.
//!
//! They change the cells that the user points at and rest on no route, so they work in a maze that
//! has errors too. None of them shifts a row.

use super::{DrawnReport, Report};
use crate::dialect::Slot;
use crate::finding::Paint;
use crate::grid::{Cell, tile};
use crate::text::{Edit, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Key {
    Symbol(char),
    Backspace,
    Delete,
    Enter,
}

/// What one key does at one cursor.
struct Keystroke {
    edits: Vec<Edit>,
    cursor: usize,
}

impl Report {
    /// Opens the cells in `selections` if all are walls, and otherwise makes them all walls.
    pub fn toggle_walls(&self, selections: &[Span]) -> Vec<Edit> {
        let mut chosen: std::collections::BTreeMap<usize, Vec<Cell>> = Default::default();
        for &selection in selections {
            for (index, maze) in self.mazes_touching(selection) {
                chosen.entry(index).or_default().extend(
                    maze.drawn().iter().flat_map(|drawn| drawn.cells_in(&self.text, selection)),
                );
            }
        }
        let mut edits = Vec::new();
        for (index, cells) in chosen {
            let Some(drawn) = self.mazes[index].drawn() else { continue };
            let grid = &drawn.outcome.puzzle.grid;
            let to_walls = cells.iter().any(|&cell| drawn.may_paint(cell) && grid.is_open(cell));
            edits.extend(drawn.stroke(&self.text, cells, to_walls));
        }
        edits
    }

    /// The edits, and where each cursor goes in the text before them. `None` where no cursor is in
    /// a row, so that the key does what it does in any text.
    pub fn type_over(&self, cursors: &[usize], key: Key) -> Option<(Vec<Edit>, Vec<usize>)> {
        let strokes: Vec<Option<Keystroke>> =
            cursors.iter().map(|&cursor| self.type_at(cursor, key)).collect();
        strokes.iter().find_map(Option::as_ref)?;
        let moved = strokes
            .iter()
            .zip(cursors)
            .map(|(stroke, &cursor)| stroke.as_ref().map_or(cursor, |stroke| stroke.cursor))
            .collect();
        let mut edits: Vec<Edit> =
            strokes.into_iter().flatten().flat_map(|stroke| stroke.edits).collect();
        edits.sort_by_key(|edit| edit.span);
        edits.dedup_by_key(|edit| edit.span);
        Some((edits, moved))
    }

    fn type_at(&self, cursor: usize, key: Key) -> Option<Keystroke> {
        let drawn = self.mazes_touching(Span::empty(cursor)).last()?.1.drawn()?;
        let row = drawn.layout.rows_touching(Span::empty(cursor)).next_back()?;
        drawn.type_over(&self.text, row, cursor, key)
    }
}

impl DrawnReport {
    /// Makes `cells` walls or floor. Markers and posts stay.
    pub fn stroke(&self, text: &str, mut cells: Vec<Cell>, to_walls: bool) -> Vec<Edit> {
        cells.retain(|&cell| {
            self.may_paint(cell) && self.outcome.puzzle.grid.is_open(cell) == to_walls
        });
        cells.sort_unstable();
        cells.dedup();
        let paint = if to_walls { Paint::Wall } else { Paint::Floor };
        self.layout.paint(text, &cells.into_iter().map(|cell| (cell, paint)).collect::<Vec<_>>())
    }

    fn may_paint(&self, cell: Cell) -> bool {
        let grid = &self.outcome.puzzle.grid;
        grid.is_paintable(cell) && grid.tile(cell) != tile::KEPT
    }

    fn cells_in(&self, text: &str, selection: Span) -> Vec<Cell> {
        if selection.is_empty() {
            return Vec::from_iter(
                self.layout.slot_from(text, selection.start()).map(|slot| slot.cell),
            );
        }
        let slots =
            self.layout.rows_touching(selection).flat_map(|row| self.layout.slots(text, row));
        let is_selected = |slot: &Slot| {
            slot.span.end() > selection.start() && slot.span.start() < selection.end()
        };
        slots.filter(is_selected).map(|slot| slot.cell).collect()
    }

    fn type_over(&self, text: &str, row: usize, cursor: usize, key: Key) -> Option<Keystroke> {
        let (layout, grid) = (&self.layout, &self.outcome.puzzle.grid);
        let slots: Vec<Slot> = layout.slots(text, row).collect();
        let at = slots.partition_point(|slot| slot.span.end() <= cursor);
        let stay = Keystroke { edits: Vec::new(), cursor };
        // A row that is still being typed grows as any line does.
        if at == slots.len() && (slots.len() < layout.shape.columns || layout.rows.len() == 1) {
            return None;
        }
        let (slot, symbol, cursor) = match key {
            Key::Enter => {
                let next = layout
                    .rows
                    .get(row + 1)
                    .map(|_| layout.span(text, layout.shape.cell(row + 1, 0)));
                return next.map(|next| Keystroke { cursor: next.start(), ..stay }).or_else(|| {
                    let end = layout.rows[row].end();
                    (cursor < end).then_some(Keystroke { edits: Vec::new(), cursor: end })
                });
            }
            Key::Backspace if at > 0 => (slots[at - 1], None, slots[at - 1].span.start()),
            Key::Delete if at < slots.len() => (slots[at], None, cursor),
            Key::Symbol(symbol) if at < slots.len() && !layout.is_skipped(symbol) => {
                let next = slots.get(at + 1).map_or(slots[at].span.end(), |next| next.span.start());
                (slots[at], Some(symbol), next)
            }
            _ => return Some(stay),
        };
        let paint = match symbol {
            _ if !grid.is_room(slot.cell) && !grid.is_paintable(slot.cell) => None,
            None => Some(Paint::Floor),
            Some(symbol) if grid.pitch() == 1 => Some(Paint::Symbol(symbol)),
            Some(' ') => Some(Paint::Floor),
            Some('-' | '|') if grid.is_room(slot.cell) => None,
            Some(symbol) if grid.is_room(slot.cell) || symbol == layout.palette.path => {
                Some(Paint::Symbol(symbol))
            }
            Some(_) => Some(Paint::Wall),
        };
        let glyphs = |paint: Paint| {
            String::from_iter(layout.glyphs(row, layout.shape.place(slot.cell).column, paint))
        };
        Some(Keystroke {
            edits: Vec::from_iter(paint.map(|paint| Edit::new(slot.span, glyphs(paint)))),
            cursor,
        })
    }
}
