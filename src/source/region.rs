//! A part of a text that may hold a maze, with what stands above it.

use super::Literal;
use super::line::{Kind, Line, settings_in};
use super::numbers::{StatedSize, short_numbers};
use super::pattern::Pattern;
use crate::text::{self, Span};

#[derive(Clone, Debug)]
pub struct Region<'t> {
    pub text: &'t str,
    /// From its first line of numbers or row to its last line.
    pub span: Span,
    pub title: Option<Span>,
    /// Without the indentation that they share. A list of numbers has none.
    pub rows: Vec<Span>,
    /// The lines of numbers above the rows that could be a size.
    pub stated_sizes: Vec<StatedSize>,
    /// Each run of blank lines between rows, with its line ends.
    pub blanks: Vec<Span>,
    /// The rows are the inner lists of a literal.
    pub is_literal: bool,
    /// Present where it stands in a program.
    pub literal: Option<Literal>,
    pub surroundings: Surroundings,
    /// What follows `maze:` in a settings line above it.
    pub settings: Option<Span>,
}

/// What stands around a list of numbers, which tells how likely it is to be meant as a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surroundings {
    /// Nothing but titles and other lists.
    NumbersAlone,
    /// A drawing follows after a blank line, so the numbers may be its heading.
    DrawingBelow,
    /// A drawing follows on the next line, so the numbers are very likely its heading.
    DrawingDirectlyBelow,
    Other,
}

impl<'t> Region<'t> {
    /// At least one row, with nothing above them.
    pub(super) fn bare(text: &'t str, rows: Vec<Span>) -> Self {
        let span = rows[0].cover(rows[rows.len() - 1]);
        Self { rows, ..Self::of_numbers(text, span, &[], Surroundings::Other) }
    }

    /// This region of a part or a copy, as a region of the whole `text`, in which that begins at `start`.
    pub(super) fn moved_to<'whole>(self, text: &'whole str, start: usize) -> Region<'whole> {
        let moved = |span: Span| span.within(Span::empty(start));
        Region {
            text,
            span: moved(self.span),
            title: self.title.map(moved),
            rows: self.rows.into_iter().map(moved).collect(),
            stated_sizes: self
                .stated_sizes
                .into_iter()
                .map(|stated| StatedSize { span: moved(stated.span), ..stated })
                .collect(),
            blanks: self.blanks.into_iter().map(moved).collect(),
            is_literal: self.is_literal,
            literal: self
                .literal
                .map(|literal| Literal { opening_line: start + literal.opening_line, ..literal }),
            surroundings: self.surroundings,
            settings: self.settings.map(moved),
        }
    }

    pub(super) fn of_numbers(
        text: &'t str,
        span: Span,
        above: &[Line],
        surroundings: Surroundings,
    ) -> Self {
        let (title, settings) = (title_above(text, above), settings_above(text, above));
        let (rows, stated_sizes, blanks) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            text,
            span,
            title,
            rows,
            stated_sizes,
            blanks,
            is_literal: false,
            literal: None,
            surroundings,
            settings,
        }
    }

    /// `above` are the lines between the last run and these rows.
    pub(super) fn of_rows(
        text: &'t str,
        mut above: &[Line],
        rows: &[Line],
        pattern: &Pattern,
    ) -> Self {
        let is_literal = rows[0].kind == Kind::LiteralRow;
        if let [rest @ .., opening] = above
            && is_literal
            && opening.kind == Kind::Boundary
        {
            above = rest;
        }
        let numbers = above
            .iter()
            .rev()
            .take_while(|line| short_numbers(line.span.of(text)).is_some())
            .count();
        let (words, numbers) = above.split_at(above.len() - numbers);
        let span = numbers.first().unwrap_or(&rows[0]).span.cover(rows[rows.len() - 1].span);
        let mut region = Self {
            stated_sizes: numbers
                .iter()
                .filter_map(|line| StatedSize::on_line(text, line.span))
                .collect(),
            is_literal,
            ..Self::of_numbers(text, span, words, Surroundings::Other)
        };
        region.collect_rows(rows, pattern);
        region.unindent();
        region
    }

    fn collect_rows(&mut self, lines: &[Line], pattern: &Pattern) {
        self.rows.push(lines[0].span);
        for pair in lines.windows(2) {
            let (above, row) = (pair[0], pair[1]);
            if row.blanks_before > 0 {
                let start =
                    text::next_line_start(self.text, text::line_end(self.text, above.span.end()));
                let blank = Span::new(start, text::line_end(self.text, start));
                // Where spaces are floor, a line of just the right number of them is a row with no wall.
                let is_open_row = row.blanks_before == 1
                    && pattern.has_blank_floor
                    && blank.of(self.text).chars().count()
                        == above.span.of(self.text).trim_end().chars().count()
                    && above.span.trimmed(self.text).len() > 4;
                if is_open_row {
                    self.rows.push(blank);
                } else {
                    self.blanks
                        .push(Span::new(start, text::line_start(self.text, row.span.start())));
                }
            }
            self.rows.push(row.span);
        }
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
}

fn settings_above(text: &str, lines: &[Line]) -> Option<Span> {
    let mut nearest = lines.iter().rev().take(3).take_while(|line| !line.span.is_empty());
    nearest.find_map(|line| {
        Some(Span::new(line.span.end() - settings_in(line.span.of(text))?.len(), line.span.end()))
    })
}

/// The nearest title in the last few of `lines`, unless a list of numbers lies between.
fn title_above(text: &str, lines: &[Line]) -> Option<Span> {
    let nearest = lines.iter().rev().take(3).take_while(|line| !line.span.is_empty());
    nearest
        .filter(|line| !line.continues_above && line.kind != Kind::Boundary)
        .find_map(|line| title(text, line.span))
}

/// The words of a line, without the marks of a heading or a comment. Code is no title.
pub fn title(text: &str, line: Span) -> Option<Span> {
    let content = line.of(text).trim();
    let is_code = content.starts_with(['`', '~']) || content.ends_with(['[', '{', '(']);
    let words =
        content.trim_matches(|symbol: char| symbol.is_whitespace() || "#*=-/:".contains(symbol));
    if is_code || !words.contains(char::is_alphanumeric) {
        return None;
    }
    let start = line.start() + line.of(text).find(words)?;
    Some(Span::new(start, start + words.len()))
}
