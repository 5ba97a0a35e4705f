//! What a dialect provides.

use super::{Parsed, Reader};
use crate::detect::{Marks, Profile};
use crate::model::{Maze, Size, TileRules};
use crate::options::Options;

/// The mazes of one region. Each is read only when it is asked for, since a few numbers can
/// describe a huge grid.
pub type Mazes<'a> = Box<dyn Iterator<Item = Parsed> + 'a>;

/// All that sets one dialect apart.
pub struct Syntax {
    /// A few words for a list to choose from.
    pub description: &'static str,
    /// How it is recognised.
    pub marks: Marks,
    /// The sites that each maze of the region would have, so that too much can be refused before it is built.
    pub sites_needed: fn(&Profile) -> Vec<u64>,
    /// Reads the region's mazes, whatever is wrong with them.
    pub parse: for<'a> fn(&'a Profile, &'a Options, &mut dyn Reader) -> Mazes<'a>,
    /// Writes a maze with its ends, which must be where the dialect can have them.
    pub write: fn(&Maze) -> String,
    pub rules: Rules,
}

/// What a dialect promises of its mazes, and how it answers them.
#[derive(Clone, Copy)]
pub struct Rules {
    /// A larger maze earns a warning.
    pub largest: Option<Size>,
    /// The maze promises one entrance, one exit, closed sides and one shortest path.
    pub promises_one_path: bool,
    /// Every goal marker must be reachable, not only the nearest.
    pub every_goal: bool,
    /// Settings can give it other symbols or other ends.
    pub has_symbols_to_choose: bool,
    /// Its ends are markers or openings, and are not fixed by the dialect.
    pub ends_are_marked: bool,
    /// Its walls stand between its cells.
    pub has_thin_walls: bool,
    /// Its text has a line for each row of posts and each row of rooms, in symbols that are never in question.
    pub is_ruled: bool,
    /// Many people mean its two symbols the other way round, so that reading is always offered.
    pub either_polarity: bool,
    /// The dialect has no tiles, so every cell with the usual path symbol is part of a path.
    pub no_tiles: bool,
    /// The answer shows the puzzle, the distance and then the path, not the path alone.
    pub worked_answer: bool,
    /// The answer is kept in a `.sol` file, and not drawn into the maze.
    pub solution_file: bool,
    /// Its path is a line of its own, below the rows.
    pub has_path_line: bool,
    /// The tiles that it has with no setting.
    pub tiles: fn() -> TileRules,
    /// Other programs read this format and allow nothing extra in it. So no path is written into
    /// it, and `maze solve` fails on any error.
    pub is_strict: bool,
    /// Its answers may be a `.scen` file, with the ends and the length of many routes.
    pub has_scenarios: bool,
    /// A blank line is not enough to separate two mazes of this dialect. A title or a line with the
    /// size is needed.
    pub needs_size_line: bool,
    /// Words for the summary that say where the ends are, if many people would expect them
    /// elsewhere.
    pub rule_in_summary: Option<&'static str>,
    /// Where the ends are, if a rule fixes them. The text completes the sentence "its ends are …".
    pub fixed_ends: Option<&'static str>,
    /// What the answer says where there is no route.
    pub no_route: Option<&'static str>,
}

impl Rules {
    pub(super) const NONE: Self = Self {
        largest: None,
        promises_one_path: false,
        every_goal: false,
        no_tiles: false,
        has_symbols_to_choose: false,
        ends_are_marked: false,
        has_thin_walls: false,
        is_ruled: false,
        either_polarity: false,
        worked_answer: false,
        solution_file: false,
        tiles: TileRules::default,
        has_path_line: false,
        is_strict: false,
        has_scenarios: false,
        needs_size_line: false,
        rule_in_summary: None,
        fixed_ends: None,
        no_route: None,
    };
}
