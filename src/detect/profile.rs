//! What a region is made of: its cells, how often each symbol stands, and what runs round its edge.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::ops::Deref;

use super::cells::{Spacing, Width, common_width};
use super::evidence::{MOST_CELLS_TRACED, SAMPLED_ROWS};
use super::region::Region;
use super::symbols::{is_border, is_usual_marker, wall_kind};
use crate::model::{Place, Size};
use crate::text::{NO_BREAK_SPACE, Skim, Span, UNDECODED, WORD_SYMBOLS, is_space, word_symbol};

type Counts = Vec<(char, usize)>;
type LoneSymbols = Vec<(char, Place)>;

/// A region with its cells counted. It dereferences to its [`Region`].
#[derive(Debug)]
pub struct Profile<'t> {
    pub text: &'t str,
    pub region: Region,
    pub spacing: Spacing,
    pub widths: Vec<Width>,
    /// The number of rows, and the number of cells that most rows have.
    pub size: Size,
    /// Each symbol with how often it occurs, the commonest first. In a large maze the counts of the
    /// main symbols are estimates, and all others are exact.
    pub counts: Counts,
    /// The visible symbols that occur only once, with their places, in reading order.
    pub lone: LoneSymbols,
    border: OnceCell<Vec<char>>,
    /// The symbols of each row in which a cell far to the right has been looked up.
    cut_rows: RefCell<BTreeMap<usize, Vec<char>>>,
}

impl Deref for Profile<'_> {
    type Target = Region;

    fn deref(&self) -> &Region {
        &self.region
    }
}

impl<'t> Profile<'t> {
    pub fn new(text: &'t str, region: Region) -> Self {
        Self::skimmed(text, &Skim::default(), region)
    }

    /// Gives the same as [`Profile::new`], and uses `skim` to skip the plain rows of a large text.
    pub fn skimmed(text: &'t str, skim: &Skim, mut region: Region) -> Self {
        let spacing = Spacing::of(text, &region);
        fold_single_line(text, &mut region, spacing);
        // Nobody pads a row inside its quotes.
        let is_quoted = region.is_literal && region.literal.is_some();
        let are_blanks_floor =
            is_quoted || (spacing == Spacing::Packed && restore_padded_floor(text, &mut region));
        let width = |row: &Span| {
            let width = if spacing == Spacing::Packed && skim.is_bulk(*row) {
                Width::counting(row.of(text), str::len)
            } else {
                spacing.width(row.of(text))
            };
            if are_blanks_floor { Width { filled: width.available, ..width } } else { width }
        };
        let widths = Vec::from_iter(region.rows.iter().map(width));
        let size = Size::new(widths.len(), common_width(&widths));
        let (counts, lone) = count_symbols(text, skim, &region.rows, spacing);
        Self {
            text,
            region,
            spacing,
            widths,
            size,
            counts,
            lone,
            border: OnceCell::new(),
            cut_rows: RefCell::default(),
        }
    }

    pub fn row(&self, row: usize) -> &'t str {
        self.rows[row].of(self.text)
    }

    pub fn count(&self, symbol: char) -> usize {
        self.count_of(|other| other == symbol)
    }

    pub fn count_of(&self, is_counted: impl Fn(char) -> bool) -> usize {
        self.counts.iter().filter(|(symbol, _)| is_counted(*symbol)).map(|(_, count)| count).sum()
    }

    /// How many cells hold something other than a space.
    pub fn visible_cells(&self) -> usize {
        self.count_of(|symbol| !is_space(symbol))
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> + Clone {
        self.counts.iter().map(|&(symbol, _)| symbol)
    }

    pub fn symbol_at(&self, place: Place) -> Option<char> {
        /// Cells differ in width, so finding one means walking along its row.
        const LONGEST_WALK: usize = 64;
        let mut symbols = self.spacing.symbols(self.rows.get(place.row)?.of(self.text));
        if place.column < LONGEST_WALK {
            return symbols.nth(place.column);
        }
        let mut cut_rows = self.cut_rows.borrow_mut();
        cut_rows.entry(place.row).or_insert_with(|| symbols.collect()).get(place.column).copied()
    }

    /// The number of rows, and the number of cells in the longest. No reading of the region has a
    /// larger grid.
    pub fn extent(&self) -> Size {
        Size::new(self.rows.len(), self.widths.iter().map(|width| width.filled).max().unwrap_or(0))
    }

    /// The symbols that count as blank cells, the commonest first.
    ///
    /// A non-breaking space in a one-byte encoding is not valid UTF-8. So where the maze has a
    /// usual wall, undecoded bytes may be its blanks too.
    pub fn spaces(&self) -> Vec<char> {
        let mut spaces = vec![' ', NO_BREAK_SPACE];
        if self.count(NO_BREAK_SPACE) > self.count(' ') {
            spaces.reverse();
        }
        if self.count(UNDECODED) > self.count(' ')
            && self.symbols().any(|symbol| wall_kind(symbol).is_some())
        {
            spaces.push(UNDECODED);
        }
        spaces
    }

    /// Whether the last row is at least two cells too short, as it is while someone is typing it.
    pub fn is_cut_short(&self) -> bool {
        self.widths.last().is_some_and(|last| last.available + 1 < self.size.columns)
    }

    /// The symbols at the edge, clockwise from the top left. It is empty where there is no inside.
    pub fn border(&self) -> &[char] {
        self.border.get_or_init(|| {
            let Size { rows, columns } = self.size;
            if rows < 3 || columns < 3 {
                return Vec::new();
            }
            let bottom = rows - 1 - usize::from(self.is_cut_short());
            let whole = |row: usize| {
                let symbols = self.spacing.symbols(self.row(row));
                Vec::from_iter(symbols.chain(std::iter::repeat(' ')).take(columns))
            };
            let right = |row: usize| {
                let is_trimmed = self.widths[row].filled + 1 < columns;
                self.spacing.last_symbol(self.row(row)).filter(|_| !is_trimmed).unwrap_or(' ')
            };
            let left = |row: usize| self.spacing.symbols(self.row(row)).next().unwrap_or(' ');
            let mut border = whole(0);
            border.extend((1..bottom).map(right));
            border.extend(whole(bottom).into_iter().rev());
            border.extend((1..bottom).rev().map(left));
            border
        })
    }

    /// The connected areas of the cells whose symbols pass `is_part`, the largest first. For a
    /// large maze they are not traced, and the result is empty.
    pub fn areas(&self, is_part: impl Fn(char) -> bool) -> Vec<Vec<Place>> {
        if self.extent().cells() > MOST_CELLS_TRACED {
            return Vec::new();
        }
        let parts = |row: usize| {
            Vec::from_iter(self.spacing.symbols(self.row(row).trim_end()).map(&is_part))
        };
        let mut unvisited = Vec::from_iter((0..self.size.rows).map(parts));
        let mut areas = Vec::new();
        for row in 0..unvisited.len() {
            for column in 0..unvisited[row].len() {
                let (mut area, mut pending) = (Vec::new(), Vec::new());
                pending.extend(unvisited[row][column].then_some(Place { row, column }));
                while let Some(place) = pending.pop() {
                    let cell =
                        unvisited.get_mut(place.row).and_then(|cells| cells.get_mut(place.column));
                    if cell.is_some_and(std::mem::take) {
                        area.push(place);
                        pending.extend(neighbours(place));
                    }
                }
                areas.extend((!area.is_empty()).then_some(area));
            }
        }
        areas.sort_by_key(|area| std::cmp::Reverse(area.len()));
        areas
    }

    /// How the text writes a symbol: as itself, as a word or an escape, or with the mark of an emoji.
    pub fn spelling_of(&self, symbol: char) -> String {
        let may_be_an_emoji =
            !symbol.is_ascii() && self.spacing != Spacing::Doubled && self.count(symbol) > 0;
        let rows =
            if self.spacing.has_spellings() || may_be_an_emoji { &self.rows[..] } else { &[] };
        let mut cells = rows.iter().flat_map(|&row| self.spacing.slots(self.text, row));
        cells
            .find(|&(_, found)| found == symbol)
            .map_or(symbol.to_string(), |(span, _)| span.of(self.text).to_owned())
    }

    /// Writes symbols as the value of a setting. Words are separated by commas.
    pub fn spell(&self, symbols: &str) -> String {
        if !self.has_words() {
            return symbols.to_owned();
        }
        Vec::from_iter(symbols.chars().map(|symbol| self.name_of(symbol))).join(",")
    }

    /// The inverse of [`Profile::spell`].
    pub fn symbols_of(&self, setting: &str) -> String {
        if !self.has_words() {
            return setting.to_owned();
        }
        let symbols = |word: &str| {
            let symbol = word_symbol(word);
            if self.name_of(symbol) == word { symbol.to_string() } else { word.to_owned() }
        };
        setting.split(',').map(symbols).collect()
    }

    /// Whether some cells are words, such as `-1` or `true`.
    pub fn has_words(&self) -> bool {
        self.spacing == Spacing::Words
            || (self.spacing == Spacing::Listed
                && self.symbols().any(|symbol| symbol >= WORD_SYMBOLS))
    }

    /// Its spelling, without quotes.
    fn name_of(&self, symbol: char) -> String {
        if self.spacing == Spacing::Listed && symbol < WORD_SYMBOLS {
            symbol.to_string()
        } else {
            self.spelling_of(symbol)
        }
    }
}

/// The four places next to this one. A place above the first row or left of the first column wraps
/// round to a huge number, and so is outside every maze.
pub fn neighbours(Place { row, column }: Place) -> [Place; 4] {
    [
        (row.wrapping_sub(1), column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
        (row + 1, column),
    ]
    .map(|(row, column)| Place { row, column })
}

/// Counts a few pairs of rows, and then only those rows that hold more than the main symbols.
fn count_symbols(
    text: &str,
    skim: &Skim,
    rows: &[Span],
    spacing: Spacing,
) -> (Counts, LoneSymbols) {
    // Each symbol with its count and a row in which it stands.
    let mut found: Vec<(char, usize, usize)> = Vec::new();
    let count_row = |row: usize, found: &mut Vec<(char, usize, usize)>| {
        for (symbol, count) in spacing.tally(rows[row].of(text).trim_end()) {
            match found.binary_search_by_key(&symbol, |&(known, ..)| known) {
                Ok(at) => found[at].1 += count,
                Err(at) => found.insert(at, (symbol, count, row)),
            }
        }
    };
    let step = (rows.len() / SAMPLED_ROWS).max(2) | 1;
    let is_sampled = |row: &usize| rows.len() <= 2 * SAMPLED_ROWS || row % step == 1;
    let mut counted = 0;
    for row in (0..rows.len()).filter(is_sampled) {
        count_row(row, &mut found);
        counted += 1;
    }
    let mut commonest = found.clone();
    commonest.retain(|&(symbol, count, _)| {
        symbol.is_ascii() && count >= SAMPLED_ROWS && !spacing.has_spellings()
    });
    commonest.sort_by_key(|&(_, count, _)| std::cmp::Reverse(count));
    let separators = if spacing == Spacing::Separated { *b" ," } else { *b"\n\n" };
    let main: [u8; 4] = std::array::from_fn(|rank| match commonest.get(rank) {
        Some(&(symbol, ..)) if rank < 2 || spacing != Spacing::Separated => symbol as u8,
        _ => separators[rank % 2],
    });
    for row in
        (0..rows.len()).filter(|row| !is_sampled(row) && !skim.is_made_of(text, rows[*row], main))
    {
        crate::cancel::check();
        count_row(row, &mut found);
        counted += 1;
    }
    let mut lone = Vec::new();
    for &(symbol, _, row) in
        found.iter().filter(|&&(symbol, count, _)| count == 1 && is_visible(symbol))
    {
        let column = spacing.symbols(rows[row].of(text)).position(|other| other == symbol);
        lone.extend(column.map(|column| (symbol, Place { row, column })));
    }
    lone.sort_by_key(|(_, place)| (place.row, place.column));
    let estimate = |(symbol, count, _): (char, usize, usize)| {
        let is_main = u8::try_from(symbol).is_ok_and(|byte| main.contains(&byte));
        (
            symbol,
            if is_main { (count as u64 * rows.len() as u64 / counted) as usize } else { count },
        )
    };
    let mut counts = Vec::from_iter(found.into_iter().map(estimate));
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    (counts, lone)
}

fn is_visible(symbol: char) -> bool {
    !symbol.is_whitespace() && !crate::text::is_invisible(symbol)
}

/// Under a size, all the cells of a matrix may share one line.
fn fold_single_line(text: &str, region: &mut Region, spacing: Spacing) {
    let (&[line], Some(stated)) = (&region.rows[..], region.stated_sizes.last()) else { return };
    let Size { rows, columns } = stated.size;
    if rows >= 2
        && line.of(text).contains(['0', '1'])
        && stated.size.cells() == spacing.width(line.of(text)).filled as u64
    {
        let mut cells = spacing.slots(text, line).map(|(span, _)| span);
        region.rows =
            (0..rows).filter_map(|_| cells.by_ref().take(columns).reduce(Span::cover)).collect();
    }
}

/// In a marked field with no wall round it, whose rows are all padded to one length, the blanks at both ends
/// of the rows are floor. Returns whether this is such a field, and gives its rows their leading blanks back.
fn restore_padded_floor(text: &str, region: &mut Region) -> bool {
    let (Some(top), Some(bottom)) = (region.rows.first(), region.rows.last()) else { return false };
    let is_outer_wall = |row: &Span| {
        let row = row.of(text).trim();
        row.len() > 2 && is_border(row.chars().map(|symbol| wall_kind(symbol).is_some()))
    };
    let rows = || region.rows.iter().map(|row| row.of(text));
    let is_field = region.literal.is_none()
        && rows().any(|row| row.ends_with(' '))
        && !(is_outer_wall(top) && is_outer_wall(bottom))
        && rows().all(|row| row.chars().count() == top.of(text).chars().count())
        && rows().flat_map(str::chars).filter(|&symbol| is_usual_marker(symbol)).count() >= 2
        && rows().flat_map(str::chars).any(|symbol| wall_kind(symbol).is_some())
        && rows().any(|row| {
            row.trim_end().len() + 1 < row.len()
                || !row.trim().starts_with(|first| wall_kind(first).is_some())
        });
    if is_field && rows().all(|row| row.ends_with(' ')) {
        for row in &mut region.rows {
            *row = Span::new(text[..row.start()].trim_end_matches(' ').len(), row.end());
        }
    }
    is_field
}
