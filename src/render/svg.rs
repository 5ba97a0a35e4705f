//! SVG. Each run of cells is a stroke a few bytes long, in one path for each ink and thickness.

use std::collections::BTreeMap;

use super::Scene;
use super::canvas::{Canvas, Ink, Rect, label_size};
use super::geometry::Geometry;
use super::print;

/// XML readers refuse an attribute of 10 MB, so a path is continued in another well before that.
const LONGEST_PATH: usize = 1 << 20;
/// The viewer chooses the font. Most of its characters are about this share of its size wide.
const CHARACTER_WIDTH: f32 = 0.6;

#[derive(Default)]
struct Svg {
    paths: BTreeMap<Pen, Vec<Strokes>>,
    labels: String,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pen {
    ink: Ink,
    thickness: u64,
    direction: Direction,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Direction {
    Horizontal,
    Vertical,
    Any,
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
    let band = geometry.title_band(scene);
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
    let paths =
        svg.paths.iter().flat_map(|(pen, paths)| paths.iter().map(move |path| (pen, &path.data)));
    for (&Pen { ink, thickness, direction }, data) in paths {
        // A stroke lies on both sides of its line, and a rectangle begins at its corner.
        let half = thickness as f64 / 2.0;
        let placing = match direction {
            Direction::Horizontal => format!("transform=\"translate(0 {half})\""),
            Direction::Vertical => format!("transform=\"translate({half} 0)\""),
            Direction::Any => "stroke-linecap=\"round\" shape-rendering=\"auto\"".to_owned(),
        };
        page += &format!(
            "<path fill=\"none\" stroke=\"{}\" stroke-width=\"{thickness}\" {placing} d=\"{data}\"/>\n",
            hex(ink)
        );
    }
    page + &svg.labels + "</svg>\n"
}

impl Svg {
    fn strokes(&mut self, pen: Pen) -> &mut Strokes {
        let paths = self.paths.entry(pen).or_default();
        if paths.last().is_none_or(|last| last.data.len() > LONGEST_PATH) {
            paths.push(Strokes::default());
        }
        let last = paths.len() - 1;
        &mut paths[last]
    }
}

impl Canvas for Svg {
    fn line(&mut self, from: (f64, f64), to: (f64, f64), thickness: u64, ink: Ink) {
        let strokes = self.strokes(Pen { ink, thickness, direction: Direction::Any });
        strokes.data += &format!("M{:.1} {:.1}L{:.1} {:.1}", from.0, from.1, to.0, to.1);
    }

    fn fill(&mut self, rect: Rect, ink: Ink) {
        let is_vertical = ink == Ink::Path && rect.height > rect.width;
        let (thickness, length) =
            if is_vertical { (rect.width, rect.height) } else { (rect.height, rect.width) };
        let direction = if is_vertical { Direction::Vertical } else { Direction::Horizontal };
        let strokes = self.strokes(Pen { ink, thickness, direction });
        let (x, y, length) = (rect.x as i64, rect.y as i64, length as i64);
        let (right, down) = (x - strokes.position.0, y - strokes.position.1);
        strokes.data += &format!("m{right} {down}{}{length}", if is_vertical { 'v' } else { 'h' });
        strokes.position = if is_vertical { (x, y + length) } else { (x + length, y) };
    }

    fn label(&mut self, rect: Rect, text: &str, ink: Ink) {
        let size = label_size(rect, text, CHARACTER_WIDTH * text.chars().count() as f32) as u64;
        if size >= 3 {
            let (x, y) = (rect.x + rect.width / 2, rect.y + rect.height / 2 + size * 36 / 100);
            self.labels += &format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{}\">{}</text>\n",
                hex(ink),
                escape(&crate::text::printable(text))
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
