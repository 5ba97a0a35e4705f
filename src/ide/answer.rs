//! A maze's answer as text: what `maze solve` prints, and what a `.sol` file holds.

use std::io::{self, Write};

use super::{Analysis, MazeAnalysis};
use crate::finding::Change;
use crate::text::Edit;

impl Analysis {
    /// Whether the text has demolition problems and all of them are valid, so that a `.sol` file
    /// can be written.
    pub fn has_solution_file(&self) -> bool {
        self.mazes_with_solution_file().next().is_some()
            && self.mazes_with_solution_file().all(|maze| !maze.is_invalid)
    }

    /// The content of the `.sol` file.
    pub fn solution_file(&self) -> Option<Vec<u8>> {
        if !self.has_solution_file() {
            return None;
        }
        let mut content = Vec::new();
        for maze in self.mazes_with_solution_file() {
            maze.add_to_solution_file(&self.text, &mut content);
        }
        Some(content)
    }

    fn mazes_with_solution_file(&self) -> impl Iterator<Item = &MazeAnalysis> {
        self.mazes.iter().filter(|maze| maze.dialect.rules().solution_file)
    }
}

impl MazeAnalysis {
    /// Draws a shortest path, where there is one. A shortest path that is there already stays.
    pub fn path_edits(&self, text: &str) -> Vec<Edit> {
        if self.draw_title(text).is_some() {
            self.edits(text, &Change::DrawPath)
        } else {
            Vec::new()
        }
    }

    pub fn add_to_solution_file(&self, text: &str, content: &mut Vec<u8>) {
        if !content.is_empty() {
            content.push(b'\n');
        }
        // Writing to memory cannot fail.
        let _ = self.write_answer(text, content);
    }

    pub fn has_answer(&self) -> bool {
        self.is_solved() || (self.has_no_route() && self.dialect.rules().no_route.is_some())
    }

    pub fn write_answer(&self, text: &str, out: &mut dyn Write) -> io::Result<()> {
        let Some(model) = self.trusted() else { return Ok(()) };
        match (self.answer(text), self.dialect.rules().no_route) {
            (Some(answer), _) => model.layout.write_answer(answer, out),
            (None, Some(verdict)) => writeln!(out, "{verdict}"),
            (None, None) => Ok(()),
        }
    }
}
