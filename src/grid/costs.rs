//! The grid of a demolition problem.

use super::{Cell, Shape, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    White,
    /// A wall that can be demolished at this cost, from 1 to [`Terrain::HIGHEST_COST`].
    Grey(u32),
    Black,
}

const BLACK: u32 = u32::MAX;

impl Terrain {
    pub const HIGHEST_COST: u32 = BLACK - 1;

    /// Reads the number that a file gives a cell.
    pub fn from_value(value: i64) -> Option<Self> {
        match value {
            -1 => Some(Self::Black),
            _ => u32::try_from(value).ok().filter(|&cost| cost != BLACK).map(Self::unpack),
        }
    }

    pub fn value(self) -> i64 {
        match self {
            Self::White => 0,
            Self::Grey(cost) => cost.into(),
            Self::Black => -1,
        }
    }

    pub fn colour(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Grey(_) => "grey",
            Self::Black => "black",
        }
    }

    fn unpack(packed: u32) -> Self {
        match packed {
            0 => Self::White,
            BLACK => Self::Black,
            cost => Self::Grey(cost),
        }
    }
}

/// White is stored as zero, so the pages of a large and mostly white grid are never touched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CostGrid {
    pub shape: Shape,
    packed: Vec<u32>,
}

/// All that the search of a demolition problem depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demolition {
    /// `None` where the text names a cell outside the grid.
    pub start: Option<Cell>,
    pub target: Option<Cell>,
    pub grid: CostGrid,
}

impl CostGrid {
    pub fn white(size: Size) -> Self {
        let shape = Shape { rows: size.rows, columns: size.columns };
        Self { shape, packed: vec![0; shape.padded_len()] }
    }

    pub fn size(&self) -> Size {
        Size::new(self.shape.rows, self.shape.columns)
    }

    pub fn terrain(&self, cell: Cell) -> Terrain {
        Terrain::unpack(self.packed[cell.index()])
    }

    pub fn set(&mut self, cell: Cell, terrain: Terrain) {
        self.packed[cell.index()] = terrain.value() as u32;
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = Terrain> {
        self.packed[self.shape.row_range(row)].iter().map(|&packed| Terrain::unpack(packed))
    }

    pub fn is_white(&self, cell: Cell) -> bool {
        self.shape.contains(cell) && self.terrain(cell) == Terrain::White
    }

    /// The white cells on opposite sides of `wall`: above and below, then left and right.
    pub fn crossings(&self, wall: Cell) -> [Option<(Cell, Cell)>; 2] {
        let [up, left, right, down] = self.shape.neighbours(wall);
        [(up, down), (left, right)]
            .map(|(a, b)| (self.is_white(a) && self.is_white(b)).then_some((a, b)))
    }
}
