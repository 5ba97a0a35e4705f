//! Judges another program's answer. Any best answer is right, so this never compares with ours.

mod claims;
mod drawn;
mod listed;
mod picture;

use crate::dialect::Options;
use crate::report::Report;
use crate::text::Span;

/// The first thing wrong with an answer.
#[derive(Debug)]
pub struct Fault {
    /// In the answer.
    pub span: Span,
    pub message: String,
}

/// No maze of `puzzle` is refused. `options` are those that it was read with.
pub fn verify(puzzle: &Report, answer: &str, options: &Options) -> Result<(), Fault> {
    if puzzle.mazes.iter().any(|maze| maze.listed().is_some()) {
        listed::verify(puzzle, answer)
    } else {
        drawn::verify(puzzle, answer, options)
    }
}

fn fault<T>(span: Span, message: impl Into<String>) -> Result<T, Fault> {
    Err(Fault { span, message: message.into() })
}

impl Fault {
    fn in_maze(self, index: usize, puzzle: &Report) -> Self {
        let message = if puzzle.mazes.len() > 1 {
            format!("maze {}: {}", index + 1, self.message)
        } else {
            self.message
        };
        Self { message, ..self }
    }
}

fn end_of(answer: &str) -> Span {
    Span::empty(answer.trim_end().len())
}
