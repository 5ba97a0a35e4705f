//! The layout of a maze whose text has a row for each row of sites.

use std::io::{self, Write};

use super::{Legend, Palette, Role, RowFormat};
use crate::detect::{Profile, Slots, Spacing};
use crate::dialect::{Answer, Body, Editor, Layout, Slot};
use crate::finding::Paint;
use crate::model::{Maze, Overlay, Place, Shape, Site, Tint, TintSource};
use crate::text::{Span, UNDECODED, lines_from};

#[derive(Clone, Debug)]
pub struct CellLayout {
    pub shape: Shape,
    pub rows: Vec<Span>,
    pub spacing: Spacing,
    pub palette: Palette,
    /// How the wall and the floor are written, which may be as words.
    spellings: [String; 2],
    /// How the tiles and ends that are words are written.
    words: std::collections::BTreeMap<char, String>,
    /// Its floor is bytes that did not decode, as non-breaking spaces in a one-byte encoding are.
    pub(super) has_undecoded_floor: bool,
    /// What the cells that a short row lacks are read as.
    pub(super) missing_cell: Paint,
    /// Each row is a string or a list of a program.
    pub(super) is_in_code: bool,
    /// Some of its cells are computed, and so have no text to edit.
    is_read_only: bool,
}

impl Layout for CellLayout {
    /// Empty, at the end of the row, for a cell that a short row lacks.
    fn span_of(&self, text: &str, site: Site) -> Option<Span> {
        let Place { row, column } = self.shape.place(site);
        let slot = self.symbols_of_row(text, row).nth(column);
        Some(slot.map_or(Span::empty(self.rows[row].end()), |(span, _)| span))
    }

    fn slot_at(&self, text: &str, offset: usize) -> Option<Slot> {
        let row = self.rows_touching(Span::empty(offset)).next_back()?;
        self.slots(text, row).find(|slot| slot.span.end() > offset)
    }

    fn slots_touching<'a>(
        &'a self,
        text: &'a str,
        span: Span,
    ) -> Box<dyn Iterator<Item = Slot> + 'a> {
        let slots = self.rows_touching(span).flat_map(|row| self.slots(text, row));
        Box::new(slots.filter(move |slot| slot.span.touches(span)))
    }

    fn visit_tints(
        &self,
        text: &str,
        visible: Span,
        tints: &dyn TintSource,
        visit: &mut dyn FnMut(usize, &[Tint]),
    ) {
        for row in self.rows_touching(visible) {
            crate::cancel::check();
            let (start, bytes) =
                (self.rows[row].start(), self.tint_bytes(text, row, tints.of_row(row)));
            if !self.is_in_code {
                visit(start, &bytes);
                continue;
            }
            // A list may run over several lines.
            for line in lines_from(&text[..start + bytes.len()], start) {
                visit(line.start(), &bytes[line.start() - start..line.end() - start]);
            }
        }
    }

    fn write_answer(&self, answer: Answer, out: &mut dyn Write) -> io::Result<()> {
        if answer.rules.worked_answer {
            self.write_worked_answer(answer, out)
        } else {
            self.write_with_path(answer, out)
        }
    }

    fn wall_and_floor(&self) -> Option<[String; 2]> {
        match self.spacing {
            Spacing::Ruled(_) => None,
            Spacing::Words | Spacing::Listed => Some(self.spellings.clone()),
            _ => Some([self.palette.wall, self.palette.floor].map(String::from)),
        }
    }

    fn palette(&self) -> Option<[char; 2]> {
        Some([self.palette.wall, self.palette.floor])
            .filter(|_| !matches!(self.spacing, Spacing::Ruled(_)))
    }

    fn editor(&self) -> Option<&dyn Editor> {
        if self.is_read_only { None } else { Some(self) }
    }
}

impl CellLayout {
    pub fn new(profile: &Profile, format: &RowFormat) -> Self {
        let (&RowFormat { shape, spacing, .. }, palette) = (format, format.legend.palette);
        let has_undecoded_floor = format.legend.role(UNDECODED) == Role::Floor;
        let spellings = [palette.wall, palette.floor].map(|symbol| profile.spelling_of(symbol));
        Self {
            shape,
            rows: profile.rows.clone(),
            spacing,
            palette,
            spellings,
            words: format.legend.words.clone(),
            has_undecoded_floor,
            missing_cell: if format.floor_up_to > 0
                || matches!(spacing, Spacing::Ruled(_))
                || palette.floor == ' '
            {
                Paint::Floor
            } else {
                Paint::Wall
            },
            is_in_code: profile.is_literal && profile.literal.is_some(),
            is_read_only: profile.literal.as_ref().is_some_and(|literal| literal.is_computed()),
        }
    }

    /// Rewrites text made of the palette's symbols in this maze's own spelling, such as words or
    /// escapes.
    pub fn spelled(&self, symbols: &str) -> String {
        let spell = |symbol: char| match [self.palette.wall, self.palette.floor]
            .iter()
            .position(|&known| known == symbol)
        {
            Some(at) => self.spellings[at].clone(),
            None if self.words.contains_key(&symbol) => self.words[&symbol].clone(),
            // Such a cell has its quotes with it, and a new one takes those of the floor.
            None if self.spacing == Spacing::Listed && self.spellings[1].ends_with(['\'', '"']) => {
                self.spellings[1].replacen(self.palette.floor, &symbol.to_string(), 1)
            }
            None => symbol.to_string(),
        };
        symbols.chars().map(spell).collect()
    }

    /// Makes the maze's [`Body`]. If the path's symbol has another role in the legend, the body
    /// notes where.
    pub fn into_body(self, text: &str, maze: Maze, overlay: Overlay, legend: &Legend) -> Body {
        let mut taken_at = None;
        if legend.role(self.palette.path) != Role::Path {
            let mut slots = (0..self.rows.len()).flat_map(|row| self.slots(text, row));
            let first = slots.find(|slot| slot.span.of(text).contains(self.palette.path));
            taken_at = first.map(|slot| slot.site).or(self.shape.checked_site(0, 0));
        }
        Body { path_symbol_taken_at: taken_at, ..Body::new(maze, self, overlay) }
    }

    /// The sites of a row from left to right. A short row has fewer than the maze.
    pub fn slots<'t>(&self, text: &'t str, row: usize) -> impl Iterator<Item = Slot> + use<'t> {
        (self.shape.row_range(row).zip(self.symbols_of_row(text, row)))
            .map(|(index, (span, _))| Slot { site: Site::from_index(index), span })
    }

    /// The span and the first character of each cell in a row, even past the maze's width.
    pub fn symbols_of_row<'t>(&self, text: &'t str, row: usize) -> Slots<'t> {
        self.spacing.slots(text, self.rows[row])
    }

    /// The rows whose text meets `span`.
    pub fn rows_touching(&self, span: Span) -> std::ops::Range<usize> {
        self.rows.partition_point(|row| row.end() < span.start())
            ..self.rows.partition_point(|row| row.start() <= span.end())
    }

    /// What stands between two cells, as the first rows have it.
    pub fn separator<'t>(&self, text: &'t str) -> &'t str {
        let between = |row: usize| {
            let mut slots = self.symbols_of_row(text, row);
            Some(&text[slots.next()?.0.end()..slots.next()?.0.start()])
        };
        (0..self.rows.len().min(3)).find_map(between).unwrap_or_default()
    }

    /// Turns a tint for each site of a row into one for each byte. A separator gets the tint of the
    /// two cells beside it where they agree.
    fn tint_bytes(&self, text: &str, row: usize, mut tints: Vec<Tint>) -> Vec<Tint> {
        let whole = self.rows[row];
        if self.spacing == Spacing::Packed && whole.of(text).is_ascii() {
            tints.truncate(whole.len());
            return tints;
        }
        let mut bytes = Vec::with_capacity(whole.len());
        for ((span, _), tint) in self.symbols_of_row(text, row).zip(tints) {
            let between = if bytes.last() == Some(&tint) { tint } else { Tint::Floor };
            bytes.resize(span.start() - whole.start(), between);
            bytes.resize(span.end() - whole.start(), tint);
        }
        bytes
    }
}
