//! The size of a picture, and where each cell lies in it.

use super::canvas::Rect;
use super::{RenderError, Scene};
use crate::model::{Movement, Shape, Site};

/// One byte a pixel is held while a PNG is made.
const MOST_PIXELS: u64 = 1 << 28;

#[derive(Debug)]
pub struct Geometry {
    shape: Shape,
    pub cell: u64,
    /// The thickness of thin walls.
    pub wall: Option<u64>,
    pub margin: u64,
}

impl Geometry {
    /// Lays out a picture with cells of `cell_size`, or else of a size that suits the maze.
    pub fn fit(scene: &Scene, cell_size: Option<u32>) -> Result<Self, RenderError> {
        const USUAL_SIDE: usize = 4096;
        let size = scene.maze.grid.size().rows.max(scene.maze.grid.size().columns);
        let roomy = if scene.maze.grid.has_thin_walls() || scene.maze.movement != Movement::Walk {
            32
        } else {
            16
        };
        let wanted = cell_size.unwrap_or((USUAL_SIDE / size.max(1)).clamp(1, roomy) as u32);
        let fits = |geometry: &Self| {
            geometry.width().saturating_mul(geometry.height() + geometry.title_band(scene))
                <= MOST_PIXELS
        };
        let geometry = Self::new(scene, wanted);
        if fits(&geometry) {
            return Ok(geometry);
        }
        let fitting = (1..wanted.min(MOST_PIXELS.isqrt() as u32))
            .rev()
            .find(|&smaller| fits(&Self::new(scene, smaller)));
        Err(RenderError::TooLarge { width: geometry.width(), height: geometry.height(), fitting })
    }

    pub fn new(scene: &Scene, cell_size: u32) -> Self {
        let cell = u64::from(cell_size).max(if scene.maze.grid.has_thin_walls() { 2 } else { 1 });
        Self {
            shape: scene.shape,
            cell,
            wall: scene.maze.grid.has_thin_walls().then_some((cell / 10).max(1)),
            margin: cell.clamp(4, 16),
        }
    }

    pub fn width(&self) -> u64 {
        self.edge(self.shape.columns) + self.margin
    }

    pub fn height(&self) -> u64 {
        self.edge(self.shape.rows) + self.margin
    }

    /// The height of the strip above the maze that holds its title.
    pub fn title_band(&self, scene: &Scene) -> u64 {
        if scene.title.is_some() { (self.width() / 20).clamp(32, 256) } else { 0 }
    }

    /// Where the row or column with this index begins.
    fn edge(&self, index: usize) -> u64 {
        let index = index as u64;
        self.margin
            + self.wall.map_or(index * self.cell, |wall| index / 2 * self.cell + index % 2 * wall)
    }

    pub fn run(&self, row: usize, column: usize, length: usize) -> Rect {
        let (x, y) = (self.edge(column), self.edge(row));
        Rect { x, y, width: self.edge(column + length) - x, height: self.edge(row + 1) - y }
    }

    pub fn rect(&self, cell: Site) -> Rect {
        let place = self.shape.place(cell);
        self.run(place.row, place.column, 1)
    }
}
