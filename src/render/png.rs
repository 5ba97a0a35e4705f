//! PNG with a palette.

use rustc_hash::FxHashMap;

use super::Scene;
use super::canvas::{Canvas, Ink, Rect, label_size};
use super::geometry::Geometry;
use super::print;
use crate::font::{CAPITAL_HEIGHT, Line, Typesetter};

/// In pixels. A smaller label could not be read, and is left out.
const SMALLEST_LABEL: f32 = 6.0;
/// A title is cut short before it is set smaller than this.
const SMALLEST_TITLE: f32 = 11.0;
/// A label grows no larger than this, since its pixels take far more memory than those of the picture.
const LARGEST_LABEL: f32 = 512.0;
/// The edge of a letter takes one of so many blends of its ink and what lies under it.
const BLENDS: f32 = 4.0;

type Colour = [u8; 3];

struct Pixels<'a, 'font> {
    typesetter: &'a mut Typesetter<'font>,
    width: usize,
    /// The rows above the maze.
    band: usize,
    /// The colours in the order of their first use.
    palette: Vec<Colour>,
    index_of_colour: FxHashMap<Colour, u8>,
    /// An index into `palette` for each pixel.
    indexes: Vec<u8>,
}

pub fn render(
    scene: &Scene,
    geometry: &Geometry,
    typesetter: &mut Typesetter,
) -> Result<Vec<u8>, png::EncodingError> {
    let band = geometry.title_band(scene);
    let (width, height) = (geometry.width(), band + geometry.height());
    let mut pixels = Pixels {
        typesetter,
        width: width as usize,
        band: band as usize,
        palette: Vec::new(),
        index_of_colour: FxHashMap::default(),
        indexes: vec![0; (width * height) as usize],
    };
    pixels.index_of(Ink::Paper.rgb());
    print::draw(scene, geometry, &mut pixels);
    if let Some(title) = &scene.title {
        pixels.write_title(title);
    }

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(pixels.palette.concat());
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.indexes)?;
    writer.finish()?;
    Ok(file)
}

impl Canvas for Pixels<'_, '_> {
    fn fill(&mut self, rect: Rect, ink: Ink) {
        let index = self.index_of(ink.rgb());
        for y in rect.y..rect.y + rect.height {
            let from = (self.band + y as usize) * self.width + rect.x as usize;
            self.indexes[from..from + rect.width as usize].fill(index);
        }
    }

    fn line(&mut self, from: (f64, f64), to: (f64, f64), thickness: u64, ink: Ink) {
        let dots = (to.0 - from.0).abs().max((to.1 - from.1).abs()).ceil().max(1.0);
        for dot in 0..=dots as u64 {
            let corner = |from: f64, to: f64| {
                (from + (to - from) * dot as f64 / dots - thickness as f64 / 2.0).round() as u64
            };
            let (x, y) = (corner(from.0, to.0), corner(from.1, to.1));
            self.fill(Rect { x, y, width: thickness, height: thickness }, ink);
        }
    }

    fn label(&mut self, rect: Rect, text: &str, ink: Ink) {
        let line = self.typesetter.set(text);
        let (size, (x, y)) = (label_size(rect, text, line.width), rect.middle());
        if size >= SMALLEST_LABEL {
            let middle = (x as f32, self.band as f32 + y as f32);
            self.write(&line, size.min(LARGEST_LABEL), middle, ink);
        }
    }
}

impl Pixels<'_, '_> {
    /// When the palette is full, the nearest colour in it stands in.
    fn index_of(&mut self, colour: Colour) -> u8 {
        let palette = &mut self.palette;
        *self.index_of_colour.entry(colour).or_insert_with(|| {
            if let Ok(index) = u8::try_from(palette.len()) {
                palette.push(colour);
                return index;
            }
            let distance = |index: &u8| -> u32 {
                let channels = palette[usize::from(*index)].into_iter().zip(colour);
                channels.map(|(one, other)| u32::from(one.abs_diff(other))).sum()
            };
            (0..=u8::MAX).min_by_key(distance).unwrap_or_default()
        })
    }

    fn write_title(&mut self, title: &str) {
        let room = 0.95 * self.width as f32;
        let line = self.typesetter.set_within(title, room / SMALLEST_TITLE);
        let size = (0.55 * self.band as f32).min(room / line.width);
        self.write(&line, size, (self.width as f32 / 2.0, self.band as f32 / 2.0), Ink::Black);
    }

    /// `middle` is where the middle of the line's capitals goes, from the top left of the whole picture.
    fn write(&mut self, line: &Line, size: f32, middle: (f32, f32), ink: Ink) {
        let raster = self.typesetter.rasterize(line, size);
        let left = (middle.0 - size * line.width / 2.0).round() as isize - raster.origin.0 as isize;
        let top =
            (middle.1 + size * CAPITAL_HEIGHT / 2.0).round() as isize - raster.origin.1 as isize;
        let (width, height) = (self.width as isize, (self.indexes.len() / self.width) as isize);
        for (y, row) in (top..).zip(raster.coverage.chunks(raster.width)) {
            for (x, coverage) in (left..).zip(row) {
                let share = (coverage * BLENDS).round() / BLENDS;
                if share > 0.0 && (0..width).contains(&x) && (0..height).contains(&y) {
                    self.blend((y * width + x) as usize, ink.rgb(), share);
                }
            }
        }
    }

    fn blend(&mut self, pixel: usize, ink: Colour, share: f32) {
        let under = self.palette[usize::from(self.indexes[pixel])];
        let mix = |channel: usize| {
            (f32::from(under[channel]) * (1.0 - share) + f32::from(ink[channel]) * share) as u8
        };
        self.indexes[pixel] = self.index_of([0, 1, 2].map(mix));
    }
}
