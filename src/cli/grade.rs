//! `maze grade`: runs a class's programs on a set of mazes, and prints a gradebook.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use super::console::{Console, Status};
use super::flags::ReadingFlags;
use super::progress::Progress;
use super::solver::{NO_SANDBOX, Template, mazes_of, parse_seconds};
use super::verify::table::{Format, as_text_in_a_spreadsheet};
use crate::system::process::{self, Folder};
use crate::text::printable;
use crate::trial::{Mark, Outcome, Specimen, hold_to_one_convention};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// What starts a program with each ending. Any other is started by itself.
const INTERPRETERS: [(&str, &str); 4] =
    [("py", PYTHON), ("js", "node"), ("mjs", "node"), ("java", "java")];

const HELP: &str = "In a container:
  --run 'docker run --rm -i --network none -v {program}:/a.py:ro python:3 timeout 10 python /a.py /dev/stdin'

Exit status: 0 if every answer is correct, 1 if one is not, 2 if a program cannot be started.";

/// Run each program on each maze, and print a gradebook
#[derive(Args)]
#[command(after_help = format!("{NO_SANDBOX}\n\n{HELP}"))]
pub struct Grade {
    /// Files ending in .py, .js or .java, or executables. Each gets a maze's file as its argument, and on standard input
    #[arg(required = true, value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    /// The file of the mazes
    #[arg(long, value_name = "FILE")]
    mazes: PathBuf,
    /// How to start a program, as in 'ruby {program} {maze}'
    #[arg(long, value_name = "TEMPLATE", value_parser = Template::parse)]
    run: Option<Template>,
    /// The seconds that one run may take
    #[arg(long, value_name = "S", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
    /// Text and CSV have a row for each program, and JSON a line for each program and maze
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    format: Format,
    #[command(flatten)]
    reading: ReadingFlags,
}

#[derive(Serialize)]
struct Line<'a> {
    program: &'a str,
    maze: usize,
    verdict: &'a str,
    message: &'a str,
}

/// A program's name, and its mark for each maze.
type Row = (String, Vec<Mark>);

impl Grade {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(loader) = console.accept(self.reading.loader_for_answers()) else { return Ok(()) };
        let Some(mazes) = mazes_of(&loader, &self.mazes, console) else { return Ok(()) };
        if console.accept(process::end_programs_on_interrupt()).is_none() {
            return Ok(());
        }
        let (progress, runs) = (Progress::new("grading"), self.programs.len() * mazes.len());
        let mark = |index: usize| {
            let mark =
                self.mark(&self.programs[index / mazes.len()], &mazes[index % mazes.len()].1);
            progress.advance(1.0 / runs as f64);
            mark
        };
        // One run at a time, so that a slow program's runs are shared out among the cores.
        let marks: Vec<io::Result<Mark>> =
            (0..runs).into_par_iter().with_max_len(1).map(mark).collect();
        drop(progress);
        if marks.iter().any(|mark| {
            mark.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::Interrupted)
        }) {
            console.fail("interrupted");
            return Ok(());
        }
        let mut rows = Vec::new();
        for (program, marks) in self.programs.iter().zip(marks.chunks(mazes.len())) {
            let name = program.display().to_string();
            if let Some(error) = marks.iter().find_map(|mark| mark.as_ref().err()) {
                console.fail(format_args!("{name}: {error}"));
            }
            let or_crashed = |mark: &io::Result<Mark>| {
                mark.as_ref().map_or_else(
                    |error| Mark::new(Outcome::Crashed, error.to_string()),
                    Mark::clone,
                )
            };
            let mut marks = Vec::from_iter(marks.iter().map(or_crashed));
            hold_to_one_convention(&mut marks);
            if !marks.iter().all(Mark::is_correct) {
                console.raise(Status::Negative);
            }
            rows.push((name, marks));
        }
        match self.format {
            Format::Text => write_text(&rows, &mut console.out),
            Format::Csv => write_csv(&rows, &mut console.out),
            Format::Json => write_json(&rows, &mut console.out),
        }
    }

    fn mark(&self, program: &Path, specimen: &Specimen) -> io::Result<Mark> {
        // It runs in another folder, so a path from here would not be found.
        let program = std::path::absolute(program)?;
        program.metadata()?;
        let template = self.run.clone().unwrap_or_else(|| {
            let interpreter = INTERPRETERS.iter().find(|(ending, _)| {
                program.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
            });
            Template(
                interpreter
                    .map(|&(_, name)| name)
                    .into_iter()
                    .chain(["{program}", "{maze}"])
                    .map(String::from)
                    .collect(),
            )
        });
        let words = |file: &Path| {
            let mut words = template.with(&[
                ("{program}", program.as_os_str()),
                ("{maze}", file.as_os_str()),
                ("{}", file.as_os_str()),
            ]);
            if Path::new(&words[0]).components().count() > 1
                && let Ok(absolute) = std::path::absolute(&words[0])
            {
                words[0] = absolute.into();
            }
            words
        };
        Ok(Mark::of(specimen, &process::run(words, specimen, Folder::Fresh, self.timeout)?))
    }
}

fn total(marks: &[Mark]) -> usize {
    marks.iter().filter(|mark| mark.is_correct()).count()
}

/// The table, and below it the first fault of each program.
fn write_text(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    let width = rows.iter().map(|(name, _)| name.chars().count()).fold("program".len(), usize::max);
    let count = rows.first().map_or(0, |(_, marks)| marks.len());
    writeln!(
        out,
        "{:width$}  {}total",
        "program",
        String::from_iter((1..=count).map(|number| format!("{number:<12}")))
    )?;
    for (name, marks) in rows {
        let verdicts =
            String::from_iter(marks.iter().map(|mark| format!("{:12}", mark.outcome.name())));
        writeln!(out, "{:width$}  {verdicts}{}/{count}", printable(name), total(marks))?;
    }
    let mut gap = "\n";
    for (name, marks) in rows {
        if let Some((number, mark)) = (1..).zip(marks).find(|(_, mark)| !mark.is_correct()) {
            writeln!(
                out,
                "{}{}, maze {number}: {}",
                std::mem::take(&mut gap),
                printable(name),
                printable(&mark.message)
            )?;
        }
    }
    Ok(())
}

fn write_csv(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    let numbers = (1..=rows.first().map_or(0, |(_, marks)| marks.len()))
        .map(|number| format!("maze {number}"));
    table.write_record(
        ["program".to_owned()].into_iter().chain(numbers).chain(["total".to_owned()]),
    )?;
    for (name, marks) in rows {
        let verdicts = marks.iter().map(|mark| mark.outcome.name().to_owned());
        table.write_record(
            [as_text_in_a_spreadsheet(name)]
                .into_iter()
                .chain(verdicts)
                .chain([total(marks).to_string()]),
        )?;
    }
    table.flush()
}

fn write_json(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    for (program, marks) in rows {
        for (maze, mark) in (1..).zip(marks) {
            let line = Line { program, maze, verdict: mark.outcome.name(), message: &mark.message };
            writeln!(out, "{}", serde_json::to_string(&line)?)?;
        }
    }
    Ok(())
}
