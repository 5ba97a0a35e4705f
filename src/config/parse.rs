//! Checks the tables of `maze.toml`, and works out the settings that they give each file.

use std::ops::Range;
use std::path::Path;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use toml::Spanned;

use super::Settings;
use super::table::{self, Globs, Setting, Table};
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
        top.check_keys()?;
        if let Some(files) = &top.files {
            return Err(Fault(
                files.span(),
                "`files` belongs under a [[mazes]] heading".to_owned(),
            ));
        }
        let mut by_glob = Vec::new();
        for section in top.mazes.iter().flatten() {
            let table = section.get_ref();
            table.check_keys()?;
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
    fn check_keys(&self) -> Result<(), Fault> {
        let Some(key) = self.unknown_keys.first() else { return Ok(()) };
        let known = Vec::from_iter(table::keys()).join(", ");
        Err(Fault(
            key.span(),
            format!("{} is no setting; use one of {known}", quoted(key.get_ref())),
        ))
    }

    fn options(&self) -> Result<Options, Fault> {
        let mut options = Options { severities: self.severities()?, ..Options::default() };
        for Setting { name, value, range } in &self.settings {
            options.set(name, value).map_err(|message| Fault(range.clone(), message))?;
            if let Some(conflict) = options.conflict() {
                return Err(Fault(range.clone(), conflict));
            }
        }
        Ok(options)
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
