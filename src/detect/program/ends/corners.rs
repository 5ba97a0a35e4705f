//! The ends of a search that names none, and runs from the first cell to the last.

use super::{EndFinder, Found, Subject};
use crate::detect::literal::{Order, StatedEnd, StatedEnds};
use crate::detect::program::code::Code;
use crate::detect::program::tokens::Kind;
use crate::model::Place;
use crate::text::Span;

impl EndFinder<'_> {
    /// Offers the top-left and the bottom-right cell as the ends, where the program's search seems
    /// to run between them.
    pub(super) fn add_corners(&self, maze: &Subject, found: &mut Found) {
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
}

/// A test such as `x == n - 1 && y == m - 1`.
pub(super) fn test_for_the_last_cell(code: &Code) -> Option<Span> {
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
pub(super) fn search_from_the_top_left(code: &Code) -> Option<Span> {
    let is_one = |&index: &usize| {
        (code.at(index), code.at(index + 1), code.at(index + 2)) == ("0", ",", "0")
            && code.parent(index).is_some_and(|bracket| code.at(bracket) == "(")
    };
    code.all().find(is_one).map(|index| code.span(index..index + 3))
}
