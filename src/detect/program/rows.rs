//! Finds the literals of a program that have the shape of a maze.
//!
//! A row is a string, or a list of single cells. Rows belong together where they are the elements of one
//! list, or else where the same code stands between each and the next, as in a sum of strings or in rows
//! that are assigned one by one.

use std::cmp::Reverse;

use super::code::{Code, Tokens};
use super::strings::{self, only_character};
use super::tokens::Kind;
use crate::detect::cells::repetitions;
use crate::detect::literal::Form;
use crate::text::Span;

/// Rows with more tokens than this between them are not of one literal.
const LONGEST_GLUE: usize = 16;
/// A row may stand inside this many tokens, such as those of `list(…)` or `new int[] {…}`.
const LONGEST_WRAPPER: usize = 12;
/// A list with fewer cells than this is not cut into rows.
const SHORTEST_FLAT_LIST: usize = 9;

#[derive(Clone)]
pub struct Row {
    pub span: Span,
    /// The string or the list that holds it.
    tokens: Tokens,
    /// How its text is written. It is `None` for a string with no backslash, which reads the same
    /// raw or not.
    pub form: Option<Form>,
    pub is_irregular: bool,
    pub is_repeated: bool,
    pub is_unevaluated: bool,
}

pub struct Table {
    pub tokens: Tokens,
    pub shape: Shape,
    pub rows: Vec<Row>,
    /// A part of the literal that is not a plain row, such as a function call.
    pub unevaluated: Option<Span>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Rows,
    /// One list of cells, which needs a stated width.
    Flat,
    /// One string of several lines, whose rows are found as in plain text.
    Lines,
}

/// Finds the literals that have the shape of a maze, in the order of the text.
pub fn tables(code: &Code) -> Vec<Table> {
    let (mut tables, mut loose, mut index) = (Vec::new(), Vec::new(), 0);
    while index < code.tokens.len() {
        crate::cancel::check();
        if let Some(row) = list_of_cells(code, index) {
            index = row.tokens.end;
            loose.push(row);
            continue;
        }
        if let Some(table) = list_of_rows(code, index) {
            index = table.tokens.end;
            tables.push(table);
            continue;
        }
        for row in rows_of_string(code, index) {
            if row.span.of(code.text).contains(['\n', '\r']) {
                tables.push(Table::of(vec![row], Shape::Lines));
            } else {
                loose.push(row);
            }
        }
        index += 1;
    }
    let mut is_taken = vec![false; loose.len()];
    for run in runs_with_one_glue(code, &loose) {
        let free = run.start + usize::from(is_taken[run.start])
            ..run.end - usize::from(is_taken[run.end - 1]);
        if free.len() >= 2 {
            is_taken[free.clone()].fill(true);
            let mut table = Table::of(loose[free].to_vec(), Shape::Rows);
            table.unevaluated = computed_neighbour(code, &table);
            tables.push(table);
        }
    }
    for (row, is_taken) in loose.into_iter().zip(is_taken) {
        if !is_taken && row.tokens.len() > 2 * SHORTEST_FLAT_LIST {
            tables.push(Table::of(vec![row], Shape::Flat));
        }
    }
    tables.sort_by_key(|table| table.tokens.start);
    tables
}

impl Table {
    fn of(rows: Vec<Row>, shape: Shape) -> Self {
        let tokens = rows[0].tokens.start..rows[rows.len() - 1].tokens.end;
        Self { tokens, shape, rows, unevaluated: None }
    }
}

impl Row {
    fn is_a_list(&self) -> bool {
        matches!(self.form, Some(Form::Numbers | Form::Characters))
    }
}

/// The row that a list of two or more single cells is, if one opens at this token.
fn list_of_cells(code: &Code, opening: usize) -> Option<Row> {
    if !code.is(opening, Kind::Open) {
        return None;
    }
    let (inside, mut cells, mut quoted) = (code.inside(opening), 0, 0);
    for index in inside.clone() {
        let is_quoted = only_character(code, index).is_some();
        let is_a_cell = is_quoted || code.is(index, Kind::Word);
        // NumPy prints numbers with no commas between them.
        let is_apart = !is_a_cell
            || index == inside.start
            || code.before(index) == ","
            || code.at(index).starts_with(|first: char| first.is_ascii_digit());
        if !(is_a_cell || code.is(index, Kind::Comma)) || !is_apart {
            return None;
        }
        (cells, quoted) = (cells + usize::from(is_a_cell), quoted + usize::from(is_quoted));
    }
    if cells < 2 {
        return None;
    }
    let span = code.span(inside.clone());
    let has_comment =
        code.comment_before(span.end()).is_some_and(|last| last.start() > span.start());
    Some(Row {
        span,
        tokens: opening..inside.end + 1,
        form: Some(if quoted == cells { Form::Characters } else { Form::Numbers }),
        is_irregular: has_comment || (0 < quoted && quoted < cells),
        is_repeated: false,
        is_unevaluated: false,
    })
}

fn rows_of_string(code: &Code, index: usize) -> Vec<Row> {
    let Some(pieces) = strings::pieces(code, index) else { return Vec::new() };
    let row = |&span: &Span| Row {
        span,
        tokens: index..index + 1,
        form: pieces.form,
        is_irregular: false,
        is_repeated: false,
        is_unevaluated: pieces.is_unevaluated,
    };
    pieces.spans.iter().filter(|span| !span.is_empty()).map(row).collect()
}

/// The table that opens at this token, if most of the list's elements are rows. Any other is unevaluated.
fn list_of_rows(code: &Code, opening: usize) -> Option<Table> {
    if !code.is(opening, Kind::Open) {
        return None;
    }
    let elements = code.elements(code.inside(opening));
    let (mut rows, mut other, mut usual_wrapper) = (Vec::new(), None, None);
    for element in elements.iter().filter(|_| elements.len() > 1) {
        match repeated_row(code, element).or_else(|| wrapped_row(code, element)) {
            Some(row) => {
                let wrapper = (element.start..row.tokens.start).chain(row.tokens.end..element.end);
                let wrapper = String::from_iter(wrapper.map(|index| code.at(index)));
                if !row.is_repeated && *usual_wrapper.get_or_insert(wrapper.clone()) != wrapper {
                    other = other.or(Some(element));
                }
                rows.push(row);
            }
            None => other = other.or(Some(element)),
        }
    }
    let is_of_one_kind = rows.iter().all(|row| row.is_a_list() == rows[0].is_a_list());
    // The other arguments of a call are no rows.
    let has_other_arguments = other.is_some() && code.opens_arguments(opening);
    if rows.len() < 2 || 2 * rows.len() < elements.len() || !is_of_one_kind || has_other_arguments {
        return None;
    }
    let unevaluated = other.map(|element| code.span(element.clone()));
    Some(Table { tokens: opening..code.after(opening), shape: Shape::Rows, rows, unevaluated })
}

/// The one row in an element such as `"#.#"`, `list("#.#")` or `vec![1, 0]`.
fn wrapped_row(code: &Code, element: &Tokens) -> Option<Row> {
    let (mut found, mut index) = (None, element.start);
    for _ in 0..LONGEST_WRAPPER {
        if index >= element.end {
            return found;
        }
        let mut rows = rows_of_string(code, index);
        rows.extend(list_of_cells(code, index));
        let is_plain = code.is(index, Kind::Word)
            || code.string(index).is_some()
            || "()[]{}<>!&*::".contains(code.at(index));
        match rows.pop() {
            Some(row) if found.is_none() && rows.is_empty() => {
                index = row.tokens.end;
                found = Some(row)
                    .filter(|row| row.is_a_list() || !row.span.of(code.text).contains('\n'));
                found.as_ref()?;
            }
            None if is_plain && !(found.is_some() && changes_a_row(code.at(index))) => index += 1,
            _ => return None,
        }
    }
    None
}

/// Whether this token, after a row, makes another row of it.
fn changes_a_row(token: &str) -> bool {
    ["*", "[", "for", "if", ".repeat", ".reverse"].contains(&token)
}

/// A row such as `"#" * 7` or `[1] * 7`. Its span runs from the cell to the count.
fn repeated_row(code: &Code, element: &Tokens) -> Option<Row> {
    let first = element.start;
    let (cell, form) = if code.at(first) == "[" && code.inside(first).len() == 1 {
        let form = if code.string(first + 1).is_some() { Form::Characters } else { Form::Numbers };
        (code.tokens[first + 1].span, Some(form))
    } else {
        only_character(code, first)?;
        (code.string(first)?, Some(Form::Text))
    };
    let span = cell.cover(code.span(element.clone()));
    repetitions(&code.text[cell.end()..span.end()])?;
    Some(Row {
        span: Span::new(cell.start(), span.end()),
        tokens: element.clone(),
        form,
        is_irregular: true,
        is_repeated: true,
        is_unevaluated: false,
    })
}

/// Runs of rows with the same code between each and the next. A row between two runs is in both, and goes
/// to the one that comes first here: the longer, or that with the plainer glue.
fn runs_with_one_glue(code: &Code, rows: &[Row]) -> Vec<Tokens> {
    let glue = |pair: &[Row]| {
        let between = pair[0].tokens.end.min(pair[1].tokens.start)..pair[1].tokens.start;
        if between.len() > LONGEST_GLUE || pair[0].is_a_list() != pair[1].is_a_list() {
            return None;
        }
        let symbols = between.flat_map(|index| code.at(index).chars());
        Some(String::from_iter(symbols.filter(|symbol| !symbol.is_ascii_digit())))
    };
    let glues = Vec::from_iter(rows.windows(2).map(glue));
    let (mut runs, mut start) = (Vec::new(), 0);
    for same in glues.chunk_by(|a, b| a == b) {
        let is_plain = matches!(same[0].as_deref(), Some("" | "," | "+"));
        if same[0].is_some() && (is_plain || same.len() >= 2) {
            runs.push((start..start + same.len() + 1, is_plain));
        }
        start += same.len();
    }
    runs.sort_by_key(|(run, is_plain)| Reverse((run.len(), *is_plain)));
    runs.into_iter().map(|(run, _)| run).collect()
}

/// Code beside a run of rows that adds a row which is not plain: one more term of their sum, or one more
/// statement that fills the same variable.
fn computed_neighbour(code: &Code, table: &Table) -> Option<Span> {
    let Tokens { start, end } = table.tokens;
    let is_an_operator = |index: &usize| matches!(code.at(*index), "+" | "*" | "%");
    if let Some(operator) = [start.wrapping_sub(1), end].into_iter().find(is_an_operator) {
        return Some(code.tokens[operator].span);
    }
    let first = code.line_of(start).filter(|&first| first < start)?;
    let is_filling = |line: usize| code.at(line) == code.at(first) && adds_a_row(code, line);
    let above = first.checked_sub(1).and_then(|last| code.line_of(last));
    let below = (end..end + LONGEST_GLUE).find(|&index| code.begins_a_line(index));
    let line = [above, below].into_iter().flatten().find(|&line| is_filling(line))?;
    Some(code.tokens[line].span).filter(|_| is_filling(first))
}

/// Whether the statement that begins at this token is like `rows[2] = …`, `rows.append(…)` or `rows += …`.
pub fn adds_a_row(code: &Code, first: usize) -> bool {
    let is_indexed = code.at(first + 1) == "[" && code.at(code.after(first + 1)) == "=";
    let method = code.at(first).rsplit('.').next().unwrap_or_default();
    is_indexed
        || code.at(first + 1) == "+="
        || ["append", "push", "push_back", "add", "Add"].contains(&method)
}
