//! `maze test`: tries a solver on many mazes, and shrinks one on which it fails.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;
use serde_json::json;

use super::console::{Console, Status};
use super::flags::{Format, ReadingFlags};
use super::progress::Progress;
use super::solver::{NO_SANDBOX, Template, mazes_of, parse_seconds};
use crate::options::Dialect;
use crate::system::process::{self, Folder};
use crate::system::{files, fresh_seed};
use crate::text::{counted, printable};
use crate::trial::{self, Mark, Outcome, Run, Specimen};
use crate::verify::Verdict;

const CASES: u16 = 48;
const SECONDS: &str = "5";
/// Shrinking stops after this long, or after so many runs that reached their time limit.
const LONGEST_SHRINKING: Duration = Duration::from_secs(60);
const MOST_TIMEOUTS: usize = 6;
/// Of an output that could not be read, so many lines and characters are shown.
const LINES_SHOWN: usize = 20;
const COLUMNS_SHOWN: usize = 200;

const FORMS: &str = "print the maze with its path drawn in it, cells such as (0, 1) (1, 1), moves such as DRRD, or \"no path\"";

/// Try your solver on many mazes, and find the smallest on which it fails
#[derive(Args)]
#[command(after_help = format!("Example: maze test --dialect grid -- python3 solver.py {{}}\n\n{NO_SANDBOX}\n\nExit status: 0 if it passes all, 1 if it fails one, 2 if it cannot be started."))]
pub struct Test {
    /// Use the mazes of this file, and no new ones
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cases", "seed"])]
    mazes: Option<PathBuf>,
    /// With --mazes, use only the maze at this line
    #[arg(long, value_name = "N", requires = "mazes")]
    line: Option<usize>,
    /// How many new mazes to try, from tiny to large
    #[arg(long, value_name = "N", default_value_t = CASES, value_parser = clap::value_parser!(u16).range(1..))]
    cases: u16,
    /// The same seed always gives the same mazes
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The seconds that one run may take
    #[arg(long, value_name = "S", default_value = SECONDS, value_parser = parse_seconds)]
    timeout: Duration,
    /// Save the maze on which it fails to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// The command as one text, in the place of -- COMMAND
    #[arg(long, value_name = "TEMPLATE", value_parser = Template::parse, conflicts_with = "command")]
    run: Option<Template>,
    /// Your solver. {} stands for the maze's file, and the maze is on standard input too
    #[arg(last = true, required_unless_present = "run", value_name = "COMMAND")]
    command: Vec<String>,
    #[command(flatten)]
    reading: ReadingFlags,
}

type Mazes = Box<dyn Iterator<Item = Result<Specimen, String>>>;

/// The first maze on which the solver fails.
struct Failure {
    number: usize,
    specimen: Specimen,
    mark: Mark,
    /// What it printed there, if that holds no answer.
    output: Option<String>,
    is_shrunk: bool,
}

impl Test {
    pub fn run(mut self, console: &mut Console) -> io::Result<()> {
        if self.mazes.is_none() {
            self.seed.get_or_insert_with(fresh_seed);
        }
        let Some((count, mazes)) = self.mazes_to_try(console) else { return Ok(()) };
        let found = process::end_programs_on_interrupt()
            .and_then(|()| self.first_failure(count, mazes, console));
        match console.accept(found) {
            Some(Some(failure)) => self.report(count, &failure, console),
            Some(None) if self.format == Format::Json => {
                writeln!(console.out, "{}", json!({ "verdict": "correct", "mazes": count }))
            }
            Some(None) => {
                writeln!(console.out, "correct: a best answer to {}", counted(count, "maze"))
            }
            None => Ok(()),
        }
    }

    fn mazes_to_try(&self, console: &mut Console) -> Option<(usize, Mazes)> {
        let Some(file) = &self.mazes else {
            let options = console.accept(self.reading.options())?;
            let usual = if options.names_symbols() { Dialect::Grid } else { Dialect::Labyrinth };
            let (dialect, count) = (options.dialect.unwrap_or(usual), self.cases.into());
            let cases = console.accept(trial::cases(dialect, count, self.seed?, &options))?;
            return Some((count, Box::new(cases)));
        };
        if self.output.as_ref().is_some_and(|output| files::are_the_same(file, output)) {
            console.fail("--output is the file of the mazes; give it another name");
            return None;
        }
        let loader = console.accept(self.reading.loader_for_answers())?;
        let mut mazes = mazes_of(&loader, file, console)?;
        if let Some(line) = self.line {
            let begun = mazes.partition_point(|&(first, _)| first <= line);
            mazes = vec![mazes.swap_remove(begun.saturating_sub(1))];
        }
        Some((mazes.len(), Box::new(mazes.into_iter().map(|(_, specimen)| Ok(specimen)))))
    }

    fn first_failure(
        &self,
        count: usize,
        mazes: Mazes,
        console: &mut Console,
    ) -> io::Result<Option<Failure>> {
        let progress = Progress::new("testing");
        for (number, specimen) in (1..).zip(mazes) {
            let specimen = specimen.map_err(io::Error::other)?;
            let run = self.run_on(&specimen)?;
            let mark = Mark::of(&specimen, &run);
            if !mark.is_correct() {
                drop(progress);
                return self
                    .shrunk(Failure {
                        number,
                        specimen,
                        mark,
                        output: Some(run.output),
                        is_shrunk: false,
                    })
                    .map(Some);
            }
            progress.set(number as f64 / count as f64);
            if self.format == Format::Json {
                writeln!(console.out, "{}", json!({ "passed": number, "mazes": count }))?;
                console.out.flush()?;
            }
        }
        Ok(None)
    }

    /// A first output that cannot be read has nothing to do with its maze, which then stays as it is.
    fn shrunk(&self, failure: Failure) -> io::Result<Failure> {
        let is_unreadable = failure.mark.outcome == Outcome::Judged(Verdict::Unreadable);
        let mut output = failure.output.filter(|_| is_unreadable);
        if is_unreadable && failure.number == 1 {
            return Ok(Failure { output, ..failure });
        }
        let (progress, begun) = (Progress::new("shrinking"), Instant::now());
        let (outcome, mut timeouts, mut trouble) = (failure.mark.outcome, 0, None);
        let (specimen, mark) = trial::shrink(failure.specimen, failure.mark, |specimen| {
            if timeouts >= MOST_TIMEOUTS || begun.elapsed() > LONGEST_SHRINKING {
                return None;
            }
            progress.set(begun.elapsed().div_duration_f64(LONGEST_SHRINKING));
            let run = self.run_on(specimen).map_err(|error| trouble = Some(error)).ok()?;
            let mark = Mark::of(specimen, &run);
            timeouts += usize::from(mark.outcome == Outcome::Timeout);
            if is_unreadable && mark.outcome == outcome {
                output = Some(run.output);
            }
            Some(mark)
        });
        trouble.map_or(
            Ok(Failure { number: failure.number, specimen, mark, output, is_shrunk: true }),
            Err,
        )
    }

    fn template(&self) -> Template {
        self.run.clone().unwrap_or_else(|| Template(self.command.clone()))
    }

    fn run_on(&self, specimen: &Specimen) -> io::Result<Run> {
        let words = |file: &Path| {
            self.template().with(&[("{}", file.as_os_str()), ("{maze}", file.as_os_str())])
        };
        process::run(words, specimen, Folder::Current, self.timeout)
    }

    fn report(&self, count: usize, failure: &Failure, console: &mut Console) -> io::Result<()> {
        let Failure { number, specimen, mark, output, .. } = failure;
        console.raise(Status::Negative);
        if let Some(file) = &self.output {
            let written = files::check_folder(file)
                .and_then(|()| files::replace(file, specimen.text.as_bytes()));
            console.accept(
                written.map_err(|error| format!("cannot write {}: {error}", file.display())),
            );
        }
        let (verdict, repeat) = (mark.outcome.name(), self.command_that_repeats(specimen));
        if self.format == Format::Json {
            let route = Vec::from_iter(mark.route.iter().map(|place| place.numbered()));
            let line = json!({
                "verdict": verdict, "message": mark.message, "maze": number, "mazes": count,
                "text": specimen.as_a_document(), "route": route, "output": output.as_deref().map(excerpt), "repeat": repeat,
            });
            return writeln!(console.out, "{line}");
        }
        writeln!(
            console.out,
            "It fails on maze {number} of {count}.{}\n",
            if failure.is_shrunk { " This is the smallest found that shows it:" } else { "" }
        )?;
        writeln!(console.out, "{}\n", trial::side_by_side(specimen, mark))?;
        if let Some(output) = output {
            writeln!(console.out, "It printed:\n{}\n", excerpt(output))?;
        }
        writeln!(console.out, "{verdict}: {}", printable(&mark.message))?;
        if output.is_some() {
            writeln!(console.out, "help: {FORMS}")?;
        }
        writeln!(console.out, "repeat: {}", printable(&repeat))
    }

    /// With the saved maze if there is one, and else with the same mazes.
    fn command_that_repeats(&self, specimen: &Specimen) -> String {
        let mut words = Vec::from_iter(["maze", "test"].map(String::from));
        let mut options = self.reading.options().unwrap_or_default();
        let mut add = |name: &str, value: Option<String>| {
            words.extend(value.into_iter().flat_map(|value| [format!("--{name}"), value]))
        };
        if self.output.is_some() {
            options = if specimen.is_read_unaided() {
                Default::default()
            } else {
                specimen.options.clone()
            };
        } else {
            add("line", self.line.map(|line| line.to_string()));
            add("cases", self.seed.filter(|_| self.cases != CASES).map(|_| self.cases.to_string()));
            add("seed", self.seed.map(|seed| seed.to_string()));
        }
        add(
            "mazes",
            self.output.as_ref().or(self.mazes.as_ref()).map(|file| file.display().to_string()),
        );
        add(
            "timeout",
            Some(self.timeout.as_secs_f64().to_string()).filter(|seconds| seconds != SECONDS),
        );
        options
            .settings()
            .into_iter()
            .filter(|&(name, _)| name != "max-size")
            .for_each(|(name, value)| add(name, Some(value)));
        words.push("--".to_owned());
        words.extend(self.template().0);
        shell_words::join(words)
    }
}

/// The beginning of an output, indented.
fn excerpt(output: &str) -> String {
    let line = |line: &str| {
        format!("    {}", printable(&String::from_iter(line.chars().take(COLUMNS_SHOWN))))
    };
    let mut lines = Vec::from_iter(output.lines().take(LINES_SHOWN).map(line));
    lines.extend(output.lines().nth(LINES_SHOWN).map(|_| "    …".to_owned()));
    if lines.is_empty() { "    (nothing)".to_owned() } else { lines.join("\n") }
}
