//! The start and the goal that a program gives a maze: in the object that holds it, in a call that takes
//! it, in variables near it, or in the test that ends its search.

use std::collections::HashMap;

use super::code::{Code, Tokens};
use super::statements::{Binding, Statements};
use super::tokens::Kind;
use super::values::{Evaluator, Number, Value};
use super::vocabulary::{self, Axis, Named};
use crate::detect::literal::{Meaning, Order, StatedEnd, StatedEnds};
use crate::model::{Place, Size};
use crate::text::Span;

/// Each pair of ends costs a search, so only so many are kept, of so many calls or variables.
const MOST_PAIRS: usize = 4;
const MOST_TRIED: usize = 64;

/// What a program says of ends, whichever maze they belong to.
pub struct EndFinder<'a> {
    code: &'a Code<'a>,
    statements: &'a Statements<'a>,
    /// The bindings whose names are those of an end, in order.
    variables: Vec<(&'a Binding, Named)>,
    /// Those that are fields, by the bracket of their object.
    fields: HashMap<usize, Vec<usize>>,
    /// Whether `x` is the first index, where the program indexes with `x` and `y`.
    is_x_the_row: Option<bool>,
    /// It has a pair written `y, x`.
    has_y_before_x: bool,
    /// The `0, 0` at which a search begins, and a test such as `x == n - 1 && y == n - 1` that ends it.
    corner_to_corner: Option<[Span; 2]>,
}

/// A maze among the tokens of its program.
pub struct Subject<'a> {
    pub tokens: Tokens,
    pub name: Option<&'a str>,
    /// Unknown for a string of several lines.
    pub size: Option<Size>,
    /// From the maze before it to the maze after it. `None` where it is no maze that variables would describe.
    pub surroundings: Option<Tokens>,
    /// The token at which the program's first maze begins.
    pub first_maze: usize,
}

#[derive(Default)]
pub struct Found {
    pub ends: Vec<StatedEnds>,
    pub unknown: Option<Span>,
}

/// A value that is given for an end, or for one of its two numbers.
#[derive(Clone, Copy)]
struct Given {
    side: usize,
    value: Value,
    span: Span,
}

impl<'a> EndFinder<'a> {
    pub fn new(code: &'a Code<'a>, statements: &'a Statements<'a>) -> Self {
        let (mut variables, mut fields) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for binding in &statements.bindings {
            let Some(named) = end_named(code.name(binding.name)) else { continue };
            if let Some(object) = object_of(code, binding) {
                fields.entry(object).or_default().push(variables.len());
            }
            variables.push((binding, named));
        }
        let (mut x_first, mut y_first, mut has_y_before_x) = (0, 0, false);
        let letter =
            |index: usize| code.at(index).chars().last().map(|last| last.to_ascii_lowercase());
        for index in code.all().filter(|&index| code.at(index) == "[") {
            let second = code.after(index);
            match (letter(index + 1), code.at(second), letter(second + 1)) {
                (Some('x'), "[", Some('y')) => x_first += 1,
                (Some('y'), "[", Some('x')) => y_first += 1,
                _ => {}
            }
        }
        for index in code.all().filter(|&index| code.at(index) == "y") {
            has_y_before_x |= code.at(index + 1) == "," && code.at(index + 2) == "x";
        }
        Self {
            code,
            statements,
            variables,
            fields,
            is_x_the_row: (x_first != y_first).then_some(x_first > y_first),
            has_y_before_x,
            corner_to_corner: search_from_the_top_left(code)
                .zip(test_for_the_last_cell(code))
                .map(Into::into),
        }
    }

    pub fn find(&self, maze: &Subject) -> Found {
        let (code, statements) = (self.code, self.statements);
        let evaluator = Evaluator { code, statements, maze: maze.name.zip(maze.size), lookups: 0 };
        let mut found = Found::default();
        let object =
            statements.holding(maze.tokens.start).next().and_then(|own| object_of(code, own));
        if let Some(fields) = object.and_then(|object| self.fields.get(&object)) {
            let fields =
                Vec::from_iter(fields.iter().take(MOST_TRIED).map(|&at| &self.variables[at]));
            self.add_variables(&fields, evaluator, None, &mut found);
            return found;
        }
        let in_calls = Vec::from_iter(
            self.calls_with(maze).filter_map(|call| self.pair_up(&self.arguments(call, evaluator))),
        );
        let is_whole = |stated: &&StatedEnds| !stated.ends.contains(&None);
        in_calls.iter().filter(is_whole).for_each(|&stated| found.add(Some(stated)));
        if !found.ends.is_empty() {
            return found;
        }
        let Some(surroundings) = maze.surroundings.clone() else { return found };
        let scope = Some(statements.scope(maze.tokens.start));
        self.add_variables(&self.variables_for(maze, surroundings), evaluator, scope, &mut found);
        // Each end may be given by a call of its own, or one by a call and the other by a variable.
        for in_call in in_calls {
            match found.ends.first_mut() {
                Some(named) => {
                    named.ends = [0, 1].map(|side| named.ends[side].or(in_call.ends[side]))
                }
                None => found.ends.push(in_call),
            }
        }
        self.add_corners(maze, &mut found);
        found
    }

    /// Where nothing names the goal, the search may run from the first cell to the last.
    fn add_corners(&self, maze: &Subject, found: &mut Found) {
        let (Some([start, goal]), Some(size), None) =
            (self.corner_to_corner, maze.size, found.unknown)
        else {
            return;
        };
        let last = Place { row: size.rows - 1, column: size.columns.saturating_sub(1) };
        let corners = [(Place { row: 0, column: 0 }, start), (last, goal)]
            .map(|(place, span)| Some(StatedEnd { place, span, digits: None }));
        match found.ends.first_mut() {
            Some(named) if named.ends[1].is_none() => named.ends[1] = corners[1],
            Some(_) => {}
            None => found.ends.push(StatedEnds { ends: corners, order: Order::Named }),
        }
    }

    /// The variables that belong to a maze: those with its number, as `start2` has that of `maze2`, or else
    /// those after it, or else those before it. Those of its own function hide all others.
    fn variables_for(&self, maze: &Subject, surroundings: Tokens) -> Vec<&(&'a Binding, Named)> {
        let position = |index: usize| {
            self.variables.partition_point(|(binding, _)| binding.value.start < index)
        };
        let (first, own, last) =
            (position(surroundings.start), position(maze.tokens.start), position(surroundings.end));
        let number = vocabulary::digits(maze.name.unwrap_or_default());
        let everywhere = own.saturating_sub(MOST_TRIED)..self.variables.len().min(own + MOST_TRIED);
        let numbered =
            self.variables[everywhere].iter().filter(|(_, named)| named.number == number);
        let numbered = Vec::from_iter(numbered.filter(|_| !number.is_empty()));
        if !numbered.is_empty() {
            return numbered;
        }
        let is_alone = surroundings == self.code.all();
        // A program sets its ends either before each maze or after each.
        let scope = self.statements.scope(maze.tokens.start);
        let is_in_scope =
            |variable: &&(&Binding, Named)| self.statements.scope(variable.0.name) == scope;
        let come_first = self.variables[..position(maze.first_maze)]
            .iter()
            .rev()
            .take(MOST_TRIED)
            .any(|variable| is_in_scope(&variable));
        let is_first_in_its_function = scope.is_some_and(|function| surroundings.start <= function);
        let near = if is_alone || is_first_in_its_function {
            first..last
        } else if come_first {
            first..own
        } else {
            own..last
        };
        let mut near = Vec::from_iter(self.variables[near].iter().take(MOST_TRIED).filter(
            |(binding, named)| {
                (named.number.is_empty() || is_alone)
                    && object_of(self.code, binding).is_none_or(|_| is_alone)
            },
        ));
        near.sort_by_key(|variable| !is_in_scope(variable));
        if !is_alone && scope.is_some() {
            near.retain(is_in_scope);
        }
        near
    }

    /// The first value of each end makes the likeliest pair, and the last of each a second. A variable in
    /// `scope`, or in any if that is `None`, whose value is unknown makes its end unknown.
    fn add_variables(
        &self,
        variables: &[&(&Binding, Named)],
        evaluator: Evaluator,
        scope: Option<Option<usize>>,
        found: &mut Found,
    ) {
        let (code, mut given, mut is_unknown) = (self.code, Vec::new(), [false; 2]);
        for (binding, named) in variables {
            let side = named.meaning as usize;
            let span = code.tokens[binding.name].span.cover(code.span(binding.value.clone()));
            let is_in_scope =
                scope.is_none_or(|scope| self.statements.scope(binding.name) == scope);
            match evaluator.value(binding.value.clone()) {
                Some(value) => given.push(Given::new(side, value, named.axis, span)),
                None if is_in_scope && self.is_computed(binding) => {
                    is_unknown[side] = true;
                    found.unknown = found.unknown.or(Some(span));
                }
                None => {}
            }
        }
        given.retain(|given| !is_unknown[given.side]);
        found.add(self.pair_up(&given));
        given.reverse();
        found.add(self.pair_up(&given));
    }

    /// Whether a value that could not be evaluated may be a place. A string or a time is none, and a
    /// value that is made from another end is that end again.
    fn is_computed(&self, binding: &Binding) -> bool {
        const OTHER_THINGS: &str = "time clock now timer counter millis none null nil false true";
        let code = self.code;
        let is_something_else = |index: usize| {
            let words = vocabulary::words(code.at(index));
            code.is(index, Kind::Word)
                && (end_named(code.name(index)).is_some()
                    || words.iter().any(|word| vocabulary::is_among(word, OTHER_THINGS)))
        };
        code.string(binding.value.start).is_none()
            && code.parent(binding.name).is_none_or(|bracket| code.at(bracket) != "(")
            && !binding.value.clone().take(MOST_TRIED).any(is_something_else)
    }

    /// The bracket of each call that takes the maze, as a literal or by its name.
    fn calls_with(&self, maze: &Subject) -> impl Iterator<Item = usize> {
        let (code, name, start) = (self.code, maze.name.unwrap_or_default(), maze.tokens.start);
        let (_, later) = self.statements.around(name, start);
        let scope = self.statements.scope(start);
        let mut rebindings =
            later.iter().take(MOST_TRIED).map(|&at| self.statements.bindings[at].name);
        let end = rebindings.find(|&at| {
            self.statements.scope(at) == scope && code.before(at) != "(" && code.before(at) != ","
        });
        let uses = self.statements.uses_as_an_argument(name);
        let uses = &uses[uses.partition_point(|&at| scope.is_some() && at < start)..];
        let sees_it = move |&at: &usize| {
            let own = self.statements.scope(at);
            if own == scope {
                start < at && end.is_none_or(|end| at < end)
            } else {
                // In another function, the name is the maze's only if that has none of its own.
                scope.is_none()
                    && self
                        .statements
                        .lookup(code, at)
                        .is_some_and(|binding| binding.value.contains(&start))
                    && !own.is_some_and(|own| {
                        code.inside(own).any(|parameter| code.at(parameter) == code.at(at))
                    })
            }
        };
        let places = uses.iter().copied().take(MOST_TRIED).filter(sees_it).chain([start]);
        places.filter_map(|at| code.parent(at).filter(|&call| code.opens_arguments(call)))
    }

    /// What the arguments of a call give for the ends: by the names of its parameters, or else by their order.
    fn arguments(&self, call: usize, evaluator: Evaluator) -> Vec<Given> {
        let code = self.code;
        let parameters = self.statements.parameters_of(code.before(call));
        let mut parameters =
            parameters.map_or(Vec::new(), |opening| code.elements(code.inside(opening)));
        parameters.retain(|parameter| !matches!(code.at(parameter.end - 1), "self" | "cls"));
        let (mut by_name, mut pairs, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
        for (position, argument) in
            code.elements(code.inside(call)).into_iter().take(MOST_TRIED).enumerate()
        {
            let has_key = matches!(code.at(argument.start + 1), "=" | ":");
            let tokens = argument.start + 2 * usize::from(has_key)..argument.end;
            let Some(value) = evaluator.value(tokens.clone()) else { continue };
            let span =
                match self.statements.lookup(code, tokens.start).filter(|_| tokens.len() == 1) {
                    Some(binding) => {
                        code.tokens[binding.name].span.cover(code.span(binding.value.clone()))
                    }
                    None => code.span(tokens.clone()),
                };
            let parameter = if has_key { Some(&argument) } else { parameters.get(position) };
            let name = parameter.map_or("", |parameter| parameter_name(code, parameter.clone()));
            match (end_named(name).or(end_named(code.name(tokens.start))), value) {
                (Some(named), _) => {
                    by_name.push(Given::new(named.meaning as usize, value, named.axis, span))
                }
                (None, Value::Pair(_)) => pairs.push((value, span)),
                (None, Value::Number(_)) => numbers.push((value, span, name)),
            }
        }
        // A search that takes one cell, as `solve(maze, x, y)` does, starts there.
        let axis_of = |name: &str| vocabulary::axis(vocabulary::words(name).last()?);
        let cell = Vec::from_iter(numbers.iter().filter(|(.., name)| axis_of(name).is_some()));
        let has_start = by_name.iter().any(|given| given.side == 0);
        if cell.len() == 2 && !has_start {
            by_name.extend(
                cell.iter().map(|&&(value, span, name)| Given::new(0, value, axis_of(name), span)),
            );
        }
        match (&by_name[..], &pairs[..], &numbers[..]) {
            // One place is where a walker stands, unless the result is named as an end: `goal = Maze(grid, (3, 4))`.
            ([], &[(value, span)], []) => {
                let holder = self
                    .statements
                    .holding(call)
                    .next()
                    .and_then(|holder| end_named(code.name(holder.name)));
                vec![Given::new(
                    holder.map_or(0, |named| named.meaning as usize),
                    value,
                    None,
                    span,
                )]
            }
            ([], [_, _], _) => pairs
                .iter()
                .enumerate()
                .map(|(side, &(value, span))| Given::new(side, value, None, span))
                .collect(),
            (
                [],
                [],
                [
                    (Value::Number(a), first, _),
                    (Value::Number(b), second, _),
                    (Value::Number(c), third, _),
                    (Value::Number(d), fourth, _),
                ],
            ) if parameters.is_empty() || cell.len() == 4 => {
                vec![
                    Given::new(0, Value::Pair([*a, *b]), None, first.cover(*second)),
                    Given::new(1, Value::Pair([*c, *d]), None, third.cover(*fourth)),
                ]
            }
            _ => by_name,
        }
    }

    /// The ends that the first values for each make. Two that are one cell only wait to be set.
    fn pair_up(&self, given: &[Given]) -> Option<StatedEnds> {
        let mut order = Order::Named;
        let ends = [0, 1].map(|side| {
            let (mut numbers, span) = numbers_of(given, side)?;
            let is_x_the_row = self.is_x_the_row == Some(true);
            match numbers[0].axis {
                Some(Axis::Column) => numbers.reverse(),
                Some(Axis::X) if !is_x_the_row => numbers.reverse(),
                Some(Axis::Y) if is_x_the_row => numbers.reverse(),
                Some(_) => {}
                None if self.is_x_the_row == Some(false) && !self.has_y_before_x => {
                    order = Order::Doubtful
                }
                None => order = Order::Usual,
            }
            let [row, column] = numbers.map(|number| u32::try_from(number.value).ok());
            let digits = numbers[0].digits.zip(numbers[1].digits).map(Into::into);
            Some(StatedEnd {
                place: Place { row: row? as usize, column: column? as usize },
                span,
                digits,
            })
        });
        let stated = StatedEnds { ends, order };
        Some(stated).filter(|_| stated.places()[0] != stated.places()[1])
    }
}

impl Found {
    fn add(&mut self, stated: Option<StatedEnds>) {
        let is_new =
            |new: &StatedEnds| self.ends.iter().all(|known| known.places() != new.places());
        if let Some(stated) = stated.filter(is_new).filter(|_| self.ends.len() < MOST_PAIRS) {
            self.ends.push(stated);
        }
    }
}

impl Given {
    fn new(side: usize, value: Value, axis: Option<Axis>, span: Span) -> Self {
        let value = match value {
            Value::Number(number) => Value::Number(Number { axis: axis.or(number.axis), ..number }),
            pair => pair,
        };
        Self { side, value, span }
    }
}

/// The first pair that is given for an end, or else its first row and its first column.
fn numbers_of(given: &[Given], side: usize) -> Option<([Number; 2], Span)> {
    let mut first: Option<(Number, Span)> = None;
    for &Given { value, span, .. } in given.iter().filter(|given| given.side == side) {
        match (value, first) {
            (Value::Pair(pair), _) => return Some((pair, span)),
            (Value::Number(number), _) if number.axis.is_none() => {}
            (Value::Number(number), None) => first = Some((number, span)),
            (Value::Number(number), Some((other, other_span))) if number.axis != other.axis => {
                return Some(([other, number], span.cover(other_span)));
            }
            _ => {}
        }
    }
    None
}

fn end_named(name: &str) -> Option<Named> {
    vocabulary::named(name).filter(|named| matches!(named.meaning, Meaning::Start | Meaning::Goal))
}

/// The bracket of the object in which a binding is a field.
fn object_of(code: &Code, binding: &Binding) -> Option<usize> {
    let is_a_field =
        matches!(code.before(binding.name), "{" | ",") && code.at(binding.name + 1) == ":";
    code.parent(binding.name).filter(|&bracket| is_a_field && code.at(bracket) == "{")
}

/// The name in a parameter such as `int row`, `start: Point` or `goal=None`.
fn parameter_name<'t>(code: &Code<'t>, parameter: Tokens) -> &'t str {
    let head = code.outermost(parameter).take_while(|&index| !matches!(code.at(index), ":" | "="));
    head.filter(|&index| code.is(index, Kind::Word)).last().map_or("", |index| code.at(index))
}

/// A test such as `x == n - 1 && y == m - 1`.
fn test_for_the_last_cell(code: &Code) -> Option<Span> {
    const LONGEST_SIDE: usize = 10;
    let end_of_test = |equals: usize| {
        let is_a_test =
            matches!(code.at(equals), "==" | "===") && code.is(equals.wrapping_sub(1), Kind::Word);
        let ends_it = |&index: &usize| {
            matches!(code.at(index), "&&" | "and" | "||" | "or" | ")" | ":" | ";" | "{")
        };
        let mut side = code.outermost(equals + 1..code.tokens.len()).take(if is_a_test {
            LONGEST_SIDE
        } else {
            0
        });
        let end = side.find(ends_it)?;
        let last = if code.before(end) == ")" { end - 2 } else { end - 1 };
        (code.before(last) == "-" && code.at(last) == "1").then_some(end)
    };
    code.all().find_map(|first| {
        let middle = end_of_test(first)?;
        let and = if code.at(middle) == ")" { middle + 1 } else { middle };
        let second = if code.at(and + 1) == "(" { and + 3 } else { and + 2 };
        let end = end_of_test(second).filter(|_| matches!(code.at(and), "&&" | "and"))?;
        Some(code.span(first - 1..end))
    })
}

/// The first `0, 0` in round brackets.
fn search_from_the_top_left(code: &Code) -> Option<Span> {
    let is_one = |&index: &usize| {
        (code.at(index), code.at(index + 1), code.at(index + 2)) == ("0", ",", "0")
            && code.parent(index).is_some_and(|bracket| code.at(bracket) == "(")
    };
    code.all().find(is_one).map(|index| code.span(index..index + 3))
}
