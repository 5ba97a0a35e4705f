//! `maze verify`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::console::{Console, Status};
use super::flags::ReadingFlags;
use super::input::{Source, load_with_refusals};
use super::snippet::Snippets;
use crate::finding::Severity;
use crate::text::counted;
use crate::verify::verify;

/// Judge another program's answer; any best answer is right
#[derive(Args)]
#[command(
    after_help = "Exit status: 0 for a best answer, 1 with the first fault otherwise, 2 if the puzzle cannot be read."
)]
pub struct Verify {
    /// The mazes or the demolition problems
    puzzle: PathBuf,
    /// The mazes with their paths drawn, or a .sol; - is standard input
    answer: PathBuf,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl Verify {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let loaded = console
            .accept(self.reading.loader_for_answers())
            .and_then(|loader| load_with_refusals(&loader, &Source::new(&self.puzzle), console));
        let Some((puzzle, settings)) = loaded.filter(|_| console.status() == Status::Success)
        else {
            return Ok(());
        };
        let source = Source::new(&self.answer);
        let Some(answer) = console.accept(source.read().map_err(|error| source.unreadable(&error)))
        else {
            return Ok(());
        };
        match verify(&puzzle, &answer.text, &settings.options) {
            Ok(()) => writeln!(
                console.out,
                "correct: a best answer to {}",
                counted(puzzle.mazes.len(), "maze")
            ),
            Err(fault) => {
                console.raise(Status::Negative);
                let name = source.name();
                let mut snippets = Snippets::new(&name, &answer.text, console.out_has_colour);
                let printed = snippets.render(
                    Severity::Error,
                    "wrong-answer",
                    &fault.message,
                    fault.span,
                    &[],
                );
                writeln!(console.out, "{}", printed.trim_end())
            }
        }
    }
}
