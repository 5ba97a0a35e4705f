//! What a new maze is made of: the sites of an old one in another order, and some new ones.

use std::collections::BTreeSet;

use super::Refusal;
use crate::ide::{MazeAnalysis, Model};
use crate::limits;
use crate::model::{Grid, Level, Maze, Movement, Place, Shape, Site, Size, Terrain, WallStyle};
use crate::solve::reach;
use crate::text::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// This site of the source, with all that it holds.
    Kept(Site),
    Wall,
    Floor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// A quarter turn, clockwise.
    Turn,
    /// Left to right.
    Mirror,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row,
    Column,
}

#[derive(Clone)]
pub struct Plan<'a> {
    pub(super) text: &'a str,
    pub(super) source: &'a MazeAnalysis,
    pub(super) model: &'a Model,
    pub(super) rows: Vec<Vec<Cell>>,
    pub(super) motions: Vec<Motion>,
    /// The plan adds, removes or moves something, so the maze may have another answer.
    pub(super) is_edited: bool,
}

impl<'a> Plan<'a> {
    /// A plan that keeps the maze as it is.
    pub fn of(text: &'a str, source: &'a MazeAnalysis) -> Result<Self, Refusal> {
        let obstacle = if source.question().is_some() {
            "say how to read this maze first"
        } else {
            "fix the errors in this maze first"
        };
        let model = source.trusted().ok_or(obstacle)?;
        let shape = model.grid().shape;
        let sites = model.grid().size().cells().max((shape.rows * shape.columns) as u64);
        if sites > limits::SITES_TO_CONVERT {
            return Err(format!(
                "too-large: at most {} million cells and walls are converted",
                limits::SITES_TO_CONVERT / 1_000_000
            ));
        }
        let rows =
            (0..shape.rows).map(|row| shape.row_sites(row).map(Cell::Kept).collect()).collect();
        Ok(Self { text, source, model, rows, motions: Vec::new(), is_edited: false })
    }

    pub fn apply(&mut self, motion: Motion) {
        if motion == Motion::Turn {
            self.transpose();
        }
        self.rows.iter_mut().for_each(|row| row.reverse());
        self.motions.push(motion);
    }

    /// Adds a row or a column after the one that holds the cell `at`, in a way that keeps every
    /// passage connected.
    pub(super) fn add(&mut self, line: Line, at: Site) -> Result<(), Refusal> {
        let grid = self.model.grid();
        let is_open = |cell: Cell| matches!(cell, Cell::Kept(site) if grid.is_open(site));
        self.edit_rows(line, at, |rows, row| {
            if grid.has_thin_walls() {
                let between =
                    |column: usize| if column % 2 == 1 { Cell::Floor } else { Cell::Wall };
                let beside = |(column, &cell): (usize, &Cell)| {
                    let is_inside = column > 0 && column + 1 < rows[row].len();
                    if is_inside && is_open(cell) { Cell::Floor } else { Cell::Wall }
                };
                let added = [
                    (0..rows[row].len()).map(between).collect(),
                    rows[row].iter().enumerate().map(beside).collect(),
                ];
                rows.splice(row + 1..row + 1, added);
                return Ok(());
            }
            // The last row may be the outer wall, so nothing goes beyond it.
            let below = (row + 1).min(rows.len() - 1);
            let stretched = |(&above, &below): (&Cell, &Cell)| {
                let wall = [above, below].into_iter().find(|&cell| !is_open(cell));
                wall.unwrap_or(Cell::Floor)
            };
            let added =
                rows[below.saturating_sub(1)].iter().zip(&rows[below]).map(stretched).collect();
            rows.insert(below, added);
            Ok(())
        })
    }

    /// Removes the row or the column that holds the cell `at`. It fails if an end or a symbol would
    /// be lost.
    pub fn remove(&mut self, line: Line, at: Site) -> Result<(), Refusal> {
        let (text, model) = (self.text, self.model);
        self.edit_rows(line, at, |rows, row| {
            // Between thin walls a row of rooms takes one of its rows of partitions along, never the outer one.
            let removed = match model.grid().has_thin_walls() {
                false => row..row + 1,
                true if row + 2 < rows.len() => row..row + 2,
                true => row - 1..row + 1,
            };
            if rows.len() < removed.len() + 2 {
                return Err("too little of the maze would be left".to_owned());
            }
            let sites = BTreeSet::from_iter(rows.drain(removed).flatten().filter_map(Cell::site));
            if let Some(&site) = sites.iter().find(|&&site| model.holds_something(text, site)) {
                return Err(format!(
                    "{} stands in it",
                    quoted(model.layout.span(text, site).of(text).trim())
                ));
            }
            let is_lost =
                |ends: &[Site]| !ends.is_empty() && ends.iter().all(|end| sites.contains(end));
            if is_lost(&model.maze().starts) || is_lost(&model.maze().goals) {
                return Err("an end of the maze lies in it".to_owned());
            }
            Ok(())
        })
    }

    /// Moves the end at `from`. A gap that it leaves in the outer wall is closed.
    pub fn move_end(&mut self, from: Site, to: Site) -> Result<(), Refusal> {
        let grid = self.model.grid();
        if self.model.holds_something(self.text, to) || self.model.maze().is_end(to) {
            return Err("this cell is taken".to_owned());
        }
        let is_a_gap = grid.style == WallStyle::Bordered && grid.shape.is_edge(from);
        self.set(from, if is_a_gap { Cell::Wall } else { Cell::Floor });
        self.set(to, Cell::Kept(from));
        Ok(())
    }

    /// Puts something else in the place of a site of the source. No row or column may have moved yet.
    pub fn set(&mut self, site: Site, cell: Cell) {
        let Place { row, column } = self.model.grid().shape.place(site);
        self.rows[row][column] = cell;
        self.is_edited = true;
    }

    pub(super) fn shape(&self) -> Shape {
        Shape { rows: self.rows.len(), columns: self.rows.first().map_or(0, Vec::len) }
    }

    pub(super) fn keeps_size(&self) -> bool {
        self.shape() == self.model.grid().shape
    }

    /// The maze that the plan gives.
    pub(super) fn maze(&self) -> Maze {
        let (old, shape) = (essence(self.model), self.shape());
        let mut new = if old.has_prices() {
            Maze::for_demolition(Size::new(shape.rows, shape.columns))
        } else {
            Maze::new(
                Grid::solid(shape.rows, shape.columns, old.grid.style),
                Vec::new(),
                Vec::new(),
            )
        };
        let mut tiles = Vec::new();
        for (site, &cell) in shape.sites().zip(self.rows.iter().flatten()) {
            let Cell::Kept(origin) = cell else {
                new.set_terrain(
                    site,
                    if cell == Cell::Wall { Terrain::Solid } else { Terrain::Open },
                );
                continue;
            };
            new.set_terrain(site, old.terrain(origin));
            if old.grid.outside.contains(origin) {
                new.grid.outside.insert(site);
            }
            new.starts.extend(old.is_start(origin).then_some(site));
            new.goals.extend(old.is_goal(origin).then_some(site));
            tiles.extend(old.tile_at(origin).map(|symbol| (site, symbol)));
        }
        if let Some(level) = old.level() {
            new.movement = Movement::Level(Box::new(Level { tiles, ..level.clone() }));
        }
        new
    }

    /// Runs an edit that is written for rows on a row or a column.
    fn edit_rows(
        &mut self,
        line: Line,
        at: Site,
        edit: impl FnOnce(&mut Vec<Vec<Cell>>, usize) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let Place { row, column } = self.model.grid().shape.place(at);
        self.is_edited = true;
        if line == Line::Row {
            return edit(&mut self.rows, row);
        }
        self.transpose();
        edit(&mut self.rows, column)?;
        self.transpose();
        Ok(())
    }

    fn transpose(&mut self) {
        let column = |index: usize| self.rows.iter().map(|row| row[index]).collect();
        self.rows = (0..self.shape().columns).map(column).collect();
    }
}

impl Cell {
    pub fn site(self) -> Option<Site> {
        match self {
            Self::Kept(site) => Some(site),
            Self::Wall | Self::Floor => None,
        }
    }
}

/// The maze without what only its dialect implies, so that two dialects can be compared. That
/// leaves out rules for tiles that it lacks, and unmarked goals that no route reaches.
pub fn essence(model: &Model) -> Maze {
    let mut maze = model.maze().clone();
    maze.latent_goals.clear();
    if maze.goals.len() > 1 {
        let reached = reach(&maze.grid, &maze.starts);
        if maze.goals.iter().any(|&goal| reached.contains(goal)) {
            maze.goals
                .retain(|&goal| reached.contains(goal) || model.overlay.symbols.contains(goal));
        }
    }
    if let Movement::Level(level) = &mut maze.movement {
        let present = BTreeSet::from_iter(level.tiles.iter().map(|&(_, symbol)| symbol));
        level.rules.items.retain(|item| present.contains(item));
        level.rules.doors.retain(|(key, door)| present.contains(key) || present.contains(door));
        level.rules.portals.retain(|portal| present.contains(portal));
        level.rules.ground.retain(|(symbol, _)| present.contains(symbol));
        level.rules.spent_keys.retain(|symbol| present.contains(symbol));
        level.rules.costs.retain(|symbol, _| present.contains(symbol));
    }
    maze
}
