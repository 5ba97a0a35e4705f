//! The flags that all commands that read mazes share.

use super::input::Loader;
use crate::dialect::{Dialect, End, Options};
use crate::finding::Code;
use clap::Args;
use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};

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

impl ReadingFlags {
    pub fn loader(&self) -> Result<Loader, String> {
        self.options().map(Loader::new)
    }

    /// Skips sealed regions: they change no answer, and finding them floods the whole maze.
    pub fn loader_for_answers(&self) -> Result<Loader, String> {
        let severities = [(Code::SealedRegion, None)].into();
        Ok(Loader::new(Options { severities, ..self.options()? }))
    }

    fn options(&self) -> Result<Options, String> {
        let Self { dialect, wall, floor, start, goal } = self.clone();
        let options = Options { dialect, wall, floor, start, goal, ..Options::default() };
        options.conflict().map_or(Ok(options), Err)
    }
}
