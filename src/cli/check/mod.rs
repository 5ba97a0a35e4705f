//! `maze check`: reports the findings of files and folders.

mod github;
mod report;
mod walk;

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use rayon::prelude::*;

use super::console::{Console, Status};
use super::flags::ReadingFlags;
use super::input::{Loader, Source};
use super::progress::Progress;
use crate::config::BrokenConfig;
use crate::detect::Likeness;
use crate::detect::Placement;
use crate::finding::Finding;
use crate::options::Options;
use crate::system::name_from_here;
use crate::text::counted;
use report::{Printed, Report};
use walk::Candidate;

/// Files are checked in parallel this many at a time, and printed in order after each batch.
const BATCH: usize = 64;

/// Report what is wrong with mazes, in files or whole folders
#[derive(Args)]
#[command(
    after_help = "Exit status: 0 with no error, 1 if one was found, 2 if a file is unreadable or there is no maze at all."
)]
pub struct Check {
    /// Files and folders, or - for standard input
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// Apply maze.toml's `exclude` to files that are named here too
    #[arg(long)]
    force_exclude: bool,
    /// Treat files that are named here as if they were found in a folder, as a commit hook needs
    #[arg(long)]
    only_mazes: bool,
    /// Name each file that is passed over, and say why
    #[arg(long)]
    verbose: bool,
    /// How to print the findings
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    reading: ReadingFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    Github,
}

enum Verdict {
    Checked(Printed),
    /// The file has mazes, but each has an open question, so none was checked.
    NotChecked(Printed),
    /// The file is not taken for a maze, for this reason.
    PassedOver(&'static str),
    Unreadable(String),
}

#[derive(Default)]
struct Totals {
    checked: usize,
    not_checked: usize,
    passed_over: usize,
    named_and_passed_over: usize,
    errors: usize,
    warnings: usize,
    broken_configs: HashSet<PathBuf>,
}

impl Check {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(loader) = console.accept(self.reading.loader()) else { return Ok(()) };
        let candidates: Vec<Candidate> = walk::candidates(&self.paths, &loader)
            .into_iter()
            .filter_map(|found| console.accept(found))
            .collect();
        let (progress, has_colour) = (Progress::new("checking"), console.out_has_colour);
        let mut totals = Totals::default();
        for batch in candidates.chunks(BATCH) {
            let verdicts: Vec<_> = (batch.par_iter())
                .map(|candidate| self.check(candidate, &loader, has_colour))
                .inspect(|_| progress.advance(1.0 / candidates.len() as f64))
                .collect();
            progress.hidden_during(|| {
                for (candidate, (verdict, broken)) in batch.iter().zip(verdicts) {
                    self.print(candidate, verdict, broken, &mut totals, console)?;
                }
                console.out.flush()
            })?;
        }
        drop(progress);
        self.summarise(&totals, console)
    }

    fn check(
        &self,
        candidate: &Candidate,
        loader: &Loader,
        has_colour: bool,
    ) -> (Verdict, Option<Arc<BrokenConfig>>) {
        let settings = loader.settings_for(&candidate.source);
        let is_demanded = candidate.is_named && !self.only_mazes;
        let must_be_maze = is_demanded || candidate.has_maze_extension() || settings.is_claimed;
        let is_excluded = settings.is_excluded && (!is_demanded || self.force_exclude);
        // Reading a pipe or a device that merely lies in a folder could wait for ever.
        let is_special = !candidate.is_named && !candidate.is_regular;
        let verdict = if is_excluded {
            Verdict::PassedOver("maze.toml excludes it")
        } else if is_special || (!must_be_maze && candidate.is_binary()) {
            Verdict::PassedOver("it is not a text file")
        } else {
            self.read(&candidate.source, &settings.options, must_be_maze, has_colour)
        };
        (verdict, settings.broken_config)
    }

    fn read(
        &self,
        source: &Source,
        options: &Options,
        must_be_maze: bool,
        has_colour: bool,
    ) -> Verdict {
        let loaded = match source.load() {
            Ok(loaded) => loaded,
            Err(error) => return Verdict::Unreadable(error),
        };
        let (name, content) = (source.name(), loaded.content());
        let mut report = Report::new(self.format, &name, &content.text, has_colour);
        let (mut is_checked, mut has_a_question) = (must_be_maze, false);
        let read = content.each_maze(options, |maze| {
            let is_a_maze = maze.likeness > Likeness::Faint;
            match maze.question() {
                _ if must_be_maze => report.add(&maze.findings, Some(&maze)),
                _ if maze.placement != Placement::Own => {}
                // Nobody said that this file is a maze, so a question about it is no error.
                Some(question) if is_a_maze => {
                    let message =
                        format!("this maze in {name} was not checked. {}", question.message);
                    report.add(
                        &[Finding::warning(question.code, question.span, message)],
                        Some(&maze),
                    );
                    has_a_question = true;
                }
                Some(_) => {}
                None => {
                    report.add(&maze.findings, Some(&maze));
                    is_checked |= is_a_maze;
                }
            }
        });
        report.add(read.err().as_slice(), None);
        if is_checked {
            Verdict::Checked(report.printed)
        } else if has_a_question {
            Verdict::NotChecked(report.printed)
        } else {
            Verdict::PassedOver(
                "it is not detected as a maze; to check it, match it with `files` in maze.toml",
            )
        }
    }

    fn print(
        &self,
        candidate: &Candidate,
        verdict: Verdict,
        broken: Option<Arc<BrokenConfig>>,
        totals: &mut Totals,
        console: &mut Console,
    ) -> io::Result<()> {
        let broken = broken.filter(|broken| totals.broken_configs.insert(broken.path.clone()));
        let mut parts = Vec::from_iter(broken.map(|broken| {
            let name = name_from_here(&broken.path);
            let mut report = Report::new(self.format, &name, &broken.text, console.out_has_colour);
            report.add(std::slice::from_ref(&broken.finding), None);
            report.printed
        }));
        match verdict {
            Verdict::Checked(printed) => {
                totals.checked += 1;
                parts.push(printed);
            }
            Verdict::NotChecked(printed) => {
                totals.not_checked += 1;
                parts.push(printed);
            }
            Verdict::PassedOver(reason) => {
                if self.verbose {
                    console.note(format_args!("passed over {}: {reason}", candidate.source.name()));
                }
                totals.passed_over += 1;
                totals.named_and_passed_over += usize::from(candidate.is_named);
            }
            Verdict::Unreadable(error) => console.fail(error),
        }
        for Printed { output, errors, warnings } in parts {
            (totals.errors, totals.warnings) = (totals.errors + errors, totals.warnings + warnings);
            if errors > 0 || (self.deny_warnings && warnings > 0) {
                console.raise(Status::Negative);
            }
            console.out.write_all(&output)?;
        }
        Ok(())
    }

    fn summarise(&self, totals: &Totals, console: &mut Console) -> io::Result<()> {
        let (checked, passed_over) = (counted(totals.checked, "file"), totals.passed_over);
        let (errors, warnings) =
            (counted(totals.errors, "error"), counted(totals.warnings, "warning"));
        let not_checked = if totals.not_checked > 0 {
            format!("{} not checked, ", totals.not_checked)
        } else {
            String::new()
        };
        let summary = format!(
            "{checked} checked, {not_checked}{passed_over} passed over: {errors}, {warnings}"
        );
        match self.format {
            Format::Text => writeln!(console.out, "{summary}")?,
            _ => console.note(summary),
        }
        if totals.checked + totals.not_checked + totals.named_and_passed_over == 0
            && console.status() != Status::Trouble
        {
            console.fail("no maze was found; name a file to see why it is passed over");
        }
        Ok(())
    }
}
