//! Every weight and threshold that detection uses. A wrong decision is fixed here.
//!
//! A line is a row, a symbol is the wall, and two cells are the ends, when the evidence for that adds up
//! to [`ENOUGH`]. No evidence depends on whether a maze has a route, so drawing a wall across the way
//! does not change how the maze is read.

use std::fmt;

/// The score at which something counts as settled.
pub const ENOUGH: i32 = 4;
/// The likeliest wall must lead every other by this much. Otherwise the user is asked.
pub const WALL_LEAD: i32 = 4;
/// Other ends whose score is this close to the best are its rivals. If a rival gives another
/// answer, the user is asked.
pub const RIVAL_WITHIN: i32 = 1;

/// Rows are judged by their first bytes, so that a wide maze takes no longer than a narrow one.
pub const SAMPLED_BYTES: usize = 64;
/// The number of rows from which a maze's pattern is learnt. Symbols are counted in about as many
/// rows.
pub const SAMPLED_ROWS: usize = 7;
/// Areas are traced cell by cell, which is too slow for every keystroke in a maze with more cells.
pub const MOST_CELLS_TRACED: u64 = 40_000;

/// A line of numbers beside a maze is at most this long, in bytes.
pub const LONGEST_NUMBER_LINE: usize = 32;
/// A title or a settings line stands at most this many lines above its maze.
pub const HEADING_LINES: usize = 3;
/// A tiny or unfinished drawing counts as a maze only in a text with at most this many other lines.
pub const LINES_AROUND_A_SKETCH: usize = 3;
/// A text counts as a file of mazes if it has at most this many other lines for each row of a maze.
pub const OTHER_LINES_PER_ROW: usize = 2;
/// A program counts as a file of mazes if it has at least this many rows for each line of code.
pub const ROWS_PER_LINE_OF_CODE: usize = 5;

/// A border still counts as a ring if at most one in this many of its cells is open.
pub const BORDER_CELLS_PER_HOLE: usize = 8;
/// In a maze with a shorter side, a ring of 0 or 1, or a ring with holes, occurs by chance too
/// often to be evidence.
pub const SHORTEST_SIDE_OF_A_RING: usize = 5;
/// The longest side that the matrix dialect allows. A matrix up to this size may have a ring by
/// chance.
pub const LONGEST_SIDE_OF_A_MATRIX: usize = 10;
/// Rows of 0 and 1 with more other symbols than this are a map with tiles, and no mistyped matrix.
pub const MOST_TYPOS_IN_A_MATRIX: usize = 3;
/// Wall and floor together make up at least this much of a maze in unusual symbols.
pub const MAIN_SYMBOLS_PERCENT: usize = 75;
/// A symbol that covers more of the inside than this is more likely the floor of an open field.
pub const FILLED_PERCENT: usize = 75;
/// The cells of a symbol count as one area if their largest area holds this share of them.
pub const ONE_AREA_PERCENT: usize = 90;
/// The cells of a symbol count as scattered if their largest area holds at most this share of them.
pub const SCATTERED_PERCENT: usize = 60;
/// The share of walls on which neighbouring hex digits must agree. A smaller share is enough where
/// the ends are written below them.
pub const HEX_AGREEMENT_PERCENT: usize = 85;
pub const HEX_AGREEMENT_WITH_ENDS_PERCENT: usize = 70;
/// Box drawing round more kinds of unknown letter or digit than this is a table or a diagram.
pub const MOST_LETTERS_IN_A_FRAME: usize = 1;
/// If more symbols than this occur only once, none of them is offered as a start or a goal.
pub const MOST_LONE_SYMBOLS: usize = 4;
/// A literal whose name, such as `grid`, is its only sign of being a maze may have at most this
/// many kinds of cell.
pub const MOST_SYMBOLS_IN_A_GRID: usize = 10;

macro_rules! evidence {
    ($($(#[$reason:meta])* $name:ident = $weight:literal,)*) => {
        /// One thing that was seen in a text.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Evidence { $($(#[$reason])* $name,)* }

        const WEIGHTS: &[(Evidence, i32)] = &[$((Evidence::$name, $weight),)*];
    };
}

evidence! {
    // Whether a line is a row of the maze beside it.

    /// It is at most one typo away from the width and the symbols of the other rows.
    FitsTheRows = 8,
    /// It has their width, and more of their symbols than of others.
    SameWidth = 4,
    /// It has nothing but their symbols, as a ragged or trimmed row has.
    OnlyTheirSymbols = 4,
    /// It has no word, is no rule, and has about their width or mostly their symbols.
    LikeARow = 2,
    /// It has their width, and their wall at both sides.
    BetweenSideWalls = 2,
    /// A corridor leads into it from the previous row, and it is not the outer wall of another
    /// maze. This keeps the narrow rows of a shaped maze together.
    CorridorLeadsOn = 4,
    /// The maze has not reached its outer wall yet.
    MazeIsUnclosed = 2,
    /// The line beyond it is an inner row.
    RowBeyond = 2,
    /// The maze is closed, and this is a rule or the outer wall of another maze.
    AnotherBorder = -2,
    /// The maze is closed, and this is an underline or the frame of a title or table.
    Decoration = -16,
    /// It is a few numbers, such as a size or a pair of coordinates.
    NoteOfNumbers = -16,

    // Whether a symbol is the wall.

    /// Flags, a settings line or `maze.toml` say so.
    Named = 32,
    /// The region has the features of one dialect, and that dialect fixes what the wall is.
    DialectMarks = 32,
    /// A comment or a constant of its program calls it the wall, or calls the only other symbol floor.
    StatedAsWall = 24,
    /// The program that holds the maze stops at this symbol, or walks only on the other one.
    TestedAsWall = 14,
    /// Its program calls it floor or an end, or walks on it.
    StatedAsOpen = -4,
    /// The ends that are given can stand on floor only if this is the wall.
    EndsStandOnItsFloor = 16,
    /// It goes all round the maze, except at the two ends.
    Ring = 8,
    /// The symbol makes a ring with no gap, and both markers are set into that ring.
    Gates = 4,
    /// It goes round the maze, with more holes than two ends explain.
    RingWithHoles = 4,
    /// It goes round the maze, as the floor of a small matrix or of an open field can by chance.
    RingByChance = 2,
    /// It is `#`, `*`, `%`, `X`, a block or a drawn line.
    UsualWall = 4,
    /// It lies in many pieces, within one area of the other symbol that touches both markers.
    Scattered = 4,
    /// It is the digit 1, which was the wall in six of seven public files of 0 and 1.
    LikelierDigit = 1,
    /// It covers most of the inside, as the floor of an open field does.
    FillsTheInside = -10,
    /// It is `.` or `_`, which nobody means as a wall beside another symbol.
    UsualFloor = -16,

    // Whether two cells are the ends.

    /// Its program gives them.
    StatedEnds = 9,
    /// They hold usual markers, such as `S` and `E`.
    UsualMarkers = 8,
    /// The wall makes a ring with exactly two gaps.
    TwoGaps = 7,
    /// One holds a usual marker, and the other a second symbol that could mark that end.
    SecondMarker = 7,
    /// Apart from wall and floor there are only two symbols, and each stands once.
    LonePair = 6,
    /// Coordinates beside the maze land on floor in one way only.
    Coordinates = 6,
    /// One holds a usual marker and the other is the only gap, though a second symbol stands once too.
    MarkerAndGap = 5,
    /// An end that no symbol marks is taken from the gaps in the border. If the number of gaps does
    /// not fit, the dialect's reader asks the user.
    LeftToTheGaps = 4,
    /// These ends are possible, but so are others.
    OnePossibility = 2,
}

/// The evidence for one line, wall or pair of ends.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Score {
    seen: u64,
    pub total: i32,
}

impl Score {
    pub fn of(evidence: Evidence) -> Self {
        Self::default().with(evidence, true)
    }

    #[must_use]
    pub fn with(self, evidence: Evidence, is_seen: bool) -> Self {
        if !is_seen || self.has(evidence) {
            return self;
        }
        let (_, weight) = WEIGHTS[evidence as usize];
        Self { seen: self.seen | 1 << evidence as u32, total: self.total + weight }
    }

    pub fn has(self, evidence: Evidence) -> bool {
        self.seen >> evidence as u32 & 1 != 0
    }

    pub fn is_enough(self) -> bool {
        self.total >= ENOUGH
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seen = WEIGHTS.iter().copied().filter(|&(evidence, _)| self.has(evidence));
        f.debug_map().entries(seen).finish()
    }
}

/// Whether `part` is at least `percent` of `whole`.
pub fn reaches(part: usize, percent: usize, whole: usize) -> bool {
    100 * part as u64 >= percent as u64 * whole as u64
}
