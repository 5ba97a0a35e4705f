//! What reading gives for one maze.

use std::sync::Arc;

use super::{Layout, Mazes};
use crate::detect::{Likeness, Placement, Region};
use crate::finding::{Code, Finding, Findings};
use crate::model::{Maze, Overlay, Place, Site, Size};
use crate::options::{Dialect, Options};
use crate::text::Span;

/// One maze as it was read, not yet solved.
#[derive(Debug)]
pub struct Parsed {
    pub dialect: Dialect,
    /// From its stated size or first row to its last row.
    pub span: Span,
    pub title: Option<Span>,
    pub likeness: Likeness,
    pub findings: Findings,
    /// `None` where it is too large or too broken to hold as a maze. A finding says why.
    pub body: Option<Body>,
    /// The settings that it was read under, with those of its settings line.
    pub options: Arc<Options>,
    /// Where it was found. It can be read again from this, under other settings.
    pub region: Arc<Region>,
    pub placement: Placement,
    /// The settings that spell out its reading, if that is unusual and no setting gives it.
    pub inferred: Option<Options>,
    /// The settings of other readings that are nearly as likely, and so must have the same answer.
    pub rivals: Vec<Options>,
    /// False while a question asks which symbol is the wall. The body then gives only the maze's
    /// size and layout.
    pub is_wall_known: bool,
}

/// A maze, and how it stands in its text.
#[derive(Debug)]
pub struct Body {
    pub maze: Maze,
    pub layout: Box<dyn Layout>,
    pub overlay: Overlay,
    /// A site where the path's symbol has another role, as when walls are drawn with it.
    pub path_symbol_taken_at: Option<Site>,
    /// The cells that are read as floor, though their symbol has no known meaning. In reading order.
    pub unknown_cells: Vec<Site>,
    /// Its floor has more than one symbol, of which a path covers only one.
    pub has_several_floors: bool,
    /// Where nothing settles the ends, the starts and goals that are worth offering. The likeliest is first.
    pub possible_ends: Vec<[Option<Place>; 2]>,
    /// Its last row does not close it, so it is probably still being typed.
    pub is_unfinished: bool,
    /// The rows that have a finding of their own, in order. Checks skip them, since any further
    /// fault there may only be a consequence.
    pub flawed_rows: Vec<usize>,
}

impl Parsed {
    pub(super) fn new(dialect: Dialect, span: Span, title: Option<Span>) -> Self {
        let (likeness, findings, options) = (Likeness::Maze, Findings::default(), Arc::default());
        Self {
            dialect,
            span,
            title,
            likeness,
            findings,
            body: None,
            options,
            region: Arc::default(),
            placement: Placement::Own,
            inferred: None,
            rivals: Vec::new(),
            is_wall_known: true,
        }
    }

    /// Drops the body of a maze that has no cell, such as the row `""`. All later code may then
    /// count on at least one.
    pub(super) fn refuse_if_empty(&mut self) {
        let has_no_cell = |body: &mut Body| !Size::new(1, 1).fits_in(body.maze.grid.size());
        if self.body.take_if(has_no_cell).is_some() {
            self.findings = Findings::default();
            let message = "this maze has no cells; draw some in its rows";
            self.findings.push(Finding::error(Code::BadSize, self.span, message));
        }
    }

    /// Wraps it as the only maze of its region.
    pub(super) fn alone(self) -> Mazes<'static> {
        Box::new(std::iter::once(self))
    }
}

impl Body {
    pub(super) fn new(maze: Maze, layout: impl Layout + 'static, overlay: Overlay) -> Self {
        Self {
            maze,
            layout: Box::new(layout),
            overlay,
            path_symbol_taken_at: None,
            unknown_cells: Vec::new(),
            has_several_floors: false,
            possible_ends: Vec::new(),
            is_unfinished: false,
            flawed_rows: Vec::new(),
        }
    }
}
