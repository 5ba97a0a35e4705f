//! The settings with which a user says how to read a maze: flags, settings lines and `maze.toml`.

mod dialect;
mod end;
mod file_kind;
pub mod settings_line;
pub mod tiles;

pub use dialect::Dialect;
pub use end::End;
pub use file_kind::{FileKind, Host, Language};

use crate::finding::{Code, Severities};
use crate::model::{Size, TileRules};
use crate::text::{describe_char, is_separator, printable, quoted};
use tiles::Cells;

/// How to read a text. By default everything is inferred.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(crate) dialect: Option<Dialect>,
    pub(crate) wall: Option<String>,
    pub(crate) floor: Option<String>,
    pub(crate) start: Option<End>,
    pub(crate) goal: Option<End>,
    /// The symbol that a path is drawn with.
    pub(crate) path: Option<char>,
    pub(crate) tiles: TileRules,
    /// The settings for tiles and ends that cannot be parsed yet. `collect=17` names one word or
    /// two symbols, depending on the maze's cells.
    pub(crate) worded: Vec<(&'static str, String)>,
    pub(crate) has_diagonals: Option<bool>,
    pub(crate) largest: Option<Size>,
    pub(crate) severities: Severities,
    /// The options that were given as flags. They are kept apart because they outrank a settings
    /// line.
    pub(crate) flags: Option<Box<Options>>,
    pub(crate) file_kind: FileKind,
    /// The real settings could not be read and these are defaults, so no answer may rest on them.
    pub(crate) are_in_doubt: bool,
}

impl Options {
    /// Takes all that `other` sets, and keeps the rest.
    pub(crate) fn override_with(&mut self, other: &Options) {
        if !self.worded.is_empty() {
            let given = other.settings();
            self.worded.retain(|(name, _)| given.iter().all(|(other, _)| other != name));
        }
        other.worded.iter().for_each(|(name, _)| self.forget(name));
        let other = other.clone();
        self.worded.extend(other.worded);
        self.dialect = other.dialect.or(self.dialect);
        self.wall = other.wall.or(self.wall.take());
        self.floor = other.floor.or(self.floor.take());
        self.start = other.start.or(self.start);
        self.goal = other.goal.or(self.goal);
        self.path = other.path.or(self.path);
        self.tiles.override_with(other.tiles);
        self.has_diagonals = other.has_diagonals.or(self.has_diagonals);
        self.largest = other.largest.or(self.largest);
        self.severities.extend(other.severities);
    }

    /// Sets one option by the name and the value that a flag, a settings line or `maze.toml` has for it.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let name = if matches!(name, "doors" | "portals" | "costs") {
            &name[..name.len() - 1]
        } else {
            name
        };
        let of_cells = tiles::names().chain(["start", "goal"]).find(|&known| known == name);
        match of_cells.filter(|_| tiles::words_in(name, value).next().is_some()) {
            Some(name) => {
                let try_with = |cells: Cells| Self::default().set_for(name, value, cells);
                try_with(Cells::Characters).or_else(|_| try_with(Cells::Words))?;
                self.worded.push((name, value.to_owned()));
                Ok(())
            }
            None => self.set_for(name, value, Cells::Characters),
        }
    }

    /// Parses the settings in `worded`, now that it is known whether the maze's cells are words.
    pub(crate) fn settle_words(&mut self, cells: Cells) -> Result<(), String> {
        for (name, value) in std::mem::take(&mut self.worded) {
            self.set_for(name, &value, cells).map_err(|message| {
                format!("{name}={}: each cell here is one character; {message}", printable(&value))
            })?;
        }
        Ok(())
    }

    /// The words that these settings may name as cells.
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        let walls_and_floor = [&self.wall, &self.floor]
            .into_iter()
            .flatten()
            .flat_map(|value| tiles::words_in("wall", value));
        walls_and_floor
            .chain(self.worded.iter().flat_map(|(name, value)| tiles::words_in(name, value)))
    }

    fn forget(&mut self, name: &str) {
        match name {
            "start" => self.start = None,
            "goal" => self.goal = None,
            _ => tiles::forget(&mut self.tiles, name),
        }
    }

    fn set_for(&mut self, name: &str, value: &str, cells: Cells) -> Result<(), String> {
        let mut end = || match cells {
            Cells::Words => Ok(End::Symbol(cells.symbols(value, &mut self.tiles)[0])),
            Cells::Characters => value.parse(),
        };
        match name {
            "wall" | "floor" if value.is_empty() => {
                return Err("give at least one symbol".to_owned());
            }
            "wall" => self.wall = Some(value.to_owned()),
            "floor" => self.floor = Some(value.to_owned()),
            "dialect" => self.dialect = Some(value.parse()?),
            "start" => self.start = Some(end()?),
            "goal" => self.goal = Some(end()?),
            "path" => self.path = Some(parse_path_symbol(value)?),
            _ if tiles::is_a_name(name) => tiles::add_rule(&mut self.tiles, name, value, cells)?,
            "moves" if matches!(value, "4" | "8") => self.has_diagonals = Some(value == "8"),
            "moves" => return Err("give 4, or 8 for diagonal moves".to_owned()),
            "max-size" => self.largest = Some(value.parse()?),
            _ => {
                return Err(format!(
                    "{} is no setting; use dialect, wall, floor, start, goal, path, {}, moves or max-size",
                    quoted(name),
                    Vec::from_iter(tiles::names()).join(", ")
                ));
            }
        }
        Ok(())
    }

    /// The inverse of [`Options::set`], for each option that is set.
    pub(crate) fn settings(&self) -> Vec<(&'static str, String)> {
        let spell =
            |end: End| end.symbol().map_or(end.to_string(), |symbol| self.tiles.spell(symbol));
        let all = [
            ("dialect", self.dialect.map(|dialect| dialect.to_string())),
            ("wall", self.wall.clone()),
            ("floor", self.floor.clone()),
            ("start", self.start.map(spell)),
            ("goal", self.goal.map(spell)),
            ("path", self.path.map(String::from)),
            (
                "moves",
                self.has_diagonals
                    .map(|has_diagonals| if has_diagonals { "8" } else { "4" }.to_owned()),
            ),
            ("max-size", self.largest.map(|size| format!("{}x{}", size.rows, size.columns))),
        ];
        all.into_iter()
            .filter_map(|(name, value)| Some((name, value?)))
            .chain(tiles::settings(&self.tiles))
            .chain(self.worded.iter().cloned())
            .collect()
    }

    /// The command line's flags for the reading that these settings give.
    pub(crate) fn flags(&self) -> Vec<String> {
        self.reading_alone()
            .settings()
            .into_iter()
            .flat_map(|(name, value)| [format!("--{name}"), value])
            .collect()
    }

    pub(crate) fn without_reading(&self) -> Self {
        let mut rest = Self {
            dialect: None,
            wall: None,
            floor: None,
            start: None,
            goal: None,
            ..self.clone()
        };
        rest.tiles.costs.retain(|&symbol, &mut cost| !tiles::is_its_own_cost(symbol, cost));
        rest.worded.retain(|(name, _)| tiles::is_a_name(name));
        rest
    }

    /// What a settings line hands on to the later mazes of its file.
    pub(crate) fn tiles_alone(&self) -> Self {
        let worded =
            self.worded.iter().filter(|(name, _)| tiles::is_a_name(name)).cloned().collect();
        Self { tiles: self.tiles.clone(), worded, ..Self::default() }
    }

    pub(crate) fn reading_alone(&self) -> Self {
        let Self { dialect, start, goal, path, .. } = *self;
        let mut tiles = TileRules {
            costs: self.tiles.costs.clone(),
            spellings: self.tiles.spellings.clone(),
            ..TileRules::default()
        };
        tiles.costs.retain(|&symbol, &mut cost| tiles::is_its_own_cost(symbol, cost));
        Self {
            tiles,
            dialect,
            wall: self.wall.clone(),
            floor: self.floor.clone(),
            start,
            goal,
            path,
            ..Self::default()
        }
    }

    /// These settings, extended from `in_full` so that they override every part of the `inherited`
    /// reading.
    pub(crate) fn hiding(&self, inherited: &Options, in_full: &Options) -> Self {
        Self {
            dialect: self.dialect.or(inherited.dialect.and(in_full.dialect)),
            wall: self.wall.clone().or(inherited.wall.as_ref().and(in_full.wall.clone())),
            floor: self.floor.clone().or(inherited.floor.as_ref().and(in_full.floor.clone())),
            start: self.start.or(inherited.start.and(in_full.start)),
            goal: self.goal.or(inherited.goal.and(in_full.goal)),
            ..self.clone()
        }
    }

    pub(crate) fn reports(&self, code: Code) -> bool {
        self.severities.get(&code) != Some(&None)
    }

    /// Says which symbol has two meanings, if one has.
    pub(crate) fn conflict(&self) -> Option<String> {
        let mut given = self.reading_alone().settings();
        given.retain(|(name, value)| {
            matches!(*name, "wall" | "floor") || value.chars().count() == 1
        });
        // `-1` and `1` have a character in common, and are two cells where cells are words.
        let is_word = |word: &str| {
            word.len() > 1
                && (word.parse::<f64>().is_ok()
                    || (word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_alphabetic())))
        };
        for (index, (role, symbols)) in given.iter().enumerate() {
            for (other_role, others) in &given[index + 1..] {
                let are_words = symbols.split(',').chain(others.split(',')).any(is_word);
                let shared = if are_words {
                    symbols
                        .split(',')
                        .find(|word| others.split(',').any(|other| other == *word))
                        .map(quoted)
                } else {
                    symbols.chars().find(|&symbol| others.contains(symbol)).map(describe_char)
                };
                if let Some(shared) = shared {
                    return Some(format!("{shared} is given as both {role} and {other_role}"));
                }
            }
        }
        tiles::conflict(self)
    }

    /// Every symbol to which these options give a meaning.
    pub(crate) fn symbols(&self) -> String {
        let walls_and_floor =
            [&self.wall, &self.floor].into_iter().flatten().flat_map(|symbols| symbols.chars());
        let others = [self.start_symbol(), self.goal_symbol(), self.path].into_iter().flatten();
        let worded = self
            .worded
            .iter()
            .flat_map(|(name, value)| tiles::words_in(name, value))
            .flat_map(str::chars);
        walls_and_floor.chain(others).chain(self.tiles.symbols()).chain(worded).collect()
    }

    pub(crate) fn is_wall(&self, symbol: char) -> bool {
        self.wall.as_ref().is_some_and(|symbols| symbols.contains(symbol))
    }

    pub(crate) fn is_floor(&self, symbol: char) -> bool {
        self.floor.as_ref().is_some_and(|symbols| symbols.contains(symbol))
    }

    pub(crate) fn start_symbol(&self) -> Option<char> {
        self.start.and_then(End::symbol)
    }

    pub(crate) fn goal_symbol(&self) -> Option<char> {
        self.goal.and_then(End::symbol)
    }

    pub(crate) fn is_marker(&self, symbol: char) -> bool {
        [self.start_symbol(), self.goal_symbol()].contains(&Some(symbol))
    }

    pub(crate) fn names_markers(&self) -> bool {
        self.start_symbol().is_some() || self.goal_symbol().is_some()
    }

    pub(crate) fn is_tile(&self, symbol: char) -> bool {
        self.tiles.kind_of(symbol).is_some()
    }

    pub(crate) fn names_symbols(&self) -> bool {
        self.wall.is_some() || self.floor.is_some() || self.names_markers()
    }

    /// Whether the symbols that are named, if any, are just this wall and this floor.
    pub(crate) fn agrees_with(&self, wall: &str, floor: &str) -> bool {
        !self.names_markers()
            && self.wall.as_ref().is_none_or(|named| named == wall)
            && self.floor.as_ref().is_none_or(|named| named == floor)
    }
}

/// Reads the value of the `path` setting.
pub fn parse_path_symbol(text: &str) -> Result<char, &'static str> {
    match text.parse::<char>() {
        Ok(symbol) if !symbol.is_whitespace() && !symbol.is_control() && !is_separator(symbol) => {
            Ok(symbol)
        }
        _ => Err("give one visible symbol that does not separate cells"),
    }
}
