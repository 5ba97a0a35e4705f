//! Tells demolition problems from other text that is full of numbers.

use super::outline::{self, ENTRY, Grouping, HEADER, Outline, USUAL_HEADER};
use super::problem;
use super::tokens::{Token, TokenLine, lines_from, tokens};
use crate::dialect::options::FileKind;
use crate::dialect::syntax::{Claim, Confidence};
use crate::dialect::{Block, Dialect, FreshReader, Mazes, Options, Parsed, Reader};
use crate::finding::Code;
use crate::source::Surroundings;
use crate::text::{self, Span};

const SAMPLED_BYTES: usize = 2048;
/// A block that could be a matrix too is parsed to settle that, unless it asks for more cells than this.
const MOST_CELLS_TO_TRY: u64 = 1 << 24;

pub fn claim(block: &Block, options: &Options) -> Option<Claim> {
    let is_input = options.file_kind == FileKind::Input;
    if options.dialect == Some(Dialect::Demolition) {
        return if Numbers::of(block).lines.is_empty() {
            None
        } else {
            Confidence::Certain.because("it was chosen")
        };
    }
    if options.names_symbols() || !(block.rows.is_empty() || is_input) {
        return None;
    }
    let numbers = Numbers::of(block);
    let first = numbers.lines.first()?;
    if !block.rows.is_empty() || is_rows_of_bits(numbers.text, &numbers.lines) {
        let is_flawless = is_input
            && super::cells_needed(block) <= MOST_CELLS_TO_TRY
            && numbers
                .problems(options, &mut FreshReader(block.text))
                .all(|problem| has_no_error(&problem));
        return if is_flawless {
            Confidence::Certain
                .because("the file is named .in, and reads as problems with no error")
        } else {
            None
        };
    }

    let has_cells = numbers.lines.iter().skip(1).any(|line| line.tokens == ENTRY);
    let is_alone = block.surroundings == Surroundings::NumbersAlone;
    let may_be_a_heading = !has_cells && !is_alone && block.surroundings != Surroundings::Other;
    let is_near_header = numbers.has_cell_lines()
        && (first.tokens <= 2 || first.tokens == HEADER)
        && numbers.lines.len() > 3
        && is_near_header(&numbers.lines);
    let is_cut_short = first.tokens == 2
        && numbers.lines.len() <= 2
        && numbers.lines.iter().all(|line| line.words == 0 && line.tokens <= 2);
    let reason = if (numbers.has_usual_header() && !may_be_a_heading) || is_near_header {
        "it opens with a size, a target and a count"
    } else if is_alone && (is_cut_short || is_input) {
        "it has nothing but numbers, as a problem that is broken off has"
    } else if (has_cells
        || numbers.has_usual_header()
        || block.surroundings != Surroundings::DrawingDirectlyBelow)
        && first.words == 0
        && adds_up(&outline::by_counts(numbers.text, block.span.start()))
    {
        "its counts add up"
    } else {
        return None;
    };
    Confidence::Likely.because(reason)
}

fn has_no_error(problem: &Parsed) -> bool {
    let findings = &problem.findings;
    !findings.doubt_the_reading() && !findings.has(Code::NoEntrance) && !findings.has(Code::NoExit)
}

fn adds_up(outlines: &[Outline]) -> bool {
    outlines.iter().all(|outline| outline.grouping == Grouping::Counted)
}

/// A block, seen as a stream of numbers.
pub struct Numbers<'t> {
    /// Cut off at the end of the block.
    text: &'t str,
    start: usize,
    title: Option<Span>,
    /// Its first lines of numbers.
    lines: Vec<TokenLine>,
}

impl<'t> Numbers<'t> {
    pub fn of(block: &Block<'t>) -> Self {
        let (text, start) = (&block.text[..block.span.end()], block.span.start());
        let sample = &text[..text::boundary_from(text, start + SAMPLED_BYTES)];
        let lines = match outline::next_header(sample, start) {
            Some((_, header)) => lines_from(sample, header).collect(),
            None => Vec::new(),
        };
        Self { text, start, title: block.title, lines }
    }

    /// A lone problem is read by `reader`. Several are read afresh, each when it is asked for.
    pub fn problems(&self, options: &'t Options, reader: &mut dyn Reader) -> Mazes<'t> {
        let mut outlines = self.outlines();
        if let Some(first) = outlines.first_mut() {
            first.title = first.title.or(self.title);
        }
        let (text, has_usual_header) = (self.text, self.has_usual_header());
        let read = move |outline: &Outline, reader: &mut dyn Reader| {
            problem::read(text, outline, has_usual_header, options, reader)
        };
        match &outlines[..] {
            [lone] => read(lone, reader).alone(),
            _ => Box::new(
                outlines.into_iter().map(move |outline| read(&outline, &mut FreshReader(text))),
            ),
        }
    }

    /// The counts say where each problem ends. Where they do not add up, the lines do.
    pub fn outlines(&self) -> Vec<Outline> {
        let counted = outline::by_counts(self.text, self.start);
        let has_short_lines =
            self.lines.iter().all(|line| line.is_prose() || line.tokens <= HEADER);
        let are_counts_right = adds_up(&counted)
            && !(self.has_usual_header() && adds_up_by_chance(self.text, self.start, &counted));
        if !are_counts_right
            && (self.has_cell_lines() || (self.has_usual_header() && has_short_lines))
        {
            outline::by_lines(self.text, self.start)
        } else {
            counted
        }
    }

    fn has_usual_header(&self) -> bool {
        outline::has_shape(self.lines.iter().copied(), &USUAL_HEADER)
    }

    fn has_cell_lines(&self) -> bool {
        let numeric = self.lines.iter().filter(|line| !line.is_prose());
        2 * numeric.clone().filter(|line| line.tokens == ENTRY).count() >= numeric.count()
    }
}

/// Whether the counts cut through lines, while every line is part of a usual header or a cell of
/// its grid. One wrong count is then far likelier than such a layout.
fn adds_up_by_chance(text: &str, start: usize, counted: &[Outline]) -> bool {
    let has_usual_lines = |outline: &Outline| {
        outline::has_shape(lines_from(text, outline.span().start()), &USUAL_HEADER)
    };
    let is_tidy = |outline: &Outline| {
        has_usual_lines(outline)
            && lines_from(&text[..outline.list.end()], outline.list.start())
                .all(|line| line.tokens == ENTRY)
    };
    let leaves_its_grid = |outline: &Outline| {
        let bounds =
            outline.size().map(|size| [size.rows as i64, size.columns as i64]).unwrap_or_default();
        let is_outside = |(at, token): (usize, Token)| {
            bounds.get(at % ENTRY).is_some_and(|&bound| {
                !token.value.is_some_and(|value| (1..=bound).contains(&value))
            })
        };
        tokens(text, outline.list).enumerate().any(is_outside)
    };
    if counted.iter().all(has_usual_lines) {
        return false;
    }
    let by_lines = outline::by_lines(text, start);
    by_lines.iter().all(|outline| is_tidy(outline) && !leaves_its_grid(outline))
        && by_lines.iter().any(|outline| !outline.list.is_empty())
}

/// Whether the numbers before the first cell are a header, give or take one.
fn is_near_header(lines: &[TokenLine]) -> bool {
    let before_cells: usize =
        lines.iter().take_while(|line| line.tokens != ENTRY).map(|line| line.tokens).sum();
    before_cells.abs_diff(HEADER) <= 1
}

/// Rows of 0 and 1 under optional sizes, perhaps with a slip in them.
fn is_rows_of_bits(text: &str, lines: &[TokenLine]) -> bool {
    let words = |line: &TokenLine| tokens(text, line.span).map(|token| token.span.of(text));
    let is_bits = |line: &TokenLine| {
        words(line).all(|word| {
            (line.tokens == 1 || word.len() == 1)
                && word.chars().all(|symbol| "01Pp".contains(symbol))
        })
    };
    let is_wide = |line: &TokenLine| match line.tokens {
        1 => words(line).any(|word| word.len() > ENTRY),
        count => count > ENTRY && words(line).all(|word| word.len() == 1),
    };
    let is_size_of = |line: &TokenLine, row: &TokenLine| {
        line.tokens <= 2 && is_bits(row) && row.span.trimmed(text).len() > 1
    };
    let is_exact = (0..lines.len()).all(|at| {
        is_bits(&lines[at]) || lines.get(at + 1).is_some_and(|row| is_size_of(&lines[at], row))
    });
    is_exact
        || 2 * lines.iter().filter(|line| is_bits(line) && is_wide(line)).count() >= lines.len()
}
