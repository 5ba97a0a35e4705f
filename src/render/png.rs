//! PNG with a palette. Its labels use a font of our own, so that no system font is needed.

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

    fn label(&mut self, rect: Rect, text: &str, ink: Ink) {
        let dots_across = (GLYPH_WIDTH + 1) * text.len() as u64 - 1;
        let dots_down = if text.starts_with(char::is_numeric) {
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
