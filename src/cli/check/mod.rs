//! `maze check`.

mod github;
mod walk;

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use rayon::prelude::*;

use super::console::{Console, Status};
use super::flags::ReadingFlags;
use super::input::Loader;
use super::json::{self, FindingLine};
use super::progress::Progress;
use super::snippet::Snippets;
use crate::config::Mistake;
use crate::dialect::Likeness;
use crate::finding::{Finding, Severity};
use crate::text::{Locator, Unit, counted};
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
    PassedOver,
    Unreadable(String),
}

#[derive(Default)]
struct Printed {
    output: Vec<u8>,
    errors: usize,
    warnings: usize,
}

#[derive(Default)]
struct Totals {
    checked: usize,
    passed_over: usize,
    excluded_by_name: usize,
    errors: usize,
    warnings: usize,
    mistakes: HashSet<PathBuf>,
}

impl Check {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(loader) = console.accept(self.reading.loader()) else { return Ok(()) };
        let candidates: Vec<Candidate> = walk::candidates(&self.paths)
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
                for (candidate, (verdict, mistake)) in batch.iter().zip(verdicts) {
                    self.print(candidate, verdict, mistake, &mut totals, console)?;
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
    ) -> (Verdict, Option<Arc<Mistake>>) {
        let settings = loader.settings_for(&candidate.source);
        let must_be_maze =
            candidate.is_named || candidate.has_maze_extension() || settings.is_claimed;
        let is_excluded = settings.is_excluded && (!candidate.is_named || self.force_exclude);
        // Reading a pipe or a device that merely lies in a folder could wait for ever.
        let is_special = !candidate.is_named && !candidate.is_regular;
        let verdict = if is_excluded || is_special || (!must_be_maze && candidate.is_binary()) {
            Verdict::PassedOver
        } else {
            match candidate.source.load(&settings).map(|loaded| loaded.report) {
                Err(error) => Verdict::Unreadable(error),
                Ok(report) if !must_be_maze && report.likeness() == Likeness::Faint => {
                    Verdict::PassedOver
                }
                Ok(report) => Verdict::Checked(self.format(
                    &candidate.source.name(),
                    &report.text,
                    report.findings().collect(),
                    has_colour,
                )),
            }
        };
        (verdict, settings.mistake)
    }

    fn format(&self, name: &str, text: &str, findings: Vec<&Finding>, has_colour: bool) -> Printed {
        let count = |severity: Severity| {
            findings.iter().filter(|finding| finding.severity == severity).count()
        };
        let mut printed = Printed {
            output: Vec::new(),
            errors: count(Severity::Error),
            warnings: count(Severity::Warning),
        };
        if self.format == Format::Text {
            printed.output = Snippets::new(name, text, has_colour).all(findings).into_bytes();
            return printed;
        }
        for line in FindingLine::all(name, &mut Locator::new(text, Unit::Char), findings) {
            // Writing to memory cannot fail.
            let _ = match self.format {
                Format::Github => writeln!(printed.output, "{}", github::annotation(&line)),
                _ => json::write_line(&mut printed.output, &line),
            };
        }
        printed
    }

    fn print(
        &self,
        candidate: &Candidate,
        verdict: Verdict,
        mistake: Option<Arc<Mistake>>,
        totals: &mut Totals,
        console: &mut Console,
    ) -> io::Result<()> {
        let mistake = mistake.filter(|mistake| totals.mistakes.insert(mistake.path.clone()));
        let mut parts = Vec::from_iter(mistake.map(|mistake| {
            self.format(
                &mistake.file_name(),
                &mistake.text,
                vec![&mistake.finding],
                console.out_has_colour,
            )
        }));
        match verdict {
            Verdict::Checked(printed) => {
                totals.checked += 1;
                parts.push(printed);
            }
            Verdict::PassedOver => {
                totals.passed_over += 1;
                totals.excluded_by_name += usize::from(candidate.is_named);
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
        let summary = format!("{checked} checked, {passed_over} passed over: {errors}, {warnings}");
        match self.format {
            Format::Text => writeln!(console.out, "{summary}")?,
            _ => console.note(summary),
        }
        if totals.checked + totals.excluded_by_name == 0 && console.status() != Status::Trouble {
            console.fail("no maze was found; name a file to see why it is passed over");
        }
        Ok(())
    }
}
