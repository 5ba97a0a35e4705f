//! Loads a file of mazes with the settings that apply to it.

use std::io;
use std::path::{Path, PathBuf};

use super::console::{Console, Status};
use super::snippet::Snippets;
use crate::config::{Configs, Settings};
use crate::dialect::{self, Options};
use crate::files;
use crate::report::{MazeReport, Report};
use crate::text::{Decoded, Encoding};

/// A file, or standard input.
#[derive(Clone)]
pub struct Source(pub Option<PathBuf>);

pub struct Loaded {
    pub report: Report,
    pub encoding: Encoding,
}

/// Joins the flags with each file's `maze.toml`.
pub struct Loader {
    flags: Options,
    configs: Configs,
}

impl Loader {
    pub fn new(flags: Options) -> Self {
        Self { flags, configs: Configs::default() }
    }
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
        let (report, encoding) = match self.read() {
            Ok(Decoded { text, encoding }) => (Report::new(text, &settings.options), encoding),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                (Report::refused(dialect::too_many_bytes()), Encoding::Damaged)
            }
            Err(error) => return Err(self.unreadable(&error)),
        };

        Ok(Loaded { report, encoding })
    }

    pub fn unreadable(&self, error: &io::Error) -> String {
        format!("cannot read {}: {error}", self.name())
    }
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
