//! The one owner of all that is kept between the edits of a document.
//!
//! It saves work in four ways: it splices the last text, reads only the rows that changed, searches
//! only the mazes that changed, and in a large one only the parts that did. Each rests on a comparison
//! with what it kept, so it may be given any text at any time, and a cancelled analysis can lose time
//! but never change a result.

use std::borrow::Cow;
use std::sync::Arc;

use ropey::Rope;

use super::patching::{PatchingReader, Records};
use super::{Analysis, MazeAnalysis, Model};
use crate::dialect::{self, Parsed};
use crate::finding::Code;
use crate::limits;
use crate::model::Maze;
use crate::options::Options;
use crate::solve::{Pace, Scope, Solution, Tracker};
use crate::text::Splice;

#[derive(Default)]
pub struct Document {
    rope: Rope,
    /// The content of `rope`, in one piece.
    text: Arc<String>,
    /// How the mazes of `rope` were read.
    records: Records,
    /// For each maze of the last analysis that ran to its end.
    solutions: Vec<Option<Arc<Solution>>>,
    /// It follows the large maze that was last searched.
    tracker: Tracker,
}

impl Document {
    /// Gives what [`Analysis::new`] would. It needs the least memory if the last analysis is dropped.
    pub fn analyse(&mut self, rope: &Rope, options: &Options) -> Analysis {
        self.analyse_at(Pace::Thorough, rope, options)
    }

    /// Like [`Document::analyse`]. If some details need a search of a whole large maze, it first
    /// passes `tell_early` an analysis without them.
    pub fn analyse_in_stages(
        &mut self,
        rope: &Rope,
        options: &Options,
        tell_early: impl FnOnce(&Analysis),
    ) -> Analysis {
        let quick = self.analyse_at(Pace::Quick, rope, options);
        if !quick.mazes.iter().filter_map(MazeAnalysis::model_in_memory).any(Model::lacks_details) {
            return quick;
        }
        tell_early(&quick);
        drop(quick);
        self.analyse(rope, options)
    }

    fn analyse_at(&mut self, pace: Pace, rope: &Rope, options: &Options) -> Analysis {
        if rope.len_bytes() > limits::BYTES {
            *self = Self::default();
            return Analysis::too_large();
        }
        let splice = self.take_text(rope);
        let (text, mut parsed, mut summaries) = (self.text.clone(), Vec::new(), Vec::new());
        let earlier = std::mem::take(&mut self.records);
        let mut reader = PatchingReader::new(&text, splice, earlier, &mut self.solutions);
        let outcome = dialect::read_each(&text, options, &mut reader, |maze| {
            if parsed.len() < limits::WHOLE_MAZES_IN_AN_EDITOR {
                parsed.push(maze);
            } else {
                summaries.push(MazeAnalysis::solved_afresh(&text, maze).summarised(&text));
            }
        });
        let records = reader.into_records();
        let mazes = match outcome {
            Ok(()) => self.solve_changed(parsed, pace),
            Err(refusal) => {
                self.solutions.clear();
                return Analysis::refused(text, refusal);
            }
        };
        self.records = records.assign_to(&mazes);
        self.solutions = mazes.iter().map(|maze| Some(maze.model()?.solution.clone())).collect();
        summaries.splice(0..0, mazes);
        Analysis { text, mazes: summaries, refusal: None }
    }

    /// Does work that makes the next analysis quicker. It is for a pause, and may be cancelled.
    pub fn prepare(&mut self) {
        let mazes = self.solutions.iter().flatten().map(|solution| &*solution.maze);
        self.tracker.catch_up(mazes);
    }

    #[cfg(test)]
    pub fn with(tracker: Tracker) -> Self {
        Self { tracker, ..Self::default() }
    }

    /// Makes the text that of `rope`, and returns what changed.
    fn take_text(&mut self, rope: &Rope) -> Splice {
        let splice = Splice::between(&self.rope, rope);
        if rope.len_bytes() < self.rope.len_bytes() / 2 {
            self.tracker = Tracker::default();
        }
        self.rope = rope.clone();
        if splice.inserted().len() > rope.len_bytes() / 2 {
            // The old text is freed first, and the new one has room to type in.
            self.text = Arc::default();
            let mut text = String::with_capacity(rope.len_bytes() + rope.len_bytes() / 64);
            text.extend(rope.chunks());
            self.text = Arc::new(text);
        } else {
            let text = Arc::make_mut(&mut self.text);
            text.replace_range(splice.removed(), &Cow::from(rope.byte_slice(splice.inserted())));
            text.shrink_to(2 * text.len());
        }
        splice
    }

    fn solve_changed(&mut self, parsed: Vec<Parsed>, pace: Pace) -> Vec<MazeAnalysis> {
        let count = parsed.len();
        let known: Vec<Option<Arc<Solution>>> = (parsed.iter().enumerate())
            .map(|(index, parsed)| {
                // A maze with a question is searched without its ends.
                let body = parsed
                    .body
                    .as_ref()
                    .filter(|_| !parsed.findings.has(Code::AmbiguousReading))?;
                self.known_solution(&body.maze, index, count)
            })
            .collect();
        // The others are freed before a search begins. These stay, in case it is cancelled.
        self.solutions = known.clone();
        let analyse = |(parsed, known): (Parsed, Option<Arc<Solution>>)| {
            MazeAnalysis::new(&self.text, parsed, pace, |maze: Maze, scope: Scope| match known {
                Some(solution)
                    if solution.scope == scope
                        && (pace == Pace::Quick || !solution.are_walls_due) =>
                {
                    solution
                }
                _ => Arc::new(Solution::tracked(Arc::new(maze), scope, pace, &mut self.tracker)),
            })
        };
        parsed.into_iter().zip(known).map(analyse).collect()
    }

    /// An edit may add or remove mazes, and those after it keep their place from the end.
    fn known_solution(&self, maze: &Maze, index: usize, count: usize) -> Option<Arc<Solution>> {
        let solution_at = |at: usize| match self.solutions.get(at) {
            Some(Some(solution)) if *solution.maze == *maze => Some(solution.clone()),
            _ => None,
        };
        match (index + self.solutions.len()).checked_sub(count) {
            Some(from_the_end) if from_the_end != index => {
                solution_at(index).or_else(|| solution_at(from_the_end))
            }
            _ => solution_at(index),
        }
    }
}
