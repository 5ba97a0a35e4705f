//! The start and the goal that a program gives a maze: in the object that holds it, in a call that takes
//! it, in variables near it, or in the test that ends its search.

mod calls;
mod corners;
mod variables;

use std::collections::HashMap;

use crate::detect::literal::{Meaning, Order, StatedEnd, StatedEnds};
use crate::detect::program::code::{Code, Tokens};
use crate::detect::program::statements::{Binding, Statements};
use crate::detect::program::values::{Evaluator, Number, Value};
use crate::detect::program::vocabulary::{self, Axis, Named};
use crate::model::{Place, Size};
use crate::text::Span;
use corners::{search_from_the_top_left, test_for_the_last_cell};

/// Each pair of ends costs a search, so only so many are kept, of so many calls or variables.
const MOST_PAIRS: usize = 4;
const MOST_TRIED: usize = 64;

/// Collects all that a program says about starts and goals, before it is known which maze they
/// belong to.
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
    /// The size of the maze. It is not known yet for a multi-line string.
    pub size: Option<Size>,
    /// The tokens between the previous maze and the next one, in which to look for variables. It is
    /// `None` where variables would not describe this maze.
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
