//! `maze convert`: prints mazes in another dialect or as code.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};

use super::console::{Console, Status};
use super::flags::ReadingFlags;
use super::input::{Source, open, take_with_refusals};
use crate::convert::{Motion, Plan, Refusal, Target, as_piece, join_pieces};
use crate::ide::MazeAnalysis;
use crate::options::{Dialect, End, Options};
use crate::system::files;
use crate::text::printable;

/// Print mazes in another dialect or as code, turned or mirrored
#[derive(Args)]
#[command(
    group = ArgGroup::new("change").required(true).multiple(true).args(["to", "rotate", "mirror"]),
    after_help = "The ends and the route are kept. Where that cannot be, nothing is written, and the status is 2."
)]
pub struct Convert {
    /// The mazes to convert, as text or as a PNG, JPEG, GIF or BMP picture; - is standard input
    file: PathBuf,
    /// A dialect or a language; by default, each maze keeps its own symbols
    #[arg(long, value_name = "NAME", value_parser = target_parser())]
    to: Option<Target>,
    /// Turn clockwise by so many degrees
    #[arg(long, value_name = "DEGREES", value_parser = quarter_turns_parser())]
    rotate: Option<usize>,
    /// Swap left and right, after any turn
    #[arg(long)]
    mirror: bool,
    /// Write to this file, and not to standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl Convert {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(loader) = console.accept(self.reading.loader_for_answers()) else { return Ok(()) };
        let source = loader.source(&self.file);
        let Some((mut loaded, mut settings)) = open(&loader, &source, console) else {
            return Ok(());
        };
        let read = loaded.read_picture().map_err(|error| format!("{}: {error}", source.name()));
        match console.accept(read) {
            Some(true) => settings.options = options_for_a_picture(&settings.options),
            Some(false) => {}
            None => return Ok(()),
        }
        let (content, mut pieces, mut first_refusal) = (loaded.content(), Vec::new(), None);
        take_with_refusals(
            &source,
            &content,
            &settings.options,
            console,
            |maze, number, console| {
                if first_refusal.is_none() && console.status() == Status::Success {
                    match self.convert(&content.text, &maze, number) {
                        Ok(piece) => pieces.push(piece),
                        Err(refusal) => first_refusal = Some(refusal),
                    }
                }
            },
        );
        if let Some(refusal) = first_refusal {
            console.fail(refusal);
        }
        if console.status() != Status::Success {
            return Ok(());
        }
        let text = join_pieces(&pieces, self.to);
        if let Some(output) = &self.output {
            console.accept(write_file(&source, output, &text));
            return Ok(());
        }
        // A maze's own symbols may be anything, and must not steer a terminal. Tabs separate cells.
        for line in text.lines() {
            writeln!(
                console.out,
                "{}",
                Vec::from_iter(line.split('\t').map(printable)).join("\t")
            )?;
        }
        Ok(())
    }

    fn convert(
        &self,
        text: &str,
        maze: &MazeAnalysis,
        number: Option<usize>,
    ) -> Result<String, Refusal> {
        let mut plan = Plan::of(text, maze)?;
        for _ in 0..self.rotate.unwrap_or(0) {
            plan.apply(Motion::Turn);
        }
        if self.mirror {
            plan.apply(Motion::Mirror);
        }
        as_piece(&plan, self.to, number).map_err(|refusal| match number {
            Some(number) => format!("maze {number}: {refusal}"),
            None => refusal,
        })
    }
}

/// The text of a picture is a grid in our own symbols, so of the user's settings only the places of the ends apply.
fn options_for_a_picture(given: &Options) -> Options {
    let place = |end: Option<End>| end.filter(|end| end.place().is_some());
    let (start, goal) = (place(given.start), place(given.goal));
    Options { dialect: Some(Dialect::Grid), start, goal, ..Options::default() }
}

/// The new text has only the mazes, so it never takes the place of the file with their notes.
fn write_file(source: &Source, output: &Path, text: &str) -> Result<(), String> {
    if source.path.as_deref().is_some_and(|source| files::are_the_same(source, output)) {
        return Err(format!(
            "{} is the maze's own file; give the result another name",
            output.display()
        ));
    }
    files::check_folder(output)
        .and_then(|()| files::replace(output, text.as_bytes()))
        .map_err(|error| format!("cannot write {}: {error}", output.display()))
}

fn target_parser() -> impl TypedValueParser<Value = Target> {
    PossibleValuesParser::new(Target::all().map(Target::name))
        .try_map(|name| name.parse::<Target>())
}

fn quarter_turns_parser() -> impl TypedValueParser<Value = usize> {
    PossibleValuesParser::new(["90", "180", "270"])
        .try_map(|degrees| degrees.parse::<usize>().map(|degrees| degrees / 90))
}
