//! Turns a line of text into placed glyphs, for pictures, worksheets and mazes in the shape of a word.
//!
//! The built-in font is Noto Sans, which has Latin, Greek and Cyrillic letters. A font that the user gives
//! is tried first, and the built-in one fills in what it lacks.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::rc::Rc;

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use crate::text::describe_char;

/// The height of a capital letter, as a share of the font's size.
pub const CAPITAL_HEIGHT: f32 = 0.72;
/// How many missing characters a message names.
const MOST_NAMED: usize = 5;

pub struct Font<'a> {
    pub file: &'a [u8],
    pub face: Face<'a>,
}

/// Sets lines of text, and remembers the characters that none of its fonts has.
pub struct Typesetter<'a> {
    pub fonts: Vec<Font<'a>>,
    missing: BTreeSet<char>,
    /// A picture repeats the same few labels many times.
    lines: HashMap<String, Rc<Line>>,
}

/// Glyphs from left to right. Lengths are shares of the font's size, and heights count upwards.
#[derive(Default)]
pub struct Line {
    pub text: String,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

pub struct Glyph {
    /// An index into [`Typesetter::fonts`].
    pub font: usize,
    pub id: u16,
    pub x: f32,
    pub y: f32,
    /// The bytes of the line's text that it stands for.
    pub source: Range<usize>,
}

/// A line as pixels.
pub struct Raster {
    pub width: usize,
    /// From 0 for paper to 1 for ink, row by row.
    pub coverage: Vec<f32>,
    /// The pixel at which the line's baseline begins.
    pub origin: (usize, usize),
}

#[derive(Debug, thiserror::Error)]
#[error("it is no TrueType or OpenType font with outlines")]
pub struct NotAFont;

impl<'a> Font<'a> {
    /// Parses a font file. Of a collection of fonts, it takes the first.
    pub fn new(file: &'a [u8]) -> Result<Self, NotAFont> {
        let face = Face::from_slice(file, 0).ok_or(NotAFont)?;
        if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            return Err(NotAFont);
        }
        Ok(Self { file, face })
    }

    /// The built-in font in heavy strokes.
    pub fn bold() -> Self {
        Self::new(notosans::BOLD_TTF).expect("the built-in font is valid")
    }

    /// The size of one of the font's own units, as a share of the font size.
    pub fn unit(&self) -> f32 {
        1.0 / self.face.units_per_em() as f32
    }
}

impl<'a> Typesetter<'a> {
    pub fn new(preferred: Option<Font<'a>>) -> Self {
        let built_in = Font::new(notosans::REGULAR_TTF).expect("the built-in font is valid");
        let fonts = preferred.into_iter().chain([built_in]).collect();
        Self { fonts, missing: BTreeSet::new(), lines: HashMap::new() }
    }

    /// Says which characters came out as boxes so far, if any did.
    pub fn missing_glyphs(&self) -> Option<String> {
        let named = self.missing.iter().take(MOST_NAMED).map(|&symbol| describe_char(symbol));
        let named = Vec::from_iter(named).join(", ");
        match self.missing.len() {
            0 => None,
            1..=MOST_NAMED => Some(format!("the font lacks {named}")),
            count => Some(format!("the font lacks {named} and {} more", count - MOST_NAMED)),
        }
    }

    pub fn set(&mut self, text: &str) -> Rc<Line> {
        if let Some(line) = self.lines.get(text) {
            return line.clone();
        }
        let mut line = Line { text: text.to_owned(), ..Line::default() };
        for (run, direction) in runs_from_the_left(text) {
            let mut pieces = self.pieces_by_font(text, run);
            if direction == Direction::RightToLeft {
                pieces.reverse();
            }
            for (font, piece) in pieces {
                self.shape(font, piece, direction, &mut line);
            }
        }
        let line = Rc::new(line);
        self.lines.insert(text.to_owned(), line.clone());
        line
    }

    /// Sets a text in at most `width`, and cuts it short with an ellipsis if it does not fit.
    pub fn set_within(&mut self, text: &str, width: f32) -> Rc<Line> {
        // No glyph that takes any room is narrower than this, so what comes later is cut off anyway.
        const NARROWEST_GLYPH: f32 = 0.1;
        let most = (width / NARROWEST_GLYPH) as usize + 1;
        let cuts = Vec::from_iter(text.char_indices().map(|(at, _)| at).take(most));
        if cuts.len() < most && self.set(text).width <= width {
            return self.set(text);
        }
        let cut_at = |at: usize| format!("{}…", text[..at].trim_end());
        let fitting = cuts.partition_point(|&at| self.set(&cut_at(at)).width <= width);
        self.set(&cut_at(cuts.get(fitting.saturating_sub(1)).copied().unwrap_or(0)))
    }

    /// `size` is the font's size in pixels.
    pub fn rasterize(&self, line: &Line, size: f32) -> Raster {
        // Accents and tails reach beyond a line's own box.
        let origin = (size.ceil() as usize, (1.5 * size).ceil() as usize);
        let width = (line.width * size).ceil() as usize + 2 * origin.0;
        let height = origin.1 + origin.0;
        let mut pen = Pen {
            rasterizer: Rasterizer::new(width, height),
            origin: Point::default(),
            scale: 0.0,
            first: Point::default(),
            last: Point::default(),
        };
        for glyph in &line.glyphs {
            let font = &self.fonts[glyph.font];
            pen.origin = point(origin.0 as f32 + glyph.x * size, origin.1 as f32 - glyph.y * size);
            pen.scale = font.unit() * size;
            font.face.outline_glyph(GlyphId(glyph.id), &mut pen);
        }
        let mut coverage = vec![0.0; width * height];
        pen.rasterizer.for_each_pixel(|index, ink| coverage[index] = ink.min(1.0));
        Raster { width, coverage, origin }
    }

    /// Cuts a run of text into pieces, each with the first font that has its characters.
    fn pieces_by_font(&self, text: &str, run: Range<usize>) -> Vec<(usize, Range<usize>)> {
        let mut pieces: Vec<(usize, Range<usize>)> = Vec::new();
        for (at, symbol) in text[run.clone()].char_indices() {
            let bytes = run.start + at..run.start + at + symbol.len_utf8();
            let owner = self.fonts.iter().position(|font| font.face.glyph_index(symbol).is_some());
            // A joiner has no glyph in any font, and belongs with the letter before it.
            match pieces.last_mut() {
                Some((font, piece)) if owner.is_none_or(|owner| owner == *font) => {
                    piece.end = bytes.end;
                }
                _ => pieces.push((owner.unwrap_or(0), bytes)),
            }
        }
        pieces
    }

    /// Adds the glyphs for a piece of the line's text to its right end.
    fn shape(&mut self, font: usize, piece: Range<usize>, direction: Direction, line: &mut Line) {
        let (text, unit) = (&line.text[piece.clone()], self.fonts[font].unit());
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        let shaped = rustybuzz::shape(&self.fonts[font].face, &[], buffer);
        let starts = BTreeSet::from_iter(shaped.glyph_infos().iter().map(|info| info.cluster));
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = info.cluster as usize;
            let end = starts.range(info.cluster + 1..).next().map_or(text.len(), |&at| at as usize);
            if info.glyph_id == 0 {
                let face = &self.fonts[font].face;
                let lacks = |symbol: &char| face.glyph_index(*symbol).is_none();
                self.missing.extend(text[start..end].chars().find(lacks));
            }
            line.glyphs.push(Glyph {
                font,
                id: info.glyph_id as u16,
                x: line.width + position.x_offset as f32 * unit,
                y: position.y_offset as f32 * unit,
                source: piece.start + start..piece.start + end,
            });
            line.width += position.x_advance as f32 * unit;
        }
    }
}

/// The runs of one direction, in the order in which they stand on the page.
fn runs_from_the_left(text: &str) -> Vec<(Range<usize>, Direction)> {
    if text.is_empty() {
        return Vec::new();
    }
    let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let with_direction = |run: Range<usize>| {
        let is_leftward = levels[run.start].is_rtl();
        (run, if is_leftward { Direction::RightToLeft } else { Direction::LeftToRight })
    };
    runs.into_iter().map(with_direction).collect()
}

/// Passes a glyph's outline to the rasterizer, in pixels.
struct Pen {
    rasterizer: Rasterizer,
    origin: Point,
    scale: f32,
    /// Where the present contour began, and where it has got to.
    first: Point,
    last: Point,
}

impl Pen {
    /// A font may have a glyph of any size, so points are kept inside the raster.
    fn pixel(&self, x: f32, y: f32) -> Point {
        let (width, height) = self.rasterizer.dimensions();
        point(
            (self.origin.x + x * self.scale).clamp(0.0, width as f32 - 1.0),
            (self.origin.y - y * self.scale).clamp(0.0, height as f32 - 1.0),
        )
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.first = self.pixel(x, y);
        self.last = self.first;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.pixel(x, y);
        self.rasterizer.draw_line(self.last, to);
        self.last = to;
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, to) = (self.pixel(x1, y1), self.pixel(x, y));
        self.rasterizer.draw_quad(self.last, control, to);
        self.last = to;
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, to) = (self.pixel(x1, y1), self.pixel(x2, y2), self.pixel(x, y));
        self.rasterizer.draw_cubic(self.last, first, second, to);
        self.last = to;
    }

    fn close(&mut self) {
        self.rasterizer.draw_line(self.last, self.first);
    }
}
