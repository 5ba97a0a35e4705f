//! The mazes that answers are judged against. A small set is solved once for a whole class. A set too
//! large to hold is solved again for each answer, one maze at a time.

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use crate::detect::Region;
use crate::ide::{Analysis, MazeAnalysis, Model};
use crate::model::Shape;
use crate::options::{Dialect, Options};
use crate::text;

/// A set with more mazes or more sites than these is not kept.
const MAZES_TO_KEEP: usize = 10_000;
const SITES_TO_KEEP: usize = 16 << 20;

pub struct Puzzle<'a> {
    pub(super) text: &'a str,
    /// Those that the text is read with.
    pub(super) options: &'a Options,
    pub count: usize,
    /// The short lines of its file.
    lines: BTreeSet<&'a str>,
    /// Each dialect that it has, once.
    pub(super) dialects: Vec<Dialect>,
    /// The rows and columns of sites that its mazes have.
    shapes: BTreeSet<(usize, usize)>,
    sites: usize,
    /// All its mazes, or none. A lone maze is always kept.
    kept: Vec<Rc<Question>>,
}

/// One maze of a puzzle.
pub(super) struct Question {
    /// Counted from 1.
    pub number: usize,
    pub dialect: Dialect,
    pub model: Model,
    /// The settings that it was read under, and those that were inferred.
    pub options: Arc<Options>,
    pub inferred: Option<Options>,
    pub region: Arc<Region>,
}

impl Question {
    /// An invalid maze asks nothing.
    fn of(maze: MazeAnalysis, number: usize) -> Option<Rc<Self>> {
        maze.trusted()?;
        let (dialect, options, inferred, region) =
            (maze.dialect, maze.options.clone(), maze.inferred.clone(), maze.region.clone());
        Some(Rc::new(Self {
            number,
            dialect,
            model: maze.into_model()?,
            options,
            inferred,
            region,
        }))
    }
}

impl<'a> Puzzle<'a> {
    /// An empty puzzle for `text`. The caller then adds each of its mazes, in order.
    pub fn new(text: &'a str, options: &'a Options) -> Self {
        let mut lines = BTreeSet::new();
        lines.extend(
            text::lines(text).map(|line| line.of(text).trim()).filter(|line| line.len() < 200),
        );
        Self {
            text,
            options,
            count: 0,
            lines,
            dialects: Vec::new(),
            shapes: BTreeSet::new(),
            sites: 0,
            kept: Vec::new(),
        }
    }

    pub fn add(&mut self, maze: MazeAnalysis) {
        let Some(question) = Question::of(maze, self.count + 1) else { return };
        let shape = question.model.grid().shape;
        self.count += 1;
        self.sites = self.sites.saturating_add(shape.padded_len());
        self.shapes.insert((shape.rows, shape.columns));
        if !self.dialects.contains(&question.dialect) {
            self.dialects.push(question.dialect);
        }
        if self.count == 1 || (self.count <= MAZES_TO_KEEP && self.sites <= SITES_TO_KEEP) {
            self.kept.push(question);
        } else {
            self.kept.clear();
        }
    }

    /// Whether some of its mazes are answered in a `.sol` file and others are not.
    pub fn mixes_kinds_of_answer(&self) -> bool {
        self.has_solution_file()
            && self.dialects.iter().any(|dialect| !dialect.rules().solution_file)
    }

    pub(super) fn has_solution_file(&self) -> bool {
        self.dialects.iter().any(|dialect| dialect.rules().solution_file)
    }

    pub(super) fn only_question(&self) -> Option<&Question> {
        if let [only] = &self.kept[..] { Some(only) } else { None }
    }

    /// Whether one of its mazes differs from `shape` by at most so many rows, and so many columns.
    pub(super) fn has_shape_near(&self, shape: Shape, distance: usize) -> bool {
        self.shapes.iter().any(|&(rows, columns)| {
            rows.abs_diff(shape.rows) <= distance && columns.abs_diff(shape.columns) <= distance
        })
    }

    /// Visits each maze in turn. `visit` is given that maze first, and then as many as `ahead` of those that follow it.
    pub(super) fn for_each(&self, ahead: usize, mut visit: impl FnMut(&VecDeque<Rc<Question>>)) {
        let mut waiting = VecDeque::new();
        self.each_question(|question| {
            let still_to_wait = if question.number == self.count { 0 } else { ahead };
            waiting.push_back(question);
            while waiting.len() > still_to_wait {
                visit(&waiting);
                waiting.pop_front();
            }
        });
    }

    /// Whether its file has this line of words, as a title or a note.
    pub(super) fn has_line(&self, line: &str) -> bool {
        line.contains(char::is_alphabetic) && self.lines.contains(line)
    }

    fn each_question(&self, mut visit: impl FnMut(Rc<Question>)) {
        if self.kept.len() == self.count {
            return self.kept.iter().cloned().for_each(visit);
        }
        let mut number = 1;
        // The text gave mazes before, so it is not refused now.
        let _ = Analysis::each_maze(self.text, self.options, |maze| {
            if let Some(question) = Question::of(maze, number) {
                number += 1;
                visit(question);
            }
        });
    }
}
