//! The conversions and reshapings that an editor offers for the maze at the cursor.

use super::plan::Line;
use super::{Motion, Plan, Refusal, Target, in_place};
use crate::ide::Analysis;
use crate::model::Site;
use crate::options::Options;
use crate::text::{Edit, Span};

/// Each offer is tried out on the whole text, so that none fails when it is chosen.
const LONGEST_TEXT: usize = 1 << 18;

pub struct Refactoring {
    pub title: String,
    pub group: Group,
    pub edit: Result<Edit, Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    MoveEnd,
    Resize,
    Turn,
    Convert,
}

/// Those of the groups that `is_wanted` accepts. `options` are the document's.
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
    let mut offer =
        |group: Group, title: String, target, change: &dyn Fn(&mut Plan) -> Result<(), Refusal>| {
            if is_wanted(group) {
                let edit = unchanged.clone().and_then(|mut plan| {
                    change(&mut plan)?;
                    in_place(document, index, options, &plan, target)
                });
                offers.push(Refactoring { title, group, edit });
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
        offer(Group::Turn, title.to_owned(), None, &|plan| {
            motions.iter().for_each(|&motion| plan.apply(motion));
            Ok(())
        });
    }
    for target in Target::all().filter(|&target| target != Target::Dialect(maze.dialect)) {
        offer(Group::Convert, format!("Convert to {}", target.name()), Some(target), &|_| Ok(()));
    }
    offers
}

fn only(name: &str, ends: &[Site]) -> Result<Site, Refusal> {
    match ends {
        [] => Err(format!("this maze has no {name} to move")),
        [only] => Ok(*only),
        _ => Err(format!("this maze has more than one {name}")),
    }
}
