//! Everything that is known about a document. The command line and the server both present this.

mod answer;
mod changes;
mod drawing;
mod explain;
mod findings;
mod maze;
mod memo;
mod summary;
mod tint;

pub use drawing::Key;
pub use maze::{DrawnReport, ListedReport, MazeReport, Solved};
pub use memo::Memo;
pub use summary::HintRole;
pub use tint::Tint;

use crate::dialect::{self, Likeness, Options};
use crate::finding::Finding;
use crate::text::{Span, Splice};

#[derive(Debug)]
pub struct Report {
    pub text: String,
    /// In the order of the text.
    pub mazes: Vec<MazeReport>,
    /// Why there is no maze, where there is none.
    pub refusal: Option<Finding>,
}

impl Report {
    pub fn new(text: String, options: &Options) -> Self {
        Self::after(Memo::default(), Splice::default(), text, options)
    }

    /// The same as [`Report::new`], without the work that `memo` holds. `splice` leads from the
    /// memo's text to this one.
    pub fn after(mut memo: Memo, splice: Splice, text: String, options: &Options) -> Self {
        match dialect::reread(&text, options, |index| memo.grid_to_patch(index, splice)) {
            Ok(mazes) => {
                let mut known = memo.matching(&mazes).into_iter();
                let mazes = mazes
                    .into_iter()
                    .map(|maze| MazeReport::new(&text, maze, known.next().flatten(), options))
                    .collect();
                Self { text, mazes, refusal: None }
            }
            Err(refusal) => Self { text, mazes: Vec::new(), refusal: Some(refusal) },
        }
    }

    pub fn refused(refusal: Finding) -> Self {
        Self { text: String::new(), mazes: Vec::new(), refusal: Some(refusal) }
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.refusal.iter().chain(self.mazes.iter().flat_map(|maze| &maze.findings))
    }

    pub fn likeness(&self) -> Likeness {
        self.mazes.iter().map(|maze| maze.likeness).max().unwrap_or(Likeness::Faint)
    }

    /// The mazes whose text meets `span`, with their indexes.
    pub fn mazes_touching(&self, span: Span) -> impl Iterator<Item = (usize, &MazeReport)> {
        let first = self.mazes.partition_point(|maze| maze.span.end() < span.start());
        (first..)
            .zip(&self.mazes[first..])
            .take_while(move |(_, maze)| maze.span.start() <= span.end())
    }

    /// The maze at `offset` or under the title there, else the nearest above, else the first.
    pub fn maze_near(&self, offset: usize) -> Option<(usize, &MazeReport)> {
        let begun =
            self.mazes.partition_point(|maze| maze.title.unwrap_or(maze.span).start() <= offset);
        let index = begun.saturating_sub(1);
        Some((index, self.mazes.get(index)?))
    }
}
