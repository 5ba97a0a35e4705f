//! Lists the square grids that a picture's walls could stand on.

use std::ops::Range;

use super::area::Area;
use super::tones::{Tone, Tones};

/// A cell's width and its height may differ by this share.
const MOST_STRETCH: f64 = 0.06;
/// An edge that is at least this share of the longest inner one must lie on the grid. A shorter one may be a flaw.
const STRONG_EDGE: f64 = 0.5;
/// Any drawing at all fits cells that are smaller than this, in pixels.
const SMALLEST_TELLING_CELL: f64 = 4.0;
/// About this many rows are looked at to learn how thick a wall is.
const SAMPLED_ROWS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Each cell is filled, or is not.
    Blocks,
    /// Lines run between rooms. Each room, each line between two rooms and each crossing becomes a cell.
    ThinWalls,
    /// Lines run through the middles of the cells that are wall, as `maze render --thin` draws them.
    BlocksAsLines,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub kind: Kind,
    pub columns: Axis,
    pub rows: Axis,
    /// A line round the maze was left out of it.
    pub is_framed: bool,
}

/// Blocks or lines at equal distances, from left to right or from top to bottom. Lengths are in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    /// Where the first block or line begins.
    start: f64,
    pitch: f64,
    count: usize,
    /// The thickness of a line. Blocks have none.
    line: Option<f64>,
}

/// The pixels along an axis that show one block, line or room.
pub struct Strip {
    /// Its pixels. For a line, a few more are taken, and for a block or a room a few less, to allow
    /// for soft edges.
    pub pixels: Range<usize>,
    pub is_line: bool,
}

/// Where wall meets floor in an area.
struct Edges {
    /// The places of the strong edges that run down, and of those that run across.
    strong: [Vec<f64>; 2],
    /// Of a wall, in pixels.
    thickness: f64,
}

/// The grids that could fit the picture, the coarsest first. The order matters, since a grid that
/// fits also fits with each cell halved.
pub fn that_may_fit(tones: &Tones, area: &Area) -> Vec<Layout> {
    let mut layouts = Vec::new();
    let mut edges = Edges::of(tones, area);
    for kind in [Kind::ThinWalls, Kind::BlocksAsLines] {
        layouts.extend(edges.layouts(kind, area, false));
    }
    let inner = area.inside_frame(tones);
    // An outer wall of blocks is at least one block thick.
    if let Some(inner) = &inner {
        edges.thickness = edges.thickness.min(area.distance_to(inner) as f64);
    }
    layouts.splice(..0, edges.layouts(Kind::Blocks, area, false));
    // A frame is equally thick all round. A margin in the colour of the walls need not be.
    let mut insides = Vec::from_iter(
        inner.into_iter().flat_map(|inner| [area.inset(area.distance_to(&inner)), inner]),
    );
    insides.dedup();
    for inside in &insides {
        let edges = Edges::of(tones, inside);
        for kind in [Kind::Blocks, Kind::BlocksAsLines] {
            layouts.extend(edges.layouts(kind, inside, true));
        }
    }
    layouts.sort_by_key(|layout| std::cmp::Reverse(layout.cell_size().round() as usize));
    layouts
}

impl Layout {
    pub fn has_tiny_cells(&self) -> bool {
        self.cell_size() < SMALLEST_TELLING_CELL
    }

    /// In pixels, on average.
    pub fn cell_size(&self) -> f64 {
        self.columns.pitch / if self.kind == Kind::ThinWalls { 2.0 } else { 1.0 }
    }

    /// Where the maze's cells begin and end: the cuts between its columns, and those between its rows.
    pub fn cuts(&self) -> [Vec<f64>; 2] {
        [self.columns, self.rows].map(|axis| match (self.kind, axis.line) {
            (Kind::BlocksAsLines, Some(line)) => {
                Axis { start: axis.start - (axis.pitch - line) / 2.0, line: None, ..axis }.cuts()
            }
            _ => axis.cuts(),
        })
    }
}

impl Axis {
    /// The axis with this many blocks or lines that fills `pixels`. In a frame, half a cell lies beyond the outer lines.
    fn filling(pixels: &Range<usize>, count: usize, line: Option<f64>, is_framed: bool) -> Self {
        let (start, length) = (pixels.start as f64, pixels.len() as f64);
        match line {
            Some(thickness) if !is_framed => {
                Self { start, pitch: (length - thickness) / (count - 1) as f64, count, line }
            }
            _ => {
                let pitch = length / count as f64;
                let inset = line.map_or(0.0, |thickness| ((pitch - thickness) / 2.0).floor());
                Self { start: start + inset, pitch, count, line }
            }
        }
    }

    /// How far from its place an edge may lie, as soft edges and rounding make it.
    fn slack(self) -> f64 {
        let line = self.line.unwrap_or(0.0);
        let room = self.pitch - line;
        (room / 4.0).min(1.0 + line / 2.0 + room / 16.0)
    }

    fn has_a_cut_near(self, edge: f64) -> bool {
        let into = (edge - self.start).rem_euclid(self.pitch);
        let from_the_line = (into - self.line.unwrap_or(0.0)).abs();
        into.min(self.pitch - into).min(from_the_line) <= self.slack()
    }

    fn cuts(self) -> Vec<f64> {
        let start_of = |index: usize| self.start + index as f64 * self.pitch;
        match self.line {
            None => (0..=self.count).map(start_of).collect(),
            Some(line) => (0..self.count)
                .flat_map(|index| [start_of(index), start_of(index) + line])
                .collect(),
        }
    }

    /// `limit` is the picture's size along this axis.
    pub fn strips(self, limit: usize) -> Vec<Strip> {
        let strip = |(index, cuts): (usize, &[f64])| {
            let is_line = self.line.is_some() && index % 2 == 0;
            let inset = if is_line { -self.slack() } else { self.slack() };
            let first = ((cuts[0] + inset).round() as usize).min(limit - 1);
            let end = ((cuts[1] - inset).round() as usize).clamp(first + 1, limit);
            Strip { pixels: first..end, is_line }
        };
        self.cuts().windows(2).enumerate().map(strip).collect()
    }
}

impl Edges {
    fn of(tones: &Tones, area: &Area) -> Self {
        let differ = |one: &Tone, other: &Tone| (*one == Tone::Wall) != (*other == Tone::Wall);
        let mut down = vec![0_u32; area.columns.len() - 1];
        let mut across = vec![0_u32; area.rows.len() - 1];
        // An edge counts where it is straight for two pixels, which leaves out specks and diagonals.
        let mut above: Option<&[Tone]> = None;
        for (rows, band) in tones.bands_in(area.rows.clone()) {
            let (row, height) = (&band.tones[area.columns.clone()], rows.len() as u32);
            let last = above.replace(row).unwrap_or(row);
            let squares = row.iter().zip(&row[1..]).zip(last.iter().zip(&last[1..]));
            let mut changes = 0;
            for (length, ((left, right), (upper_left, upper_right))) in down.iter_mut().zip(squares)
            {
                let goes_down =
                    differ(left, right) & ((height > 1) | differ(upper_left, upper_right));
                *length += u32::from(goes_down) * height;
                changes += u32::from(differ(left, upper_left) & differ(right, upper_right));
            }
            if rows.start > area.rows.start {
                across[rows.start - area.rows.start - 1] = changes;
            }
        }
        let strong = |lengths: &[u32], start: usize| {
            // The outer wall is longer than any other, and so is no measure of them.
            let inner = &lengths[lengths.len() / 10..lengths.len() - lengths.len() / 10];
            let least = STRONG_EDGE * f64::from(inner.iter().copied().max().unwrap_or(0).max(1));
            let edges =
                (start + 1..).zip(lengths).filter(|&(_, &length)| f64::from(length) >= least);
            Vec::from_iter(edges.map(|(at, _)| at as f64))
        };
        Self {
            strong: [strong(&down, area.columns.start), strong(&across, area.rows.start)],
            thickness: wall_thickness(tones, area) as f64,
        }
    }

    /// The layouts of one kind that have square cells, and a cut near each strong edge.
    fn layouts(&self, kind: Kind, area: &Area, is_framed: bool) -> Vec<Layout> {
        let line = (kind != Kind::Blocks).then_some(self.thickness);
        let (mut layouts, fewest) = (Vec::new(), if line.is_some() && !is_framed { 3 } else { 2 });
        for count in fewest..=area.columns.len() {
            let columns = Axis::filling(&area.columns, count, line, is_framed);
            if !self.allows(kind, columns.pitch) {
                continue;
            }
            let more_rows = (area.rows.len() as f64 - area.columns.len() as f64) / columns.pitch;
            let count =
                (count as f64 + more_rows).round().clamp(2.0, area.rows.len().max(2) as f64);
            let rows = Axis::filling(&area.rows, count as usize, line, is_framed);
            let fits =
                |axis: Axis, edges: &[f64]| edges.iter().all(|&edge| axis.has_a_cut_near(edge));
            if (rows.pitch / columns.pitch - 1.0).abs() <= MOST_STRETCH
                && fits(columns, &self.strong[0])
                && fits(rows, &self.strong[1])
            {
                layouts.push(Layout { kind, columns, rows, is_framed });
            }
        }
        layouts
    }

    /// Whether walls of this thickness can stand on a grid of this kind and pitch.
    fn allows(&self, kind: Kind, pitch: f64) -> bool {
        let room = pitch - self.thickness;
        match kind {
            // Between one pixel and two, each cell is judged by a single pixel, so any drawing would seem to fit.
            Kind::Blocks if pitch > 1.0 && pitch < 2.0 => false,
            Kind::Blocks => pitch <= 1.25 * self.thickness + 0.5,
            // Rooms that are as wide as the walls are blocks.
            Kind::ThinWalls => room >= 1.0 && (room - self.thickness).abs() >= 0.5,
            Kind::BlocksAsLines => room >= 2.0 * self.thickness,
        }
    }
}

/// The shortest of the common lengths of a run of wall.
fn wall_thickness(tones: &Tones, area: &Area) -> usize {
    let mut counts = vec![0_usize; area.columns.len() + 1];
    // An odd step meets the rows of rooms as well as those of walls.
    for y in area.rows.clone().step_by((area.rows.len() / SAMPLED_ROWS) | 1) {
        for (_, band) in tones.bands_in(y..y + 1) {
            for run in band.tones[area.columns.clone()].split(|&tone| tone != Tone::Wall) {
                counts[run.len()] += 1;
            }
        }
    }
    let most = counts[1..].iter().copied().max().unwrap_or(0);
    (1..counts.len()).find(|&length| 3 * counts[length] >= most).unwrap_or(1)
}
