//! The functions of a program, and each place where it gives a name a value. No grammar is used, so this
//! finds the usual forms of all the languages and passes over the rest.

use std::collections::HashMap;

use super::code::{Code, Tokens};
use super::tokens::Kind;
use crate::options::Language;
use crate::text;

/// The left side of an assignment has at most this many tokens and brackets.
const LONGEST_TARGET: usize = 16;

/// A variable, a constant, a field or a key with its value.
#[derive(Clone, Debug)]
pub struct Binding {
    /// The token of its name.
    pub name: usize,
    pub value: Tokens,
}

pub struct Statements<'t> {
    /// In the order of their values.
    pub bindings: Vec<Binding>,
    /// The bindings of each name, by their indexes.
    by_name: HashMap<&'t str, Vec<usize>>,
    /// For each function's name, the bracket that opens its parameters.
    parameters: HashMap<&'t str, usize>,
    /// For each token, that bracket of the innermost function around it.
    scopes: Vec<Option<usize>>,
    /// For each name, the places where it is a whole argument of a call.
    arguments: HashMap<&'t str, Vec<usize>>,
}

impl<'t> Statements<'t> {
    pub fn of(code: &Code<'t>) -> Self {
        let (bindings, by_name, parameters, scopes, arguments) = Default::default();
        let mut all = Self { bindings, by_name, parameters, scopes, arguments };
        // The functions that are open, each with the token after its end.
        let mut open: Vec<(usize, usize)> = Vec::new();
        for index in code.all() {
            crate::cancel::check();
            while open.pop_if(|&mut (_, end)| end <= index).is_some() {}
            if let Some(end) = end_of_function(code, index) {
                all.parameters.entry(code.before(index)).or_insert(index);
                open.push((index, end));
            }
            all.scopes.push(open.last().map(|&(function, _)| function));
            all.bindings.extend(bindings_at(code, index));
            let is_an_argument = code.is(index, Kind::Word)
                && matches!(code.before(index), "(" | "," | "=" | "&")
                && matches!(code.at(index + 1), "," | ")")
                && code.parent(index).is_some_and(|call| {
                    code.opens_arguments(call) && all.scopes[call] != Some(call)
                });
            if is_an_argument {
                all.arguments.entry(code.name(index)).or_default().push(index);
            }
        }
        all.bindings.sort_by_key(|binding| binding.value.start);
        for (index, binding) in all.bindings.iter().enumerate() {
            all.by_name.entry(code.name(binding.name)).or_default().push(index);
        }
        all
    }

    /// The function that holds a token, named by the opening bracket of its parameters.
    pub fn scope(&self, index: usize) -> Option<usize> {
        *self.scopes.get(index)?
    }

    pub fn parameters_of(&self, function: &str) -> Option<usize> {
        self.parameters.get(function.rsplit('.').next()?).copied()
    }

    pub fn uses_as_an_argument(&self, name: &str) -> &[usize] {
        self.arguments.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn has_calls(&self) -> bool {
        !self.arguments.is_empty()
    }

    /// Splits the bindings of a name into those before a token and the rest.
    pub fn around(&self, name: &str, index: usize) -> (&[usize], &[usize]) {
        let all = self.by_name.get(name).map_or(&[][..], Vec::as_slice);
        all.split_at(all.partition_point(|&at| self.bindings[at].value.start <= index))
    }

    /// The binding that gives the name at this token its value: the last before it in its own function, or
    /// else the nearest outside all functions. A field may be set in any function.
    pub fn lookup(&self, code: &Code, index: usize) -> Option<&Binding> {
        /// A name that is set more often than this is not followed further.
        const MOST_TRIED: usize = 16;
        let (earlier, later) = self.around(code.name(index), index);
        let nearest = earlier.iter().rev().take(MOST_TRIED).chain(later.iter().take(MOST_TRIED));
        let is_field = code.name(index) != code.at(index);
        let mut visible = nearest.map(|&at| &self.bindings[at]).filter(|binding| {
            let is_passed =
                code.parent(binding.name).is_some_and(|call| code.opens_arguments(call));
            !binding.value.contains(&index) && !is_passed
        });
        let is_own = |binding: &&Binding| {
            binding.name < index && self.scope(binding.name) == self.scope(index)
        };
        visible
            .clone()
            .find(is_own)
            .or_else(|| visible.find(|binding| is_field || self.scope(binding.name).is_none()))
    }

    /// The bindings whose values hold a token, the innermost first.
    pub fn holding(&self, index: usize) -> impl Iterator<Item = &Binding> {
        /// An object with more fields than this before the token hides its own name.
        const MOST_TRIED: usize = 256;
        let earlier = self.bindings.partition_point(|binding| binding.value.start <= index);
        let nearest = self.bindings[..earlier].iter().rev().take(MOST_TRIED);
        nearest.filter(move |binding| binding.value.contains(&index))
    }
}

/// The token after the function whose parameters open here, if those of one do.
fn end_of_function(code: &Code, opening: usize) -> Option<usize> {
    /// A result type or a list of exceptions may stand before the body.
    const LONGEST_SIGNATURE: usize = 12;
    if code.at(opening) != "(" {
        return None;
    }
    let after = code.after(opening);
    if code.at(opening.wrapping_sub(2)) == "def" {
        let indent = |index: usize| {
            let start = code.tokens[index].span.start();
            start - text::line_start(code.text, start)
        };
        let own = indent(code.line_of(opening)?);
        let mut rest = code.outermost(after..code.tokens.len());
        let end = rest.find(|&index| code.begins_a_line(index) && indent(index) <= own);
        return Some(end.unwrap_or(code.tokens.len()));
    }
    let body = match code.at(after) {
        "{" if code.opens_arguments(opening) => after,
        "=>" => after + 1,
        "->" | "throws" | "const" | ":" if code.opens_arguments(opening) => {
            let mut signature = code.outermost(after..code.tokens.len()).take(LONGEST_SIGNATURE);
            signature.find(|&index| matches!(code.at(index), "{" | ";"))?
        }
        _ => return None,
    };
    (code.at(body) == "{" && code.language != Language::Python).then(|| code.after(body))
}

/// The bindings that this token makes: an `=`, the `:` of a field, a `#define`, or a constructor's bracket.
fn bindings_at(code: &Code, index: usize) -> Vec<Binding> {
    let single = |name: usize, value: Tokens| {
        Vec::from_iter(Some(Binding { name, value }).filter(|binding| !binding.value.is_empty()))
    };
    let previous = index.wrapping_sub(1);
    match code.at(index) {
        "=" | ":=" => assignments(code, index),
        ":" if matches!(code.before(previous), "{" | "," | "(") => {
            single(previous, code.value_from(index + 1))
        }
        "define" if code.before(index) == "#" => single(index + 1, code.value_from(index + 2)),
        // Such as `Point start(0, 0);` and `vector<string> maze {…};`.
        "(" | "{" if code.is(previous, Kind::Word) && !code.begins_a_line(previous) => {
            let has_type =
                code.is(previous.wrapping_sub(1), Kind::Word) || code.before(previous) == ">";
            let has_data = code
                .at(index + 1)
                .starts_with(|first: char| "{\"".contains(first) || first.is_ascii_digit());
            if has_type && has_data && !matches!(code.before(previous), "new" | "return") {
                single(previous, index..code.after(index))
            } else {
                Vec::new()
            }
        }
        _ => Vec::new(),
    }
}

fn assignments(code: &Code, equals: usize) -> Vec<Binding> {
    let names = targets(code, equals);
    let mut value = code.value_from(equals + 1);
    // Outside brackets, Python and Go let commas part the values of one assignment.
    let takes_several =
        names.len() > 1 || (code.language == Language::Python && code.parent(equals).is_none());
    while takes_several && code.is(value.end, Kind::Comma) && !code.begins_a_line(value.end + 1) {
        value.end = code.value_from(value.end + 1).end;
    }
    let is_one_tuple = code.is(value.start, Kind::Open) && code.after(value.start) == value.end;
    let values = match names.len() {
        1 => vec![value],
        _ if is_one_tuple => code.elements(code.inside(value.start)),
        _ => code.elements(value),
    };
    let value_of =
        |at: usize| if values.len() == names.len() { values.get(at) } else { values.first() };
    let bindings = names.iter().enumerate().filter_map(|(at, &name)| {
        Some(Binding { name, value: value_of(at).filter(|value| !value.is_empty())?.clone() })
    });
    bindings.collect()
}

/// The names that an assignment sets. One that sets an element, as `row[0] = 1` does, has none.
fn targets(code: &Code, equals: usize) -> Vec<usize> {
    // The left side, from right to left. A pair of brackets is there as its opening one.
    let mut left = Vec::new();
    let mut index = equals;
    while left.len() < LONGEST_TARGET && !code.begins_a_line(index) {
        index -= 1;
        if code.is(index, Kind::Open) || matches!(code.at(index), ";" | "=" | "}") {
            break;
        }
        index = code.partner(index);
        left.push(index);
    }
    let is_a_name = |index: &usize| {
        code.is(*index, Kind::Word) && !matches!(code.at(*index), "let" | "const" | "var" | "mut")
    };
    let follows_another =
        code.at(index) == "=" || code.parent(equals).is_some_and(|call| code.at(call) == "(");
    if let Some(comma) = left.iter().position(|&at| code.is(at, Kind::Comma)) {
        let is_a_list = left.iter().all(|at| is_a_name(at) || code.is(*at, Kind::Comma));
        let names = Vec::from_iter(left.iter().rev().copied().filter(is_a_name));
        if is_a_list && !follows_another && 2 * names.len() == left.len() + 1 {
            return names;
        }
        if !left.iter().any(|&at| code.at(at) == ":") {
            left.truncate(comma);
        }
    }
    if let Some(&colon) = left.iter().find(|&&at| code.at(at) == ":") {
        return Vec::from_iter(colon.checked_sub(1));
    }
    match (left.iter().position(is_a_name), left.first()) {
        (Some(0), _) => vec![left[0]],
        // Brackets after a name give its size only where a type or another declaration stands before it.
        (Some(at), _) if at + 1 < left.len() || code.before(left[at]) == "," => vec![left[at]],
        (None, Some(&tuple)) => code.inside(tuple).filter(is_a_name).collect(),
        _ => Vec::new(),
    }
}
