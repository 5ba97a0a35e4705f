//! SVG. Each run of cells is a stroke a few bytes long, in one path for each ink and thickness.

use std::collections::BTreeMap;

use super::Scene;
use super::canvas::{Canvas, Ink, Rect};
use super::geometry::Geometry;
use super::print;

#[derive(Default)]
struct Svg {
    strokes: BTreeMap<Pen, Strokes>,
    labels: String,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pen {
    ink: Ink,
    thickness: u64,
    is_vertical: bool,
}

#[derive(Default)]
struct Strokes {
    data: String,
    position: (i64, i64),
}

pub fn render(scene: &Scene, geometry: &Geometry) -> String {
    let mut svg = Svg::default();
    print::draw(scene, geometry, &mut svg);

    let width = geometry.width();
    let band = if scene.title.is_some() { (width / 20).max(32) } else { 0 };
    let height = geometry.height() + band;
    let mut page = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 -{band} {width} {height}\" \
         font-family=\"sans-serif\" text-anchor=\"middle\" shape-rendering=\"crispEdges\">\n\
         <rect y=\"-{band}\" width=\"{width}\" height=\"{height}\" fill=\"#ffffff\"/>\n"
    );
    if let Some(title) = &scene.title {
        let size = (band * 6 / 10).min(16 * width / (10 * title.chars().count() as u64)).max(1);
        let title = escape(title);
        page += &format!(
            "<title>{title}</title>\n<text x=\"{}\" y=\"-{}\" font-size=\"{size}\">{title}</text>\n",
            width / 2,
            band / 6
        );
    }
    for (Pen { ink, thickness, is_vertical }, Strokes { data, .. }) in svg.strokes {
        // A stroke lies on both sides of its line, and a rectangle begins at its corner.
        let half = thickness as f64 / 2.0;
        let (right, down) = if is_vertical { (half, 0.0) } else { (0.0, half) };
        page += &format!(
            "<path fill=\"none\" stroke=\"{}\" stroke-width=\"{thickness}\" transform=\"translate({right} {down})\" d=\"{data}\"/>\n",
            hex(ink)
        );
    }
    page + &svg.labels + "</svg>\n"
}

impl Canvas for Svg {
    fn fill(&mut self, rect: Rect, ink: Ink) {
        let is_vertical = ink == Ink::Path && rect.height > rect.width;
        let (thickness, length) =
            if is_vertical { (rect.width, rect.height) } else { (rect.height, rect.width) };
        let strokes = self.strokes.entry(Pen { ink, thickness, is_vertical }).or_default();
        let (x, y, length) = (rect.x as i64, rect.y as i64, length as i64);
        let (right, down) = (x - strokes.position.0, y - strokes.position.1);
        strokes.data += &format!("m{right} {down}{}{length}", if is_vertical { 'v' } else { 'h' });
        strokes.position = if is_vertical { (x, y + length) } else { (x + length, y) };
    }

    fn label(&mut self, rect: Rect, text: &str, ink: Ink) {
        let size = (rect.height * 7 / 10).min(rect.width * 14 / (10 * text.len() as u64));
        let size =
            if text.starts_with(char::is_numeric) { size.min(rect.height / 2) } else { size };
        if size >= 3 {
            let (x, y) = (rect.x + rect.width / 2, rect.y + rect.height / 2 + size * 36 / 100);
            self.labels += &format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{}\">{text}</text>\n",
                hex(ink)
            );
        }
    }
}

fn hex(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
