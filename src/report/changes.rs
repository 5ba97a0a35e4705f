//! Turns a chosen [`Change`] into edits of the text.

use super::{DrawnReport, MazeReport};
use crate::finding::{Change, Code, Fix, Paint};
use crate::grid::{Cell, Puzzle, tile};
use crate::search::{Distances, fewest_walls, reach};
use crate::text::Edit;

impl MazeReport {
    /// In the order of the text. Empty where the change does not apply, or rests on a guess.
    pub fn edits(&self, text: &str, change: &Change) -> Vec<Edit> {
        match (change, self.drawn()) {
            (Change::Text(edit), _) => vec![edit.clone()],
            (_, Some(drawn)) if !self.is_refused => {
                drawn.layout.paint(text, &drawn.cells_to_paint(change))
            }
            _ => Vec::new(),
        }
    }

    /// The title of the action that draws the path, if there is a path to draw.
    pub fn draw_title(&self) -> Option<&'static str> {
        let outcome = &self.drawn().filter(|_| self.is_solved())?.outcome;
        let has_room = || {
            outcome.route_cells().iter().any(|&cell| outcome.puzzle.grid.tile(cell) == tile::OPEN)
        };
        match outcome.has_drawn_path {
            true => outcome.staleness.map(|_| "Update path"),
            false => has_room().then_some("Insert path"),
        }
    }

    pub fn has_stale_path(&self) -> bool {
        !self.is_refused && self.drawn().is_some_and(|drawn| drawn.outcome.staleness.is_some())
    }

    /// The edits that draw the path, unless they are more than `most`.
    pub fn path_edits_up_to(&self, text: &str, most: usize) -> Option<Vec<Edit>> {
        // Each move to another row begins a new edit, which spares building those of a long path.
        let mut row_changes =
            self.route().windows(2).filter(|pair| pair[0].index().abs_diff(pair[1].index()) > 1);
        if row_changes.nth(most).is_some() {
            return None;
        }
        Some(self.edits(text, &Change::DrawPath)).filter(|edits| edits.len() <= most)
    }

    /// The first fix that leads towards a route where there is none, with its finding's index.
    pub fn route_fix(&self) -> Option<(usize, &Fix)> {
        let blocks =
            |code: Code| matches!(code, Code::UnreachableExit | Code::NoEntrance | Code::NoExit);
        let findings = self
            .findings
            .iter()
            .enumerate()
            .filter(|(_, finding)| blocks(finding.code) && !self.is_solved());
        let fixes = findings.filter_map(|(index, finding)| Some((index, finding.fixes.first()?)));
        fixes.min_by_key(|(_, fix)| matches!(fix.change, Change::Connect(_)))
    }

    pub fn clear_title(&self) -> Option<&'static str> {
        self.drawn()
            .is_some_and(|drawn| drawn.outcome.has_drawn_path && !self.is_refused)
            .then_some("Clear path")
    }
}

impl DrawnReport {
    /// What replaces the drawn path by the route, in reading order.
    pub(super) fn path_changes(&self) -> impl Iterator<Item = (Cell, Paint)> {
        let (grid, route) = (&self.outcome.puzzle.grid, self.outcome.route_set());
        let mut added = route.iter().filter(|&cell| grid.tile(cell) == tile::OPEN).peekable();
        let mut removed = grid.drawn_cells().filter(|&cell| !route.contains(cell)).peekable();
        std::iter::from_fn(move || {
            match removed.next_if(|old| added.peek().is_none_or(|new| old < new)) {
                Some(old) => Some((old, Paint::Floor)),
                None => added.next().map(|new| (new, Paint::Path)),
            }
        })
    }

    fn cells_to_paint(&self, change: &Change) -> Vec<(Cell, Paint)> {
        let puzzle = &self.outcome.puzzle;
        let (mut cells, paint) = match change {
            Change::Paint(cells) => return cells.clone(),
            Change::DrawPath if self.outcome.route.is_some() => {
                return self.path_changes().collect();
            }
            Change::DrawPath | Change::Text(_) => return Vec::new(),
            Change::ClearPath => (puzzle.grid.drawn_cells().collect(), Paint::Floor),
            Change::Fill(first) => (reach(&puzzle.grid, &[*first]).iter().collect(), Paint::Wall),
            Change::Connect(cell) => (
                fewest_walls(&puzzle.grid, &puzzle.starts, &[*cell]).unwrap_or_default(),
                Paint::Floor,
            ),
            Change::OpenEnd(doors) => (walls_for_a_door(puzzle, doors), Paint::Floor),
            Change::PlaceMarker(marker) => {
                (Vec::from_iter(furthest_floor(puzzle)), Paint::Symbol(*marker))
            }
        };
        cells.sort_unstable();
        cells.into_iter().map(|cell| (cell, paint)).collect()
    }
}

/// The end that the maze has, or else its first open cell.
fn anchors(puzzle: &Puzzle) -> Vec<Cell> {
    let ends = if puzzle.starts.is_empty() { &puzzle.goals } else { &puzzle.starts };
    let grid = &puzzle.grid;
    match ends.as_slice() {
        [] => Vec::from_iter(grid.shape.cells().find(|&cell| grid.is_open(cell))),
        ends => ends.to_vec(),
    }
}

fn walls_for_a_door(puzzle: &Puzzle, doors: &[Cell]) -> Vec<Cell> {
    let (grid, anchors) = (&puzzle.grid, anchors(puzzle));
    let reached = reach(grid, &anchors);
    let connects =
        |door: &&Cell| grid.shape.neighbours(**door).into_iter().any(|next| reached.contains(next));
    if let Some(&door) = doors.iter().find(connects) {
        return vec![door];
    }
    let mut targets = doors.to_vec();
    targets.sort_unstable();
    fewest_walls(grid, &anchors, &targets).unwrap_or_else(|| Vec::from_iter(doors.first().copied()))
}

fn furthest_floor(puzzle: &Puzzle) -> Option<Cell> {
    let grid = &puzzle.grid;
    let distances = Distances::new(grid, &anchors(puzzle));
    let is_free = |&cell: &Cell| {
        matches!(grid.tile(cell), tile::OPEN | tile::DRAWN)
            && grid.is_room(cell)
            && !puzzle.is_start(cell)
            && !puzzle.is_goal(cell)
    };
    grid.shape.cells().filter(is_free).max_by_key(|&cell| distances.to(cell))
}
