//! Where the cells and walls of a hex maze stand in its text, and the edits that change them.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::Bits;
use super::footer::Footer;
use crate::detect::Profile;
use crate::dialect::{Answer, Editor, Keystroke, Layout, Slot, TypedOver};
use crate::finding::Paint;
use crate::model::{Grid, Maze, Overlay, Place, Shape, Site, Tint, TintSource};
use crate::text::{self, Edit, Span};

/// The moves, in the order of a site's neighbours.
const LETTERS: [u8; 4] = *b"NWES";

#[derive(Debug)]
pub struct HexLayout {
    shape: Shape,
    /// Each cut off at its first character that is not ASCII, so that a byte is a cell.
    rows: Vec<Span>,
    pub bits: Bits,
    has_small_letters: bool,
    footer: Footer,
}

impl HexLayout {
    pub fn new(profile: &Profile, grid: &Grid, bits: Bits, footer: Footer) -> Self {
        let cells = |row: &Span| {
            let row = row.trimmed(profile.text);
            let length = row
                .of(profile.text)
                .bytes()
                .take(grid.size().columns)
                .take_while(u8::is_ascii)
                .count();
            Span::new(row.start(), row.start() + length)
        };
        let has_small_letters = profile
            .rows
            .iter()
            .any(|row| row.of(profile.text).contains(|letter: char| letter.is_ascii_lowercase()));
        Self {
            shape: grid.shape,
            rows: profile.rows.iter().map(cells).collect(),
            bits,
            has_small_letters,
            footer,
        }
    }

    /// The span of a cell's digit. For a cell that a short row lacks, it is an empty span at the
    /// row's end.
    pub fn digit_span(&self, Place { row, column }: Place) -> Span {
        let row = self.rows[row];
        Span::new((row.start() + column).min(row.end()), (row.start() + column + 1).min(row.end()))
    }

    /// The walls of a cell, as bits. A missing or invalid digit counts as walls on all sides.
    pub fn digit(&self, text: &str, place: Place) -> u8 {
        u8::from_str_radix(self.digit_span(place).of(text), 16).unwrap_or(0xf)
    }

    pub fn with_wall_flipped(&self, text: &str, place: Place, side: usize) -> Edit {
        Edit::new(
            self.digit_span(place),
            spell(self.digit(text, place) ^ self.bits[side], self.has_small_letters),
        )
    }

    /// The sites that the path's letters lead over, up to any wall.
    pub fn overlay(&self, text: &str, grid: &Grid, start: Option<Site>) -> Overlay {
        let mut overlay = Overlay::default();
        let (Some(mut at), Some(path)) = (start, self.footer.path) else { return overlay };
        overlay.path.insert(at);
        for letter in path.of(text).bytes() {
            let Some((gap, next)) = step(grid, at, letter) else { break };
            overlay.path.insert(gap);
            overlay.path.insert(next);
            at = next;
        }
        overlay
    }

    /// The cells that a site belongs to, each with the side of it that the site is on.
    fn cells_at(&self, site: Site) -> impl Iterator<Item = (Place, usize)> {
        let around = self
            .shape
            .neighbours(site)
            .into_iter()
            .enumerate()
            .map(|(side, next)| (next, 3 - side));
        around.chain([(site, 0)]).filter_map(|(site, side)| {
            let Place { row, column } =
                self.shape.contains(site).then(|| self.shape.place(site))?;
            if row % 2 == 1 && column % 2 == 1 {
                Some((Place { row: row / 2, column: column / 2 }, side))
            } else {
                None
            }
        })
    }

    fn rows_touching(&self, span: Span) -> std::ops::Range<usize> {
        self.rows.partition_point(|row| row.end() < span.start())
            ..self.rows.partition_point(|row| row.start() <= span.end())
    }

    fn slots(&self, row: usize) -> impl Iterator<Item = Slot> {
        let (first, shape) = (self.rows[row].start(), self.shape);
        (0..self.rows[row].len()).map(move |column| Slot {
            site: shape.site(2 * row + 1, 2 * column + 1),
            span: Span::new(first + column, first + column + 1),
        })
    }
}

impl Layout for HexLayout {
    /// A wall has the span of the first digit that holds it.
    fn span_of(&self, _: &str, site: Site) -> Option<Span> {
        self.cells_at(site).next().map(|(place, _)| self.digit_span(place))
    }

    fn slot_at(&self, _: &str, offset: usize) -> Option<Slot> {
        let row = self.rows_touching(Span::empty(offset)).next_back()?;
        self.slots(row).find(|slot| slot.span.end() > offset)
    }

    fn slots_touching<'a>(&'a self, _: &'a str, span: Span) -> Box<dyn Iterator<Item = Slot> + 'a> {
        Box::new(
            self.rows_touching(span)
                .flat_map(|row| self.slots(row))
                .filter(move |slot| slot.span.touches(span)),
        )
    }

    /// A digit has the tint of its cell, or of a wall beside it that is in the way.
    fn visit_tints(
        &self,
        _: &str,
        visible: Span,
        tints: &dyn TintSource,
        visit: &mut dyn FnMut(usize, &[Tint]),
    ) {
        for row in self.rows_touching(visible) {
            let [above, cells, below] = [0, 1, 2].map(|offset| tints.of_row(2 * row + offset));
            let tint = |at: usize| {
                let is_at_a_breach =
                    [above[at], cells[at - 1], cells[at + 1], below[at]].contains(&Tint::Breach);
                if is_at_a_breach
                    && !matches!(cells[at], Tint::Entrance | Tint::Exit | Tint::Unreachable)
                {
                    Tint::Breach
                } else {
                    cells[at]
                }
            };
            visit(
                self.rows[row].start(),
                &Vec::from_iter((0..self.rows[row].len()).map(|column| tint(2 * column + 1))),
            );
        }
    }

    fn write_answer(&self, answer: Answer, out: &mut dyn Write) -> io::Result<()> {
        let maze = write(answer.maze, self.bits, self.has_small_letters);
        writeln!(out, "{maze}{}", letters(answer))
    }

    fn listed_path(
        &self,
        text: &str,
        grid: &Grid,
        start: Site,
    ) -> Option<Vec<(Span, Option<Site>)>> {
        let (path, mut at) = (self.footer.path?, Some(start));
        let moved = |(index, letter): (usize, u8)| {
            at = at.and_then(|from| step(grid, from, letter)).map(|(_, next)| next);
            (Span::new(index, index + 1).within(path), at)
        };
        Some(path.of(text).bytes().enumerate().map(moved).collect())
    }

    fn editor(&self) -> Option<&dyn Editor> {
        Some(self)
    }
}

impl Editor for HexLayout {
    /// A wall is in both the digits beside it.
    fn paint(&self, text: &str, changes: &[(Site, Paint)]) -> Vec<Edit> {
        let mut digits: BTreeMap<Place, u8> = BTreeMap::new();
        for &(site, paint) in changes {
            let Place { row, column } = self.shape.place(site);
            for (place, side) in self.cells_at(site).filter(|_| row % 2 != column % 2) {
                let digit = digits.entry(place).or_insert_with(|| self.digit(text, place));
                *digit = if paint == Paint::Wall {
                    *digit | self.bits[side]
                } else {
                    *digit & !self.bits[side]
                };
            }
        }
        digits.retain(|&place, _| u8::from_str_radix(self.digit_span(place).of(text), 16).is_ok());
        digits
            .into_iter()
            .map(|(place, digit)| {
                Edit::new(self.digit_span(place), spell(digit, self.has_small_letters))
            })
            .collect()
    }

    fn draw_path(&self, answer: Answer) -> Vec<Edit> {
        let letters = letters(answer);
        if let Some(path) = self.footer.path {
            return vec![Edit::new(path, letters)];
        }
        // With no entry and exit below the rows, the blank line is still to come.
        let line_ends = text::line_terminator(answer.text)
            .repeat(if self.footer.ends[0].is_some() { 1 } else { 2 });
        let indent = &answer.text[text::line_start(answer.text, self.rows[0].start())
            .max(text::content_start(answer.text))
            ..self.rows[0].start()];
        vec![Edit::new(
            Span::empty(self.footer.before_path),
            format!("{line_ends}{indent}{letters}"),
        )]
    }

    fn clear_path(&self, _: &str, _: &Overlay) -> Vec<Edit> {
        Vec::from_iter(
            self.footer
                .path
                .map(|_| Edit::new(Span::new(self.footer.before_path, self.footer.end), "")),
        )
    }

    /// A digit that is typed sets all four walls of its cell, in the neighbours too.
    fn type_over(
        &self,
        text: &str,
        grid: &Grid,
        cursor: usize,
        keystroke: Keystroke,
    ) -> Option<TypedOver> {
        let row = self.rows_touching(Span::empty(cursor)).next_back()?;
        let span = self.rows[row];
        let (at, digit, cursor) = match keystroke {
            Keystroke::Enter => {
                return Some(TypedOver {
                    edits: Vec::new(),
                    cursor: self.rows.get(row + 1)?.start(),
                });
            }
            Keystroke::Backspace if cursor > span.start() => (cursor - 1, Some(0), cursor - 1),
            Keystroke::Delete => (cursor, Some(0), cursor),
            Keystroke::Symbol(symbol) if symbol.is_ascii_hexdigit() => {
                (cursor, symbol.to_digit(16), (cursor + 1).min(span.end()))
            }
            _ => (cursor, None, cursor),
        };
        let (Some(slot), Some(digit)) = (self.slot_at(text, at), digit) else {
            return Some(TypedOver { edits: Vec::new(), cursor });
        };
        let paint = |(wall, bit): (Site, u8)| {
            (wall, if digit as u8 & bit != 0 { Paint::Wall } else { Paint::Floor })
        };
        let changes =
            Vec::from_iter(grid.shape.neighbours(slot.site).into_iter().zip(self.bits).map(paint));
        Some(TypedOver { edits: self.paint(text, &changes), cursor })
    }
}

/// The gap that a letter leads through and the cell behind it, unless a wall or the border is there.
fn step(grid: &Grid, from: Site, letter: u8) -> Option<(Site, Site)> {
    let gap = grid.shape.neighbours(from)[LETTERS.iter().position(|&known| known == letter)?];
    if grid.is_open(gap) && !grid.shape.is_edge(gap) { Some((gap, from.beyond(gap))) } else { None }
}

fn letters(Answer { maze, route, .. }: Answer) -> String {
    let letter = |pair: &[Site]| {
        let side =
            maze.grid.shape.neighbours(pair[0]).into_iter().position(|next| next == pair[1])?;
        Some(char::from(LETTERS[side]))
    };
    route.sites.chunks_exact(2).filter_map(letter).collect()
}

fn spell(digit: u8, is_small: bool) -> String {
    if is_small { format!("{digit:x}") } else { format!("{digit:X}") }
}

/// The rows, a blank line, the entry and the exit.
pub fn write(maze: &Maze, bits: Bits, has_small_letters: bool) -> String {
    let (grid, mut text) = (&maze.grid, String::new());
    for row in 0..grid.size().rows {
        for room in
            (0..grid.size().columns).filter_map(|column| grid.cell_at(Place { row, column }))
        {
            let walls = grid
                .shape
                .neighbours(room)
                .into_iter()
                .zip(bits)
                .filter(|&(wall, _)| !grid.is_open(wall));
            text += &spell(walls.map(|(_, bit)| bit).sum(), has_small_letters);
        }
        text.push('\n');
    }
    text.push('\n');
    for &end in maze.starts.first().into_iter().chain(maze.goals.first()) {
        let Place { row, column } = grid.place_of(end);
        text += &format!("{column},{row}\n");
    }
    text
}
