//! A PDF with mazes and lines of text on its pages. Lengths are in points, from the bottom left.

use std::collections::BTreeMap;

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Ref, Str, TextStr};

use super::canvas::{Canvas, Ink, Rect, label_size};
use super::geometry::Geometry;
use super::pdf_font::Subset;
use super::{RenderError, Scene, print};
use crate::font::{CAPITAL_HEIGHT, Line, Typesetter};

pub struct Document<'a, 'font> {
    pub typesetter: &'a mut Typesetter<'font>,
    /// One for each of the typesetter's fonts.
    subsets: Vec<Subset>,
    /// The compressed content of each finished page.
    pages: Vec<Vec<u8>>,
    page: Content,
}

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

impl<'a, 'font> Document<'a, 'font> {
    pub fn new(typesetter: &'a mut Typesetter<'font>) -> Self {
        let subsets = typesetter.fonts.iter().map(|_| Subset::new()).collect();
        Self { typesetter, subsets, pages: Vec::new(), page: Content::new() }
    }

    pub fn write(&mut self, text: &str, size: f32, left: f32, baseline: f32) {
        let line = self.typesetter.set(text);
        self.show(&line, Ink::Black, (size, size), (left, baseline));
    }

    /// Draws a maze on the current page. `scale` converts the geometry's pixels into points.
    pub fn draw(&mut self, scene: &Scene, geometry: &Geometry, scale: f32, left: f32, top: f32) {
        let mut drawing = Drawing::default();
        print::draw(scene, geometry, &mut drawing);
        // A geometry counts downwards.
        self.page
            .save_state()
            .transform([scale, 0.0, 0.0, -scale, left, top])
            .set_line_cap(LineCapStyle::RoundCap);
        for (ink, layer) in drawing.layers {
            let [red, green, blue] = shares_of(ink);
            self.page.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
            for rect in &layer.fills {
                self.page.rect(rect.x as f32, rect.y as f32, rect.width as f32, rect.height as f32);
            }
            if !layer.fills.is_empty() {
                self.page.fill_nonzero();
            }
            for ([from, to], thickness) in layer.lines {
                self.page.set_line_width(thickness as f32);
                self.page
                    .move_to(from.0 as f32, from.1 as f32)
                    .line_to(to.0 as f32, to.1 as f32)
                    .stroke();
            }
        }
        for (rect, text, ink) in drawing.labels {
            let line = self.typesetter.set(&text);
            let (size, (x, y)) = (label_size(rect, &text, line.width), rect.middle());
            let (left, baseline) =
                (x as f32 - size * line.width / 2.0, y as f32 + size * CAPITAL_HEIGHT / 2.0);
            self.show(&line, ink, (size, -size), (left, baseline));
        }
        self.page.restore_state();
    }

    pub fn end_page(&mut self) {
        let page = std::mem::replace(&mut self.page, Content::new());
        self.pages.push(deflated(&page.finish()));
    }

    /// The content of the file, with pages of this size.
    pub fn bind(self, width: f32, height: f32) -> Result<Vec<u8>, RenderError> {
        let mut next_id = Ref::new(1);
        let [catalog, tree] = [(); 2].map(|()| next_id.bump());
        let (mut pdf, mut page_ids, mut fonts) = (Pdf::new(), Vec::new(), Vec::new());
        for (index, subset) in self.subsets.iter().enumerate() {
            if !subset.is_empty() {
                let id = next_id.bump();
                subset.write(&self.typesetter.fonts[index], id, &mut next_id, &mut pdf)?;
                fonts.push((font_name(index), id));
            }
        }
        for content in self.pages {
            let (id, stream) = (next_id.bump(), next_id.bump());
            let mut page = pdf.page(id);
            page.parent(tree)
                .media_box(pdf_writer::Rect::new(0.0, 0.0, width, height))
                .contents(stream);
            page.resources().fonts().pairs(fonts.iter().map(|(name, id)| (Name(name), *id)));
            page.finish();
            pdf.stream(stream, &content).filter(Filter::FlateDecode);
            page_ids.push(id);
        }
        pdf.catalog(catalog).pages(tree);
        pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
        Ok(pdf.finish())
    }

    /// `size` is the font's size across and upwards, and `origin` is where the baseline begins.
    fn show(&mut self, line: &Line, ink: Ink, size: (f32, f32), origin: (f32, f32)) {
        let [red, green, blue] = shares_of(ink);
        self.page.set_fill_rgb(red, green, blue);
        // Glyphs may join letters or change their order, so the text itself goes along for a screen reader.
        let mut span = self.page.begin_marked_content_with_properties(Name(b"Span"));
        span.properties().actual_text(TextStr(&line.text));
        span.finish();
        self.page.begin_text();
        for glyph in &line.glyphs {
            let number = self.subsets[glyph.font].add(glyph.id, &line.text[glyph.source.clone()]);
            let (x, y) = (origin.0 + glyph.x * size.0, origin.1 + glyph.y * size.1);
            self.page
                .set_font(Name(&font_name(glyph.font)), 1.0)
                .set_text_matrix([size.0, 0.0, 0.0, size.1, x, y])
                .show(Str(&number.to_be_bytes()));
        }
        self.page.end_text().end_marked_content();
    }
}

impl Canvas for Drawing {
    fn fill(&mut self, rect: Rect, ink: Ink) {
        self.layers.entry(ink).or_default().fills.push(rect);
    }

    fn line(&mut self, from: (f64, f64), to: (f64, f64), thickness: u64, ink: Ink) {
        self.layers.entry(ink).or_default().lines.push(([from, to], thickness));
    }

    fn label(&mut self, rect: Rect, text: &str, ink: Ink) {
        self.labels.push((rect, text.to_owned(), ink));
    }
}

pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

/// What a page calls the typesetter's font with this index.
fn font_name(index: usize) -> Vec<u8> {
    format!("F{index}").into_bytes()
}

fn shares_of(ink: Ink) -> [f32; 3] {
    ink.rgb().map(|channel| f32::from(channel) / 255.0)
}
