//! The conversions and reshapings that an editor offers for the maze at the cursor.

use super::plan::Line;
use super::{Motion, Plan, Refusal, Target, in_place};
use crate::generate::fill;
use crate::ide::drawing::stroke;
use crate::ide::{Analysis, MazeAnalysis};
use crate::model::Site;
use crate::options::{Dialect, Options};
use crate::text::{Edit, Span, apply_edits};

/// Each offer is tried out on the whole text, so that none fails when it is chosen.
const LONGEST_TEXT: usize = 1 << 18;
const GRID: Target = Target::Dialect(Dialect::Grid);

pub struct Refactoring {
    pub title: String,
    pub group: Group,
    pub edit: Result<Edit, Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Fill,
    MoveEnd,
    Resize,
    Turn,
    Convert,
}

/// The refactorings at the cursor, of the groups that `is_wanted` accepts. `options` are the
/// document's.
pub fn at(
    document: &Analysis,
    cursor: usize,
    options: &Options,
    is_wanted: impl Fn(Group) -> bool,
) -> Vec<Refactoring> {
    let Some((index, maze)) = document.mazes_touching(Span::empty(cursor)).next() else {
        return Vec::new();
    };
    let unchanged = match document.text.len() {
        ..=LONGEST_TEXT => Plan::of(&document.text, maze),
        _ => Err(format!("this file is over {} KiB; use maze convert", LONGEST_TEXT >> 10)),
    };
    let mut offers = Vec::new();
    if is_wanted(Group::Fill) && document.text.len() <= LONGEST_TEXT {
        offers.extend(fill_with_a_maze(&document.text, maze, cursor));
    }
    let edit = |target, change: &dyn Fn(&mut Plan) -> Result<(), Refusal>| {
        let mut plan = unchanged.clone()?;
        change(&mut plan)?;
        in_place(document, index, options, &plan, target)
    };
    let mut offer =
        |group: Group, title: String, target, change: &dyn Fn(&mut Plan) -> Result<(), Refusal>| {
            if is_wanted(group) {
                offers.push(Refactoring { title, group, edit: edit(target, change) });
            }
        };
    if let Some(model) = maze.trusted().filter(|model| model.layout.editor().is_some())
        && let Some(slot) = model.layout.slot_at(&document.text, cursor)
        && let Some(cell) = model.grid().cell_at(model.grid().place_of(slot.site))
    {
        for (name, ends) in [("start", &model.maze().starts), ("goal", &model.maze().goals)] {
            offer(Group::MoveEnd, format!("Move the {name} here"), None, &|plan| {
                plan.move_end(only(name, ends)?, cell)
            });
        }
        for (name, line) in [("row", Line::Row), ("column", Line::Column)] {
            offer(Group::Resize, format!("Add a {name}"), None, &|plan| plan.add(line, cell));
            offer(Group::Resize, format!("Remove this {name}"), None, &|plan| {
                plan.remove(line, cell)
            });
        }
    }
    for (title, motions) in [
        ("Turn clockwise", &[Motion::Turn][..]),
        ("Turn anticlockwise", &[Motion::Turn; 3]),
        ("Turn halfway round", &[Motion::Turn; 2]),
        ("Mirror left to right", &[Motion::Mirror]),
    ] {
        let turn = |plan: &mut Plan| {
            motions.iter().for_each(|&motion| plan.apply(motion));
            Ok(())
        };
        // Where a dialect has its ends in fixed places, a grid can have them wherever the turn puts them.
        let needs_a_grid = is_wanted(Group::Turn)
            && maze.dialect.rules().fixed_ends.is_some()
            && edit(None, &turn).is_err()
            && edit(Some(GRID), &turn).is_ok();
        if needs_a_grid {
            offer(Group::Turn, format!("{title} (the result is a grid)"), Some(GRID), &turn);
        } else {
            offer(Group::Turn, title.to_owned(), None, &turn);
        }
    }
    for target in Target::all().filter(|&target| target != Target::Dialect(maze.dialect)) {
        offer(Group::Convert, format!("Convert to {}", target.name()), Some(target), &|_| Ok(()));
    }
    offers
}

/// Offered where the cursor is in an open area that is wider than a corridor, or has a loop.
fn fill_with_a_maze(text: &str, maze: &MazeAnalysis, cursor: usize) -> Option<Refactoring> {
    let model = maze.drawable()?;
    let (grid, inside) = (model.grid(), model.layout.slot_at(text, cursor)?.site);
    if !grid.is_open(inside) || model.maze().has_prices() {
        return None;
    }
    let stays_open = |site: Site| model.overlay.symbols.contains(site) || model.maze().is_end(site);
    // Another place of the cursor gives another maze.
    let walls = fill(grid, inside, stays_open, cursor as u64);
    let edits = stroke(text, maze, walls, true).edits;
    let span = edits.first()?.span.cover(edits.last()?.span);
    let edit = Ok(Edit::new(span, apply_edits(text, span, edits)));
    Some(Refactoring { title: "Fill with a maze".to_owned(), group: Group::Fill, edit })
}

fn only(name: &str, ends: &[Site]) -> Result<Site, Refusal> {
    match ends {
        [] => Err(format!("this maze has no {name} to move")),
        [only] => Ok(*only),
        _ => Err(format!("this maze has more than one {name}")),
    }
}
