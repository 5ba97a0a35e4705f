//! Judges another program's answer. Any best answer is right, so this never compares with ours.
//!
//! [`statements`] finds what the output says among its prompts and echoes, and [`walked`] judges
//! that. A `.sol` and a `.scen` are only numbers, and each has a judge of its own.

mod listed_route;
mod listing;
mod phrases;
mod picture;
mod puzzle;
mod scenarios;
mod solution_file;
mod statements;
mod tracing;
mod walked;

pub use puzzle::Puzzle;

use crate::text::{self, Span, counted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Correct,
    Wrong,
    /// The output holds no answer, right or wrong.
    Unreadable,
}

#[derive(Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    pub message: String,
    /// The place in the answer, unless it is correct.
    pub span: Span,
}

/// The first thing wrong with an answer.
#[derive(Clone, Debug)]
struct Fault {
    span: Span,
    message: String,
    is_unreadable: bool,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong => "wrong",
            Self::Unreadable => "unreadable",
        }
    }
}

pub fn verify(puzzle: &Puzzle, answer: &str) -> Judgement {
    let mut judgement = match judge(puzzle, answer) {
        Ok(message) => Judgement { verdict: Verdict::Correct, message, span: Span::default() },
        Err(Fault { span, message, is_unreadable }) => {
            let verdict = if is_unreadable { Verdict::Unreadable } else { Verdict::Wrong };
            Judgement { verdict, message, span }
        }
    };
    if is_empty(answer) {
        judgement.message += "; the answer was empty";
    }
    judgement
}

/// Says what the answer is right about.
fn judge(puzzle: &Puzzle, answer: &str) -> Result<String, Fault> {
    if let Some(only) = puzzle.only_question()
        && only.dialect.rules().has_scenarios
        && scenarios::are_scenarios(answer)
    {
        let count = scenarios::verify(only.model.maze(), answer)?;
        return Ok(format!("a best answer to {}", counted(count, "scenario")));
    }
    let praise = format!("a best answer to {}", counted(puzzle.count, "maze"));
    if puzzle.has_solution_file() {
        solution_file::verify(puzzle, answer)?;
        return Ok(praise);
    }
    Ok(match walked::verify(puzzle, answer)? {
        Some(reading) => format!("{praise}, read as {reading}"),
        None => praise,
    })
}

fn fault<T>(span: Span, message: impl Into<String>) -> Result<T, Fault> {
    Err(Fault { span, message: message.into(), is_unreadable: false })
}

/// For output that is not empty, and has no answer in it. `expected` names what was looked for.
fn unreadable<T>(answer: &str, expected: &str) -> Result<T, Fault> {
    let (span, message) = match phrases::crash_in(answer) {
        Some(line) => (line, "the program failed before it gave an answer".to_owned()),
        None => {
            let mut lines = text::lines(answer).map(|line| line.trimmed(answer));
            let first = lines.find(|line| !line.is_empty()).unwrap_or_default();
            (first, format!("the output holds {expected}"))
        }
    };
    Err(Fault { span, message, is_unreadable: true })
}

fn is_empty(answer: &str) -> bool {
    answer[text::content_start(answer)..].trim().is_empty()
}

fn end_of(answer: &str) -> Span {
    Span::empty(answer.trim_end().len())
}
