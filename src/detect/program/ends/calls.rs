//! The ends that a call gives, where it takes a maze as an argument.

use super::{EndFinder, Given, MOST_TRIED, Subject, end_named};
use crate::detect::program::code::{Code, Tokens};
use crate::detect::program::tokens::Kind;
use crate::detect::program::values::{Evaluator, Value};
use crate::detect::program::vocabulary;

impl EndFinder<'_> {
    /// The opening bracket of each call that has the maze as an argument, either as a literal or by
    /// its name.
    pub(super) fn calls_with(&self, maze: &Subject) -> impl Iterator<Item = usize> {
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
    pub(super) fn arguments(&self, call: usize, evaluator: Evaluator) -> Vec<Given> {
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
}

/// The name in a parameter such as `int row`, `start: Point` or `goal=None`.
fn parameter_name<'t>(code: &Code<'t>, parameter: Tokens) -> &'t str {
    let head = code.outermost(parameter).take_while(|&index| !matches!(code.at(index), ":" | "="));
    head.filter(|&index| code.is(index, Kind::Word)).last().map_or("", |index| code.at(index))
}
