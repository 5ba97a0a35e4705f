//! The flags and the loading that all commands that read mazes share.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};

use super::console::{Console, Status};
use super::snippet::Snippets;
use crate::config::{Configs, Mistake, Settings};
use crate::dialect::{self, Dialect, End, Options};
use crate::files;
use crate::report::{MazeReport, Report};
use crate::text::{Decoded, Encoding};

#[derive(Args, Clone)]
#[command(next_help_heading = "Reading (these override maze.toml)")]
pub struct ReadingFlags {
    /// Read the mazes in this dialect, whatever they look like
    #[arg(long, value_name = "NAME", value_parser = dialect_parser())]
    dialect: Option<Dialect>,
    /// The symbols that are walls
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    wall: Option<String>,
    /// The symbols that are floor
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    floor: Option<String>,
    /// The start: its symbol, or ROW,COLUMN counted from 1
    #[arg(long, value_name = "END")]
    start: Option<End>,
    /// The goal: its symbol, or ROW,COLUMN counted from 1
    #[arg(long, value_name = "END")]
    goal: Option<End>,
}

pub fn dialect_parser() -> impl TypedValueParser<Value = Dialect> {
    PossibleValuesParser::new(Dialect::all().map(Dialect::name))
        .try_map(|name| name.parse::<Dialect>())
}

/// A file, or standard input.
#[derive(Clone)]
pub struct Source(pub Option<PathBuf>);

pub struct Loaded {
    pub report: Report,
    pub encoding: Encoding,
}

/// Joins the flags with each file's `maze.toml`.
pub struct Loader {
    pub flags: Options,
    configs: Configs,
}

impl ReadingFlags {
    pub fn loader(&self) -> Result<Loader, String> {
        let Self { dialect, wall, floor, start, goal } = self.clone();
        let flags = Options { dialect, wall, floor, start, goal, ..Options::default() };
        flags.conflict().map_or(Ok(Loader { flags, configs: Configs::default() }), Err)
    }
}

impl Loader {
    pub fn settings_for(&self, source: &Source) -> Settings {
        let mut settings = source
            .0
            .as_deref()
            .map_or_else(Settings::default, |path| self.configs.settings_for(path));
        settings.options.override_with(&self.flags);
        settings
    }
}

impl Source {
    /// `-` is standard input.
    pub fn new(path: &Path) -> Self {
        Self((path != Path::new("-")).then(|| path.to_owned()))
    }

    pub fn name(&self) -> String {
        self.0.as_ref().map_or("<stdin>".to_owned(), |path| path.to_string_lossy().into_owned())
    }

    pub fn read(&self) -> io::Result<Decoded> {
        self.0.as_deref().map_or_else(|| files::read_stream(io::stdin().lock(), 0), files::read)
    }

    pub fn load(&self, settings: &Settings) -> Result<Loaded, String> {
        let (mut report, encoding) = match self.read() {
            Ok(Decoded { text, encoding }) => (Report::new(text, &settings.options), encoding),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                (Report::refused(dialect::too_many_bytes()), Encoding::Damaged)
            }
            Err(error) => return Err(self.unreadable(&error)),
        };
        if settings.mistake.is_some() {
            report.refuse_all();
        }
        Ok(Loaded { report, encoding })
    }

    pub fn unreadable(&self, error: &io::Error) -> String {
        format!("cannot read {}: {error}", self.name())
    }
}

/// The name of a `maze.toml`, from the current folder where it lies below it.
pub fn name_of(mistake: &Mistake) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    mistake.path.strip_prefix(here).unwrap_or(&mistake.path).to_string_lossy().into_owned()
}

/// Loads a file, and prints why any maze in it is refused.
pub fn load_with_refusals(
    loader: &Loader,
    source: &Source,
    console: &mut Console,
) -> Option<(Report, Settings)> {
    let settings = loader.settings_for(source);
    let report = console.accept(source.load(&settings))?.report;
    if let Some(mistake) = &settings.mistake {
        console.write_err(&Snippets::of_mistake(mistake, console.err_has_colour));
    }
    let refused: Vec<&MazeReport> = report.mazes.iter().filter(|maze| maze.is_refused).collect();
    let reasons = report.refusal.iter().chain(refused.iter().flat_map(|maze| &maze.findings));
    console.write_err(
        &Snippets::new(&source.name(), &report.text, console.err_has_colour).all(reasons),
    );
    if report.mazes.is_empty() || !refused.is_empty() {
        console.raise(Status::Trouble);
    }
    Some((report, settings))
}
