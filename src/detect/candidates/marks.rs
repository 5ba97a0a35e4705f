//! A dialect's marks: the features by which it is recognised, such as `*` walls or `+--+` lines.
//! Each dialect describes its own. The tests that several of them share are here.

use crate::detect::evidence;
use crate::detect::profile::Profile;
use crate::detect::symbols::{GOAL_MARKERS, START_MARKERS};
use crate::options::{Dialect, Options};
use crate::text::{is_separator, is_space};

/// How one dialect is recognised. The tests look only at a profile, and never parse the maze.
#[derive(Clone, Copy)]
pub struct Marks {
    /// Whether a region has the marks. It should allow for one typo, so that a keystroke does not
    /// change the dialect.
    pub are_in: fn(&Profile, &Options) -> bool,
    /// Whether a question should offer the dialect, for a region that lacks some of the marks.
    pub are_partly_in: fn(&Profile) -> bool,
}

impl Marks {
    /// The marks of a dialect that is offered only where it has them all.
    pub const fn new(are_in: fn(&Profile, &Options) -> bool) -> Self {
        Self { are_in, are_partly_in: |_| false }
    }
}

/// Every dialect with its marks. The first whose marks a region has is its dialect.
pub type Dialects = [(Dialect, Marks)];

pub fn dialect_of(profile: &Profile, options: &Options, dialects: &Dialects) -> Option<Dialect> {
    if options.dialect.is_some() {
        return options.dialect;
    }
    let found = dialects.iter().find(|(_, marks)| (marks.are_in)(profile, options));
    found.map(|&(dialect, _)| dialect)
}

/// Whether the region has symbols that could mark both ends. Such a maze is a grid, whatever its walls.
pub fn has_two_markers(profile: &Profile, path: char) -> bool {
    // The letters of a word that was typed into a row mark nothing.
    let is_in_a_word = |symbol: char| {
        profile.lone.windows(3).any(|three| {
            let [(_, first), _, (_, last)] = *three else { return false };
            (last.row, last.column) == (first.row, first.column + 2)
                && three.iter().all(|(letter, _)| letter.is_lowercase())
                && three.iter().any(|&(letter, _)| letter == symbol)
        })
    };
    let has = |markers: [char; 4]| {
        let is_marker =
            |symbol: char| markers.contains(&symbol.to_ascii_uppercase()) && !is_in_a_word(symbol);
        profile.count_of(|symbol| is_marker(symbol) && (symbol != path || profile.count(path) == 1))
            > 0
    };
    has(START_MARKERS) && has(GOAL_MARKERS)
}

/// Whether nearly all cells of the region are 0, 1 or the `P` of a path.
pub fn is_of_bits(profile: &Profile) -> bool {
    let others = profile.count_of(|symbol| !"01Pp".contains(symbol) && !is_separator(symbol));
    let has_blank_floor = profile.count_of(is_space) > evidence::MOST_TYPOS_IN_A_MATRIX;
    others <= evidence::MOST_TYPOS_IN_A_MATRIX
        && profile.visible_cells() > 2 * others
        && !has_blank_floor
}

/// Whether a box of lines is a table and no maze: its lines have no gap, and most of its boxes hold
/// text.
pub fn is_a_table(profile: &Profile) -> bool {
    let rows = || profile.rows.iter().take(9).map(|row| row.of(profile.text).trim());
    let boxes =
        || rows().filter_map(|row| row.strip_prefix('|')).flat_map(|row| row.split_terminator('|'));
    let is_filled = |content: &&str| {
        content.contains(|symbol: char| symbol.is_alphanumeric() && !"SsGgEe".contains(symbol))
    };
    let posts = profile.row(0).matches(['+', 'o']).count();
    let is_ruled_in_full = |row: &str| {
        if row.starts_with('|') { row.matches('|').count() == posts } else { !row.contains(' ') }
    };
    rows().all(is_ruled_in_full) && 2 * boxes().filter(is_filled).count() > boxes().count()
}
