//! PNG with a palette. Its labels use bitmap fonts, so that no system font is needed.

use font8x8::{BASIC_FONTS, LATIN_FONTS, UnicodeFonts};

use super::Scene;
use super::canvas::{Canvas, Ink, Rect};
use super::geometry::Geometry;
use super::print;

const GLYPH_WIDTH: u64 = 3;
const GLYPH_HEIGHT: u64 = 5;

struct Pixels {
    width: usize,
    inks: Vec<Ink>,
    /// An index into `inks` for each pixel.
    indexes: Vec<u8>,
}

pub fn render(scene: &Scene, geometry: &Geometry) -> Result<Vec<u8>, png::EncodingError> {
    let (width, height) = (geometry.width(), geometry.height());
    let mut pixels = Pixels {
        width: width as usize,
        inks: Ink::all().collect(),
        indexes: vec![0; (width * height) as usize],
    };
    print::draw(scene, geometry, &mut pixels);

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(Ink::all().flat_map(Ink::rgb).collect::<Vec<u8>>());
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.indexes)?;
    writer.finish()?;
    Ok(file)
}

impl Canvas for Pixels {
    fn fill(&mut self, rect: Rect, ink: Ink) {
        let index = self.inks.binary_search(&ink).unwrap_or_default() as u8;
        for y in rect.y..rect.y + rect.height {
            let from = y as usize * self.width + rect.x as usize;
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
        if let Some(symbol) = text.chars().find(|&symbol| glyph(symbol) == 0) {
            return self.symbol(rect, symbol, ink);
        }
        let dots_across = (GLYPH_WIDTH + 1) * text.len() as u64 - 1;
        let dots_down = if text.starts_with(char::is_numeric) && rect.height == rect.width {
            2 * GLYPH_HEIGHT + 1
        } else {
            GLYPH_HEIGHT + 2
        };
        let dot = (rect.width / (dots_across + 2)).min(rect.height / dots_down);
        if dot == 0 {
            return;
        }
        let left = rect.x + (rect.width - dot * dots_across) / 2;
        let top = rect.y + (rect.height - dot * GLYPH_HEIGHT) / 2;
        for (index, symbol) in (0..).zip(text.chars()) {
            for bit in
                (0..GLYPH_WIDTH * GLYPH_HEIGHT).filter(|bit| glyph(symbol) << bit & 0o40000 != 0)
            {
                let x = left + dot * ((GLYPH_WIDTH + 1) * index + bit % GLYPH_WIDTH);
                self.fill(
                    Rect { x, y: top + dot * (bit / GLYPH_WIDTH), width: dot, height: dot },
                    ink,
                );
            }
        }
    }
}

impl Pixels {
    /// A tile's symbol. One that the font lacks leaves the tile with its colour alone.
    fn symbol(&mut self, rect: Rect, symbol: char, ink: Ink) {
        let dot = rect.width.min(rect.height) / 10;
        let Some(rows) = BASIC_FONTS.get(symbol).or_else(|| LATIN_FONTS.get(symbol)) else {
            return;
        };
        let Rect { x: left, y: top, .. } = rect.core(8 * dot);
        for (row, dots) in (0..).zip(rows) {
            for column in (0..8).filter(|column| dots >> column & 1 != 0) {
                self.fill(
                    Rect { x: left + column * dot, y: top + row * dot, width: dot, height: dot },
                    ink,
                );
            }
        }
    }
}

/// Each octal digit is one row of three dots.
fn glyph(symbol: char) -> u32 {
    const DIGITS: [u32; 10] =
        [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
    match symbol {
        'S' => 0o34216,
        'E' => 0o74647,
        _ => symbol.to_digit(10).map_or(0, |digit| DIGITS[digit as usize]),
    }
}
