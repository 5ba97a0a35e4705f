//! A region with a first look at its symbols, which all the dialects' claims share.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Deref;

use super::Options;
use super::cells::{Census, Family, Spacing, word_symbol};
use super::symbols::wall_kind;
use crate::model::Size;
use crate::source::{Form, Marked, NO_BREAK_SPACE, Region, fields, sample, spread};
use crate::text::{self, Span, UNDECODED};

const SAMPLED_CELLS: usize = 32;
/// More than a sample, since the first blank cell of a cave may lie far inside it.
const BYTES_TO_SHOW_SPACING: usize = 256;

/// The fields of its region can be read as its own.
#[derive(Debug)]
pub struct Block<'t> {
    pub region: Region<'t>,
    pub census: Census,
    pub family: Family,
    pub spacing: Spacing,
    /// The rows are ASCII with no letter, as most large mazes are. So they have no usual marker.
    pub is_symbols_only: bool,
    pub marked: Marked,
}

impl<'t> Deref for Block<'t> {
    type Target = Region<'t>;

    fn deref(&self) -> &Region<'t> {
        &self.region
    }
}

impl<'t> Block<'t> {
    pub fn new(region: Region<'t>, options: &Options) -> Self {
        let Region { text, ref rows, literal, .. } = region;
        let sampled = || spread(rows).map(|row| sample(row.of(text)));
        let is_long = |field: &str| field.chars().nth(1).is_some();
        let known_spacing = match literal.map(|literal| literal.form) {
            Some(Form::Characters) => Some(Spacing::Quoted),
            Some(Form::Text) if rows.iter().any(|row| row.of(text).contains('\\')) => {
                Some(Spacing::Escaped)
            }
            Some(Form::Numbers) if rows.iter().any(|row| fields(row.of(text)).any(is_long)) => {
                Some(Spacing::Words)
            }
            Some(Form::Numbers) => Some(Spacing::Separated),
            _ if Spacing::has_words(spread(rows).map(|row| row.of(text))) => Some(Spacing::Words),
            _ => None,
        };
        let (census, spacing) = if let Some(spacing) = known_spacing {
            let symbols =
                Vec::from_iter(spread(rows).map(|row| {
                    String::from_iter(spacing.symbols(row.of(text)).take(SAMPLED_CELLS))
                }));
            (Census::of_samples(symbols.iter().map(String::as_str), options), spacing)
        } else {
            let census = Census::of_samples(sampled(), options);
            let starts = spread(rows).map(|row| {
                let row = row.of(text).trim();
                &row[..text::boundary_from(row, BYTES_TO_SHOW_SPACING)]
            });
            (census, Spacing::infer(starts, &census))
        };
        let family = census.family();
        // The loop is vectorised.
        let is_symbols_only = rows.iter().all(|row| row.of(text).bytes().fold(0, u8::max) < b'A');
        let (mut marked, hints) = (Marked::default(), options.hints());
        if !is_symbols_only || options.names_markers() {
            for row in rows {
                let row = match spacing {
                    Spacing::Escaped | Spacing::Quoted => {
                        Cow::Owned(spacing.symbols(row.of(text)).collect())
                    }
                    _ => Cow::Borrowed(row.of(text)),
                };
                marked = marked.union(Marked::find(&row, family == Family::Bits, &hints));
            }
        }
        let mut block = Self { region, census, family, spacing, is_symbols_only, marked };
        block.fold_single_line();
        block.restore_floor_on_the_left();
        block
    }

    /// The rows, and the cells in the longest: no reading of the block is larger.
    pub fn extent(&self) -> Size {
        let by_bytes =
            Size::new(self.rows.len(), self.rows.iter().map(|row| row.len()).max().unwrap_or(0));
        // Bytes overestimate, which matters only where the rows are very uneven or the text huge.
        if by_bytes.cells() <= (2 * self.span.len() as u64).min(crate::limits::CELLS_IN_MAZE) {
            return by_bytes;
        }
        let widths = self.rows.iter().map(|row| self.spacing.width(row.of(self.text)).filled);
        Size::new(self.rows.len(), widths.max().unwrap_or(0))
    }

    /// Of the ordinary and the non-breaking space, the one that most blank cells hold.
    pub fn commonest_space(&self) -> char {
        if !self.is_symbols_only && self.count_in_sample(NO_BREAK_SPACE) > self.count_in_sample(' ')
        {
            NO_BREAK_SPACE
        } else {
            ' '
        }
    }

    /// The symbols that are blank cells here. Non-breaking spaces in a one-byte encoding do not decode,
    /// so where such bytes outnumber spaces, they are the maze's blanks.
    pub fn spaces(&self) -> Vec<char> {
        let mut spaces = vec![' ', NO_BREAK_SPACE];
        if !self.is_symbols_only && self.count_in_sample(UNDECODED) > self.count_in_sample(' ') {
            spaces.push(UNDECODED);
        }
        spaces
    }

    pub fn count_in_sample(&self, symbol: char) -> usize {
        spread(&self.rows).map(|row| row.of(self.text).trim().matches(symbol).count()).sum()
    }

    /// Whether most of its symbols are ones that mazes are drawn with.
    pub fn is_mostly_maze(&self) -> bool {
        match self.family {
            Family::Open => {
                (self.census.markers > 0 || self.marked.both())
                    && self.census.native() + self.census.markers >= self.census.alien()
            }
            _ => self.census.native() >= 2 * self.census.alien(),
        }
    }

    /// Whether it has the rows and the regular shape that decoration lacks.
    pub fn is_sturdy(&self) -> bool {
        let is_wide = |row: &&Span| row.of(self.text).trim_end().chars().nth(1).is_some();
        let is_mostly_wide =
            2 * spread(&self.rows).filter(is_wide).count() >= spread(&self.rows).count();
        self.rows.len() >= 2 && is_mostly_wide && self.is_drawn_as_usual()
    }

    fn is_drawn_as_usual(&self) -> bool {
        self.is_mostly_maze() || (self.rows.len() >= 3 && self.has_side_walls())
    }

    /// Whether it is a regular block in which two symbols, whatever they are, make up nearly all.
    pub fn has_two_main_symbols(&self) -> bool {
        let mut counts: BTreeMap<char, usize> = BTreeMap::new();
        let mut widths = Vec::new();
        for row in spread(&self.rows).map(|row| row.of(self.text)) {
            widths.push(self.spacing.width(row));
            for symbol in self.spacing.symbols(sample(row)) {
                *counts.entry(symbol).or_default() += 1;
            }
        }
        let on_path = if counts.len() > 2 { counts.remove(&'+').unwrap_or(0) } else { 0 };
        let mut counts = Vec::from_iter(counts.into_values());
        counts.sort_unstable_by(|a, b| b.cmp(a));
        let (&[first, second, ..], true) = (&counts[..], self.rows.len() >= 3) else {
            return false;
        };
        let is_regular = |columns: usize| {
            columns >= 3
                && 4 * widths.iter().filter(|width| width.fits(columns)).count() >= 3 * widths.len()
        };
        let is_nearly_all =
            5 * (first + second + on_path + 2) >= 4 * (counts.iter().sum::<usize>() + on_path);
        second + on_path >= 2
            && is_nearly_all
            && widths.iter().any(|width| is_regular(width.filled))
    }

    /// Whether nothing but its shape suggests a maze: no usual wall, no markers and no setting.
    pub fn is_claimed_by_shape_alone(&self, options: &Options) -> bool {
        let has_usual_symbols = (matches!(self.family, Family::Walls(_) | Family::Bits)
            || self.marked.both())
            && self.is_drawn_as_usual();
        !has_usual_symbols
            && !options.names_symbols()
            && options.dialect.is_none()
            && self.has_two_main_symbols()
    }

    /// In a maze with no side walls whose rows are all padded alike, the blanks at their ends are floor.
    pub fn has_floor_at_row_ends(&self) -> bool {
        // Nobody pads a row inside its quotes.
        if self.is_literal && self.literal.is_some() {
            return true;
        }
        let length = |row: &Span| row.of(self.text).chars().count();
        let is_open_field =
            self.marked.both() && matches!(self.family, Family::Walls(_)) && !self.has_side_walls();
        self.spacing == Spacing::Packed
            && is_open_field
            && self.rows.iter().all(|row| length(row) == length(&self.rows[0]))
    }

    /// Blanks after a row's last symbol are padding more often than floor, so they do not count.
    pub fn count_symbols(&self, spacing: Spacing) -> BTreeMap<char, usize> {
        let (mut ascii, mut counts) = ([0; 128], BTreeMap::new());
        for &row in &self.rows {
            for (symbol, count) in spacing.tally(row.of(self.text).trim_end()) {
                *ascii
                    .get_mut(symbol as usize)
                    .unwrap_or_else(|| counts.entry(symbol).or_default()) += count;
            }
        }
        counts.extend(('\0'..).zip(ascii).filter(|&(_, count)| count > 0));
        counts
    }

    /// How the text writes a symbol: as itself, or as a word or an escape.
    pub fn spelling_of(&self, symbol: char) -> String {
        let rows = if self.spacing.has_spellings() { &self.rows[..] } else { &[] };
        let mut cells = rows.iter().flat_map(|&row| self.spacing.slots(self.text, row));
        cells
            .find(|&(_, found)| found == symbol)
            .map_or(symbol.to_string(), |(span, _)| span.of(self.text).to_owned())
    }

    pub fn is_word(&self, symbol: char) -> bool {
        self.spacing == Spacing::Words && self.spelling_of(symbol).chars().count() > 1
    }

    /// Symbols as a setting names them. Words are parted by commas.
    pub fn spell(&self, symbols: &str) -> String {
        if self.spacing != Spacing::Words {
            return symbols.to_owned();
        }
        Vec::from_iter(symbols.chars().map(|symbol| self.spelling_of(symbol))).join(",")
    }

    /// The inverse of [`Block::spell`].
    pub fn symbols_of(&self, setting: &str) -> String {
        if self.spacing != Spacing::Words {
            return setting.to_owned();
        }
        let is_a_cell = |word: &str| self.spelling_of(word_symbol(word)) == word;
        setting
            .split(',')
            .map(
                |word| {
                    if is_a_cell(word) { word_symbol(word).to_string() } else { word.to_owned() }
                },
            )
            .collect()
    }

    /// The options with each word that they name replaced by its symbol.
    pub fn in_own_symbols<'o>(&self, options: &'o Options) -> Cow<'o, Options> {
        if self.spacing != Spacing::Words {
            return Cow::Borrowed(options);
        }
        let [wall, floor] = [&options.wall, &options.floor]
            .map(|setting| setting.as_deref().map(|setting| self.symbols_of(setting)));
        Cow::Owned(Options { wall, floor, ..options.clone() })
    }

    fn has_side_walls(&self) -> bool {
        let is_wall = |symbol: char| wall_kind(symbol).is_some();
        let rows = spread(&self.rows).map(|row| row.of(self.text).trim_end());
        2 * rows.clone().filter(|row| row.starts_with(is_wall) && row.ends_with(is_wall)).count()
            > rows.count()
    }

    /// Where every row ends in floor, the spaces that they all begin with are floor too.
    fn restore_floor_on_the_left(&mut self) {
        if self.literal.is_none()
            && self.has_floor_at_row_ends()
            && self.rows.iter().all(|row| row.of(self.text).ends_with(' '))
        {
            for row in &mut self.region.rows {
                *row = Span::new(
                    self.region.text[..row.start()].trim_end_matches(' ').len(),
                    row.end(),
                );
            }
        }
    }

    /// Under a size, all the cells of a matrix may share one line.
    fn fold_single_line(&mut self) {
        let (&[line], Some(stated)) = (self.rows.as_slice(), self.stated_sizes.last()) else {
            return;
        };
        let Size { rows, columns } = stated.size;
        if self.family != Family::Bits
            || rows < 2
            || stated.size.cells() != self.spacing.width(line.of(self.text)).filled as u64
        {
            return;
        }
        let mut cells = self.spacing.slots(self.text, line).map(|(span, _)| span);
        self.region.rows =
            (0..rows).filter_map(|_| cells.by_ref().take(columns).reduce(Span::cover)).collect();
    }
}
