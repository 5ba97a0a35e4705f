//! Finds the `maze.toml` of a file by walking up from it. The editor and the command line both do
//! it here, so they agree.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::files;
use crate::config::{self, BrokenConfig, Config, FILE_NAME, Settings};
use crate::detect::Likeness;
use crate::finding::{Code, Finding};
use crate::ide::{Analysis, MazeAnalysis};
use crate::options::Options;
use crate::sync::lock;
use crate::text::Span;

type Parsed = Result<Arc<Config>, Arc<BrokenConfig>>;

/// Finds settings. It reads `maze.toml` again for each request, and parses it again only when its
/// text has changed.
#[derive(Default)]
pub struct SettingsFinder {
    parsed: Mutex<HashMap<PathBuf, (String, Parsed)>>,
}

impl SettingsFinder {
    pub fn settings_for(&self, file: &Path) -> Settings {
        let file = resolve_folder(file);
        let mut settings = Settings::default();
        let settings_in = |folder: &Path| {
            let config = self.load(&folder.join(FILE_NAME))?;
            Ok(config.settings_for(file.strip_prefix(folder).unwrap_or(&file)))
        };
        let mut folders = config_folders(&file);
        match folders.next().map(settings_in) {
            Some(Ok(nearest)) => {
                settings = nearest;
                // A folder that is excluded stays so, even where it has settings of its own.
                settings.is_excluded |=
                    folders.any(|folder| settings_in(folder).is_ok_and(|outer| outer.is_excluded));
            }
            Some(Err(broken)) => settings.broken_config = Some(broken),
            None => {}
        }
        settings.options.are_in_doubt = settings.broken_config.is_some();
        settings.is_claimed &= file.file_name() != Some(FILE_NAME.as_ref());
        settings.options.set_file_name(&file.to_string_lossy());
        settings
    }

    fn load(&self, path: &Path) -> Parsed {
        let broken = |text: &str, finding: Finding| {
            Arc::new(BrokenConfig { path: path.to_owned(), text: text.to_owned(), finding })
        };
        let text = files::read_text(path).map_err(|error| {
            let message = format!("cannot read this file: {error}");
            broken("", Finding::error(Code::BadConfig, Span::default(), message))
        })?;
        let mut cache = lock(&self.parsed);
        if let Some((cached_text, parsed)) = cache.get(path)
            && *cached_text == text
        {
            return parsed.clone();
        }
        let parsed = Config::parse(&text).map(Arc::new).map_err(|finding| broken(&text, finding));
        cache.insert(path.to_owned(), (text, parsed.clone()));
        parsed
    }
}

/// Whether the file is one maze with a question, which these settings settle. Settings that place an end must
/// be among that question's own choices, since a place means something else in every maze.
pub fn is_settled_by(file: &Path, settings: &Options) -> bool {
    let Ok(text) = files::read_text(file) else { return false };
    let mut options = SettingsFinder::default().settings_for(file).options;
    let before = Analysis::new(text.clone(), &options);
    let [maze] = &before.mazes[..] else { return false };
    if maze.question().is_none()
        || maze.likeness == Likeness::Faint
        || !before.is_reading_the_files(maze)
    {
        return false;
    }
    if [settings.start, settings.goal].iter().flatten().any(|end| end.place().is_some()) {
        return maze.choices(&text).iter().any(|choice| choice.settings == *settings);
    }
    options.override_with(settings);
    let is_sound =
        |maze: &MazeAnalysis| maze.trusted().is_some_and(|model| model.maze().has_both_ends());
    let after = Analysis::new(text, &options);
    after.mazes.iter().all(is_sound)
        && after.findings().all(|finding| finding.code != Code::StrayCharacter)
}

/// Saves a reading in the `maze.toml` of `file`, or in a new one beside it. If a broader table
/// would supply a part that `settings` leave open, that part is taken from `in_full`.
pub fn save_reading(file: &Path, settings: &Options, in_full: &Options) -> Result<(), String> {
    let file = resolve_folder(file);
    let folder =
        config_folders(&file).next().or(file.parent()).ok_or("the file is in no folder")?;
    let path = folder.join(FILE_NAME);
    let cannot =
        |verb: &str, error: std::io::Error| format!("cannot {verb} {}: {error}", path.display());
    let bytes = if files::exists(&path) {
        files::read(&path).map_err(|error| cannot("read", error))?
    } else {
        Vec::new()
    };
    let old = String::from_utf8(bytes)
        .map_err(|_| format!("{} is not in UTF-8, so it is left as it is", path.display()))?;
    let parts = Vec::from_iter(
        file.strip_prefix(folder).unwrap_or(&file).iter().map(|part| part.to_string_lossy()),
    );
    let name = parts.join("/");
    let cleared = config::with_reading(&old, &name, &Options::default())?;
    let inherited = Config::parse(&cleared)
        .map_err(|finding| finding.message)?
        .settings_for(Path::new(&name))
        .options;
    let new = config::with_reading(&old, &name, &settings.hiding(&inherited, in_full))?;
    files::replace(&path, new.as_bytes()).map_err(|error| cannot("write", error))
}

/// The folders above `file` that have a `maze.toml`, the nearest first.
fn config_folders(file: &Path) -> impl Iterator<Item = &Path> {
    file.ancestors().skip(1).filter(|folder| files::is_file(&folder.join(FILE_NAME)))
}

/// Makes the folder absolute and free of `..`. The file itself may be a link, or not saved yet.
///
/// A linked folder keeps the name that it was reached by, which is the one that the globs above it
/// know. Only where that leads to no `maze.toml` is the link followed.
fn resolve_folder(file: &Path) -> PathBuf {
    let resolved = files::absolute(file);
    let followed = || Some(files::real_path(resolved.parent()?)?.join(resolved.file_name()?));
    if config_folders(&resolved).next().is_none()
        && let Some(followed) = followed()
        && config_folders(&followed).next().is_some()
    {
        return followed;
    }
    resolved
}
