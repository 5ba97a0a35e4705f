//! What reading gives for one maze.

use std::sync::Arc;

use super::{Dialect, Layout, Mazes, Options};
use crate::finding::{Code, Finding, Findings};
use crate::model::{Maze, Overlay, Site, Size};
use crate::source::Literal;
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
    /// What follows `maze:` in the settings line above it.
    pub settings_line: Option<Span>,
    /// Where the reading is a guess, the settings that would say all of it.
    pub guess: Option<Options>,
    pub standing: Standing,
    /// Present where it stands in a program.
    pub literal: Option<Literal>,
    /// It is a guess that any banner would allow, and so counts only where the text has nothing better.
    pub(super) is_far_fetched: bool,
}

/// A maze, and how it stands in its text.
#[derive(Debug)]
pub struct Body {
    pub maze: Maze,
    pub layout: Box<dyn Layout>,
    pub overlay: Overlay,
    /// Where the legend gives the path's symbol another role, as when walls are drawn with it.
    pub path_symbol_taken_at: Option<Site>,
    /// It has ends, yet another reading of its symbols may be the one that was meant.
    pub is_unsettled: bool,
    /// Its last row does not close it, so it is probably still being typed.
    pub is_unfinished: bool,
    /// The rows that have a finding of their own, in order. Others would only follow from it.
    pub flawed_rows: Vec<usize>,
}

/// How sure it is that the text was meant as a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It reads as one, but so does many a banner in a log or a source file.
    Faint,
    /// It would serve as a table of numbers just as well.
    Table,
    Plain,
}

/// What a maze is to the file that it stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The file is there for it, or a label says that it is a maze.
    Own,
    /// It stands unlabelled in code or Markdown. It is shown, and its faults are reported on request only.
    Guest,
    /// The same, and it may as well be a table or a banner. It is not even shown unasked.
    Doubtful,
}

impl Parsed {
    pub(super) fn new(dialect: Dialect, span: Span, title: Option<Span>) -> Self {
        let (likeness, findings, options) = (Likeness::Plain, Findings::default(), Arc::default());
        Self {
            dialect,
            span,
            title,
            likeness,
            findings,
            body: None,
            options,
            settings_line: None,
            guess: None,
            standing: Standing::Own,
            literal: None,
            is_far_fetched: false,
        }
    }

    /// A row such as `""` has no cell. All that works on a body may count on there being one.
    pub(super) fn refuse_if_empty(&mut self) {
        let has_no_cell = |body: &mut Body| !Size::new(1, 1).fits_in(body.maze.grid.size());
        if self.body.take_if(has_no_cell).is_some() && !self.findings.has(Code::BadSize) {
            let message = "this maze has no cells; draw some in its rows";
            self.findings.push(Finding::error(Code::BadSize, self.span, message));
        }
    }

    /// The text before `offset` is another maze's. No character may be a cell of both, or their
    /// edits would collide.
    pub(super) fn begin_at(&mut self, text: &str, offset: usize) {
        if self.span.start() >= offset {
            return;
        }
        self.span = Span::new(offset, self.span.end());
        let reaches_back = |body: &mut Body| {
            let corner = body.layout.span_of(text, body.maze.grid.shape.site(0, 0));
            corner.is_some_and(|corner| corner.start() < offset)
        };
        if self.body.take_if(reaches_back).is_some() {
            let message = "this maze shares a line with the one above it; set them apart";
            self.findings = Findings::default();
            self.findings.push(Finding::error(Code::AmbiguousReading, self.span, message));
        }
    }

    /// As the only maze of its block.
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
            is_unsettled: false,
            is_unfinished: false,
            flawed_rows: Vec::new(),
        }
    }
}
