//! Loads a file of mazes with the settings that apply to it.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};

use super::console::{Console, Status};
use super::snippet::{STANDARD_INPUT, Snippets};
use crate::config::Settings;
use crate::dialect::too_many_bytes;
use crate::finding::{Code, Finding};
use crate::ide::{Analysis, MazeAnalysis};
use crate::options::Options;
use crate::picture::{self, PictureError};
use crate::system::SettingsFinder;
use crate::system::files;
use crate::text;

/// A file, or standard input.
#[derive(Clone)]
pub struct Source {
    /// For standard input, the file that it stands for, if any.
    pub path: Option<PathBuf>,
    pub is_standard_input: bool,
}

/// The bytes of a source, or `None` if it is past the size limit and was not read.
pub struct Loaded(Option<Vec<u8>>);

/// What a source holds.
pub struct Content<'a> {
    pub text: Cow<'a, str>,
    /// What the text was decoded from.
    pub bytes: &'a [u8],
    is_too_large: bool,
}

/// Joins the flags with each file's `maze.toml`.
pub struct Loader {
    flags: Options,
    stdin_filename: Option<PathBuf>,
    settings_finder: SettingsFinder,
}

impl Loader {
    pub fn new(flags: Options, stdin_filename: Option<PathBuf>) -> Self {
        Self { flags, stdin_filename, settings_finder: SettingsFinder::default() }
    }

    /// The source that an argument names.
    pub fn source(&self, argument: &Path) -> Source {
        let source = Source::new(argument);
        Source { path: source.path.or(self.stdin_filename.clone()), ..source }
    }

    pub fn settings_for(&self, source: &Source) -> Settings {
        let mut settings = match &source.path {
            Some(path) => self.settings_finder.settings_for(path),
            None => Settings::default(),
        };
        settings.options.override_with(&self.flags);
        settings.options.flags = Some(Box::new(self.flags.clone()));
        settings
    }
}

impl Source {
    /// `-` is standard input.
    pub fn new(argument: &Path) -> Self {
        if argument == Path::new("-") {
            Self { path: None, is_standard_input: true }
        } else {
            Self::file(argument)
        }
    }

    pub fn file(path: &Path) -> Self {
        Self { path: Some(path.to_owned()), is_standard_input: false }
    }

    pub fn name(&self) -> String {
        self.path
            .as_ref()
            .map_or(STANDARD_INPUT.to_owned(), |path| path.to_string_lossy().into_owned())
    }

    /// The file that it is read from. Standard input has none, whatever name it goes by.
    pub fn on_disk(&self) -> Option<&Path> {
        if self.is_standard_input { None } else { self.path.as_deref() }
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        self.on_disk().map_or_else(|| files::read_stream(io::stdin().lock(), 0), files::read)
    }

    pub fn load(&self) -> Result<Loaded, String> {
        match self.read() {
            Ok(bytes) => Ok(Loaded(Some(bytes))),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Ok(Loaded(None)),
            Err(error) => Err(self.unreadable(&error)),
        }
    }

    pub fn unreadable(&self, error: &io::Error) -> String {
        format!("cannot read {}: {error}", self.name())
    }
}

impl Loaded {
    /// If the source is a picture, replaces its bytes with the text of its maze. Returns whether it
    /// was one.
    pub fn read_picture(&mut self) -> Result<bool, PictureError> {
        let Some(bytes) = self.0.as_mut().filter(|bytes| picture::is_picture(bytes)) else {
            return Ok(false);
        };
        *bytes = picture::read_maze(bytes)?.into_bytes();
        Ok(true)
    }

    pub fn content(&self) -> Content<'_> {
        let bytes = self.0.as_deref().unwrap_or_default();
        Content { text: text::decode(bytes), bytes, is_too_large: self.0.is_none() }
    }
}

impl Content<'_> {
    /// See [`Analysis::each_maze`].
    pub fn each_maze(
        &self,
        options: &Options,
        visit: impl FnMut(MazeAnalysis),
    ) -> Result<(), Finding> {
        if self.is_too_large {
            Err(too_many_bytes())
        } else {
            Analysis::each_maze(&self.text, options, visit)
        }
    }
}

/// Loads a file and calls `visit` for each maze. On the way it prints why any maze is invalid, and
/// how any unusual one was read.
///
/// `visit` gets the file's text, the maze, and the maze's number if the file has several.
pub fn visit_with_refusals(
    loader: &Loader,
    source: &Source,
    console: &mut Console,
    mut visit: impl FnMut(&str, &MazeAnalysis, Option<usize>, &mut Console),
) {
    let Some((loaded, settings)) = open(loader, source, console) else { return };
    let content = loaded.content();
    take_with_refusals(source, &content, &settings.options, console, |maze, number, console| {
        visit(&content.text, &maze, number, console);
    });
}

/// Like [`Loader::visit_with_refusals`], for a command that keeps some of the mazes and so has
/// opened the file itself.
pub fn take_with_refusals(
    source: &Source,
    content: &Content,
    options: &Options,
    console: &mut Console,
    mut take: impl FnMut(MazeAnalysis, Option<usize>, &mut Console),
) {
    let name = source.name();
    let mut snippets = Snippets::new(&name, &content.text, console.err_has_colour);
    let mut hand_over = |maze: MazeAnalysis, number: Option<usize>| {
        report_doubts(&maze, &mut snippets, console);
        take(maze, number, console);
    };
    // The first maze waits until it is known whether a second follows.
    let (mut first, mut count) = (None, 0);
    let read = content.each_maze(options, |maze| {
        count += 1;
        if count == 1 {
            first = Some(maze);
            return;
        }
        if let Some(first) = first.take() {
            hand_over(first, Some(1));
        }
        hand_over(maze, Some(count));
    });
    if let Some(only) = first {
        hand_over(only, None);
    }
    if let Err(refusal) = read {
        report_refusal(&refusal, &mut snippets, console);
    }
}

/// Reads a source and finds its settings, and prints what is wrong with either.
pub fn open(loader: &Loader, source: &Source, console: &mut Console) -> Option<(Loaded, Settings)> {
    let settings = loader.settings_for(source);
    let loaded = console.accept(source.load())?;
    if let Some(broken) = &settings.broken_config {
        console.write_err(&Snippets::of_broken_config(broken, console.err_has_colour));
    }
    Some((loaded, settings))
}

fn report_refusal(refusal: &Finding, snippets: &mut Snippets, console: &mut Console) {
    console.write_err(&snippets.all([refusal]));
    console.raise(Status::Trouble);
}

fn report_doubts(maze: &MazeAnalysis, snippets: &mut Snippets, console: &mut Console) {
    let is_doubt = |finding: &&Finding| maze.is_invalid || finding.code == Code::AssumedReading;
    console.write_err(&snippets.all(maze.findings.iter().filter(is_doubt)));
    console.write_err(&snippets.choices(maze));
    if maze.is_invalid {
        console.raise(Status::Trouble);
    }
}
