//! Works out the numbers and pairs in a program, as far as that is possible without running it.

use super::code::{Code, Tokens};
use super::statements::Statements;
use super::tokens::Kind;
use super::vocabulary::{self, Axis};
use crate::model::Size;
use crate::text::Span;

/// A longer expression is not evaluated, and nor is one that goes through more names than this.
const LONGEST_EXPRESSION: usize = 32;
const MOST_LOOKUPS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: i64,
    /// The span of the number, where it is written as plain digits and used for nothing else.
    pub digits: Option<Span>,
    /// Whether it is a row or a column, going by its name or its key.
    pub axis: Option<Axis>,
}

#[derive(Clone, Copy, Debug)]
pub enum Value {
    Number(Number),
    Pair([Number; 2]),
}

#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    pub code: &'a Code<'a>,
    pub statements: &'a Statements<'a>,
    /// The name and the size of the maze that `len(maze)` and the like ask about.
    pub maze: Option<(&'a str, Size)>,
    pub lookups: usize,
}

impl Evaluator<'_> {
    pub fn value(self, tokens: Tokens) -> Option<Value> {
        let code = self.code;
        if tokens.is_empty() || tokens.len() > LONGEST_EXPRESSION {
            return None;
        }
        if let [first, second] = &code.elements(tokens.clone())[..] {
            return Some(Value::Pair([self.part(first.clone())?, self.part(second.clone())?]));
        }
        let outermost = Vec::from_iter(code.outermost(tokens.clone()));
        for operators in [["+", "-"], ["*", "*"]] {
            let is_operator = |index: &&usize| operators.contains(&code.at(**index));
            if let Some(&operator) = outermost[1..].iter().rfind(is_operator) {
                let left = self.number(tokens.start..operator)?;
                let right = self.number(operator + 1..tokens.end)?;
                return computed(match code.at(operator) {
                    "+" => left.checked_add(right)?,
                    "-" => left.checked_sub(right)?,
                    _ => left.checked_mul(right)?,
                });
            }
        }
        if let Some(length) = self.length(tokens.clone()) {
            return computed(length as i64);
        }
        match outermost[..] {
            [only] if code.is(only, Kind::Word) => self.word(only),
            [only] if code.is(only, Kind::Open) => self.value(code.inside(only)),
            [.., last]
                if code.is(last, Kind::Open) && self.is_a_constructor(tokens.start..last) =>
            {
                self.value(code.inside(last)).filter(|value| matches!(value, Value::Pair(_)))
            }
            _ => None,
        }
    }

    pub fn number(self, tokens: Tokens) -> Option<i64> {
        match self.value(tokens)? {
            Value::Number(number) => Some(number.value),
            Value::Pair(_) => None,
        }
    }

    /// One number of a pair, which may have a key, as `x: 3` and `row=1` have.
    fn part(self, tokens: Tokens) -> Option<Number> {
        let code = self.code;
        let has_key = tokens.len() > 2 && matches!(code.at(tokens.start + 1), ":" | "=");
        let value = tokens.start + 2 * usize::from(has_key)..tokens.end;
        let Value::Number(number) = self.value(value)? else { return None };
        if !has_key {
            return Some(number);
        }
        let axis = vocabulary::axis(vocabulary::words(code.name(tokens.start)).last()?)?;
        Some(Number { axis: Some(axis), ..number })
    }

    fn word(self, index: usize) -> Option<Value> {
        let code = self.code;
        if let Ok(value) = code.at(index).parse() {
            return Some(Value::Number(Number {
                value,
                digits: Some(code.tokens[index].span),
                axis: None,
            }));
        }
        let binding =
            self.statements.lookup(code, index).filter(|_| self.lookups < MOST_LOOKUPS)?;
        let value = Self { lookups: self.lookups + 1, ..self }.value(binding.value.clone())?;
        Some(match (value, vocabulary::named(code.name(index))) {
            (Value::Number(number), Some(named)) => {
                Value::Number(Number { axis: named.axis, ..number })
            }
            (Value::Number(number), None) => computed(number.value)?,
            (pair, _) => pair,
        })
    }

    /// The rows or columns of the maze, where the tokens ask for them as `len(maze)` or `maze[0].length` do.
    fn length(self, tokens: Tokens) -> Option<usize> {
        const FORMS: [&str; 7] =
            ["len(@)", "@.length", "@.Length", "@.size()", "@.len()", "@.Count", "@.size"];
        let (name, size) = self.maze?;
        let written = String::from_iter(tokens.map(|index| self.code.name(index)));
        let asks_for =
            |subject: &str| FORMS.iter().any(|form| form.replace('@', subject) == written);
        if !written.contains(name) {
            None
        } else if asks_for(name) || written == format!("{name}.shape[0]") {
            Some(size.rows)
        } else if asks_for(&format!("{name}[0]")) || written == format!("{name}.shape[1]") {
            Some(size.columns)
        } else {
            None
        }
    }

    /// Whether these tokens only make a pair of what follows them, as `new Point` and `make_pair` do. Any
    /// other function might return anything.
    fn is_a_constructor(self, tokens: Tokens) -> bool {
        const MAKERS: &str = "new pair tuple array point pos position coord coordinate cell node \
            location vec vector make create std np int i integer usize of";
        let is_part_of_one = |index: usize| {
            let words = vocabulary::words(self.code.at(index));
            words.iter().all(|word| word.len() == 1 || vocabulary::is_among(word, MAKERS))
                && (words.is_empty() || words.iter().any(|word| word.len() > 1))
        };
        tokens.clone().all(is_part_of_one)
    }
}

fn computed(value: i64) -> Option<Value> {
    Some(Value::Number(Number { value, digits: None, axis: None }))
}
