//! `maze solve`: prints each maze with its answer.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::console::{Console, Status};
use super::flags::{Format, ReadingFlags};
use super::input::{Content, Source};
use super::json::{self, FindingLine, MazeLine};
use super::snippet::Snippets;
use super::write_back::WriteBack;
use crate::config::Settings;
use crate::finding::Finding;
use crate::ide::MazeAnalysis;
use crate::text::{Locator, Unit};

/// Print each maze with its shortest path, or the cheapest walls to demolish
#[derive(Args)]
#[command(
    after_help = "Exit status: 0 if every maze has a route, 1 if one has none, 2 on any other error."
)]
pub struct Solve {
    /// The files to read; with none, or with -, standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Draw the path into the file, or write a .sol beside a demolition file
    #[arg(long, requires = "files")]
    write: bool,
    /// With --write, replace a .sol that differs
    #[arg(long, requires = "write")]
    force: bool,
    /// Add turns, dead ends, junctions and loops
    #[arg(long)]
    stats: bool,
    /// How to print the answers
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    reading: ReadingFlags,
}

/// Prints the answers of one file.
struct Printer<'a> {
    solve: &'a Solve,
    name: &'a str,
    text: &'a str,
    snippets: Snippets<'a>,
    locator: Locator<'a>,
    /// The mistake in the file's `maze.toml`, which each line of JSON repeats.
    config_findings: Vec<FindingLine>,
    /// Whether any file has had an answer, which the next is parted from by a blank line.
    has_printed: &'a mut bool,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(loader) = console.accept(self.reading.loader_for_answers()) else { return Ok(()) };
        let sources: Vec<Source> = match self.files.as_slice() {
            [] => vec![loader.source(Path::new("-"))],
            files => files.iter().map(|path| loader.source(path)).collect(),
        };
        let mut has_printed = false;
        let mut solution_files = HashSet::new();
        for source in sources {
            let settings = loader.settings_for(&source);
            let Some(loaded) = console.accept(source.load()) else { continue };
            let content = loaded.content();
            if let Some(to_write) =
                self.solve_file(&source, &content, &settings, &mut has_printed, console)?
            {
                console.accept(to_write.save(&source, &content, self.force, &mut solution_files));
            }
        }
        Ok(())
    }

    /// Holds one maze at a time. Returns what `--write` is to write, unless a maze is refused.
    fn solve_file(
        &self,
        source: &Source,
        content: &Content,
        settings: &Settings,
        has_printed: &mut bool,
        console: &mut Console,
    ) -> io::Result<Option<WriteBack>> {
        let (name, text) = (source.name(), &*content.text);
        let broken = settings.broken_config.as_deref();
        if let (Some(broken), Format::Text) = (broken, self.format) {
            console.write_err(&Snippets::of_broken_config(broken, console.err_has_colour));
        }
        let mut printer = Printer {
            solve: self,
            name: &name,
            text,
            snippets: Snippets::new(&name, text, console.err_has_colour),
            locator: Locator::new(text, Unit::Char),
            config_findings: broken.map_or(Vec::new(), FindingLine::of_broken_config),
            has_printed,
        };
        let (mut worst, mut printed, mut to_write) =
            (Status::Success, Ok(()), WriteBack::default());
        let read = content.each_maze(&settings.options, |maze| {
            worst = worst.max(status(&maze));
            if printed.is_ok() {
                printed = printer.maze(&maze, console);
            }
            if self.write {
                to_write.add(&maze, text);
            }
        });
        if let Err(refusal) = read {
            worst = Status::Trouble;
            printed = printer.refusal(&refusal, console);
        }
        console.raise(worst);
        printed?;
        Ok(if self.write && worst != Status::Trouble { Some(to_write) } else { None })
    }
}

impl Printer<'_> {
    fn maze(&mut self, maze: &MazeAnalysis, console: &mut Console) -> io::Result<()> {
        let Solve { write, stats, format, .. } = *self.solve;
        if format == Format::Json {
            let findings = self.finding_lines(&maze.findings);
            return json::write_line(
                &mut console.out,
                &MazeLine::new(self.name, self.text, maze, stats, findings),
            );
        }
        console.write_err(&(self.snippets.all(&maze.findings) + &self.snippets.choices(maze)));
        let tour = maze.trusted().and_then(|model| model.solution.route()?.tour.as_ref());
        if tour.is_some_and(|tour| !tour.is_proven_shortest) {
            console.write_err(
                "note: this level has so many stops that its route is not proven shortest\n",
            );
        }
        let (shows_answer, shows_stats) = (maze.has_answer() && !write, stats && !maze.is_invalid);
        if (shows_answer || shows_stats) && std::mem::replace(self.has_printed, true) {
            writeln!(console.out)?;
        }
        if shows_answer {
            maze.write_answer(self.text, &mut console.out)?;
        }
        if shows_stats {
            for (name, value) in maze.stats() {
                writeln!(console.out, "{name}: {value}")?;
            }
            if let Some(difficulty) = maze.trusted().and_then(|model| model.solution.difficulty()) {
                let about = if difficulty.is_exact { "" } else { " (estimated)" };
                writeln!(console.out, "difficulty: {}{about}", difficulty.steps)?;
            }
        }
        Ok(())
    }

    fn refusal(&mut self, refusal: &Finding, console: &mut Console) -> io::Result<()> {
        if self.solve.format == Format::Json {
            let findings = self.finding_lines([refusal]);
            return json::write_line(&mut console.out, &MazeLine::no_maze(self.name, findings));
        }
        console.write_err(&self.snippets.all([refusal]));
        Ok(())
    }

    fn finding_lines<'f>(
        &mut self,
        findings: impl IntoIterator<Item = &'f Finding>,
    ) -> Vec<FindingLine> {
        [self.config_findings.clone(), FindingLine::all(self.name, &mut self.locator, findings)]
            .concat()
    }
}

fn status(maze: &MazeAnalysis) -> Status {
    if maze.is_solved() && !(maze.dialect.rules().is_strict && maze.has_errors()) {
        Status::Success
    } else if maze.is_solved() || maze.has_no_route() {
        Status::Negative
    } else {
        Status::Trouble
    }
}
