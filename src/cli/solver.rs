//! What `maze test` and `maze grade` share: the command that starts a solver, its time limit, and the mazes of a file.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

use super::console::{Console, Status};
use super::input::{Loader, visit_with_refusals};
use crate::text::{Locator, Unit};
use crate::trial::Specimen;

pub const NO_SANDBOX: &str = "This is no sandbox: a program runs with all your rights. Run one that you do not trust in a container.";

/// The words of a command, in which placeholders such as `{maze}` stand for paths.
#[derive(Clone, Debug)]
pub struct Template(pub Vec<String>);

impl Template {
    /// Cuts a command into words by a shell's rules for quotes. Nothing is expanded.
    pub fn parse(command: &str) -> Result<Self, String> {
        match shell_words::split(command) {
            Ok(words) if words.is_empty() => Err("give a command".to_owned()),
            words => words.map(Self).map_err(|error| error.to_string()),
        }
    }

    /// Fills in the placeholders. Each value goes in unchanged, so it stays one word, and a
    /// placeholder inside it is not filled in again.
    pub fn with(&self, values: &[(&str, &OsStr)]) -> Vec<OsString> {
        let fill = |word: &String| {
            let (mut filled, mut rest) = (OsString::new(), &word[..]);
            while let Some((at, name, value)) = values
                .iter()
                .filter_map(|&(name, value)| Some((rest.find(name)?, name, value)))
                .min()
            {
                filled.extend([OsStr::new(&rest[..at]), value]);
                rest = &rest[at + name.len()..];
            }
            filled.push(rest);
            filled
        };
        self.0.iter().map(fill).collect()
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|limit| !limit.is_zero()).ok_or("give a number of seconds above 0")
}

/// Each maze of a file, with the line on which it begins, counted from 1. If one cannot be used,
/// this prints why and gives `None`.
pub fn mazes_of(
    loader: &Loader,
    file: &Path,
    console: &mut Console,
) -> Option<Vec<(usize, Specimen)>> {
    let (mut mazes, mut last) = (Vec::new(), (0, 0));
    visit_with_refusals(loader, &loader.source(file), console, |text, maze, _, console| {
        let start = maze.title.unwrap_or(maze.span).start();
        let mut locator = Locator::new(text, Unit::Utf8);
        locator.jump_to_line(last.0, last.1);
        last = (locator.locate(start).line, crate::text::line_start(text, start));
        if !maze.is_invalid {
            let specimen = Specimen::of(text, maze)
                .map_err(|refusal| format!("maze {}: {refusal}", mazes.len() + 1));
            mazes.extend(console.accept(specimen).map(|specimen| (last.0 + 1, specimen)));
        }
    });
    Some(mazes).filter(|_| console.status() == Status::Success)
}
