//! Turns a chosen [`Change`] into edits of the text.

use super::{MazeAnalysis, Model};
use crate::detect::Form;
use crate::finding::{Change, Paint};
use crate::model::{Maze, Overlay, Route, Site, SiteSet};
use crate::solve::{Distances, Solution, fewest_walls, level, reach};
use crate::text::Edit;

impl MazeAnalysis {
    /// The edits for a change, in the order of the text. There are none if it does not apply, or if
    /// the maze is invalid and the change depends on its reading.
    pub fn edits(&self, text: &str, change: &Change) -> Vec<Edit> {
        if let Change::Text(edit) = change {
            return vec![edit.clone()];
        }
        let Some(model) = self.drawable().filter(|_| !self.is_invalid || self.question().is_some())
        else {
            return Vec::new();
        };
        let Some(editor) = model.layout.editor() else { return Vec::new() };
        let maze = model.maze();
        let (mut sites, paint) = match change {
            Change::Paint(changes) => return editor.paint(text, changes),
            Change::DrawPath if self.can_draw_path(text) => {
                return self.answer(text).map_or(Vec::new(), |answer| editor.draw_path(answer));
            }
            Change::DrawPath | Change::Text(_) => return Vec::new(),
            Change::ClearPath if self.is_invalid => return Vec::new(),
            Change::ClearPath => return editor.clear_path(text, &model.overlay),
            Change::Fill(first) => {
                let area = reach(&maze.grid, &[*first]);
                (
                    area.iter().filter(|&site| !model.overlay.symbols.contains(site)).collect(),
                    Paint::Wall,
                )
            }
            Change::Connect(site) => {
                (model.solution.fewest_walls_to(&[*site]).unwrap_or_default(), Paint::Floor)
            }
            Change::OpenEnd(doors) => (walls_for_a_door(maze, doors), Paint::Floor),
            Change::PlaceMarker(marker) => {
                (Vec::from_iter(furthest_floor(model)), Paint::Symbol(*marker))
            }
        };
        sites.sort_unstable();
        editor.paint(text, &Vec::from_iter(sites.into_iter().map(|site| (site, paint))))
    }

    fn can_draw_path(&self, text: &str) -> bool {
        self.is_solved()
            && self.model().is_some_and(|model| model.layout.editor().is_some())
            && self.path_obstacle(text).is_none()
    }

    /// The reason why the maze's route cannot be written into its text, if there is one.
    pub fn path_obstacle(&self, text: &str) -> Option<&'static str> {
        let model = self.trusted().filter(|_| self.is_solved())?;
        if self.region.literal.as_ref().is_some_and(|literal| literal.is_computed()) {
            Some("Some cells of this maze are computed, so its text cannot be edited.")
        } else if model.path_symbol_taken_at.is_some() {
            Some(
                "The path's symbol stands for something else in this maze. For another symbol, give --path.",
            )
        } else if let Some(obstacle) = self.obstacle_in_code(model.layout.editor()?.path_symbol()) {
            Some(obstacle)
        } else if self.dialect.rules().is_strict && self.options.path.is_none() {
            Some(
                "The game that reads this map allows no other symbol in it. To write a path all the same, give --path.",
            )
        } else if !model.layout.editor()?.has_room_for_a_path() {
            Some("The cells of this maze have no room for a path.")
        } else if !self.can_take_a_path_back(text, model) {
            Some(
                "A path would hide too much of this floor to be cleared again. Copy it, or give the floor one symbol.",
            )
        } else {
            None
        }
    }

    /// Whether it is a literal, or stands in a file that a program runs or reads.
    pub fn is_in_code(&self) -> bool {
        self.region.is_literal || self.region.literal.is_some() || self.options.is_code_or_data()
    }

    /// Why a path of this symbol would break the program that the maze stands in, if it would.
    fn obstacle_in_code(&self, symbol: char) -> Option<&'static str> {
        if !self.is_in_code() {
            return None;
        }
        let is_a_list = self.region.is_literal && self.region.literal.is_none();
        match self
            .region
            .literal
            .as_ref()
            .map_or(if is_a_list { Form::Numbers } else { Form::RawText }, |literal| literal.form)
        {
            _ if self.dialect.rules().has_path_line => {
                Some("A program's literal has no room for the line of a path.")
            }
            _ if self.options.path.is_none() => Some(
                "A path would change what the program reads. Copy it, or to write it all the same, give --path.",
            ),
            Form::Numbers if !symbol.is_ascii_digit() => Some(
                "A list of numbers cannot hold a path. Copy it, or to draw it with a digit, give --path.",
            ),
            _ if matches!(symbol, '\\' | '`' | '$' | '{' | '}' | '<' | '&') => Some(
                "That symbol would break the program's string. For another symbol, give --path.",
            ),
            _ => None,
        }
    }

    /// The title of the action that draws the path, if there is a path to draw.
    pub fn draw_title(&self, text: &str) -> Option<&'static str> {
        let Model { overlay, solution, staleness, .. } = self.model()?;
        if !self.can_draw_path(text) {
            None
        } else if !overlay.path.is_empty() {
            if staleness.is_some() || has_longer_path(solution, overlay) {
                Some("Update path")
            } else {
                None
            }
        } else if solution.route_sites().iter().any(|&site| !overlay.covers(site)) {
            Some("Insert path")
        } else {
            None
        }
    }

    pub fn clear_title(&self) -> Option<&'static str> {
        if self.trusted()?.overlay.path.is_empty() { None } else { Some("Clear path") }
    }

    pub fn has_path_to_update(&self, text: &str) -> bool {
        self.has_stale_path() && self.can_draw_path(text)
    }

    /// The edits that draw the path, unless they are more than `most`.
    pub fn path_edits_up_to(&self, text: &str, most: usize) -> Option<Vec<Edit>> {
        // Each move to another row begins a new edit, which spares building those of a long path.
        let moves = self.model()?.solution.route_sites().windows(2);
        if moves.filter(|pair| pair[0].index().abs_diff(pair[1].index()) > 1).nth(most).is_some() {
            return None;
        }
        let edits = self.edits(text, &Change::DrawPath);
        if edits.len() <= most { Some(edits) } else { None }
    }
}

/// Whether the path that is drawn in a level is not a best one, which its findings do not wait to learn.
fn has_longer_path(solution: &Solution, overlay: &Overlay) -> bool {
    let Some((level, best)) = solution.maze.level().zip(solution.route()) else { return false };
    let is_drawn_whole = |route: &Route| {
        let sites = SiteSet::from(&route.sites[..]);
        route.sites.iter().all(|&site| overlay.covers(site))
            && overlay.path.iter().all(|site| sites.contains(site))
    };
    let is_as_good = |drawn: Route| is_drawn_whole(&drawn) && !drawn.is_longer_than(best);
    !is_drawn_whole(best)
        && !level::route_along(&solution.maze, level, overlay).is_some_and(is_as_good)
}

/// The end that the maze has, or else its first open site.
fn anchors(maze: &Maze) -> Vec<Site> {
    let ends = if maze.starts.is_empty() { &maze.goals } else { &maze.starts };
    match ends.as_slice() {
        [] => Vec::from_iter(maze.grid.shape.sites().find(|&site| maze.grid.is_open(site))),
        ends => ends.to_vec(),
    }
}

fn walls_for_a_door(maze: &Maze, doors: &[Site]) -> Vec<Site> {
    let (grid, anchors) = (&maze.grid, anchors(maze));
    let reached = reach(grid, &anchors);
    let connects =
        |door: &&Site| grid.shape.neighbours(**door).into_iter().any(|next| reached.contains(next));
    if let Some(&door) = doors.iter().find(connects) {
        return vec![door];
    }
    let mut targets = doors.to_vec();
    targets.sort_unstable();
    fewest_walls(grid, &anchors, &targets).unwrap_or_else(|| Vec::from_iter(doors.first().copied()))
}

fn furthest_floor(model: &Model) -> Option<Site> {
    let (maze, grid) = (model.maze(), model.grid());
    let distances = Distances::new(grid, &anchors(maze));
    let is_free = |&site: &Site| {
        grid.is_open(site)
            && grid.is_cell(site)
            && !model.overlay.symbols.contains(site)
            && !maze.is_end(site)
    };
    grid.shape.sites().filter(is_free).max_by_key(|&site| distances.to(site))
}
