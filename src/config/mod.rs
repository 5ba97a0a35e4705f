//! `maze.toml`. The editor and the command line both find it by walking up from the file, so they
//! agree.

mod parse;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use crate::dialect::Options;
use crate::files;
use crate::finding::{Code, Finding};
use crate::sync::lock;
use crate::text::Span;
pub use parse::Config;

const FILE_NAME: &str = "maze.toml";

/// All that applies to one file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub options: Options,
    /// A glob says that the file is a maze.
    pub is_claimed: bool,
    pub is_excluded: bool,
    /// The rest is then the default, so that a mistake never silences a check.
    pub mistake: Option<Arc<Mistake>>,
}

/// A `bad-config` finding, with the file that it points into.
#[derive(Debug, PartialEq)]
pub struct Mistake {
    pub path: PathBuf,
    pub text: String,
    pub finding: Finding,
}

impl Mistake {
    /// From the current folder, where the file lies below it.
    pub fn file_name(&self) -> String {
        let here = std::env::current_dir().unwrap_or_default();
        self.path.strip_prefix(here).unwrap_or(&self.path).to_string_lossy().into_owned()
    }
}

type Parsed = Result<Arc<Config>, Arc<Mistake>>;

/// Reads `maze.toml` anew for each question, and parses it again only when its text has changed.
#[derive(Default)]
pub struct Configs {
    parsed: Mutex<HashMap<PathBuf, (String, Parsed)>>,
}

impl Configs {
    pub fn settings_for(&self, file: &Path) -> Settings {
        let file = resolve_folder(file);
        let found = file.ancestors().skip(1).find(|folder| folder.join(FILE_NAME).is_file());
        let mut settings = match found.map(|folder| (folder, self.load(&folder.join(FILE_NAME)))) {
            Some((folder, Ok(config))) => {
                config.settings_for(file.strip_prefix(folder).unwrap_or(&file))
            }
            Some((_, Err(mistake))) => Settings { mistake: Some(mistake), ..Settings::default() },
            None => Settings::default(),
        };
        settings.options.are_in_doubt = settings.mistake.is_some();
        settings.is_claimed &= file.file_name() != Some(FILE_NAME.as_ref());
        settings.options.set_file_name(&file.to_string_lossy());
        settings
    }

    fn load(&self, path: &Path) -> Parsed {
        let mistake = |text: &str, finding: Finding| {
            Arc::new(Mistake { path: path.to_owned(), text: text.to_owned(), finding })
        };
        let text = files::read(path)
            .map_err(|error| {
                mistake(
                    "",
                    Finding::error(
                        Code::BadConfig,
                        Span::default(),
                        format!("cannot read this file: {error}"),
                    ),
                )
            })?
            .text;
        let mut cache = lock(&self.parsed);
        if let Some((_, parsed)) = cache.get(path).filter(|(cached, _)| *cached == text) {
            return parsed.clone();
        }
        let parsed = Config::parse(&text).map(Arc::new).map_err(|finding| mistake(&text, finding));
        cache.insert(path.to_owned(), (text, parsed.clone()));
        parsed
    }
}

/// Makes the folder absolute and free of `..`. The file itself may be a link, or not saved yet.
fn resolve_folder(file: &Path) -> PathBuf {
    let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let has_detour = file.components().any(|part| part == std::path::Component::ParentDir);
    let resolved = || Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?));
    has_detour.then(resolved).flatten().unwrap_or(file)
}
