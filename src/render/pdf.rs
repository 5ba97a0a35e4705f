//! PDF pages with mazes and lines of text on them. The font is Helvetica, which every reader has.

use std::collections::BTreeMap;

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Ref, Str};

use super::canvas::{Canvas, Ink, Rect};
use super::geometry::Geometry;
use super::{Scene, print};

const FONT: Name = Name(b"Text");
/// The width of a digit, as a share of the font's size. Most letters are near it.
pub const CHARACTER_WIDTH: f32 = 0.556;

/// What is on one page. Lengths are in points, from the bottom left.
pub struct Page(Content);

/// A maze's strokes, sorted by ink. Rectangles that are filled at once show no seam between them.
#[derive(Default)]
struct Drawing {
    layers: BTreeMap<Ink, Layer>,
    labels: Vec<(Rect, String, Ink)>,
}

#[derive(Default)]
struct Layer {
    fills: Vec<Rect>,
    lines: Vec<([(f64, f64); 2], u64)>,
}

/// The content of a PDF file with pages of this size.
pub fn bind(pages: Vec<Page>, width: f32, height: f32) -> Vec<u8> {
    let mut next_id = Ref::new(1);
    let [catalog, tree, font] = [(); 3].map(|()| next_id.bump());
    let (mut pdf, mut page_ids) = (Pdf::new(), Vec::new());
    for Page(content) in pages {
        let (id, stream) = (next_id.bump(), next_id.bump());
        let mut page = pdf.page(id);
        page.parent(tree)
            .media_box(pdf_writer::Rect::new(0.0, 0.0, width, height))
            .contents(stream);
        page.resources().fonts().pair(FONT, font);
        page.finish();
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&content.finish(), 6);
        pdf.stream(stream, &packed).filter(Filter::FlateDecode);
        page_ids.push(id);
    }
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.type1_font(font)
        .base_font(Name(b"Helvetica"))
        .encoding_predefined(Name(b"WinAnsiEncoding"));
    pdf.finish()
}

/// Whether the font has every character of a text.
pub fn can_write(text: &str) -> bool {
    let (_, _, has_others) = encoding_rs::WINDOWS_1252.encode(text);
    !has_others
}

impl Page {
    pub fn new() -> Self {
        Self(Content::new())
    }

    pub fn write(&mut self, text: &str, size: f32, left: f32, baseline: f32) {
        self.show(text, Ink::Black, [size, 0.0, 0.0, size, left, baseline]);
    }

    /// `scale` is the points for each of the geometry's pixels.
    pub fn draw(&mut self, scene: &Scene, geometry: &Geometry, scale: f32, left: f32, top: f32) {
        let mut drawing = Drawing::default();
        print::draw(scene, geometry, &mut drawing);
        // A geometry counts downwards.
        self.0
            .save_state()
            .transform([scale, 0.0, 0.0, -scale, left, top])
            .set_line_cap(LineCapStyle::RoundCap);
        for (ink, layer) in drawing.layers {
            let [red, green, blue] = shares_of(ink);
            self.0.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
            for rect in &layer.fills {
                self.0.rect(rect.x as f32, rect.y as f32, rect.width as f32, rect.height as f32);
            }
            if !layer.fills.is_empty() {
                self.0.fill_nonzero();
            }
            for ([from, to], thickness) in layer.lines {
                self.0.set_line_width(thickness as f32);
                self.0
                    .move_to(from.0 as f32, from.1 as f32)
                    .line_to(to.0 as f32, to.1 as f32)
                    .stroke();
            }
        }
        for (rect, text, ink) in drawing.labels {
            let width = if text.starts_with(char::is_uppercase) { 0.68 } else { CHARACTER_WIDTH }
                * text.chars().count() as f32;
            let size = (0.7 * rect.height as f32).min(0.8 * rect.width as f32 / width);
            let (x, y) = rect.middle();
            self.show(
                &text,
                ink,
                [size, 0.0, 0.0, -size, x as f32 - size * width / 2.0, y as f32 + 0.36 * size],
            );
        }
        self.0.restore_state();
    }

    fn show(&mut self, text: &str, ink: Ink, placing: [f32; 6]) {
        let ([red, green, blue], (bytes, ..)) =
            (shares_of(ink), encoding_rs::WINDOWS_1252.encode(text));
        self.0.set_fill_rgb(red, green, blue);
        self.0
            .begin_text()
            .set_font(FONT, 1.0)
            .set_text_matrix(placing)
            .show(Str(&bytes))
            .end_text();
    }
}

impl Canvas for Drawing {
    fn fill(&mut self, rect: Rect, ink: Ink) {
        self.layers.entry(ink).or_default().fills.push(rect);
    }

    fn line(&mut self, from: (f64, f64), to: (f64, f64), thickness: u64, ink: Ink) {
        self.layers.entry(ink).or_default().lines.push(([from, to], thickness));
    }

    /// A tile whose symbol the font lacks is left with its colour alone.
    fn label(&mut self, rect: Rect, text: &str, ink: Ink) {
        if can_write(text) {
            self.labels.push((rect, text.to_owned(), ink));
        }
    }
}

fn shares_of(ink: Ink) -> [f32; 3] {
    ink.rgb().map(|channel| f32::from(channel) / 255.0)
}
