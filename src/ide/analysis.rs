//! Everything that is known about one version of a document.

use std::sync::Arc;

use super::MazeAnalysis;
use crate::dialect::{self, FreshReader};
use crate::finding::Finding;
use crate::options::Options;
use crate::solve::Solution;
use crate::text::Span;

#[derive(Debug)]
pub struct Analysis {
    pub text: Arc<String>,
    /// In the order of the text.
    pub mazes: Vec<MazeAnalysis>,
    /// The finding that says why the text has no maze, if it has none.
    pub refusal: Option<Finding>,
}

impl Analysis {
    /// Reads, solves and checks a text from scratch. A [`super::Document`] gives the same, sooner.
    pub fn new(text: String, options: &Options) -> Self {
        let mut mazes = Vec::new();
        let refusal = Self::each_maze(&text, options, |maze| mazes.push(maze)).err();
        Self { text: Arc::new(text), mazes, refusal }
    }

    /// Analyses a text one maze at a time, so that only one is in memory. If the text has no maze,
    /// it fails with the finding that says why.
    pub fn each_maze(
        text: &str,
        options: &Options,
        mut visit: impl FnMut(MazeAnalysis),
    ) -> Result<(), Finding> {
        dialect::read_each(text, options, &mut FreshReader(text), |maze| {
            visit(MazeAnalysis::solved_afresh(text, maze))
        })
    }

    pub fn refused(text: Arc<String>, refusal: Finding) -> Self {
        Self { text, mazes: Vec::new(), refusal: Some(refusal) }
    }

    /// The analysis of a text that is past the size limit, and so was not read.
    pub fn too_large() -> Self {
        Self::refused(Arc::default(), dialect::too_many_bytes())
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.refusal.iter().chain(self.mazes.iter().flat_map(|maze| &maze.findings))
    }

    /// Whether any maze is a level. Asking for a level's route can start a long search.
    pub fn has_levels(&self) -> bool {
        self.solutions().any(|solution| solution.maze.level().is_some())
    }

    pub fn has_route_due(&self) -> bool {
        self.solutions().any(Solution::is_route_due)
    }

    pub fn find_routes(&self) {
        for solution in self.solutions() {
            solution.route();
        }
    }

    fn solutions(&self) -> impl Iterator<Item = &Solution> {
        self.mazes.iter().filter_map(|maze| Some(&*maze.model_in_memory()?.solution))
    }

    /// The mazes whose text meets `span`, with their indexes.
    pub fn mazes_touching(&self, span: Span) -> impl Iterator<Item = (usize, &MazeAnalysis)> {
        let first = self.mazes.partition_point(|maze| maze.span.end() < span.start());
        (first..)
            .zip(&self.mazes[first..])
            .take_while(move |(_, maze)| maze.span.start() <= span.end())
    }

    /// The maze at `offset` or under the title there, else the nearest above, else the first.
    pub fn maze_near(&self, offset: usize) -> Option<(usize, &MazeAnalysis)> {
        let begun =
            self.mazes.partition_point(|maze| maze.title.unwrap_or(maze.span).start() <= offset);
        let index = begun.saturating_sub(1);
        Some((index, self.mazes.get(index)?))
    }
}
