//! Edits that a user draws: strokes in a picture, toggles, and typing over cells.
//!
//! They change the cells that the user points at and rest on no route, so they work in a maze that
//! has errors too. None of them shifts a row, or drops one from its maze.

use std::collections::BTreeMap;

use super::{Analysis, MazeAnalysis, Model};
use crate::dialect::{self, Keystroke, Slot};
use crate::finding::Paint;
use crate::model::{Shape, Site};
use crate::text::{Edit, Span, apply_edits};

/// What a stroke, a toggle or a keystroke comes to.
#[derive(Debug, Default)]
pub struct Drawn {
    /// In the order of the text.
    pub edits: Vec<Edit>,
    /// Where each cursor goes, in the text before the edits.
    pub cursors: Vec<usize>,
    /// Some wall was left closed, since opening it would have turned an edge of the maze into a
    /// blank line.
    pub has_kept_a_wall: bool,
}

/// Makes `sites` walls or floor. Markers, tiles and posts stay.
pub fn stroke(text: &str, maze: &MazeAnalysis, mut sites: Vec<Site>, to_walls: bool) -> Drawn {
    let mut drawn = Drawn::default();
    let Some(model) = maze.drawable() else { return drawn };
    let Some(editor) = model.layout.editor() else { return drawn };
    sites.retain(|&site| may_paint(model, site) && model.grid().is_open(site) == to_walls);
    sites.sort_unstable();
    sites.dedup();
    let paint = if to_walls { Paint::Wall } else { Paint::Floor };
    drawn.add(text, maze, sites, |sites| {
        editor.paint(text, &Vec::from_iter(sites.iter().map(|&site| (site, paint))))
    });
    drawn
}

/// Paints with one entry of a level's palette. That replaces the level's own tiles
/// too, but no end and no symbol that the level does not know.
pub fn paint_tiles(text: &str, maze: &MazeAnalysis, mut sites: Vec<Site>, paint: Paint) -> Drawn {
    let mut drawn = Drawn::default();
    let Some(model) = maze.drawable() else { return drawn };
    let Some(editor) = model.layout.editor() else { return drawn };
    let is_tile = |site: Site| model.maze().tile_at(site).is_some();
    sites.retain(|&site| may_paint(model, site) || is_tile(site));
    sites.sort_unstable();
    sites.dedup();
    drawn.add(text, maze, sites, |sites| {
        editor.paint(text, &Vec::from_iter(sites.iter().map(|&site| (site, paint))))
    });
    drawn
}

/// Moves the marker of a start or a goal to a cell of plain floor, or says why it cannot.
pub fn move_end(
    text: &str,
    model: &Model,
    from: Site,
    to: Site,
) -> Result<Vec<Edit>, &'static str> {
    let marker = model.layout.span(text, from).of(text).trim().parse::<char>().ok();
    let is_marker = model.maze().is_end(from)
        && model.overlay.symbols.contains(from)
        && model.maze().tile_at(from).is_none();
    let Some((editor, marker)) = model.layout.editor().zip(marker).filter(|_| is_marker) else {
        return Err("This end has no marker to move. Change the reading to put it elsewhere.");
    };
    if !model.grid().is_open(to) || !model.grid().is_cell(to) || model.overlay.symbols.contains(to)
    {
        return Err("An end can be put on plain floor only.");
    }
    let mut changes = [(from, Paint::Floor), (to, Paint::Symbol(marker))];
    changes.sort_unstable_by_key(|&(site, _)| site);
    Ok(editor.paint(text, &changes))
}

/// Opens the cells in `selections` if all are walls, and otherwise makes them all walls.
pub fn toggle_walls(analysis: &Analysis, selections: &[Span]) -> Drawn {
    let mut all = Drawn::default();
    for (maze, model, sites) in sites_by_maze(analysis, selections) {
        let to_walls =
            sites.iter().any(|&site| may_paint(model, site) && model.grid().is_open(site));
        let drawn = stroke(&analysis.text, maze, sites, to_walls);
        all.edits.extend(drawn.edits);
        all.has_kept_a_wall |= drawn.has_kept_a_wall;
    }
    all
}

/// A keystroke replaces the cell at each cursor, and all the cells of each selection. `None` where it meets
/// no row, so that it does what it does in any text.
pub fn type_over(analysis: &Analysis, selections: &[Span], keystroke: Keystroke) -> Option<Drawn> {
    let (text, mut drawn, mut is_in_a_row) = (&analysis.text, Drawn::default(), false);
    let mut filled = Vec::new();
    for &selection in selections {
        if selection.is_empty() || keystroke == Keystroke::Enter {
            let moved = type_at(analysis, selection.end(), keystroke, &mut drawn);
            is_in_a_row |= moved.is_some();
            drawn.cursors.push(moved.unwrap_or(selection.end()));
        } else {
            filled.push(selection);
            drawn.cursors.push(if matches!(keystroke, Keystroke::Symbol(_)) {
                selection.end()
            } else {
                selection.start()
            });
        }
    }
    for (maze, model, sites) in sites_by_maze(analysis, &filled) {
        let Some(editor) = model.layout.editor() else { continue };
        let symbol = if let Keystroke::Symbol(symbol) = keystroke { Some(symbol) } else { None };
        is_in_a_row |= !sites.is_empty();
        drawn.add(text, maze, sites, |sites| editor.fill(text, model.grid(), sites, symbol));
    }
    // Where two cursors change one cell, the first has its way.
    drawn.edits.sort_by_key(|edit| edit.span.start());
    drawn.edits.dedup_by(|later, earlier| later.span.start() < earlier.span.end());
    if is_in_a_row { Some(drawn) } else { None }
}

/// Returns where the cursor goes, if it is in a row.
fn type_at(
    analysis: &Analysis,
    cursor: usize,
    keystroke: Keystroke,
    drawn: &mut Drawn,
) -> Option<usize> {
    let (_, maze) = analysis.mazes_touching(Span::empty(cursor)).last()?;
    let model = maze.model()?;
    // Erasing a cell writes floor, which is not known yet. Any other keystroke writes what was typed.
    if !maze.is_wall_known && matches!(keystroke, Keystroke::Backspace | Keystroke::Delete) {
        return model.layout.slot_at(&analysis.text, cursor).map(|_| cursor);
    }
    let typed =
        model.layout.editor()?.type_over(&analysis.text, model.grid(), cursor, keystroke)?;
    let changed = typed
        .edits
        .iter()
        .filter_map(|edit| model.layout.slot_at(&analysis.text, edit.span.start()));
    let is_at_the_edge = changed.into_iter().any(|slot| model.grid().shape.is_edge(slot.site));
    if is_at_the_edge && drops_an_edge(&analysis.text, maze, &typed.edits) {
        drawn.has_kept_a_wall = true;
    } else {
        drawn.edits.extend(typed.edits);
    }
    Some(typed.cursor)
}

impl Drawn {
    /// Adds the edits for `sites`. An edge that would drop out keeps its corners, or else all its walls.
    fn add(
        &mut self,
        text: &str,
        maze: &MazeAnalysis,
        mut sites: Vec<Site>,
        edits_for: impl Fn(&[Site]) -> Vec<Edit>,
    ) {
        let Some(shape) = maze.model().map(|model| model.grid().shape) else { return };
        let mut edits = edits_for(&sites);
        for is_kept in [Shape::is_corner, Shape::is_edge] {
            if !sites.iter().any(|&site| shape.is_edge(site)) || !drops_an_edge(text, maze, &edits)
            {
                break;
            }
            sites.retain(|&site| !is_kept(shape, site));
            (edits, self.has_kept_a_wall) = (edits_for(&sites), true);
        }
        self.edits.extend(edits);
    }
}

/// A line of blanks is no row, and a column of them is indentation or padding. So an edge that is
/// opened from end to end would leave its maze, and could not be painted on again.
fn drops_an_edge(text: &str, maze: &MazeAnalysis, edits: &[Edit]) -> bool {
    let Some(model) = maze.model() else { return false };
    if !edits.iter().any(|edit| edit.text.contains(char::is_whitespace)) {
        return false;
    }
    let edited = apply_edits(text, Span::new(0, text.len()), edits.iter().cloned());
    let mazes = dialect::read(&edited, &maze.options).unwrap_or_default();
    let successor = mazes.into_iter().find(|other| other.span.touches(maze.span));
    let shape = successor.and_then(|other| Some(other.body?.maze.grid.shape));
    let before = model.grid().shape;
    shape.is_none_or(|after| after.rows < before.rows || after.columns < model.grid().usual_width)
}

fn may_paint(model: &Model, site: Site) -> bool {
    model.grid().is_paintable(site)
        && !model.grid().outside.contains(site)
        && !model.overlay.symbols.contains(site)
}

/// Each maze that `selections` touch, with its selected sites in reading order.
fn sites_by_maze<'a>(
    analysis: &'a Analysis,
    selections: &[Span],
) -> impl Iterator<Item = (&'a MazeAnalysis, &'a Model, Vec<Site>)> + use<'a> {
    let mut chosen = BTreeMap::new();
    for &selection in selections {
        for (index, maze) in analysis.mazes_touching(selection) {
            let Some(model) = maze.drawable() else { continue };
            let (_, _, sites) = chosen.entry(index).or_insert((maze, model, Vec::new()));
            sites.extend(sites_in(&analysis.text, model, selection));
        }
    }
    chosen.into_values().map(|(maze, model, mut sites)| {
        sites.sort_unstable();
        sites.dedup();
        (maze, model, sites)
    })
}

fn sites_in(text: &str, model: &Model, selection: Span) -> Vec<Site> {
    if selection.is_empty() {
        return Vec::from_iter(model.layout.slot_at(text, selection.start()).map(|slot| slot.site));
    }
    let is_selected =
        |slot: &Slot| slot.span.end() > selection.start() && slot.span.start() < selection.end();
    model.layout.slots_touching(text, selection).filter(is_selected).map(|slot| slot.site).collect()
}
