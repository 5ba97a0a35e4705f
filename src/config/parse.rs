//! The format of `maze.toml`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Range;
use std::path::Path;
use std::str::FromStr;

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use serde::Deserialize;
use toml::Spanned;

use super::Settings;
use crate::dialect::Options;
use crate::finding::{Code, Finding, Severities, Severity};
use crate::text::{Span, boundary_from, line_end, printable, quoted};

#[derive(Debug)]
pub struct Config {
    exclude: GlobSet,
    everywhere: Options,
    /// Later ones override earlier ones.
    by_glob: Vec<(GlobSet, Options)>,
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

    /// `file` is relative to the folder of `maze.toml`.
    pub(super) fn settings_for(&self, file: &Path) -> Settings {
        let mut settings = Settings {
            options: self.everywhere.clone(),
            is_excluded: self.exclude.is_match(file),
            ..Settings::default()
        };
        for (_, options) in self.by_glob.iter().filter(|(globs, _)| globs.is_match(file)) {
            settings.options.override_with(options);
            settings.is_claimed = true;
        }
        settings
    }
}

impl Table {
    fn options(&self) -> Result<Options, Fault> {
        let options = Options {
            dialect: parsed(&self.dialect)?,
            wall: symbols(&self.wall)?,
            floor: symbols(&self.floor)?,
            start: parsed(&self.start)?,
            goal: parsed(&self.goal)?,
            largest: parsed(&self.max_size)?,
            severities: self.severities()?,
            ..Options::default()
        };
        let last_symbol =
            [&self.goal, &self.start, &self.floor].into_iter().find_map(Option::as_ref);
        match options.conflict().zip(last_symbol) {
            Some((conflict, value)) => Err(Fault(value.span(), conflict)),
            None => Ok(options),
        }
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
        self.severity.iter().map(entry).collect()
    }
}

fn parsed<T: FromStr<Err: Display>>(value: &Option<Spanned<String>>) -> Result<Option<T>, Fault> {
    let parse = |value: &Spanned<String>| {
        value.get_ref().parse().map_err(|error: T::Err| Fault(value.span(), error.to_string()))
    };
    value.as_ref().map(parse).transpose()
}

fn symbols(value: &Option<Spanned<String>>) -> Result<Option<String>, Fault> {
    match value {
        Some(value) if value.get_ref().is_empty() => {
            Err(Fault(value.span(), "give at least one symbol".to_owned()))
        }
        _ => parsed(value),
    }
}

/// As in `.gitignore`, a glob with no slash matches at any depth, and a folder covers its contents.
fn glob_set(globs: Option<&Spanned<Globs>>) -> Result<GlobSet, Fault> {
    let Some(globs) = globs else { return Ok(GlobSet::empty()) };
    let patterns = match globs.get_ref() {
        Globs::One(pattern) => std::slice::from_ref(pattern),
        Globs::Many(patterns) => patterns,
    };
    let mut set = GlobSetBuilder::new();
    for given in patterns {
        let pattern = given.trim_end_matches('/');
        let prefix = if pattern.contains('/') { "" } else { "**/" };
        let pattern = pattern.trim_start_matches("./").trim_start_matches('/');
        for suffix in ["", "/**"] {
            let glob = GlobBuilder::new(&format!("{prefix}{pattern}{suffix}"))
                .literal_separator(true)
                .build();
            set.add(glob.map_err(|error| {
                Fault(globs.span(), format!("{} is no glob: {}", quoted(given), error.kind()))
            })?);
        }
    }
    set.build().map_err(|error| Fault(globs.span(), error.kind().to_string()))
}
