//! Where the rooms and walls of underscore art stand in its text, and the edits that change them.

use std::io::{self, Write};

use crate::dialect::{Answer, Editor, Keystroke, Layout, Slot, TypedOver};
use crate::finding::Paint;
use crate::model::{Grid, Maze, Overlay, Place, Shape, Site, Tint, TintSource};
use crate::text::is_space;
use crate::text::{Edit, Span};

#[derive(Debug)]
pub struct ArtLayout {
    pub shape: Shape,
    /// The top wall, and then `height` lines for each row of cells. Each begins at the left wall.
    pub lines: Vec<Span>,
    /// Of a cell with its left side, in characters.
    pub width: usize,
    pub height: usize,
    pub path: char,
}

/// The sites that one character belongs to. On the last line of a cell, it shows both the room and
/// the wall below.
#[derive(Clone, Copy, Default)]
pub struct Places {
    pub room: Option<Site>,
    pub floor: Option<Site>,
    pub side: Option<Site>,
}

impl ArtLayout {
    /// Each character of a line up to the right wall.
    pub fn characters<'a>(
        &'a self,
        text: &'a str,
        line: usize,
    ) -> impl Iterator<Item = (Span, char, Places)> + 'a {
        let symbols =
            self.lines[line].of(text).char_indices().take(self.shape.columns / 2 * self.width + 1);
        symbols.enumerate().map(move |(column, (at, symbol))| {
            (
                Span::new(at, at + symbol.len_utf8()).within(self.lines[line]),
                symbol,
                self.places(line, column),
            )
        })
    }

    fn places(&self, line: usize, column: usize) -> Places {
        let (is_side, across) = (column.is_multiple_of(self.width), 2 * (column / self.width));
        let Some(down) = line.checked_sub(1).map(|line| 2 * (line / self.height) + 1) else {
            return Places {
                floor: if is_side { None } else { self.shape.checked_site(0, across + 1) },
                ..Places::default()
            };
        };
        if is_side {
            return Places { side: self.shape.checked_site(down, across), ..Places::default() };
        }
        let floor = if line.is_multiple_of(self.height) {
            self.shape.checked_site(down + 1, across + 1)
        } else {
            None
        };
        Places { room: self.shape.checked_site(down, across + 1), floor, side: None }
    }

    /// The lines and the columns of a site's characters. A room has those of its first line.
    fn extent(&self, site: Site) -> (std::ops::RangeInclusive<usize>, std::ops::Range<usize>) {
        let Place { row, column } = self.shape.place(site);
        let (line, left) = (row / 2 * self.height, column / 2 * self.width);
        let columns = if column % 2 == 0 { left..left + 1 } else { left + 1..left + self.width };
        match (row % 2, column % 2) {
            (0, _) => (line..=line, columns),
            (_, 0) => (line + 1..=line + self.height, columns),
            _ => (line + 1..=line + 1, columns),
        }
    }

    fn lines_touching(&self, span: Span) -> std::ops::Range<usize> {
        self.lines.partition_point(|line| line.end() < span.start())
            ..self.lines.partition_point(|line| line.start() <= span.end())
    }

    /// A character stands for its wall where it has one, save a marker, which stands for its room.
    fn slots<'a>(&'a self, text: &'a str, line: usize) -> impl Iterator<Item = Slot> + 'a {
        self.characters(text, line).filter_map(|(span, symbol, places)| {
            let site = if symbol == '_' {
                places.floor.or(places.room)
            } else {
                places.room.or(places.floor)
            };
            Some(Slot { site: site.or(places.side)?, span })
        })
    }

    /// Sets characters by their line and column. A trimmed line is padded, and a letter always stays.
    fn edits(&self, text: &str, mut characters: Vec<(usize, usize, char)>) -> Vec<Edit> {
        characters.sort_unstable();
        characters.dedup_by_key(|&mut (line, column, _)| (line, column));
        let mut edits = Vec::new();
        for in_line in characters.chunk_by(|a, b| a.0 == b.0) {
            let line = self.lines[in_line[0].0];
            let present = Vec::from_iter(line.of(text).char_indices());
            let mut added = String::new();
            for &(_, column, symbol) in in_line {
                match present.get(column) {
                    Some(&(at, old))
                        if old != symbol
                            && (is_space(old) || matches!(old, '_' | '|') || old == self.path) =>
                    {
                        edits.push(Edit::new(
                            Span::new(at, at + old.len_utf8()).within(line),
                            symbol,
                        ));
                    }
                    None if symbol != ' ' => {
                        added.extend(std::iter::repeat_n(
                            ' ',
                            column - present.len() - added.chars().count(),
                        ));
                        added.push(symbol);
                    }
                    _ => {}
                }
            }
            if !added.is_empty() {
                edits.push(Edit::new(Span::empty(line.end()), added));
            }
        }
        edits
    }
}

impl Layout for ArtLayout {
    fn span_of(&self, text: &str, site: Site) -> Option<Span> {
        let (lines, columns) = self.extent(site);
        let characters =
            self.characters(text, *lines.end()).skip(columns.start).take(columns.len());
        Some(
            characters
                .map(|(span, ..)| span)
                .reduce(Span::cover)
                .unwrap_or(Span::empty(self.lines[*lines.end()].end())),
        )
    }

    fn slot_at(&self, text: &str, offset: usize) -> Option<Slot> {
        let line = self.lines_touching(Span::empty(offset)).next_back()?;
        self.slots(text, line).find(|slot| slot.span.end() > offset)
    }

    /// A selection takes the floors, since they and the sides are what can be painted.
    fn slots_touching<'a>(
        &'a self,
        text: &'a str,
        span: Span,
    ) -> Box<dyn Iterator<Item = Slot> + 'a> {
        let characters =
            self.lines_touching(span).flat_map(move |line| self.characters(text, line));
        let slots = characters.filter_map(|(span, _, places)| {
            Some(Slot { site: places.floor.or(places.side).or(places.room)?, span })
        });
        Box::new(slots.filter(move |slot| slot.span.touches(span)))
    }

    fn visit_tints(
        &self,
        text: &str,
        visible: Span,
        tints: &dyn TintSource,
        visit: &mut dyn FnMut(usize, &[Tint]),
    ) {
        for line in self.lines_touching(visible) {
            let down = line.checked_sub(1).map_or(0, |line| 2 * (line / self.height) + 1);
            let rows = [down, (down + 1).min(self.shape.rows - 1)].map(|row| tints.of_row(row));
            let tint_of =
                |site: Site| rows[self.shape.place(site).row - down][self.shape.place(site).column];
            let mut bytes = Vec::new();
            for (span, _, places) in self.characters(text, line) {
                // A floor is a thin line under its room, so it shows only where it is in the way.
                let tint =
                    match (places.floor.map(tint_of), places.room.or(places.side).map(tint_of)) {
                        (Some(Tint::Breach), _) => Tint::Breach,
                        (_, Some(Tint::Wall) | None) => Tint::Floor,
                        (_, Some(tint)) => tint,
                    };
                bytes.extend(std::iter::repeat_n(tint, span.len()));
            }
            visit(self.lines[line].start(), &bytes);
        }
    }

    /// The answer is drawn anew, in cells that have room for the path.
    fn write_answer(&self, answer: Answer, out: &mut dyn Write) -> io::Result<()> {
        let route = answer.route_set;
        out.write_all(write(answer.maze, |site| route.contains(site), self.path).as_bytes())
    }

    fn editor(&self) -> Option<&dyn Editor> {
        Some(self)
    }
}

impl Editor for ArtLayout {
    fn paint(&self, text: &str, changes: &[(Site, Paint)]) -> Vec<Edit> {
        let mut characters = Vec::new();
        for &(site, paint) in changes {
            let (Place { row, column }, (lines, columns)) =
                (self.shape.place(site), self.extent(site));
            let is_room = row % 2 == 1 && column % 2 == 1;
            let (symbol, count) = match paint {
                Paint::Wall if !is_room => (if row % 2 == 0 { '_' } else { '|' }, self.width),
                Paint::Floor if !is_room || self.height > 1 => (' ', self.width),
                Paint::Path if is_room => (self.path, 1),
                Paint::Symbol(symbol) if is_room => (symbol, 1),
                _ => continue,
            };
            characters.extend(lines.flat_map(|line| {
                columns.clone().take(count).map(move |column| (line, column, symbol))
            }));
        }
        self.edits(text, characters)
    }

    fn has_room_for_a_path(&self) -> bool {
        self.height > 1
    }

    fn draw_path(&self, Answer { text, maze, route_set, overlay, .. }: Answer) -> Vec<Edit> {
        let (route, grid) = (route_set, &maze.grid);
        let removed = overlay
            .path
            .iter()
            .filter(|&site| !route.contains(site))
            .map(|site| (site, Paint::Floor));
        let added = route
            .iter()
            .filter(|&site| grid.is_cell(site) && !overlay.covers(site))
            .map(|site| (site, Paint::Path));
        self.paint(text, &Vec::from_iter(removed.chain(added)))
    }

    fn clear_path(&self, text: &str, overlay: &Overlay) -> Vec<Edit> {
        self.paint(text, &Vec::from_iter(overlay.path.iter().map(|site| (site, Paint::Floor))))
    }

    /// A keystroke replaces one character. Any symbol draws a wall where only a wall can stand.
    fn type_over(
        &self,
        text: &str,
        _: &Grid,
        cursor: usize,
        keystroke: Keystroke,
    ) -> Option<TypedOver> {
        let line = self.lines_touching(Span::empty(cursor)).next_back()?;
        let characters = Vec::from_iter(self.characters(text, line));
        let at = characters.partition_point(|(span, ..)| span.end() <= cursor);
        let (index, symbol) = match keystroke {
            Keystroke::Enter => {
                return Some(TypedOver {
                    edits: Vec::new(),
                    cursor: self.lines.get(line + 1)?.start(),
                });
            }
            Keystroke::Backspace => (at.wrapping_sub(1), ' '),
            Keystroke::Delete => (at, ' '),
            Keystroke::Symbol(symbol) => (at, symbol),
        };
        let Some(&(span, _, places)) = characters.get(index).filter(|_| !symbol.is_control())
        else {
            return Some(TypedOver { edits: Vec::new(), cursor });
        };
        let symbol = match symbol {
            ' ' => ' ',
            _ if places.side.is_some() => '|',
            _ if places.floor.is_some() && !symbol.is_alphabetic() => '_',
            _ => symbol,
        };
        let cursor =
            if matches!(keystroke, Keystroke::Symbol(_)) { span.end() } else { span.start() };
        Some(TypedOver { edits: vec![Edit::new(span, symbol)], cursor })
    }
}

/// The maze in cells of three by two characters, with `path` in the rooms that are on it.
pub fn write(maze: &Maze, is_on_path: impl Fn(Site) -> bool, path: char) -> String {
    let (grid, mut text) = (&maze.grid, String::new());
    for row in 0..grid.shape.rows {
        for (column, site) in grid.shape.row_sites(row).enumerate() {
            // A post has the character of the side above it, which runs down over both its lines.
            let side = if row % 2 == 0 && row > 0 { grid.shape.neighbours(site)[0] } else { site };
            match (row % 2, column % 2) {
                (_, 0) => text.push(if row == 0 || grid.is_open(side) { ' ' } else { '|' }),
                (0, _) => text.push_str(if grid.is_open(site) { "  " } else { "__" }),
                _ if maze.is_start(site) => text.push_str("S "),
                _ if maze.is_goal(site) => text.push_str("G "),
                _ => text.extend([if is_on_path(site) { path } else { ' ' }, ' ']),
            }
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}
