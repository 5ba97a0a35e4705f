//! The three things that a picture format must be able to draw, and the inks.

use super::Scene;

/// The colours of a picture, in the order in which they are drawn. A later one covers an earlier
/// one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    Paper,
    /// A level of the heat map, from 1 to [`Scene::HEAT_LEVELS`].
    Heat(u8),
    Ice,
    Grey,
    Black,
    Path,
    Demolished,
    Jump,
    Item,
    Portal,
    /// The colour of a key and its door, from 0 to 5.
    Pair(u8),
    Start,
    Goal,
    /// Behind the number of a stop.
    Badge,
}

const PAIRS: [[u8; 3]; 6] = [
    [255, 170, 90],
    [120, 200, 255],
    [150, 220, 120],
    [255, 150, 200],
    [200, 170, 130],
    [110, 220, 205],
];

impl Ink {
    pub fn pair(number: usize) -> Self {
        Self::Pair((number % PAIRS.len()) as u8)
    }

    /// In greyscale the path is a mid tone, darker than any heat and well short of black.
    pub fn rgb(self) -> [u8; 3] {
        const NEAR: [i32; 3] = [255, 244, 179];
        const FAR: [i32; 3] = [128, 177, 237];
        match self {
            Self::Paper => [255, 255, 255],
            Self::Heat(level) => [0, 1, 2].map(|channel| {
                (NEAR[channel]
                    + (FAR[channel] - NEAR[channel]) * i32::from(level - 1)
                        / i32::from(Scene::HEAT_LEVELS - 1)) as u8
            }),
            Self::Ice => [205, 235, 250],
            Self::Grey => [200, 200, 200],
            Self::Black => [0, 0, 0],
            Self::Path => [222, 58, 43],
            Self::Demolished => [160, 28, 20],
            Self::Jump => [150, 90, 220],
            Self::Item => [255, 215, 60],
            Self::Portal => [205, 170, 255],
            Self::Pair(number) => PAIRS[usize::from(number)],
            Self::Badge => [70, 70, 70],
            Self::Start => [10, 130, 40],
            Self::Goal => [16, 100, 170],
        }
    }
}

/// In pixels.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub x: u64,
    pub y: u64,
    pub width: u64,
    pub height: u64,
}

impl Rect {
    pub fn cover(self, other: Rect) -> Rect {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Rect { x, y, width: right - x, height: bottom - y }
    }

    pub fn middle(self) -> (f64, f64) {
        (self.x as f64 + self.width as f64 / 2.0, self.y as f64 + self.height as f64 / 2.0)
    }

    /// A square in the middle, as large as it can be up to `side`.
    pub fn core(self, side: u64) -> Rect {
        let side = side.min(self.width).min(self.height);
        Rect {
            x: self.x + (self.width - side) / 2,
            y: self.y + (self.height - side) / 2,
            width: side,
            height: side,
        }
    }
}

pub trait Canvas {
    fn fill(&mut self, rect: Rect, ink: Ink);

    /// Joins two points, at any angle.
    fn line(&mut self, from: (f64, f64), to: (f64, f64), thickness: u64, ink: Ink);

    /// Writes a number or a symbol in the middle of `rect`, above all fills, if they fit legibly.
    fn label(&mut self, rect: Rect, text: &str, ink: Ink);
}

/// The font size at which a label fits `rect`. `width` is that of the label at a size of 1.
pub fn label_size(rect: Rect, text: &str, width: f32) -> f32 {
    // A cost stays small, so that it is not taken for a tile.
    let is_cost = text.starts_with(char::is_numeric) && rect.height == rect.width;
    let by_height = rect.height as f32 * if is_cost { 0.55 } else { 0.75 };
    by_height.min(0.85 * rect.width as f32 / width)
}
