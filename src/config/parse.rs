//! The format of `maze.toml`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use serde::Deserialize;
use toml::Spanned;

use super::Settings;
use crate::finding::{Code, Finding, Severities, Severity};
use crate::options::Options;
use crate::text::{Span, boundary_from, line_end, printable, quoted};

#[derive(Debug)]
pub struct Config {
    exclude: Gitignore,
    everywhere: Options,
    /// Later ones override earlier ones.
    by_glob: Vec<(Gitignore, Options)>,
}

/// The top level, or one `[[mazes]]` table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Table {
    exclude: Option<Spanned<Globs>>,
    mazes: Option<Vec<Spanned<Table>>>,
    files: Option<Spanned<Globs>>,
    dialect: Option<Spanned<String>>,
    wall: Option<Spanned<String>>,
    floor: Option<Spanned<String>>,
    start: Option<Spanned<String>>,
    goal: Option<Spanned<String>>,
    path: Option<Spanned<String>>,
    collect: Option<Spanned<String>>,
    portals: Option<Spanned<String>>,
    #[serde(default)]
    doors: BTreeMap<String, Spanned<String>>,
    #[serde(default)]
    costs: BTreeMap<String, Spanned<i64>>,
    one_way: Option<Spanned<OneWay>>,
    ice: Option<Spanned<String>>,
    spent_keys: Option<Spanned<String>>,
    moves: Option<Spanned<i64>>,
    max_size: Option<Spanned<String>>,
    #[serde(default)]
    severity: BTreeMap<Spanned<String>, Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a glob in quotes, or a list of them")]
enum Globs {
    One(String),
    Many(Vec<String>),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected arrows in quotes, or a table of symbols and directions")]
enum OneWay {
    Arrows(String),
    Directions(BTreeMap<String, String>),
}

/// What is wrong, and where.
struct Fault(Range<usize>, String);

impl Config {
    pub fn parse(text: &str) -> Result<Self, Finding> {
        let table = toml::from_str(text)
            .map_err(|error| Fault(error.span().unwrap_or(0..0), error.message().to_owned()));
        table.and_then(Self::from_table).map_err(|Fault(range, message)| {
            let start = boundary_from(text, range.start);
            let end = boundary_from(text, range.end).clamp(start, line_end(text, start));
            Finding::error(
                Code::BadConfig,
                Span::new(start, end),
                printable(&message.replace('\n', "; ")),
            )
        })
    }

    fn from_table(top: Table) -> Result<Self, Fault> {
        if let Some(files) = &top.files {
            return Err(Fault(
                files.span(),
                "`files` belongs under a [[mazes]] heading".to_owned(),
            ));
        }
        let mut by_glob = Vec::new();
        for section in top.mazes.iter().flatten() {
            let table = section.get_ref();
            if let Some(exclude) = &table.exclude {
                return Err(Fault(
                    exclude.span(),
                    "`exclude` belongs at the top, above any [[mazes]] heading".to_owned(),
                ));
            }
            if table.files.is_none() || table.mazes.is_some() {
                return Err(Fault(
                    section.span(),
                    "a [[mazes]] table needs `files`, and holds no other table".to_owned(),
                ));
            }
            by_glob.push((glob_set(table.files.as_ref())?, table.options()?));
        }
        Ok(Self { exclude: glob_set(top.exclude.as_ref())?, everywhere: top.options()?, by_glob })
    }

    /// The settings for one file, whose path is relative to the folder of `maze.toml`.
    pub fn settings_for(&self, file: &Path) -> Settings {
        let mut settings = Settings {
            options: self.everywhere.clone(),
            is_excluded: matches(&self.exclude, file),
            ..Settings::default()
        };
        for (_, options) in self.by_glob.iter().filter(|(globs, _)| matches(globs, file)) {
            settings.options.override_with(options);
            settings.is_claimed = true;
        }
        settings
    }
}

impl Table {
    fn options(&self) -> Result<Options, Fault> {
        let mut options = Options { severities: self.severities()?, ..Options::default() };
        for (name, value, range) in self.settings() {
            options.set(name, &value).map_err(|message| Fault(range.clone(), message))?;
            if let Some(conflict) = options.conflict() {
                return Err(Fault(range, conflict));
            }
        }
        Ok(options)
    }

    /// Each setting as its flag would give it, with where it stands.
    fn settings(&self) -> Vec<(&'static str, String, Range<usize>)> {
        let texts = [
            ("dialect", &self.dialect),
            ("wall", &self.wall),
            ("floor", &self.floor),
            ("start", &self.start),
            ("goal", &self.goal),
            ("path", &self.path),
            ("collect", &self.collect),
            ("portals", &self.portals),
            ("ice", &self.ice),
            ("spent-keys", &self.spent_keys),
            ("max-size", &self.max_size),
        ];
        let mut settings = Vec::new();
        for (name, value) in texts {
            settings
                .extend(value.iter().map(|value| (name, value.get_ref().clone(), value.span())));
        }
        settings.extend(
            self.doors.iter().map(|(key, door)| ("doors", format!("{key}={door}"), door.span())),
        );
        settings.extend(
            self.costs
                .iter()
                .map(|(symbol, cost)| ("costs", format!("{symbol}={cost}"), cost.span())),
        );
        if let Some(one_way) = &self.one_way {
            let values = match one_way.get_ref() {
                OneWay::Arrows(arrows) => vec![arrows.clone()],
                OneWay::Directions(table) => table
                    .iter()
                    .map(|(symbol, direction)| format!("{symbol}={direction}"))
                    .collect(),
            };
            settings.extend(values.into_iter().map(|value| ("one-way", value, one_way.span())));
        }
        settings.extend(self.moves.iter().map(|moves| ("moves", moves.to_string(), moves.span())));
        settings
    }

    fn severities(&self) -> Result<Severities, Fault> {
        let entry = |(name, level): (&Spanned<String>, &Spanned<String>)| {
            let Some(&code) = Code::ALL.iter().find(|code| code.name() == name.get_ref()) else {
                let names: Vec<&str> = Code::ALL.iter().map(|code| code.name()).collect();
                return Err(Fault(
                    name.span(),
                    format!(
                        "{} is no finding; use one of {}",
                        quoted(name.get_ref()),
                        names.join(", ")
                    ),
                ));
            };
            let severity = match level.get_ref().as_str() {
                "error" => Some(Severity::Error),
                "warning" => Some(Severity::Warning),
                "information" => Some(Severity::Information),
                "off" => None,
                other => {
                    return Err(Fault(
                        level.span(),
                        format!(
                            "{} is no severity; use error, warning, information or off",
                            quoted(other)
                        ),
                    ));
                }
            };
            if code.is_always_an_error() && severity != Some(Severity::Error) {
                return Err(Fault(
                    level.span(),
                    format!(
                        "{} is always an error; use `exclude` to pass over a file",
                        code.name()
                    ),
                ));
            }
            Ok((code, severity))
        };
        // Files of format version 2 may name this finding, which a question has replaced.
        self.severity
            .iter()
            .filter(|(name, _)| name.get_ref() != "inverted-walls")
            .map(entry)
            .collect()
    }
}

/// Reads the globs as the lines of a `.gitignore`.
fn glob_set(globs: Option<&Spanned<Globs>>) -> Result<Gitignore, Fault> {
    let Some(globs) = globs else { return Ok(Gitignore::empty()) };
    let patterns = match globs.get_ref() {
        Globs::One(pattern) => std::slice::from_ref(pattern),
        Globs::Many(patterns) => patterns,
    };
    let mut builder = GitignoreBuilder::new("");
    builder.allow_unclosed_class(false);
    // On these systems a file opens under its name in any case, and must keep its settings.
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    builder
        .case_insensitive(ignores_case)
        .map_err(|error| Fault(globs.span(), error.to_string()))?;
    if let Some(first) = patterns.first().filter(|first| first.starts_with('!')) {
        let message = format!(
            "{} takes a file out again, so it needs a glob before it, such as \"*.maze\"",
            quoted(first)
        );
        return Err(Fault(globs.span(), message));
    }
    for pattern in patterns.iter().flat_map(|pattern| readings_of_backslashes(pattern)) {
        // In a `.gitignore` the first of these would match nothing, and the second is a comment.
        let line = match pattern.strip_prefix("./") {
            Some(rest) => format!("/{rest}"),
            None if pattern.starts_with('#') => format!("\\{pattern}"),
            None => pattern.clone(),
        };
        builder.add_line(None, &line).map_err(|error| {
            Fault(globs.span(), format!("{} is no glob: {error}", quoted(&pattern)))
        })?;
    }
    builder.build().map_err(|error| Fault(globs.span(), error.to_string()))
}

/// A backslash escapes a symbol in a `.gitignore`, and parts folders on Windows. Both may be meant.
fn readings_of_backslashes(pattern: &str) -> Vec<String> {
    let with_slashes = pattern.replace('\\', "/");
    if with_slashes == pattern || pattern.ends_with('\\') {
        return vec![with_slashes];
    }
    let escapes_a_bracket =
        ["\\[", "\\]", "\\{", "\\}"].iter().any(|escape| pattern.contains(escape));
    if escapes_a_bracket {
        vec![pattern.to_owned()]
    } else {
        vec![pattern.to_owned(), with_slashes]
    }
}

fn matches(globs: &Gitignore, file: &Path) -> bool {
    globs.matched_path_or_any_parents(file, false).is_ignore()
}
