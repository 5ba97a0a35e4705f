//! Lays a set of mazes out on pages: the puzzles, and then the key. Lengths are in points.

use super::geometry::Geometry;
use super::pdf::Document;
use super::{RenderError, Scene};
use crate::font::Typesetter;

const MARGIN: f32 = 42.0;
const GUTTER: f32 = 18.0;
/// At the top of a page, for the line on which a pupil's name goes, or the key's heading.
const HEADER_HEIGHT: f32 = 34.0;
const CAPTION_SIZE: f32 = 11.0;
/// A long caption is set smaller, down to this size, and then cut short.
const SMALLEST_CAPTION: f32 = 7.0;
const CAPTION_HEIGHT: f32 = 16.0;
/// A pencil needs a cell of 3.5 mm, and an eye one of 2 mm. A centimetre is plenty for both.
const CELL_TO_DRAW_IN: f32 = 10.0;
const CELL_TO_READ: f32 = 5.6;
const LARGEST_CELL: f32 = 28.0;
/// The pixels of a cell, before the picture is scaled to its place.
const CELL: u32 = 42;

#[derive(Clone, Copy, Debug)]
pub struct Paper {
    width: f32,
    height: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Worksheet {
    pub paper: Paper,
    /// The number of mazes on a page, at least 1. By default it is as many as leave their cells
    /// large enough to draw in.
    pub per_page: Option<usize>,
    pub has_key: bool,
}

/// A maze with the line above it.
struct Exhibit<'a> {
    scene: &'a Scene<'a>,
    geometry: Geometry,
    caption: String,
}

/// A page cut into equal places.
#[derive(Clone, Copy)]
struct Places {
    count: usize,
    across: usize,
    width: f32,
    height: f32,
}

impl Paper {
    pub const A4: Self = Self { width: 595.28, height: 841.89 };
    pub const LETTER: Self = Self { width: 612.0, height: 792.0 };
}

impl Worksheet {
    /// Makes the PDF file. The puzzles never show their answers, and the key shows what the scenes
    /// do.
    pub fn print(
        self,
        scenes: &[Scene],
        typesetter: &mut Typesetter,
    ) -> Result<Vec<u8>, RenderError> {
        let mut document = Document::new(typesetter);
        let puzzles = Vec::from_iter(scenes.iter().map(Scene::without_answer));
        let captions = (1..).zip(&puzzles).map(|(number, puzzle)| match &puzzle.title {
            Some(title) if *title != format!("Maze {number}") => {
                format!("{number}. {title}")
            }
            _ => format!("Maze {number}"),
        });
        let header = "Name: ______________________________";
        self.lay_out(&mut document, &puzzles, captions, header, CELL_TO_DRAW_IN);
        if self.has_key {
            let captions = (1..)
                .zip(scenes)
                .map(|(number, scene)| format!("Maze {number}: {}", scene.answer()));
            self.lay_out(&mut document, scenes, captions, "Answers", CELL_TO_READ);
        }
        document.bind(self.paper.width, self.paper.height)
    }

    fn lay_out<'a>(
        self,
        document: &mut Document,
        scenes: &'a [Scene<'a>],
        captions: impl Iterator<Item = String>,
        header: &str,
        smallest_cell: f32,
    ) {
        let exhibit =
            |(scene, caption)| Exhibit { scene, geometry: Geometry::new(scene, CELL), caption };
        let exhibits = Vec::from_iter(scenes.iter().zip(captions).map(exhibit));
        let (mut number, mut rest) = (1, &exhibits[..]);
        while !rest.is_empty() {
            let places = self.places_for(rest, smallest_cell);
            let (on_page, later) = rest.split_at(places.count.min(rest.len()));
            self.fill_page(document, on_page, places, header);
            document.write(&number.to_string(), 9.0, self.paper.width / 2.0, MARGIN - 14.0);
            document.end_page();
            (number, rest) = (number + 1, later);
        }
    }

    /// How to cut the page on which the first of `exhibits` go.
    fn places_for(self, exhibits: &[Exhibit], smallest_cell: f32) -> Places {
        let cell_in = |places: &Places| {
            let scales =
                exhibits.iter().take(places.count).map(|exhibit| exhibit.scale_in(*places));
            scales.fold(f32::MAX, f32::min) * CELL as f32
        };
        let best_cut = |count: usize| {
            let cuts = (1..=count).rev().map(|across| self.cut(count, across));
            cuts.max_by(|one, other| cell_in(one).total_cmp(&cell_in(other)))
                .unwrap_or(self.cut(count, 1))
        };
        if let Some(count) = self.per_page {
            return best_cut(count);
        }
        let mut cuts = [6, 4, 3, 2].into_iter().map(|count| best_cut(exhibits.len().min(count)));
        cuts.find(|places| cell_in(places) >= smallest_cell).unwrap_or(self.cut(1, 1))
    }

    fn cut(self, count: usize, across: usize) -> Places {
        let share = |length: f32, parts: usize| (length + GUTTER) / parts as f32 - GUTTER;
        Places {
            count,
            across,
            width: share(self.paper.width - 2.0 * MARGIN, across),
            height: share(self.paper.height - 2.0 * MARGIN - HEADER_HEIGHT, count.div_ceil(across)),
        }
    }

    fn fill_page(
        self,
        document: &mut Document,
        exhibits: &[Exhibit],
        places: Places,
        header: &str,
    ) {
        let page_top = self.paper.height - MARGIN;
        document.write(header, 13.0, MARGIN, page_top - 13.0);
        for (index, exhibit) in exhibits.iter().enumerate() {
            let scale = exhibit.scale_in(places);
            let [width, margin] = [exhibit.geometry.width(), exhibit.geometry.margin]
                .map(|pixels| pixels as f32 * scale);
            let indent = (places.width - width) / 2.0;
            let left = MARGIN + (index % places.across) as f32 * (places.width + GUTTER) + indent;
            let top = page_top
                - HEADER_HEIGHT
                - (index / places.across) as f32 * (places.height + GUTTER);
            let caption =
                document.typesetter.set_within(&exhibit.caption, places.width / SMALLEST_CAPTION);
            let size = CAPTION_SIZE.min(places.width / caption.width);
            // It begins above the maze's left wall, unless it would run out of its place then.
            let place_ends = left - indent + places.width;
            let begins = (left + margin).min(place_ends - size * caption.width);
            document.write(&caption.text, size, begins, top - CAPTION_SIZE);
            document.draw(exhibit.scene, &exhibit.geometry, scale, left, top - CAPTION_HEIGHT);
        }
    }
}

impl Exhibit<'_> {
    /// The points for each pixel at which it fills its place.
    fn scale_in(&self, places: Places) -> f32 {
        let by_width = places.width / self.geometry.width() as f32;
        let by_height = (places.height - CAPTION_HEIGHT) / self.geometry.height() as f32;
        by_width.min(by_height).min(LARGEST_CELL / CELL as f32)
    }
}
