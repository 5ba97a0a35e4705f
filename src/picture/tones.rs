//! Sorts each pixel into wall, floor, a shade or a colour.

use std::ops::Range;

use image::RgbImage;

type Colour = [u8; 3];

/// About this many pixels are looked at to find the two main colours.
const SAMPLES: usize = 100_000;
/// Black, white and grey count this many times, since a path or a heat map may cover more than the walls do.
const NEUTRAL_WEIGHT: usize = 8;
/// Wall and floor differ in brightness by at least this, of 255.
const LEAST_CONTRAST: f32 = 48.0;
/// A pixel is wall up to this share of the way from the wall's colour to the floor's. It is above a half, since
/// a soft line that is one pixel wide may lie across two.
const WALL_UP_TO: f32 = 0.6;
const GREY_UP_TO: f32 = 0.86;
/// How far a colour lies from all blends of wall and floor, in RGB units, to be pale or to be strong.
const PALE_FROM: f32 = 24.0;
const STRONG_FROM: f32 = 88.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tone {
    Wall,
    Floor,
    /// Between wall and floor.
    Grey,
    /// Floor with a tint.
    Pale,
    Red,
    Yellow,
    Green,
    Blue,
    Purple,
}

/// The two colours that the maze is drawn in.
#[derive(Clone, Copy)]
pub struct Palette {
    wall: Colour,
    floor: Colour,
}

/// The tones of a whole picture.
pub struct Tones {
    pub width: usize,
    pub height: usize,
    /// From the top. Most pictures repeat each row many times, and each band is looked at once.
    bands: Vec<Band>,
}

/// Rows that are all alike.
pub struct Band {
    pub rows: Range<usize>,
    pub tones: Vec<Tone>,
    pub has_colour: bool,
}

impl Tone {
    pub fn is_colour(self) -> bool {
        self >= Self::Red
    }

    fn of_hue([red, green, blue]: Colour) -> Self {
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let is_high = |channel: u8| 10 * u16::from(channel - least) >= 7 * u16::from(most - least);
        match [red, green, blue].map(is_high) {
            [true, true, _] => Self::Yellow,
            [true, false, true] => Self::Purple,
            [true, false, false] => Self::Red,
            [false, _, true] => Self::Blue,
            [false, _, false] => Self::Green,
        }
    }
}

pub fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue)
}

/// Colours that agree in the top five bits of each channel share a bin.
fn bin_of([red, green, blue]: Colour) -> usize {
    usize::from(red >> 3) << 10 | usize::from(green >> 3) << 5 | usize::from(blue >> 3)
}

const BINS: usize = 1 << 15;

fn colour_of(bin: usize) -> Colour {
    [bin >> 10, bin >> 5, bin].map(|channel| (channel as u8 & 31) << 3 | 4)
}

impl Palette {
    /// The commonest colour, and the one that stands out from it most. The darker is the wall.
    pub fn of(image: &RgbImage) -> Option<Self> {
        let pixels = image.as_chunks::<3>().0;
        let mut weights = vec![0; BINS];
        // Steps by the golden ratio fall into no pattern that a grid could share.
        for sample in 0..SAMPLES.min(4 * pixels.len()) {
            let colour =
                pixels[((sample as f64 * 0.618_033_988_75).fract() * pixels.len() as f64) as usize];
            let [red, green, blue] = colour;
            let is_neutral = red.max(green).max(blue) - red.min(green).min(blue) < 12;
            weights[bin_of(colour)] += if is_neutral { NEUTRAL_WEIGHT } else { 1 };
        }
        let first = colour_of((0..BINS).max_by_key(|&bin| weights[bin])?);
        let contrast = |bin: usize| (brightness(colour_of(bin)) - brightness(first)).abs();
        let rivals = (0..BINS).filter(|&bin| weights[bin] > 0 && contrast(bin) >= LEAST_CONTRAST);
        // Soft edges have many pixels of middling tones, so contrast counts as well as number.
        let second = colour_of(
            rivals.max_by_key(|&bin| weights[bin] as u64 * (contrast(bin) as u64).pow(2))?,
        );
        let palette = Self { wall: first, floor: second };
        Some(if brightness(first) < brightness(second) { palette } else { palette.reversed() })
    }

    pub fn reversed(self) -> Self {
        Self { wall: self.floor, floor: self.wall }
    }

    fn tone_of(self, colour: Colour) -> Tone {
        let from_wall =
            |to: Colour| [0, 1, 2].map(|at| f32::from(to[at]) - f32::from(self.wall[at]));
        let dot =
            |one: [f32; 3], other: [f32; 3]| (0..3).map(|at| one[at] * other[at]).sum::<f32>();
        let (pixel, floor) = (from_wall(colour), from_wall(self.floor));
        let along = dot(pixel, floor) / dot(floor, floor);
        let aside = (dot(pixel, pixel) - along * dot(pixel, floor)).max(0.0).sqrt();
        // A dark colour cannot lie as far from grey as a light one can.
        let is_strong = aside >= if along < WALL_UP_TO { STRONG_FROM / 2.0 } else { STRONG_FROM };
        match along {
            _ if is_strong => Tone::of_hue(colour),
            ..WALL_UP_TO => Tone::Wall,
            _ if aside >= PALE_FROM => Tone::Pale,
            ..GREY_UP_TO => Tone::Grey,
            _ => Tone::Floor,
        }
    }
}

impl Tones {
    pub fn of(image: &RgbImage, palette: Palette) -> Self {
        let by_bin: [Tone; BINS] = std::array::from_fn(|bin| palette.tone_of(colour_of(bin)));
        let (width, height) = (image.width() as usize, image.height() as usize);
        let rows = Vec::from_iter(image.chunks_exact(3 * width));
        let (mut bands, mut top) = (Vec::new(), 0);
        for alike in rows.chunk_by(|above, below| above == below) {
            let pixels = alike[0].as_chunks::<3>().0.iter();
            let tones = Vec::from_iter(pixels.map(|&pixel| by_bin[bin_of(pixel)]));
            let has_colour = tones.iter().fold(false, |found, tone| found | tone.is_colour());
            bands.push(Band { rows: top..top + alike.len(), tones, has_colour });
            top += alike.len();
        }
        Self { width, height, bands }
    }

    /// The bands that reach into `rows`, each with those of its rows that do.
    pub fn bands_in(&self, rows: Range<usize>) -> impl Iterator<Item = (Range<usize>, &Band)> {
        let first = self.bands.partition_point(|band| band.rows.end <= rows.start);
        let bands = self.bands[first..].iter().take_while(move |band| band.rows.start < rows.end);
        bands.map(move |band| (band.rows.start.max(rows.start)..band.rows.end.min(rows.end), band))
    }

    pub fn at(&self, x: usize, y: usize) -> Tone {
        self.bands[self.bands.partition_point(|band| band.rows.end <= y)].tones[x]
    }
}
