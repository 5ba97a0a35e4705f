//! Finds the literals of a program that could be mazes, with what the program says of each.
//!
//! [`tokens`] and [`code`] scan the text, and [`rows`] finds the tables in it. [`statements`] finds the names,
//! and [`values`] evaluates them. From those, [`ends`] and [`legend`] gather the evidence, in the words that
//! [`vocabulary`] knows. What it adds up to is decided later, with all other evidence.

pub(super) mod code;
mod ends;
mod legend;
mod rows;
mod statements;
mod strings;
mod tokens;
mod values;
mod vocabulary;

use std::sync::Arc;

use super::cells::Spacing;
use super::literal::{Form, Literal, Naming};
use super::region::Region;
use super::symbols::{SymbolSet, is_border, wall_kind};
use super::words::{has_words, settings_in};
use crate::model::Size;
use crate::options::Language;
use crate::text::{self, Span};
use code::Code;
use ends::{EndFinder, Subject};
use rows::{Shape, Table};
use statements::Statements;
use values::Evaluator;

/// Rows of one width with at most this many kinds of letter are cells, however much they look like words.
const MOST_LETTERS: usize = 6;
/// Such as `static const int m[3][3] = …;`, in tokens.
const LONGEST_DECLARATION: usize = 12;

#[derive(Default)]
pub struct Literals {
    /// The literals whose rows are known from the syntax, such as lists of strings.
    pub regions: Vec<Region>,
    /// The strings of several lines, each as a region with one row. Their rows are still to be found.
    pub strings: Vec<Region>,
    /// The text would pass for a program even if its name did not say so.
    pub is_plainly_code: bool,
}

/// Reads the program that `text` holds from `start` on. The symbols in `named` are never taken for words.
pub fn find(text: &str, start: usize, language: Language, named: &str) -> Literals {
    let code = Code::read(text, start, language);
    let mut tables = rows::tables(&code);
    tables.retain(|table| !is_prose(text, table, named));
    if tables.is_empty() {
        return Literals::default();
    }
    let statements = Statements::of(&code);
    let drafts =
        Vec::from_iter(tables.iter().filter_map(|table| Draft::new(&code, &statements, table)));
    let (finder, symbols) =
        (EndFinder::new(&code, &statements), Arc::from(legend::symbols(&code, &statements)));

    // Variables describe only the literals whose names are the most like a maze's.
    let best = [Naming::Maze, Naming::Grid, Naming::Neutral].into_iter().find(|&naming| {
        drafts.iter().any(|draft| draft.literal.naming == naming && draft.is_sizeable())
    });
    let is_described = |draft: &Draft| {
        Some(draft.literal.naming) == best && draft.is_sizeable()
            || draft.literal.naming == Naming::Maze
    };
    let described = Vec::from_iter(
        drafts.iter().filter(|draft| is_described(draft)).map(|draft| draft.table.tokens.clone()),
    );
    let mut found = Literals::default();
    for mut draft in drafts {
        crate::cancel::check();
        let tokens = draft.table.tokens.clone();
        let rank = described.partition_point(|other| other.start < tokens.start);
        let surroundings = described[..rank].last().map_or(0, |before| before.end)
            ..described.get(rank + 1).map_or(code.tokens.len(), |after| after.start);
        let surroundings = Some(surroundings).filter(|_| is_described(&draft));
        let first_maze = described.first().map_or(0, |first| first.start);
        let ends = finder.find(&Subject {
            tokens,
            name: draft.name,
            size: draft.size,
            surroundings,
            first_maze,
        });
        let has_code_round_it = draft.name.is_some()
            && (statements.has_calls() || !ends.ends.is_empty() || statements.bindings.len() > 1);
        found.is_plainly_code |=
            has_code_round_it || !ends.ends.is_empty() || draft.has_quotes_of_its_own(text);
        if ends.ends.is_empty() {
            draft.trim_margin(text);
        }
        let literal = Literal {
            ends: ends.ends,
            unknown_end: ends.unknown,
            symbols: Arc::clone(&symbols),
            ..draft.literal
        };
        let region = Region { literal: Some(Arc::new(literal)), ..draft.region };
        if draft.table.shape == Shape::Lines { &mut found.strings } else { &mut found.regions }
            .push(region);
    }
    found
}

/// Whether its strings are mostly words.
fn is_prose(text: &str, table: &Table, named: &str) -> bool {
    let rows = || table.rows.iter().map(|row| row.span.of(text));
    if table.shape == Shape::Lines {
        let lines = rows().flat_map(str::lines);
        return lines.filter(|line| line.trim().len() > 1 && !has_words(line, named)).count() < 2;
    }
    if matches!(table.rows[0].form, Some(Form::Numbers | Form::Characters)) {
        return false;
    }
    let mut symbols = SymbolSet::default();
    rows().take(64).for_each(|row| symbols.add(row));
    let is_a_block =
        symbols.count() <= MOST_LETTERS && rows().all(|row| row.len() == table.rows[0].span.len());
    !is_a_block
        && 2 * rows().filter(|row| !row.contains('\\') && has_words(row, named)).count()
            >= table.rows.len()
}

/// A table with its name and its rows, before anything is known of its ends.
struct Draft<'a> {
    table: &'a Table,
    name: Option<&'a str>,
    size: Option<Size>,
    literal: Literal,
    region: Region,
}

impl<'a> Draft<'a> {
    /// `None` where the rows are of too many widths, or a flat list has no stated width.
    fn new(code: &Code<'a>, statements: &Statements, table: &'a Table) -> Option<Self> {
        let (text, start) = (code.text, table.tokens.start);
        let names = names_of(code, statements, start);
        let has_form = |form: Form| table.rows.iter().any(|row| row.form == Some(form));
        let form =
            [Form::Numbers, Form::Characters, Form::Text].into_iter().find(|&form| has_form(form));
        let mixes_raw_and_plain = has_form(Form::Text) && has_form(Form::RawText);
        let unevaluated = table.rows.iter().find(|row| row.is_unevaluated || mixes_raw_and_plain);
        let mut namings = names.iter().map(|&name| vocabulary::naming(code.name(name)));
        // A file that holds nothing else is there for it, so it needs no name.
        let is_alone = code.tokens.len() <= table.tokens.len() + LONGEST_DECLARATION
            && statements.bindings.len() <= 1;
        let unnamed = if is_alone { Naming::Grid } else { Naming::Neutral };
        let comment_line = code.comment_line(start);
        let literal = Literal {
            form: form.unwrap_or(Form::RawText),
            is_irregular: table.rows.iter().any(|row| row.is_irregular)
                || (has_form(Form::Numbers) && has_form(Form::Characters)),
            has_repeated_rows: table.rows.iter().any(|row| row.is_repeated),
            unevaluated: table.unevaluated.or(unevaluated.map(|row| row.span)),
            head: code.tokens[names.first().copied().unwrap_or(start)].span,
            naming: namings.find(|&naming| naming != Naming::Neutral).unwrap_or(unnamed),
            comment_line,
            comment_mark: code.language.comment_mark(),
            ..Literal::default()
        };
        let first_row = text::line_start(text, table.rows[0].span.start());
        let mut region = Region {
            is_literal: true,
            literal: Some(Arc::new(literal.clone())),
            settings: settings_above(code, comment_line).or(settings_above(code, first_row)),
            ..Region::of_rows(table.rows.iter().map(|row| row.span).collect())
        };
        let spacing = Spacing::of(text, &region);
        if table.shape == Shape::Flat {
            region.rows = cut_into_rows(code, statements, table, spacing)?;
        }
        let mut widths =
            Vec::from_iter(region.rows.iter().map(|row| spacing.width(row.of(text)).available));
        widths.sort_unstable();
        let usual = widths[widths.len() / 2];
        let regular = widths.iter().filter(|width| width.abs_diff(usual) <= 1).count();
        if region.settings.is_none()
            && 2 * regular <= widths.len()
            && literal.naming != Naming::Maze
        {
            return None;
        }
        let size = Some(Size::new(widths.len(), usual)).filter(|_| table.shape != Shape::Lines);
        Some(Self {
            table,
            name: names.first().map(|&name| code.name(name)),
            size,
            literal,
            region,
        })
    }

    fn is_sizeable(&self) -> bool {
        self.size.is_none_or(|size| Size::new(3, 3).fits_in(size))
    }

    /// Whether its rows are strings, each or all in quotes that no maze would have by chance.
    fn has_quotes_of_its_own(&self, text: &str) -> bool {
        let before = text[..self.region.span.start()].trim_end_matches(['\r', '\n', '\\', ' ']);
        matches!(self.literal.form, Form::Text | Form::RawText)
            && (self.table.shape == Shape::Lines || self.region.rows.len() > 2)
            && before.ends_with(['"', '\''])
    }

    /// Blanks to the left of the outer wall lie outside the maze.
    fn trim_margin(&mut self, text: &str) {
        let rows = &mut self.region.rows;
        let margin = rows
            .iter()
            .map(|row| row.len() - row.of(text).trim_start_matches(' ').len())
            .min()
            .unwrap_or(0);
        let is_outer_wall = |row: Span| {
            is_border(row.of(text).trim().chars().map(|symbol| wall_kind(symbol).is_some()))
        };
        if self.table.shape == Shape::Rows
            && is_outer_wall(rows[0])
            && is_outer_wall(rows[rows.len() - 1])
        {
            rows.iter_mut().for_each(|row| *row = Span::new(row.start() + margin, row.end()));
        }
    }
}

/// The tokens that name the literal at `start`, the nearest first: the variables that hold it, the one that
/// is filled row by row, and the function that takes or returns it.
fn names_of(code: &Code, statements: &Statements, start: usize) -> Vec<usize> {
    let mut names = Vec::from_iter(statements.holding(start).map(|binding| binding.name));
    match code.line_of(start).filter(|_| names.is_empty()) {
        Some(first) if code.at(first) == "return" => {
            names.extend(statements.scope(start).and_then(|function| function.checked_sub(1)))
        }
        Some(first) if first < start && rows::adds_a_row(code, first) => names.push(first),
        _ => {}
    }
    let function =
        code.parent(start).filter(|&call| code.opens_arguments(call)).map(|call| call - 1);
    names.extend(function.filter(|&name| vocabulary::naming(code.at(name)) == Naming::Maze));
    names
}

/// Cuts a flat list at the width that its declaration, a `reshape` or a variable states.
fn cut_into_rows(
    code: &Code,
    statements: &Statements,
    table: &Table,
    spacing: Spacing,
) -> Option<Vec<Span>> {
    const MOST_TRIED: usize = 16;
    let cells = Vec::from_iter(
        code.elements(code.inside(table.tokens.start)).into_iter().map(|cell| code.span(cell)),
    );
    let evaluator = Evaluator { code, statements, maze: None, lookups: 0 };
    let own = statements.holding(table.tokens.start).next()?;
    let mut sizes = Vec::new();
    let (first, second) = (own.name + 1, code.after(own.name + 1));
    if code.at(first) == "[" && code.at(second) == "[" {
        sizes.push((true, evaluator.number(code.inside(second))));
    }
    if let Some(reshape) =
        (table.tokens.end..own.value.end).take(MOST_TRIED).find(|&at| code.at(at) == ".reshape")
        && let Some(values::Value::Pair([_, width])) =
            evaluator.value(reshape + 1..code.after(reshape + 1))
    {
        sizes.push((true, Some(width.value)));
    }
    let position =
        statements.bindings.partition_point(|binding| binding.value.start < own.value.start);
    let near =
        statements.bindings.iter().skip(position.saturating_sub(MOST_TRIED)).take(2 * MOST_TRIED);
    let mut near = Vec::from_iter(near);
    near.sort_by_key(|binding| code.parent(binding.name) != code.parent(own.name));
    for binding in near {
        if let Some(is_width) = vocabulary::is_width(code.name(binding.name)) {
            sizes.push((is_width, evaluator.number(binding.value.clone())));
        }
    }
    // A size that does not divide the cells is that of something else, such as a window.
    let fits = |side: &usize| *side >= 2 && cells.len() % side == 0 && cells.len() / side >= 2;
    let mut stated = sizes.iter().filter_map(|&(is_width, side)| {
        Some((is_width, usize::try_from(side?).ok().filter(fits)?))
    });
    let (_, width) = stated.clone().find(|&(is_width, _)| is_width)?;
    let has_other_height = stated
        .find(|&(is_width, _)| !is_width)
        .is_some_and(|(_, height)| width * height != cells.len());
    let has_its_cells = spacing.width(table.rows[0].span.of(code.text)).filled == cells.len();
    (has_its_cells && !has_other_height)
        .then(|| cells.chunks(width).map(|row| row[0].cover(row[width - 1])).collect())
}

/// What follows `maze:` in a comment on the line above, or above the head of the literal's statement.
fn settings_above(code: &Code, line: usize) -> Option<Span> {
    let comment = code.comment_before(line)?;
    let between = code.text.get(comment.end()..line).filter(|between| between.len() < 200)?;
    let head = between.trim();
    let is_directly_above = match between.lines().count() {
        0 | 1 => true,
        2 => head.ends_with(['=', '(', '[', '{', ']']) && !head.contains(['"', ',']),
        _ => false,
    };
    settings_in(code.text, comment).filter(|_| is_directly_above)
}
