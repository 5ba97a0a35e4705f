//! The flags that all commands that read mazes share.

use std::path::PathBuf;

use super::ground_flags::GroundFlags;
use super::input::Loader;
use crate::finding::Code;
use crate::options::{Dialect, Options, parse_path_symbol};
use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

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
    #[arg(long, value_name = "END", allow_hyphen_values = true)]
    start: Option<String>,
    /// The goal: its symbol, or ROW,COLUMN counted from 1
    #[arg(long, value_name = "END", allow_hyphen_values = true)]
    goal: Option<String>,
    /// The symbol that a path is drawn with
    #[arg(id = "path_symbol", long = "path", value_name = "SYMBOL", allow_hyphen_values = true, value_parser = parse_path_symbol)]
    path: Option<char>,
    /// The symbols of cells that must all be visited
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    collect: Vec<String>,
    /// A key and the door that it opens; may be repeated
    #[arg(long, value_name = "KEY=DOOR", allow_hyphen_values = true)]
    door: Vec<String>,
    /// Cells with the same one of these symbols are one step apart
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    portal: Vec<String>,
    /// What entering a cell with this symbol costs; may be repeated
    #[arg(long, value_name = "SYMBOL=COST", allow_hyphen_values = true)]
    cost: Vec<String>,
    #[command(flatten)]
    ground: GroundFlags,
    /// These keys of --door each open one cell, and are used up
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    spent_keys: Vec<String>,
    /// 8 allows diagonal moves
    #[arg(long, value_name = "COUNT", value_parser = ["4", "8"])]
    moves: Option<String>,
    /// Read standard input as this file, with its maze.toml
    #[arg(long, value_name = "PATH")]
    stdin_filename: Option<PathBuf>,
}

// The values of `--format` in a command that has no others.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub fn dialect_parser() -> impl TypedValueParser<Value = Dialect> {
    PossibleValuesParser::new(Dialect::all().map(Dialect::name))
        .try_map(|name| name.parse::<Dialect>())
}

impl ReadingFlags {
    pub fn loader(&self) -> Result<Loader, String> {
        Ok(Loader::new(self.options()?, self.stdin_filename.clone()))
    }

    /// A loader that does not look for sealed regions. They change no answer, and finding them
    /// takes a search of the whole maze.
    pub fn loader_for_answers(&self) -> Result<Loader, String> {
        let severities = [(Code::SealedRegion, None)].into();
        Ok(Loader::new(Options { severities, ..self.options()? }, self.stdin_filename.clone()))
    }

    pub fn options(&self) -> Result<Options, String> {
        let Self { dialect, wall, floor, path, .. } = self.clone();
        let mut options = Options { dialect, wall, floor, path, ..Options::default() };
        let of_cells = [
            ("start", self.start.as_slice()),
            ("goal", self.goal.as_slice()),
            ("collect", &self.collect[..]),
            ("door", &self.door),
            ("portal", &self.portal),
            ("cost", &self.cost),
            ("spent-keys", &self.spent_keys),
            ("moves", self.moves.as_slice()),
        ];
        let ground = self.ground.0.iter().map(|(name, values)| (*name, &values[..]));
        for (name, values) in of_cells.into_iter().chain(ground) {
            for value in values {
                options.set(name, value).map_err(|message| format!("--{name}: {message}"))?;
            }
        }
        options.conflict().map_or(Ok(options), Err)
    }
}
