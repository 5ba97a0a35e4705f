//! Finds the part of a picture that the maze takes: inside any margin, and without a caption.

use std::ops::Range;

use super::tones::{Tone, Tones};

/// In pixels. A caption may be this high, however small its maze is.
const LOW_CAPTION: usize = 24;

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Area {
    /// The smallest area round the maze's walls.
    pub fn of_walls(tones: &Tones) -> Option<Self> {
        let mut stretches = inked_stretches(tones);
        if stretches.len() > 1 {
            let fullest = stretches
                .iter()
                .max_by_key(|rows| (rows.len() > LOW_CAPTION, wall_pixels(tones, (*rows).clone())))?
                .clone();
            // A caption is low and has only short strokes. Beyond a straight corridor, a wall runs right across.
            let fullest = Self { rows: fullest, ..Self::whole(tones) }
                .shrunk_to(tones, |tone| tone == Tone::Wall)?;
            let is_a_caption = |rows: &Range<usize>| {
                let stroke = longest_wall(tones, rows.clone());
                !rows.contains(&fullest.rows.start)
                    && rows.len() <= LOW_CAPTION.max(fullest.rows.len() / 2)
                    && stroke <= 2 * rows.len()
                    && stroke + 1 < fullest.columns.len()
            };
            stretches.retain(|rows| !is_a_caption(rows));
        }
        let rows = stretches.first()?.start..stretches.last()?.end;
        Self { rows, ..Self::whole(tones) }.shrunk_to(tones, |tone| tone == Tone::Wall)
    }

    /// What lies inside a line that runs all round this area with no gap, if one does.
    pub fn inside_frame(&self, tones: &Tones) -> Option<Self> {
        let inner = self.shrunk_to(tones, |tone| tone != Tone::Wall)?;
        let is_within = |inner: &Range<usize>, outer: &Range<usize>| {
            inner.start > outer.start && inner.end < outer.end
        };
        (is_within(&inner.rows, &self.rows) && is_within(&inner.columns, &self.columns))
            .then_some(inner)
    }

    /// The narrowest of the four borders between this area and one inside it.
    pub fn distance_to(&self, inner: &Self) -> usize {
        let narrower = |outer: &Range<usize>, inner: &Range<usize>| {
            (inner.start - outer.start).min(outer.end - inner.end)
        };
        narrower(&self.rows, &inner.rows).min(narrower(&self.columns, &inner.columns))
    }

    pub fn inset(&self, pixels: usize) -> Self {
        let inset = |range: &Range<usize>| range.start + pixels..range.end - pixels;
        Self { columns: inset(&self.columns), rows: inset(&self.rows) }
    }

    pub fn is_all_of(&self, tones: &Tones) -> bool {
        *self == Self::whole(tones)
    }

    fn whole(tones: &Tones) -> Self {
        Self { columns: 0..tones.width, rows: 0..tones.height }
    }

    /// The smallest part of this area that has all its pixels of the wanted tones.
    fn shrunk_to(&self, tones: &Tones, is_wanted: impl Fn(Tone) -> bool) -> Option<Self> {
        let mut found: Option<Self> = None;
        for (rows, band) in tones.bands_in(self.rows.clone()) {
            let row = &band.tones[self.columns.clone()];
            let Some(first) = row.iter().position(|&tone| is_wanted(tone)) else { continue };
            let last = row.iter().rposition(|&tone| is_wanted(tone)).unwrap_or(first);
            let columns = self.columns.start + first..self.columns.start + last + 1;
            let area = found.get_or_insert(Self { columns: columns.clone(), rows: rows.clone() });
            area.columns = area.columns.start.min(columns.start)..area.columns.end.max(columns.end);
            area.rows.end = rows.end;
        }
        found
    }
}

/// Whether the colour taken for floor could be an outer wall: it fills all four corners, and is
/// more than a margin.
pub fn floor_may_be_an_outline(tones: &Tones) -> bool {
    let whole = Area::whole(tones);
    let is_floor = |tone: Tone| tone != Tone::Wall && !tone.is_colour();
    let (Some(floor), Some(rest)) =
        (whole.shrunk_to(tones, is_floor), whole.shrunk_to(tones, |tone| !is_floor(tone)))
    else {
        return false;
    };
    let is_a_margin = rest.rows.start > 0
        && rest.columns.start > 0
        && rest.rows.end < tones.height
        && rest.columns.end < tones.width;
    // A soft edge rounds a corner off, so the pixels just inside it count too.
    let inwards = |range: &Range<usize>| {
        let steps = 0..range.len().min(3);
        [
            steps.clone().map(|step| range.start + step).collect::<Vec<_>>(),
            steps.map(|step| range.end - 1 - step).collect(),
        ]
    };
    let is_a_corner =
        |xs: &[usize], ys: &[usize]| xs.iter().zip(ys).any(|(&x, &y)| is_floor(tones.at(x, y)));
    let (sides, ends) = (inwards(&floor.columns), inwards(&floor.rows));
    !is_a_margin && sides.iter().all(|xs| ends.iter().all(|ys| is_a_corner(xs, ys)))
}

/// The stretches of rows that have anything but floor in them, with none between two stretches.
fn inked_stretches(tones: &Tones) -> Vec<Range<usize>> {
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for (rows, band) in tones.bands_in(0..tones.height) {
        if band.tones.iter().all(|&tone| tone == Tone::Floor) {
            continue;
        }
        match stretches.last_mut() {
            Some(last) if last.end == rows.start => last.end = rows.end,
            _ => stretches.push(rows),
        }
    }
    stretches
}

/// The length of the longest run of wall in any of these rows.
fn longest_wall(tones: &Tones, rows: Range<usize>) -> usize {
    let runs =
        tones.bands_in(rows).flat_map(|(_, band)| band.tones.split(|&tone| tone != Tone::Wall));
    runs.map(<[Tone]>::len).max().unwrap_or(0)
}

fn wall_pixels(tones: &Tones, rows: Range<usize>) -> usize {
    let count = |tones: &[Tone]| tones.iter().filter(|&&tone| tone == Tone::Wall).count();
    tones.bands_in(rows).map(|(rows, band)| rows.len() * count(&band.tones)).sum()
}
