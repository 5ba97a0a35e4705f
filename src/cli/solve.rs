//! `maze solve`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::console::{Console, Status};
use super::flags::ReadingFlags;
use super::input::{Loaded, Source};
use super::json::{self, FindingLine, MazeLine};
use super::snippet::Snippets;
use crate::config::Settings;
use crate::files::{self, Existing, SolutionFile};
use crate::report::{MazeReport, Report};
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

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(loader) = console.accept(self.reading.loader_for_answers()) else { return Ok(()) };

        let sources: Vec<Source> = match self.files.as_slice() {
            [] => vec![Source(None)],
            files => files.iter().map(|path| Source::new(path)).collect(),
        };
        let mut has_printed = false;
        for source in sources {
            let settings = loader.settings_for(&source);
            let Some(loaded) = console.accept(source.load(&settings)) else { continue };
            console.raise(status(&loaded.report));
            match self.format {
                Format::Text => {
                    self.print_text(&source, &settings, &loaded.report, &mut has_printed, console)?
                }
                Format::Json => self.print_json(&source, &settings, &loaded.report, console)?,
            }
            if self.write && status(&loaded.report) != Status::Trouble {
                let path = source
                    .0
                    .as_deref()
                    .ok_or("--write needs a file, not standard input".to_owned());
                console.accept(path.and_then(|path| self.write_back(path, &loaded)));
            }
        }
        Ok(())
    }

    fn print_text(
        &self,
        source: &Source,
        settings: &Settings,
        report: &Report,
        has_printed: &mut bool,
        console: &mut Console,
    ) -> io::Result<()> {
        let name = source.name();
        let mut snippets = Snippets::new(&name, &report.text, console.err_has_colour);
        if let Some(mistake) = &settings.mistake {
            console.write_err(&Snippets::of_mistake(mistake, console.err_has_colour));
        }
        console.write_err(&snippets.all(&report.refusal));
        for maze in &report.mazes {
            console.write_err(&snippets.all(&maze.findings));
            let (shows_answer, shows_stats) =
                (maze.has_answer() && !self.write, self.stats && !maze.is_refused);
            if (shows_answer || shows_stats) && std::mem::replace(has_printed, true) {
                writeln!(console.out)?;
            }
            if shows_answer {
                maze.write_answer(&report.text, &mut console.out)?;
            }
            if shows_stats {
                write_stats(maze, &mut console.out)?;
            }
        }
        Ok(())
    }

    fn print_json(
        &self,
        source: &Source,
        settings: &Settings,
        report: &Report,
        console: &mut Console,
    ) -> io::Result<()> {
        let name = source.name();
        let mut locator = Locator::new(&report.text, Unit::Char);
        let mut shared = settings.mistake.as_deref().map_or(Vec::new(), FindingLine::of_mistake);
        if report.mazes.is_empty() {
            shared.extend(FindingLine::all(&name, &mut locator, &report.refusal));
            return json::write_line(&mut console.out, &MazeLine::no_maze(&name, shared));
        }
        report.mazes.iter().try_for_each(|maze| {
            let findings =
                [shared.clone(), FindingLine::all(&name, &mut locator, &maze.findings)].concat();
            json::write_line(&mut console.out, &MazeLine::new(&name, maze, self.stats, findings))
        })
    }

    fn write_back(&self, path: &Path, loaded: &Loaded) -> Result<(), String> {
        let save = |path: &Path, content: &[u8]| {
            files::replace(path, content)
                .map_err(|error| format!("cannot write {}: {error}", path.display()))
        };
        if let Some(content) = loaded.report.solution_file() {
            let solution = SolutionFile::beside(path);
            return match solution.compare(&content) {
                Existing::Same => Ok(()),
                Existing::Different if !self.force => Err(format!(
                    "{} exists and differs; give --force to replace it",
                    solution.path.display()
                )),
                _ => save(&solution.path, &content),
            };
        }
        let text = loaded.report.text_with_paths();
        if text == loaded.report.text {
            return Ok(());
        }
        let unsafe_to_write = || {
            format!(
                "cannot write {}: it has bytes that are not valid text, and they would be lost",
                path.display()
            )
        };
        save(path, &loaded.encoding.encode(text).ok_or_else(unsafe_to_write)?)
    }
}

fn status(report: &Report) -> Status {
    let of_maze = |maze: &MazeReport| match () {
        _ if maze.is_refused => Status::Trouble,
        _ if maze.is_solved() => Status::Success,
        _ => Status::Negative,
    };
    report.mazes.iter().map(of_maze).max().unwrap_or(Status::Trouble)
}

fn write_stats(maze: &MazeReport, out: &mut impl Write) -> io::Result<()> {
    maze.stats().into_iter().try_for_each(|(name, value)| writeln!(out, "{name}: {value}"))
}
