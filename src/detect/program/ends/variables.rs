//! The ends that variables near a maze give it.

use super::{EndFinder, Found, Given, MOST_TRIED, Subject, end_named, object_of};
use crate::detect::program::code::Tokens;
use crate::detect::program::statements::Binding;
use crate::detect::program::tokens::Kind;
use crate::detect::program::values::Evaluator;
use crate::detect::program::vocabulary::{self, Named};

impl<'a> EndFinder<'a> {
    /// Finds the variables that belong to a maze.
    ///
    /// It prefers those with the maze's number, as `start2` goes with `maze2`, then those after the
    /// maze, and then those before it. Variables in the maze's own function hide all others.
    pub(super) fn variables_for(
        &self,
        maze: &Subject,
        surroundings: Tokens,
    ) -> Vec<&(&'a Binding, Named)> {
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

    /// Makes pairs of ends from the variables: the first value of each end gives the likeliest
    /// pair, and the last value a second pair.
    ///
    /// If a variable's value cannot be worked out, its end is unknown. That counts only for
    /// variables in `scope`, or for all if `scope` is `None`.
    pub(super) fn add_variables(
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
}
