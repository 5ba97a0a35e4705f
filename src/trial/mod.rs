//! Tries someone's solver on mazes: which mazes to give it, what a run of it amounts to, and the smallest maze
//! on which it fails. Nothing here starts a program. The caller does, and hands back a [`Run`].

mod cases;
mod comparison;
mod gradebook;
mod shrink;
mod specimen;

pub use cases::cases;
pub use comparison::side_by_side;
pub use gradebook::hold_to_one_convention;
pub use shrink::shrink;
pub use specimen::Specimen;

use crate::model::Place;
use crate::text::printable;
use crate::verify::{Conventions, Judgement, Output, Puzzle, Verdict, has_crashed, verify_each};

/// One run of a program on one maze.
#[derive(Debug)]
pub struct Run {
    pub output: String,
    /// The end of what it wrote on standard error.
    pub errors: String,
    pub ending: Ending,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Exited(i32),
    /// The system ended it, for this reason.
    Killed(String),
    /// It was ended after so many seconds.
    TimedOut(f64),
    /// It was ended after printing so many bytes.
    Flooded(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Judged(Verdict),
    Crashed,
    Timeout,
}

/// The verdict on one run.
#[derive(Clone, Debug)]
pub struct Mark {
    pub outcome: Outcome,
    pub message: String,
    /// The ways to read its coordinates under which it is correct.
    pub conventions: Conventions,
    /// The cells of the route that it gave, where that is at fault.
    pub route: Vec<Place>,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Judged(verdict) => verdict.name(),
            Self::Crashed => "crashed",
            Self::Timeout => "timeout",
        }
    }
}

impl Mark {
    pub fn of(specimen: &Specimen, run: &Run) -> Self {
        let status = match &run.ending {
            Ending::Exited(status) => *status,
            Ending::Killed(reason) => return Self::crashed(reason, &run.errors),
            Ending::TimedOut(seconds) => {
                return Self::new(
                    Outcome::Timeout,
                    format!("it was still running after {seconds} s"),
                );
            }
            Ending::Flooded(bytes) => {
                let message = format!("it was ended after printing {} MiB", bytes >> 20);
                return Self::new(Outcome::Judged(Verdict::Unreadable), message);
            }
        };
        let (options, analysis) = specimen.analyse();
        let has_route = analysis.mazes.iter().any(|maze| maze.is_solved());
        let mut puzzle = Puzzle::new(&specimen.text, &options);
        analysis.mazes.into_iter().for_each(|maze| puzzle.add(maze));
        let judge = |printed: &str| verify_each(&puzzle, &Output::new(printed)).into_iter().next();
        // A program may say that there is no route as an error, with a status of its own.
        let has_only_errors = status != 0 && run.output.trim().is_empty();
        let judgement = judge(if has_only_errors {
            run.errors.trim_start().lines().next().unwrap_or_default()
        } else {
            &run.output
        });
        let is_an_answer = |judgement: &Judgement| match judgement.verdict {
            _ if status == 0 => true,
            _ if has_crashed(&run.errors) => false,
            Verdict::Correct => !has_route,
            Verdict::Wrong(_) => true,
            Verdict::Unreadable => false,
        };
        match judgement.filter(is_an_answer) {
            Some(Judgement { verdict, message, conventions, route, .. }) => {
                Self { outcome: Outcome::Judged(verdict), message, conventions, route }
            }
            None => Self::crashed(&format!("status {status}"), &run.errors),
        }
    }

    pub fn new(outcome: Outcome, message: String) -> Self {
        Self { outcome, message, conventions: Conventions::ALL, route: Vec::new() }
    }

    pub fn is_correct(&self) -> bool {
        self.outcome == Outcome::Judged(Verdict::Correct)
    }

    /// The message has the line of standard error that is likeliest to name the cause.
    fn crashed(reason: &str, errors: &str) -> Self {
        const LONGEST: usize = 160;
        let mut lines = errors
            .lines()
            .filter(|line| !line.trim().is_empty() && !line.starts_with(char::is_whitespace));
        let names_an_error =
            |line: &&str| ["rror", "Exception", "panicked"].iter().any(|word| line.contains(word));
        let cause = lines.clone().rfind(names_an_error).or(lines.next_back());
        let cause = cause.map_or(String::new(), |line| {
            format!(": {}", printable(&String::from_iter(line.chars().take(LONGEST))))
        });
        Self::new(Outcome::Crashed, format!("it ended with {reason}{cause}"))
    }
}
