//! `maze verify`: judges the answers that other programs printed.

pub(super) mod table;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::console::{Console, Status};
use super::flags::ReadingFlags;
use super::input::{Source, open, take_with_refusals};
use super::snippet::Snippets;
use crate::finding::Severity;
use crate::text::{decode, printable};
use crate::verify::{Judgement, Output, Puzzle, Verdict, verify, verify_each};
use table::{Format, Row};

/// Judge other programs' answers; any best answer is right
#[derive(Args)]
#[command(
    after_help = "Exit status: 0 if every answer is a best one, 1 if one is wrong or unreadable, 2 if a file cannot be read."
)]
pub struct Verify {
    /// The mazes or the demolition problems
    puzzle: PathBuf,
    /// What each program printed, a .sol, or a Moving AI .scen; - is standard input
    #[arg(required = true, value_name = "ANSWER")]
    answers: Vec<PathBuf>,
    /// In text, a lone answer is shown with the place of its fault, and several as a table
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    format: Format,
    /// Give a verdict for each maze of the puzzle, and not one for each answer's file
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl Verify {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(loader) = console.accept(self.reading.loader_for_answers()) else { return Ok(()) };
        let source = loader.source(&self.puzzle);
        let Some((loaded, settings)) = open(&loader, &source, console) else { return Ok(()) };
        let content = loaded.content();
        let mut puzzle = Puzzle::new(&content.text, &settings.options);
        take_with_refusals(&source, &content, &settings.options, console, |maze, _, _| {
            puzzle.add(maze)
        });
        if console.status() != Status::Success {
            return Ok(());
        }
        if puzzle.mixes_kinds_of_answer() {
            console.fail("the puzzle has both drawn mazes and demolition problems; verify each kind in a file of its own");
            return Ok(());
        }
        let is_alone = self.answers.len() == 1 && self.format == Format::Text && !self.each;
        let mut rows = Vec::new();
        for source in self.answers.iter().map(|answer| Source::new(answer)) {
            let file = source.name();
            let answer = match source.read() {
                Ok(bytes) => Output::new(&decode(&bytes)),
                Err(error) => {
                    console.fail(source.unreadable(&error));
                    rows.push(Row {
                        file,
                        maze: None,
                        verdict: Verdict::Unreadable.name(),
                        message: format!("cannot read the file: {error}"),
                    });
                    continue;
                }
            };
            let judgements = if self.each {
                verify_each(&puzzle, &answer)
            } else {
                vec![verify(&puzzle, &answer)]
            };
            for (number, judgement) in (1..).zip(judgements) {
                if !judgement.is_correct() {
                    console.raise(Status::Negative);
                }
                if is_alone {
                    show(&judgement, &file, &answer.text, console)?;
                }
                let maze = self.each.then_some(number);
                rows.push(Row {
                    file: file.clone(),
                    maze,
                    verdict: judgement.verdict.name(),
                    message: judgement.message,
                });
            }
        }
        if is_alone {
            return Ok(());
        }
        table::write(&rows, self.each, self.format, &mut console.out)?;
        if self.format == Format::Text {
            let count = |verdict: &str| {
                format!("{} {verdict}", rows.iter().filter(|row| row.verdict == verdict).count())
            };
            console.note(["correct", "wrong", "unreadable"].map(count).join(", "));
        }
        Ok(())
    }
}

fn show(judgement: &Judgement, file: &str, answer: &str, console: &mut Console) -> io::Result<()> {
    let code = match judgement.verdict {
        Verdict::Correct => {
            return writeln!(console.out, "correct: {}", printable(&judgement.message));
        }
        Verdict::Wrong(_) => "wrong-answer",
        Verdict::Unreadable => "unreadable-answer",
    };
    let mut snippets = Snippets::new(file, answer, console.out_has_colour);
    let printed = snippets.render(Severity::Error, code, &judgement.message, judgement.span, &[]);
    writeln!(console.out, "{}", printed.trim_end())
}
