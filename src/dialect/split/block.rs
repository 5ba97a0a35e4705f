//! The rows of one maze, with what stands above them.

use super::census::{Census, Family, spread};
use super::line::{Kind, Line};
use super::numbers::StatedSize;
use super::spacing::Spacing;
use crate::dialect::Options;
use crate::dialect::symbols::{Marked, is_space, is_symbols_only};
use crate::grid::Size;
use crate::text::{self, Span};

#[derive(Debug)]
pub struct Block<'t> {
    pub text: &'t str,
    /// At least one, without the indentation that they share.
    pub rows: Vec<Span>,
    /// From the first line of numbers or row to the last row.
    pub span: Span,
    pub title: Option<Span>,
    /// The lines of numbers above the rows that could be a size.
    pub stated_sizes: Vec<StatedSize>,
    /// Each run of blank lines between rows, with its line ends.
    pub blanks: Vec<Span>,
    pub family: Family,
    pub census: Census,
    pub spacing: Spacing,
    pub is_list: bool,
    /// It is ASCII with no letter, as most large mazes are. So it has no usual marker.
    pub is_symbols_only: bool,
    /// It has the rows and the regular shape that decoration lacks.
    pub is_sturdy: bool,
    pub is_mostly_maze: bool,
    pub outweighs_prose: bool,
}

impl<'t> Block<'t> {
    pub(super) fn new(text: &'t str, heading: &[Line], lines: &[Line], options: &Options) -> Self {
        let sampled = || spread(lines).map(|line| line.span);
        let census = Census::of_rows(text, sampled(), options);
        let family = census.family();
        let spacing = Spacing::infer(text, sampled(), &census);

        let heading = &heading[..heading.len()
            - usize::from(heading.last().is_some_and(|line| line.kind == Kind::Opening))];
        let numbers = heading.iter().rev().take_while(|line| line.kind == Kind::Numbers).count();
        let (prose, numbers) = heading.split_at(heading.len() - numbers);
        let first = numbers.first().unwrap_or(&lines[0]);
        let mut block = Self {
            text,
            rows: Vec::with_capacity(lines.len()),
            span: first.span.cover(lines[lines.len() - 1].span),
            title: prose.iter().rev().take(3).find_map(|line| title(text, line.span)),
            stated_sizes: numbers
                .iter()
                .filter_map(|line| StatedSize::on_line(text, line.span))
                .collect(),
            blanks: Vec::new(),
            family,
            census,
            spacing,
            is_list: lines[0].is_list,
            is_symbols_only: is_symbols_only(
                lines[0].span.cover(lines[lines.len() - 1].span).of(text),
            ),
            is_sturdy: false,
            is_mostly_maze: match family {
                Family::Open => census.markers > 0,
                _ => census.native() >= 2 * census.alien(),
            },
            outweighs_prose: false,
        };
        block.collect_rows(lines);
        block.unindent();
        block.fold_single_line();
        block.is_sturdy = block.has_sturdy_shape();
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

    pub fn marked(&self, options: &Options) -> Marked {
        if self.is_symbols_only && !options.names_markers() {
            return Marked::default();
        }
        let rows = self.rows[0].cover(self.rows[self.rows.len() - 1]);
        if !self.is_list {
            return Marked::find(rows.of(self.text), self.family == Family::Bits, options);
        }
        // Comments may stand between the lists of a literal.
        (self.rows.iter())
            .map(|row| Marked::find(row.of(self.text), self.family == Family::Bits, options))
            .fold(Marked::default(), Marked::union)
    }

    /// One line of one repeated symbol.
    pub(super) fn is_rule(&self) -> bool {
        let row = self.rows[0].of(self.text).trim();
        self.rows.len() == 1
            && self.stated_sizes.is_empty()
            && row.chars().all(|symbol| row.starts_with(symbol))
    }

    fn collect_rows(&mut self, lines: &[Line]) {
        self.rows.push(lines[0].span);
        for pair in lines.windows(2) {
            let (above, row) = (pair[0].span, pair[1].span);
            if pair[1].blanks_before > 0 {
                let first_blank =
                    text::next_line_start(self.text, text::line_end(self.text, above.end()));
                let blank = Span::new(first_blank, text::line_end(self.text, first_blank));
                if pair[1].blanks_before == 1 && self.is_open_row(blank, above) {
                    self.rows.push(blank);
                } else {
                    self.blanks
                        .push(Span::new(first_blank, text::line_start(self.text, row.start())));
                }
            }
            self.rows.push(row);
        }
    }

    /// Where spaces are floor, a line of just the right number of them is a row with no wall.
    fn is_open_row(&self, blank: Span, above: Span) -> bool {
        let (blank, above) = (blank.of(self.text), above.of(self.text));
        // A Pacman layout has a few dots among its spaces.
        let has_more_spaces =
            self.spacing == Spacing::Packed && self.census.separators > self.census.floor;
        self.family != Family::Bits
            && (self.census.floor == 0 || has_more_spaces)
            && blank.chars().all(is_space)
            && blank.chars().count() == Spacing::Packed.width(above).filled
            && above.trim().len() > 4
    }

    fn unindent(&mut self) {
        let mut indent = usize::MAX;
        for row in self.rows.iter().map(|row| row.of(self.text)) {
            indent = row.chars().take(indent).take_while(|symbol| symbol.is_whitespace()).count();
            if indent == 0 {
                return;
            }
        }
        for row in &mut self.rows {
            let bytes: usize = row.of(self.text).chars().take(indent).map(char::len_utf8).sum();
            *row = Span::new(row.start() + bytes, row.end());
        }
    }

    /// Under a size, all the cells may share one line.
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
        self.rows =
            (0..rows).filter_map(|_| cells.by_ref().take(columns).reduce(Span::cover)).collect();
    }

    fn has_sturdy_shape(&self) -> bool {
        let is_wide = |row: &&Span| row.of(self.text).trim_end().chars().nth(1).is_some();
        let sampled = spread(&self.rows);
        let is_mostly_wide = 2 * sampled.clone().filter(is_wide).count() >= sampled.count();
        let is_drawn = self.is_mostly_maze
            || (self.rows.len() >= 3 && matches!(self.family, Family::Walls(_)));
        self.rows.len() >= 2 && is_mostly_wide && is_drawn
    }
}

/// The words of a line, without the marks of a heading or a comment. Code is no title.
pub fn title(text: &str, line: Span) -> Option<Span> {
    let content = line.of(text).trim();
    let is_code = content.starts_with(['`', '~']) || content.ends_with(['[', '{', '(']);
    let words =
        content.trim_matches(|symbol: char| symbol.is_whitespace() || "#*=-/:".contains(symbol));
    let start = line.start() + line.of(text).find(words)?;
    (!is_code && words.contains(char::is_alphanumeric))
        .then(|| Span::new(start, start + words.len()))
}
