//! Reads the cells of one layout, and checks that drawing them would give the picture again.

use super::Spot;
use super::layouts::{Kind, Layout, Strip};
use super::tones::{Tone, Tones};
use crate::model::{Mask, Place, Size};

/// A layout that differs in at most one place of so many is the right one, in a picture with a flaw.
const PLACES_PER_FLAW: usize = 50;
/// Up to this many cells a side, a picture is too small to be anything but its pixels.
const SMALL_PICTURE: usize = 32;

pub enum Comparison {
    /// The cells match the picture. It holds those that are wall.
    Same(Mask),
    /// The cells almost match. It holds the first place that differs.
    NearlySame(Spot),
    Different,
}

/// What the picture shows where two strips cross.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Seen {
    Wall,
    Floor,
    /// Floor under a heat map, or a tile whose meaning is unknown.
    Shaded,
    Mixed,
}

/// Counts the pixels where two strips cross.
#[derive(Clone, Copy, Default)]
struct Tally {
    wall: u32,
    floor: u32,
    shade: u32,
    colour: u32,
}

/// All that is seen, row by row.
struct Survey {
    size: Size,
    seen: Vec<Seen>,
    /// A heat map shades much of the floor. A few shaded cells mean something else, which is not known.
    has_heat_map: bool,
}

pub fn compare(tones: &Tones, layout: &Layout) -> Comparison {
    let (columns, rows) = (layout.columns.strips(tones.width), layout.rows.strips(tones.height));
    let survey = Survey::of(tones, &columns, &rows);
    let walls = survey.walls(layout.kind);
    let fits_anything = layout.has_tiny_cells() && rows.len().max(columns.len()) > SMALL_PICTURE;
    if (fits_anything || layout.kind == Kind::ThinWalls) && !has_narrow_corridors(&walls) {
        return Comparison::Different;
    }
    let flaws = survey.flaws(layout.kind);
    match flaws.first() {
        None => Comparison::Same(walls),
        Some(place) if flaws.len() <= survey.seen.len() / PLACES_PER_FLAW => {
            let middle = |strip: &Strip| strip.pixels.start.midpoint(strip.pixels.end);
            Comparison::NearlySame(Spot {
                x: middle(&columns[place.column]),
                y: middle(&rows[place.row]),
            })
        }
        Some(_) => Comparison::Different,
    }
}

/// Whether a quarter of the stretches of floor are at most two cells long. Some rows are enough to tell.
fn has_narrow_corridors(walls: &Mask) -> bool {
    let rows = walls.is_inside.chunks(walls.size.columns).step_by((walls.size.rows / 100) | 1);
    let stretches =
        rows.flat_map(|row| row.split(|&is_wall| is_wall)).filter(|run| !run.is_empty());
    4 * stretches.clone().filter(|run| run.len() <= 2).count() >= stretches.count()
}

impl Survey {
    fn of(tones: &Tones, columns: &[Strip], rows: &[Strip]) -> Self {
        let mut seen = Vec::with_capacity(rows.len() * columns.len());
        let mut tallies = vec![Tally::default(); columns.len()];
        let (mut floor, mut shade) = (0, 0);
        for row in rows {
            tallies.fill(Tally::default());
            if row.is_line {
                add_row(&flattened(tones, row), 1, columns, &mut tallies);
            } else {
                for (alike, band) in tones.bands_in(row.pixels.clone()) {
                    add_row(&band.tones, alike.len() as u32, columns, &mut tallies);
                }
            }
            for tally in &tallies {
                floor += u64::from(tally.floor);
                shade += u64::from(tally.shade);
            }
            seen.extend(tallies.iter().zip(columns).map(|(tally, column)| tally.seen(row, column)));
        }
        Self { size: Size::new(rows.len(), columns.len()), seen, has_heat_map: 8 * shade >= floor }
    }

    fn at(&self, row: usize, column: usize) -> Seen {
        self.seen[row * self.size.columns + column]
    }

    fn walls(&self, kind: Kind) -> Mask {
        if kind != Kind::BlocksAsLines {
            let is_inside = self.seen.iter().map(|&seen| seen == Seen::Wall).collect();
            return Mask { size: self.size, is_inside };
        }
        let size = Size::new(self.size.rows.div_ceil(2), self.size.columns.div_ceil(2));
        Mask::from_fn(size, |Place { row, column }| self.at(2 * row, 2 * column) == Seen::Wall)
    }

    /// The places that the walls, drawn in this way, would not explain.
    fn flaws(&self, kind: Kind) -> Vec<Place> {
        let mut flaws = Vec::new();
        for (row, cells) in self.seen.chunks(self.size.columns).enumerate() {
            for (column, &seen) in cells.iter().enumerate() {
                let seen =
                    if seen == Seen::Shaded && self.has_heat_map { Seen::Floor } else { seen };
                let is_plain = matches!(seen, Seen::Wall | Seen::Floor);
                let is_explained = match kind {
                    Kind::Blocks => is_plain,
                    Kind::ThinWalls if row % 2 == 1 && column % 2 == 1 => seen == Seen::Floor,
                    Kind::ThinWalls => is_plain,
                    Kind::BlocksAsLines => self.is_explained_by_lines(row, column, seen),
                };
                if !is_explained {
                    flaws.push(Place { row, column });
                }
            }
        }
        flaws
    }

    /// A line joins each two walls that are side by side, and each two that touch only at a corner.
    fn is_explained_by_lines(&self, row: usize, column: usize, seen: Seen) -> bool {
        let is_wall = |row: usize, column: usize| self.at(row, column) == Seen::Wall;
        let has_diagonal = |row: usize, column: usize| {
            let is_a_room = row < self.size.rows && column < self.size.columns;
            is_a_room && {
                let falling = [is_wall(row - 1, column - 1), is_wall(row + 1, column + 1)];
                let rising = [is_wall(row + 1, column - 1), is_wall(row - 1, column + 1)];
                falling[0] == falling[1] && rising[0] == rising[1] && falling != rising
            }
        };
        let (is_joined, is_crossed) = match (row % 2, column % 2) {
            (0, 0) => return true,
            (0, _) => (
                is_wall(row, column - 1) && is_wall(row, column + 1),
                has_diagonal(row.wrapping_sub(1), column) || has_diagonal(row + 1, column),
            ),
            (_, 0) => (
                is_wall(row - 1, column) && is_wall(row + 1, column),
                has_diagonal(row, column.wrapping_sub(1)) || has_diagonal(row, column + 1),
            ),
            _ => (false, has_diagonal(row, column)),
        };
        is_crossed || seen == if is_joined { Seen::Wall } else { Seen::Floor }
    }
}

/// The rows of a line's strip as one row, which has wall wherever any of them has.
fn flattened(tones: &Tones, strip: &Strip) -> Vec<Tone> {
    let mut flat = vec![Tone::Floor; tones.width];
    for (_, band) in tones.bands_in(strip.pixels.clone()) {
        for (flat, &tone) in flat.iter_mut().zip(&band.tones) {
            *flat = tone.min(*flat);
        }
    }
    flat
}

/// Adds a row of pixels that stands for `height` rows to the tally of each column.
fn add_row(row: &[Tone], height: u32, columns: &[Strip], tallies: &mut [Tally]) {
    for (column, tally) in columns.iter().zip(tallies) {
        let pixels = &row[column.pixels.clone()];
        if column.is_line {
            tally.add(if pixels.contains(&Tone::Wall) { Tone::Wall } else { Tone::Floor }, height);
        } else {
            pixels.iter().for_each(|&tone| tally.add(tone, height));
        }
    }
}

impl Tally {
    fn add(&mut self, tone: Tone, pixels: u32) {
        let if_so = |is_so: bool| if is_so { pixels } else { 0 };
        self.wall += if_so(tone == Tone::Wall);
        self.floor += if_so(tone == Tone::Floor);
        self.shade += if_so(matches!(tone, Tone::Grey | Tone::Pale));
        self.colour += if_so(tone.is_colour());
    }

    fn seen(self, row: &Strip, column: &Strip) -> Seen {
        let (open, all) =
            (self.floor + self.shade, self.wall + self.floor + self.shade + self.colour);
        // A speck is passed over. A crack or a thin line runs through the cell, and so has more pixels.
        let least_flaw = if row.is_line || column.is_line {
            all.div_ceil(5)
        } else {
            row.pixels.len().min(column.pixels.len()).div_ceil(2) as u32
        };
        if 2 * self.colour > all {
            Seen::Floor
        } else if self.wall.min(open) >= least_flaw {
            Seen::Mixed
        } else if self.wall > open {
            Seen::Wall
        } else if 2 * self.shade > all {
            Seen::Shaded
        } else {
            Seen::Floor
        }
    }
}
