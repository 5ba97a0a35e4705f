//! What the rows of one maze have in common, and how well another line fits in with them.

use std::collections::HashSet;

use super::line::{Kind, Line, MOST_NARROW_CODES, have_as_many_fields, is_underline};
use super::symbols::{class_of, fields, is_separator, is_usual_marker, is_word, sample, spread};
use super::{CellCodes, Hints, Strokes};

/// What any maze may hold without its other rows showing it: floor, a path, or a post.
const FLOOR_AND_PATH: &str = "._0+";
const POSTS: [char; 2] = ['+', 'o'];

#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    /// The classes of the maze's own symbols.
    own: u128,
    /// How many rows it was learnt from.
    pub rows: usize,
    /// In characters.
    pub width: u32,
    /// From one cell to the next, in characters: more than 1 where cells are separated.
    stride: usize,
    /// The class of the symbol that stands at both ends of most rows. Among digits there is none,
    /// since either may be the wall.
    pub wall: Option<u8>,
    /// Rows of posts take turns with rows of rooms.
    pub has_posts: bool,
    pub is_of_bits: bool,
    /// Each cell is a code for its walls.
    pub is_of_codes: bool,
    strokes: Option<&'static Strokes>,
    has_separators: bool,
    /// Spaces are its floor, so that a line of nothing else can be a row.
    pub has_blank_floor: bool,
}

/// How well a line fits in with a maze's rows, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It has their symbols and their width, but for a slip.
    Row,
    /// It has their width, and nothing but floor, path and markers.
    Bare,
    /// It has their symbols, and another width.
    Ragged,
    /// It has their width or their side walls, and too much else to be sure.
    Damaged,
    Foreign,
}

impl Pattern {
    pub fn of(text: &str, rows: &[Line], hints: &Hints) -> Self {
        // For each class: how often it is seen, in how many rows, and how often at the end of a row.
        let (mut seen, mut in_rows, mut at_ends) = ([0_u16; 128], [0_u8; 128], [0_u8; 128]);
        let (mut joined, mut gap, mut spaces, mut has_commas) = (0, usize::MAX, 0, false);
        let (mut widths, mut has_posts) = (Vec::new(), false);
        let has_bits = spread(rows).any(|line| sample(line.span.of(text)).contains(['0', '1']));
        // Among 0 and 1, `P` is a cell on the path.
        let class_in_rows = |symbol: char| {
            usize::from(class_of(if symbol == 'P' && has_bits { '1' } else { symbol }))
        };
        for line in spread(rows) {
            let (row, mut in_row, mut last_at) = (line.span.of(text).trim(), 0_u128, None);
            for (at, symbol) in sample(row).chars().enumerate() {
                if is_separator(symbol) {
                    spaces += 1;
                    has_commas |= symbol == ',';
                    continue;
                }
                let class = class_in_rows(symbol);
                seen[class] += 1;
                in_rows[class] += u8::from(in_row >> class & 1 == 0);
                in_row |= 1 << class;
                match last_at.replace(at) {
                    Some(last) if at - last > 1 => gap = gap.min(at - last),
                    Some(_) => joined += 1,
                    None => {}
                }
            }
            for end in [row.chars().next(), row.chars().next_back()].into_iter().flatten() {
                at_ends[class_in_rows(end)] += 1;
            }
            has_posts |= row.starts_with(POSTS) && sample(row).contains('-') && !row.contains('|');
            widths.push(line.width);
        }
        widths.sort_unstable();
        let commonest_in = |counts: &dyn Fn(usize) -> u16| {
            (0..128).max_by_key(|&class| counts(class)).unwrap_or(0)
        };
        let (commonest, frame) =
            (commonest_in(&|class| seen[class]), commonest_in(&|class| at_ends[class].into()));
        let is_own = |&class: &usize| {
            class == commonest
                || in_rows[class] >= 2
                || (seen[class] >= 2 && rows.len() <= 3)
                || seen[class] >= 8
        };
        let codes =
            hints.cell_codes().find(|codes| are_of_codes(text, rows, codes, &seen, commonest));
        let is_of_codes = codes.is_some();
        let own = (0..128)
            .filter(is_own)
            .chain(hints.symbols.chars().map(|symbol| class_of(symbol).into()))
            .fold(codes.map_or(0, CellCodes::classes), |own, class| own | 1 << class);
        let is_floor = |class: usize| {
            FLOOR_AND_PATH[..3].chars().any(|floor| usize::from(class_of(floor)) == class)
        };
        let is_framed =
            3 * usize::from(at_ends[frame]) >= 4 * widths.len() && !is_floor(frame) && !is_of_codes;
        // One slip among separated cells joins two pairs of them at most.
        let is_packed = joined > 2
            || 8 * joined > seen.iter().sum::<u16>()
            || gap > 2 + usize::from(has_commas);
        let stride = if is_packed { 1 } else { gap };
        let dots = seen[usize::from(b'.')] + seen[usize::from(b'_')];
        let is_of_bits =
            commonest == usize::from(class_of('1')) && (!is_framed || frame == commonest);
        let wall = if is_framed { Some(frame as u8) } else { None };
        // Settings that name the dash and not the bar make it a cell like any other.
        let is_dash_a_cell = hints.symbols.contains('-') && !hints.symbols.contains('|');
        let has_posts = has_posts
            && !is_dash_a_cell
            && !is_of_bits
            && (commonest == usize::from(b'-') || POSTS.contains(&char::from(commonest as u8)));
        let strokes = hints.strokes().find(|strokes| {
            !has_posts
                && wall == Some(class_of(strokes.side))
                && own >> class_of(strokes.bottom) & 1 != 0
        });
        Self {
            own,
            rows: rows.len(),
            width: widths[widths.len() / 2],
            stride,
            wall,
            has_posts,
            strokes,
            is_of_bits: is_of_bits && !is_of_codes,
            is_of_codes,
            has_separators: spaces > 1,
            has_blank_floor: !is_of_bits && (dots == 0 || (stride == 1 && spaces > dots)),
        }
    }

    /// `neighbour` is the row that the line would stand next to.
    pub fn fit(&self, text: &str, line: &Line, neighbour: &Line) -> Fit {
        let content = line.span.of(text).trim();
        let (mut own, mut usual, mut foreign) = (0, 0, 0);
        for piece in sample(content).split_inclusive(|symbol: char| !symbol.is_alphabetic()) {
            let in_word = piece.matches(char::is_lowercase).count() >= 2
                && is_word(piece.trim_end_matches(|last: char| !last.is_alphabetic()));
            for symbol in piece.chars().filter(|&symbol| !is_separator(symbol)) {
                // A drawn path does not make `+` the maze's own, or a table's rule would pass for a row.
                if self.is_own(symbol) && (symbol != '+' || self.is_wall(symbol)) {
                    own += 1;
                } else if FLOOR_AND_PATH.contains(symbol) || (is_usual_marker(symbol) && !in_word) {
                    usual += 1;
                } else {
                    foreign += 1;
                }
            }
        }
        if (self.is_of_bits || self.is_of_codes) && !self.has_separators {
            foreign += sample(content).matches(is_separator).count();
        }
        // Blanks at the end of a line may be cells or padding.
        let blanks =
            line.span.of(text).chars().rev().take_while(|&last| last.is_whitespace()).count()
                as u32;
        let is_as_wide = (line.width.saturating_sub(1)..=line.width + blanks + 1)
            .contains(&self.width)
            || neighbour.width == line.width;
        let has_few_slips = foreign <= (own / 4).max(1)
            || (line.kind != Kind::Words
                && foreign <= own
                && (foreign == 2 || 2 * foreign <= own + usual));
        let has_own_symbols =
            has_few_slips && own > 0 && own >= 2 * foreign && (!self.is_of_bits || own > usual);
        let has_row_shape =
            has_few_slips && is_as_wide && own > 0 && (own + usual > foreign || self.width >= 5);
        if (self.has_posts && is_underline(content))
            || self.strokes.is_some_and(|strokes| content.contains(strokes.foreign_rule))
        {
            Fit::Foreign
        } else if has_row_shape || has_same_words(content, neighbour.span.of(text)) {
            Fit::Row
        } else if foreign == 0 && is_as_wide {
            Fit::Bare
        } else if (has_own_symbols && line.kind != Kind::Words)
            || self.has_same_fields(content, neighbour.span.of(text))
        {
            Fit::Ragged
        } else if (has_own_symbols && self.wall.is_some())
            || (line.kind == Kind::Drawing && own >= foreign.max(1))
            || self.is_between_walls(content)
            || (is_as_wide && foreign <= 2 && self.has_a_side_wall(content))
            || (is_as_wide && (own + usual).max(1) >= foreign)
        {
            Fit::Damaged
        } else {
            Fit::Foreign
        }
    }

    /// Whether a maze can end at this row: it is wall from side to side, but for one gap.
    pub fn closes(&self, row: &str) -> bool {
        if self.has_posts {
            return row.trim_start().starts_with(POSTS) && !row.contains('|');
        }
        if let Some(strokes) = self.strokes {
            return (strokes.is_border)(row.trim());
        }
        self.is_between_walls(row) && self.is_solid(row)
    }

    /// The same, where among thin walls only a row of posts that is nearly all wall counts.
    pub fn is_solid(&self, row: &str) -> bool {
        let symbols = row.trim().chars().step_by(if self.has_posts { 1 } else { self.stride });
        is_border(symbols.map(|symbol| self.is_wall(symbol)))
    }

    pub fn is_border_with_a_gap(&self, row: &str) -> bool {
        self.is_solid(row)
            && !is_rule(row)
            && !row.trim().chars().all(|symbol| self.is_wall(symbol))
            && row.chars().all(|symbol| {
                self.is_wall(symbol) || is_separator(symbol) || is_usual_marker(symbol)
            })
    }

    /// Whether a maze cannot end at this row: it lies between the side walls, and is no border.
    pub fn is_inner_row(&self, row: &str) -> bool {
        self.is_between_walls(row) && !self.closes(row)
    }

    pub fn has_separated_cells(&self) -> bool {
        self.stride > 1 && !self.has_posts
    }

    fn is_between_walls(&self, line: &str) -> bool {
        let line = line.trim();
        line.len() > 1
            && line.starts_with(|first| self.is_wall(first))
            && line.ends_with(|last| self.is_wall(last))
    }

    pub fn has_a_side_wall(&self, line: &str) -> bool {
        line.trim().starts_with(|first| self.is_wall(first))
            || line.trim().ends_with(|last| self.is_wall(last))
    }

    pub fn is_wall(&self, symbol: char) -> bool {
        if self.has_posts {
            POSTS.contains(&symbol) || class_of(symbol) == b'-'
        } else {
            self.wall == Some(class_of(symbol))
        }
    }

    fn is_own(&self, symbol: char) -> bool {
        self.own >> class_of(symbol) & 1 != 0 || (self.has_posts && self.is_wall(symbol))
    }

    /// Among separated cells, a whole word in the place of one cell is still one slip.
    fn has_same_fields(&self, line: &str, row: &str) -> bool {
        let is_cell =
            |field: &&str| field.len() == 1 && field.chars().all(|symbol| self.is_own(symbol));
        let count = fields(line).count();
        self.has_separated_cells()
            && count >= 3
            && fields(line).filter(is_cell).count() + 1 >= count
            && count == fields(row).count()
    }
}

/// Whether most rows are spelled in these codes, and use too many of them to be walls and floor.
/// `seen` counts each class of symbol in the rows.
fn are_of_codes(
    text: &str,
    rows: &[Line],
    codes: &CellCodes,
    seen: &[u16; 128],
    commonest: usize,
) -> bool {
    let spelled = spread(rows).filter(|line| codes.spell(sample(line.span.of(text)))).count();
    if 2 * spelled <= spread(rows).count() {
        return false;
    }
    // So few cells cannot show many codes, and their lines were linked for the kinds that they have.
    if rows.get(1).is_some_and(|row| row.width <= MOST_NARROW_CODES && row.continues_above) {
        return true;
    }
    let classes = codes.classes();
    let used = (0..128).filter(|&class| classes >> class & 1 != 0 && seen[class] > 0).count();
    let is_dominant = 3 * seen[commonest] >= 2 * seen.iter().sum::<u16>();
    used > 3 && (!is_dominant || commonest == usize::from(class_of(codes.solid)))
}

/// Where cells are words or numbers of several digits: whether the line has as many as the row,
/// and nearly all of kinds that the row has.
fn has_same_words(line: &str, row: &str) -> bool {
    let is_long_cell = |field: &str| field.len() > 1 && field.contains(char::is_alphanumeric);
    if !fields(sample(line)).chain(fields(sample(row))).any(is_long_cell)
        || !have_as_many_fields(row, line)
    {
        return false;
    }
    let known = HashSet::<&str>::from_iter(fields(row));
    let new = Vec::from_iter(fields(line).filter(|field| !known.contains(field)));
    known.len() <= 4
        && new.len() + 2 <= fields(line).count()
        && HashSet::<&str>::from_iter(new).len() <= 2
}

/// Mostly wall, with one gap at most. It is given whether each cell of the row is a wall.
pub fn is_border(row: impl Iterator<Item = bool>) -> bool {
    let (mut walls, mut cells, mut gaps, mut was_wall) = (0, 0, 0, true);
    for is_wall in row {
        walls += usize::from(is_wall);
        gaps += usize::from(was_wall && !is_wall);
        if gaps > 1 {
            return false;
        }
        (cells, was_wall) = (cells + 1, is_wall);
    }
    2 * walls > cells
}

/// One symbol repeated, side by side or evenly spaced, as in `*****` and `* * *`.
pub fn is_rule(line: &str) -> bool {
    let line = line.trim();
    let Some(mark) = line.chars().next() else { return false };
    line.chars().all(|symbol| symbol == mark)
        || line.split(' ').all(|piece| piece.chars().eq([mark]))
}
