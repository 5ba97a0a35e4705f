//! One table of `maze.toml` as it is written, with the place of each value.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use toml::Spanned;

use crate::model::{GROUND_RULES, Ground};

/// The keys whose value is one string, besides those of ground without a direction.
const TEXT_KEYS: [&str; 10] = [
    "dialect",
    "wall",
    "floor",
    "start",
    "goal",
    "path",
    "collect",
    "portals",
    "spent-keys",
    "max-size",
];
const OTHER_KEYS: [&str; 7] = ["doors", "costs", "moves", "severity", "exclude", "mazes", "files"];

/// The top level, or one `[[mazes]]` table.
#[derive(Default)]
pub struct Table {
    pub exclude: Option<Spanned<Globs>>,
    pub mazes: Option<Vec<Spanned<Table>>>,
    pub files: Option<Spanned<Globs>>,
    pub severity: BTreeMap<Spanned<String>, Spanned<String>>,
    /// In the order of the file.
    pub settings: Vec<Setting>,
    pub unknown_keys: Vec<Spanned<String>>,
}

/// One setting, with its value as a flag would give it.
pub struct Setting {
    pub name: String,
    pub value: String,
    pub range: Range<usize>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a glob in quotes, or a list of them")]
pub enum Globs {
    One(String),
    Many(Vec<String>),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected arrows in quotes, or a table of symbols and directions")]
enum Directions {
    Arrows(String),
    Named(BTreeMap<String, String>),
}

/// Every key that a table may have.
pub fn keys() -> impl Iterator<Item = &'static str> {
    TEXT_KEYS.into_iter().chain(GROUND_RULES.iter().map(|rule| rule.name)).chain(OTHER_KEYS)
}

// This is not derived, because the keys for ground come from the table of its rules.
impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Table::default())
    }
}

impl<'de> Visitor<'de> for Table {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table of settings")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(key) = map.next_key::<Spanned<String>>()? {
            let name = key.get_ref().as_str();
            let ground = Ground::named(name).map(Ground::rule);
            match name {
                "exclude" => self.exclude = Some(map.next_value()?),
                "mazes" => self.mazes = Some(map.next_value()?),
                "files" => self.files = Some(map.next_value()?),
                "severity" => self.severity = map.next_value()?,
                "doors" => self.add_pairs::<String>(name, map.next_value()?),
                "costs" => self.add_pairs::<i64>(name, map.next_value()?),
                "moves" => self.add_value::<i64>(name, map.next_value()?),
                _ if ground.is_some_and(|rule| rule.has_direction) => {
                    self.add_directions(name, map.next_value()?)
                }
                _ if ground.is_some() || TEXT_KEYS.contains(&name) => {
                    self.add_value::<String>(name, map.next_value()?)
                }
                _ => {
                    map.next_value::<IgnoredAny>()?;
                    self.unknown_keys.push(key);
                }
            }
        }
        self.settings.sort_by_key(|setting| setting.range.start);
        Ok(self)
    }
}

impl Table {
    fn add(&mut self, name: &str, value: String, range: Range<usize>) {
        self.settings.push(Setting { name: name.to_owned(), value, range });
    }

    fn add_value<T: fmt::Display>(&mut self, name: &str, value: Spanned<T>) {
        self.add(name, value.to_string(), value.span());
    }

    fn add_pairs<T: fmt::Display>(&mut self, name: &str, pairs: BTreeMap<String, Spanned<T>>) {
        for (symbol, value) in pairs {
            self.add(name, format!("{symbol}={value}"), value.span());
        }
    }

    fn add_directions(&mut self, name: &str, directions: Spanned<Directions>) {
        let range = directions.span();
        match directions.into_inner() {
            Directions::Arrows(arrows) => self.add(name, arrows, range),
            Directions::Named(symbols) => {
                for (symbol, direction) in symbols {
                    self.add(name, format!("{symbol}={direction}"), range.clone());
                }
            }
        }
    }
}
