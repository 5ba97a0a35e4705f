//! The shapes that a new maze can have besides a rectangle.

use std::str::FromStr;

use super::GenerateError;
use crate::font::{Font, Typesetter};
use crate::limits;
use crate::model::{Mask, Place, Size};
use crate::text::{self, counted};

/// A word is set in a font of this many pixels, and then scaled down to its rooms.
const FONT_SIZE: f32 = 96.0;
/// At this scale a capital is 17 rooms high, and its strokes are three or four rooms wide.
const PIXELS_PER_ROOM: usize = 4;
const LONGEST_WORD: usize = 200;
/// How many pieces of a mask a message names.
const MOST_NAMED: usize = 5;

#[derive(Clone, Debug)]
pub enum Outline {
    Figure(Figure),
    /// A mask that the user gave, with a cell for each room.
    Drawn(Mask),
    /// The pixels of some letters.
    Word(Mask),
}

/// A shape that needs no file.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub name: &'static str,
    /// Whether it holds a point. Both coordinates run from -1 to 1, to the right and upwards.
    holds: fn(f64, f64) -> bool,
}

impl Figure {
    pub const ALL: [Self; 4] = [
        Self { name: "circle", holds: |x, y| x * x + y * y <= 1.0 },
        Self { name: "heart", holds: is_in_heart },
        Self { name: "star", holds: is_in_star },
        Self { name: "diamond", holds: |x, y| x.abs() + y.abs() <= 1.02 },
    ];
}

impl FromStr for Figure {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|figure| figure.name == name);
        found.ok_or_else(|| format!("{} is no shape", text::quoted(name)))
    }
}

/// Two round lobes, and straight sides from them down to the tip.
fn is_in_heart(x: f64, y: f64) -> bool {
    let (across, up) = (x.abs() - 0.48, y - 0.48);
    across * across + up * up <= 0.52 * 0.52 || (y <= 0.3 && x.abs() <= 0.8 * (y + 1.02).min(1.1))
}

/// A point is inside if a ray from it, away from the star's axis, crosses an odd number of sides.
fn is_in_star(x: f64, y: f64) -> bool {
    // Tips and notches in turn. They are written out, since the last digit of a sine depends on the platform,
    // and a seed's maze must not.
    const RIGHT_HALF: [(f64, f64); 6] =
        [(0.0, 1.08), (0.32, 0.36), (1.08, 0.27), (0.51, -0.28), (0.67, -1.06), (0.0, -0.66)];
    let is_crossed = |side: &&[(f64, f64)]| {
        let ((x1, y1), (x2, y2)) = (side[0], side[1]);
        (y1 > y) != (y2 > y) && x.abs() < x1 + (y - y1) / (y2 - y1) * (x2 - x1)
    };
    RIGHT_HALF.windows(2).filter(is_crossed).count() % 2 == 1
}

impl Outline {
    /// In a text, a space or a `.` is outside and any other character is a room.
    pub fn of_text(mask: &str) -> Result<Self, GenerateError> {
        let lines = text::lines_from(mask, text::content_start(mask));
        let lines = Vec::from_iter(lines.map(|line| line.of(mask)));
        let mut rows = Vec::new();
        for (row, line) in lines.into_iter().enumerate() {
            if let Some(column) = line.trim_end().chars().position(|symbol| symbol == '\t') {
                return Err(GenerateError::TabInMask(Place { row, column }));
            }
            let symbols = line.trim_end().chars().filter(|&symbol| !text::is_invisible(symbol));
            rows.push(Vec::from_iter(
                symbols.map(|symbol| symbol != '.' && !symbol.is_whitespace()),
            ));
        }
        while rows.last().is_some_and(Vec::is_empty) {
            rows.pop();
        }
        let size = Size::new(rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
        if 4 * size.cells() > limits::CELLS_IN_MAZE {
            return Err(GenerateError::too_many_cells());
        }
        Self::drawn(Mask::from_fn(size, |Place { row, column }| {
            rows[row].get(column) == Some(&true)
        }))
    }

    pub fn drawn(mask: Mask) -> Result<Self, GenerateError> {
        if mask.bounds().is_some() { Ok(Self::Drawn(mask)) } else { Err(GenerateError::EmptyMask) }
    }

    pub fn of_word(word: &str) -> Result<Self, GenerateError> {
        if word.chars().count() > LONGEST_WORD {
            return Err(GenerateError::TooLarge(format!(
                "a text has at most {LONGEST_WORD} letters"
            )));
        }
        let mut typesetter = Typesetter::new(Some(Font::bold()));
        let line = typesetter.set(word);
        if let Some(missing) = typesetter.missing_glyphs() {
            return Err(GenerateError::MissingLetters(missing));
        }
        let raster = typesetter.rasterize(&line, FONT_SIZE);
        let size = Size::new(raster.coverage.len() / raster.width, raster.width);
        let is_inside = raster.coverage.iter().map(|&ink| ink >= 0.5).collect();
        let pixels = Mask { size, is_inside }.cropped();
        if pixels.bounds().is_some() {
            Ok(Self::Word(pixels))
        } else {
            Err(GenerateError::EmptyMask)
        }
    }

    /// The size of its maze, in cells, where the user gives none.
    pub fn usual_size(&self) -> Size {
        let rooms = match self {
            Self::Figure(_) => Size::new(25, 25),
            Self::Drawn(mask) => mask.size,
            Self::Word(Mask { size, .. }) => Size::new(
                size.rows.div_ceil(PIXELS_PER_ROOM),
                size.columns.div_ceil(PIXELS_PER_ROOM),
            ),
        };
        Size::new(2 * rooms.rows + 1, 2 * rooms.columns + 1)
    }

    /// The rooms of a maze that has this many cells. They are in one piece.
    pub(super) fn rooms(&self, cells: Size) -> Result<Mask, GenerateError> {
        let size = Size::new(cells.rows / 2, cells.columns / 2);
        let mut mask = match self {
            Self::Figure(figure) => Mask::from_fn(size, |Place { row, column }| {
                let middle =
                    |index: usize, count: usize| (2 * index + 1) as f64 / count as f64 - 1.0;
                (figure.holds)(middle(column, size.columns), -middle(row, size.rows))
            }),
            Self::Drawn(mask) | Self::Word(mask) => mask.scaled(size),
        };
        let pieces = mask.pieces();
        match (pieces.len(), self) {
            (0, _) => return Err(GenerateError::EmptyMask),
            (1, _) => {}
            (count, Self::Drawn(_)) => {
                let named = pieces.iter().take(MOST_NAMED).map(|piece| {
                    format!(
                        "{} from {}",
                        counted(piece.cells.len(), "room"),
                        mask.place(piece.cells[0])
                    )
                });
                let more = (count > MOST_NAMED).then(|| "and more".to_owned());
                let named = Vec::from_iter(named.chain(more)).join("; ");
                return Err(GenerateError::MaskInPieces { count, named });
            }
            _ => mask.join_pieces(|_| true),
        }
        Ok(if matches!(self, Self::Drawn(_)) { mask } else { mask.cropped() })
    }
}
