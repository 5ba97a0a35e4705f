//! Takes the start and the goal from a picture's coloured marks. A coloured path is floor.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::layouts::Layout;
use super::tones::{Tone, Tones};
use super::{PictureError, Spot};
use crate::model::{Mask, Place};

/// A blot of more cells than this is one large mark, whose middle is the end.
const MOST_CELLS_OF_AN_END: usize = 4;

pub struct Ends {
    /// `S` or `E` for each cell that is an end.
    pub markers: BTreeMap<Place, u8>,
    /// False where a mark misses the middle of its cell or shares that cell, so that finer cells may fit better.
    pub are_centred: bool,
}

/// The cells that one colour touches.
type Cells = BTreeMap<Place, Paint>;

/// The pixels of one colour in one cell.
struct Paint {
    pixels: usize,
    /// The smallest rectangle round them.
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Ends {
    pub fn at(&self, place: Place) -> Option<u8> {
        self.markers.get(&place).copied()
    }
}

/// Green is the start. Without green, the start is the mark that comes first in reading order.
pub fn find_ends(tones: &Tones, layout: &Layout, walls: &Mask) -> Result<Ends, PictureError> {
    let cuts = layout.cuts();
    let mut colours = painted_cells(tones, &cuts);
    colours.values_mut().for_each(|cells| cells.retain(|&place, _| !walls.contains(place)));
    let (mut marks, mut are_centred) = (Vec::new(), true);
    for (&tone, cells) in colours.iter().filter(|&(&tone, _)| !is_a_path(tone, &colours, walls)) {
        let is_centred = |place: &Place| cells[place].covers(middle_of(*place, &cuts));
        let mut centred = BTreeSet::from_iter(cells.keys().copied().filter(is_centred));
        if centred.is_empty() {
            are_centred = false;
            let most_painted =
                |blot: Vec<Place>| blot.into_iter().max_by_key(|place| cells[place].pixels);
            centred.extend(
                blots(cells.keys().copied().collect()).into_iter().filter_map(most_painted),
            );
        }
        marks.extend(blots(centred).into_iter().map(|blot| (tone, blot)));
    }
    marks.sort_by_key(|(tone, blot)| (*tone != Tone::Green, blot[0]));

    let mut markers = BTreeMap::new();
    let tones_in_use = BTreeSet::from_iter(marks.iter().map(|&(tone, _)| tone));
    // Two colours may each mark several cells. One colour can tell only two ends apart.
    if tones_in_use.len() != 2
        && let Some((_, third)) = marks.get(2)
    {
        return Err(PictureError::TooManyMarks(middle_of(third[0], &cuts)));
    }
    for (index, (tone, blot)) in marks.iter().enumerate() {
        let is_start = match tones_in_use.len() {
            2 => *tone == marks[0].0,
            _ => index == 0 && (marks.len() == 2 || *tone == Tone::Green),
        };
        let is_large = blot.len() > MOST_CELLS_OF_AN_END && !is_along_the_edge(blot, walls);
        for &place in if is_large { &blot[blot.len() / 2..][..1] } else { &blot[..] } {
            are_centred &= markers.insert(place, if is_start { b'S' } else { b'E' }).is_none();
        }
    }
    Ok(Ends { markers, are_centred })
}

fn painted_cells(tones: &Tones, cuts: &[Vec<f64>; 2]) -> BTreeMap<Tone, Cells> {
    let pixels_between = |cuts: &[f64], limit: usize| {
        (cuts[0].round() as usize).min(limit)..(cuts[1].round() as usize).min(limit)
    };
    let mut colours: BTreeMap<Tone, Cells> = BTreeMap::new();
    for (row, edges) in cuts[1].windows(2).enumerate() {
        let bands = tones.bands_in(pixels_between(edges, tones.height));
        for (rows, band) in bands.filter(|(_, band)| band.has_colour) {
            for (column, edges) in cuts[0].windows(2).enumerate() {
                let place = Place { row, column };
                let coloured =
                    pixels_between(edges, tones.width).filter(|&x| band.tones[x].is_colour());
                for x in coloured {
                    let first = Paint { pixels: 0, columns: x..x + 1, rows: rows.clone() };
                    let paint =
                        colours.entry(band.tones[x]).or_default().entry(place).or_insert(first);
                    paint.pixels += rows.len();
                    paint.columns = paint.columns.start.min(x)..paint.columns.end.max(x + 1);
                    paint.rows.end = rows.end;
                }
            }
        }
    }
    // Where two colours meet, or a colour meets a wall, a soft edge leaves a few pixels of another.
    let fullest = |cells: &Cells| cells.values().map(|paint| paint.pixels).max().unwrap_or(0);
    let fullest_of_all = colours.values().map(fullest).max().unwrap_or(0);
    colours.retain(|_, cells| 8 * fullest(cells) >= fullest_of_all);
    colours
}

/// A path is long and thin, or joins two other colours.
fn is_a_path(tone: Tone, colours: &BTreeMap<Tone, Cells>, walls: &Mask) -> bool {
    blots(colours[&tone].keys().copied().collect()).iter().any(|blot| {
        let extent = |of: fn(&Place) -> usize| {
            1 + blot.iter().map(of).max().unwrap_or(0) - blot.iter().map(of).min().unwrap_or(0)
        };
        let side = extent(|place| place.row).max(extent(|place| place.column));
        let is_long = side > 3 && 2 * blot.len() <= side * side && !is_along_the_edge(blot, walls);
        let is_touched = |cells: &Cells| {
            blot.iter().flat_map(|&place| beside(place)).any(|near| cells.contains_key(&near))
        };
        let others = colours.iter().filter(|&(&other, cells)| other != tone && is_touched(cells));
        // Where three colours lie together, the ends touch two others as well.
        is_long || (!matches!(tone, Tone::Green | Tone::Blue) && others.count() >= 2)
    })
}

fn is_along_the_edge(blot: &[Place], walls: &Mask) -> bool {
    let is_in = |line: usize, of: fn(&Place) -> usize| blot.iter().all(|place| of(place) == line);
    [0, walls.size.rows - 1].into_iter().any(|row| is_in(row, |place| place.row))
        || [0, walls.size.columns - 1].into_iter().any(|column| is_in(column, |place| place.column))
}

/// Sorts cells into groups that hang together. Each group is in reading order.
fn blots(mut cells: BTreeSet<Place>) -> Vec<Vec<Place>> {
    let mut blots = Vec::new();
    while let Some(first) = cells.pop_first() {
        let (mut blot, mut pending) = (Vec::new(), vec![first]);
        while let Some(place) = pending.pop() {
            blot.push(place);
            pending.extend(beside(place).into_iter().filter(|near| cells.remove(near)));
        }
        blot.sort_unstable();
        blots.push(blot);
    }
    blots
}

/// The four cells beside one. Those beyond the top or the left wrap round to places that no maze has.
fn beside(Place { row, column }: Place) -> [Place; 4] {
    [
        (row.wrapping_sub(1), column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
        (row + 1, column),
    ]
    .map(|(row, column)| Place { row, column })
}

fn middle_of(place: Place, [columns, rows]: &[Vec<f64>; 2]) -> Spot {
    let middle = |cuts: &[f64], index: usize| cuts[index].midpoint(cuts[index + 1]) as usize;
    Spot { x: middle(columns, place.column), y: middle(rows, place.row) }
}

impl Paint {
    fn covers(&self, spot: Spot) -> bool {
        self.columns.contains(&spot.x) && self.rows.contains(&spot.y)
    }
}
