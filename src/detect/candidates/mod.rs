//! The complete readings that a region could have, each with its evidence.

mod ends;
mod marks;
pub mod stated;
mod walls;

pub use marks::{Dialects, Marks, has_two_markers, is_a_table, is_of_bits};
pub use walls::{Ring, ends_fit_the_wall};

use super::evidence::{Evidence, MOST_LONE_SYMBOLS, Score};
use super::profile::Profile;
use super::symbols::SPARE_PATHS;
use crate::options::{Dialect, End, Options};
use crate::text::WORD_SYMBOLS;

/// What each symbol of a maze means, and where its ends are. A field that is empty takes the
/// dialect's default.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub dialect: Dialect,
    pub wall: String,
    pub floor: String,
    /// The symbol for the path, where `+` is taken by the wall.
    pub path: Option<char>,
    /// The start and the goal.
    pub ends: [Option<End>; 2],
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub reading: Reading,
    pub for_the_wall: Score,
    pub for_the_ends: Score,
}

/// The candidate readings of a region, the likeliest first. If it has the features of one dialect,
/// they are that dialect's. Otherwise they read it as a grid.
pub fn all(profile: &Profile, options: &Options, dialects: &Dialects) -> Vec<Candidate> {
    match marks::dialect_of(profile, options, dialects) {
        None | Some(Dialect::Grid) => as_a_grid(profile, options),
        Some(dialect @ (Dialect::Lattice | Dialect::Underscore)) => {
            // Where most rooms have a letter of their own, the letters are their names and mark nothing.
            let has_names = profile.lone.len() > 2 * MOST_LONE_SYMBOLS;
            let names = || {
                profile.symbols().filter(|symbol| {
                    has_names && symbol.is_alphanumeric() && !options.is_marker(*symbol)
                })
            };
            let floor = options.floor.clone().unwrap_or_else(|| names().collect());
            let candidate = |(ends, for_the_ends)| Candidate {
                reading: Reading { ends, floor: floor.clone(), ..Reading::of(dialect) },
                for_the_wall: Score::of(Evidence::DialectMarks),
                for_the_ends,
            };
            ends::between_thin_walls(profile, &floor, options).into_iter().map(candidate).collect()
        }
        Some(dialect) => {
            let marks = Score::of(Evidence::DialectMarks);
            vec![Candidate {
                reading: Reading::of(dialect),
                for_the_wall: marks,
                for_the_ends: marks,
            }]
        }
    }
}

/// The readings in which each cell is a wall or floor by its symbol, the likeliest first.
pub fn as_a_grid(profile: &Profile, options: &Options) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for wall in walls::all(profile, options) {
        for (ends, for_the_ends) in ends::all(profile, &wall, options) {
            let is_an_end = |symbol: char| ends.contains(&Some(End::Symbol(symbol)));
            let drawn =
                ends::drawn_path(profile, &wall, ends, options).filter(|_| options.floor.is_none());
            let path = if options.wall.is_none() {
                path_beside(profile, &wall.symbols, drawn)
            } else {
                None
            };
            let mut floor = wall.floor.replace(is_an_end, "");
            floor.extend(drawn.filter(|&drawn| Some(drawn) != options.path.or(path)));
            let reading =
                Reading { dialect: Dialect::Grid, wall: wall.symbols.clone(), floor, path, ends };
            candidates.push(Candidate { reading, for_the_wall: wall.score, for_the_ends });
        }
    }
    candidates
}

/// Between lines that meet in `+`, a path has another symbol: one that is drawn already, or is not in the maze.
/// Where `+` alone is the wall, it keeps that symbol, and so none is written until the user names another.
fn path_beside(profile: &Profile, wall: &str, drawn: Option<char>) -> Option<char> {
    let mut spare = SPARE_PATHS.into_iter().filter(|_| wall.contains('|'));
    let free = spare.find(|&symbol| drawn == Some(symbol) || profile.count(symbol) == 0);
    free.or(wall.contains('+').then_some('+'))
}

impl Reading {
    pub fn of(dialect: Dialect) -> Self {
        Self { dialect, wall: String::new(), floor: String::new(), path: None, ends: [None; 2] }
    }

    /// The symbols of the region to which neither this reading nor the options give a meaning.
    pub fn unknown_symbols(&self, profile: &Profile, options: &Options) -> String {
        let spaces = profile.spaces();
        let is_known = |symbol: char| {
            self.wall.contains(symbol)
                || self.floor.contains(symbol)
                || self.ends.contains(&Some(End::Symbol(symbol)))
                || spaces.contains(&symbol)
                || symbol == options.path.or(self.path).unwrap_or('+')
                || options.is_tile(symbol)
                || (self.has_thin_walls() && walls::THIN_WALLS.contains(symbol))
        };
        profile.symbols().filter(|&symbol| !is_known(symbol)).collect()
    }

    /// Adds the unknown symbols to the floor, so that no symbol is left that could be taken for an
    /// end.
    pub fn with_unknown_symbols_as_floor(&self, profile: &Profile, options: &Options) -> Self {
        Self { floor: self.floor.clone() + &self.unknown_symbols(profile, options), ..self.clone() }
    }

    pub fn has_thin_walls(&self) -> bool {
        matches!(self.dialect, Dialect::Lattice | Dialect::Underscore)
    }

    /// The settings with which a user would give this reading.
    pub fn settings(&self, profile: &Profile) -> Options {
        let spelled =
            |symbols: &str| Some(profile.spell(symbols)).filter(|setting| !setting.is_empty());
        // A marker that is a word is named by its place. A space is always floor.
        let mut floor =
            self.floor.replace(|symbol: char| symbol.is_whitespace() || symbol.is_control(), "");
        let [start, goal] = self.ends.map(|end| {
            let is_a_word = |&&(symbol, _): &&(char, _)| {
                end == Some(End::Symbol(symbol)) && symbol >= WORD_SYMBOLS
            };
            let Some(&(word, place)) = profile.lone.iter().find(is_a_word) else { return end };
            floor.push(word);
            Some(End::At(place))
        });
        // These settings alone would make it a matrix.
        let is_like_a_matrix = self.wall == "0" && self.floor == "1" && self.ends == [None; 2];
        Options {
            dialect: (is_like_a_matrix || matches!(self.dialect, Dialect::Matrix | Dialect::Keys))
                .then_some(self.dialect),
            wall: spelled(&self.wall),
            floor: spelled(&floor),
            start,
            goal,
            ..Options::default()
        }
    }
}
