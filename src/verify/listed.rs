//! Judges a `.sol` file.

use super::{Fault, end_of, fault};
use crate::dialect::{Token, tokens};
use crate::grid::{Cell, CostGrid, Terrain};
use crate::report::Report;
use crate::search::{CostOutcome, first_illegal_wall};
use crate::text::{Span, counted};

pub fn verify(puzzle: &Report, answer: &str) -> Result<(), Fault> {
    let mut numbers = Numbers { answer, tokens: tokens(answer, Span::new(0, answer.len())) };
    for (index, listed) in puzzle.mazes.iter().filter_map(|maze| maze.listed()).enumerate() {
        verify_one(&listed.outcome, &mut numbers).map_err(|fault| fault.in_maze(index, puzzle))?;
    }
    numbers
        .tokens
        .next()
        .map_or(Ok(()), |extra| fault(extra.span, "the answer goes on after its last problem"))
}

struct Numbers<'a, Tokens> {
    answer: &'a str,
    tokens: Tokens,
}

impl<Tokens: Iterator<Item = Token>> Numbers<'_, Tokens> {
    fn next(&mut self, expected: &str) -> Result<(i64, Span), Fault> {
        match self.tokens.next() {
            Some(Token { span, value: Some(value) }) => Ok((value, span)),
            Some(bad) => fault(
                bad.span,
                format!("{}; {expected} should stand here", bad.complaint(self.answer)),
            ),
            None => fault(
                end_of(self.answer),
                format!("the answer ends where {expected} should follow"),
            ),
        }
    }

    fn wall(&mut self, grid: &CostGrid) -> Result<(Cell, u64, Span), Fault> {
        let ((row, first), (column, _)) =
            (self.next("a wall's row")?, self.next("a wall's column")?);
        let (value, last) = self.next("a wall's cost")?;
        let span = first.cover(last);
        let Some(cell) = grid.shape.numbered_cell(row, column) else {
            return fault(
                span,
                format!("cell ({row}, {column}) is outside the {} grid", grid.size()),
            );
        };
        match grid.terrain(cell) {
            Terrain::Grey(cost) if i64::from(cost) == value => Ok((cell, cost.into(), span)),
            Terrain::Grey(cost) => {
                fault(last, format!("wall ({row}, {column}) costs {cost}, not {value}"))
            }
            other => fault(
                span,
                format!(
                    "cell ({row}, {column}) is {}, and only a grey one can be demolished",
                    other.colour()
                ),
            ),
        }
    }
}

fn verify_one(
    outcome: &CostOutcome,
    numbers: &mut Numbers<impl Iterator<Item = Token>>,
) -> Result<(), Fault> {
    let (cost, cost_span) = numbers.next("a cost")?;
    let best = match (&outcome.best, cost) {
        (None, -1) => return Ok(()),
        (None, _) => return fault(cost_span, "this problem has no solution, so the answer is -1"),
        (Some(best), ..0) => {
            return fault(cost_span, format!("there is a solution, at a cost of {}", best.cost));
        }
        (Some(best), _) => best,
    };
    let grid = &outcome.problem.grid;
    let count = if cost == 0 { 0 } else { numbers.next("the number of walls")?.0 };
    let walls = (0..count).map(|_| numbers.wall(grid)).collect::<Result<Vec<_>, Fault>>()?;

    let cells: Vec<Cell> = walls.iter().map(|&(cell, ..)| cell).collect();
    let (start, target) = (best.route[0], best.route[best.route.len() - 1]);
    match first_illegal_wall(grid, start, target, &cells).map(|index| walls.get(index)) {
        Some(Some(&(cell, _, span))) if grid.crossings(cell) == [None, None] => {
            return fault(
                span,
                "illegal crossing: no two opposite neighbours of this wall are white",
            );
        }
        Some(Some(&(.., span))) => {
            return fault(
                span,
                "illegal crossing: the route so far does not reach a side from which this wall can be crossed",
            );
        }
        Some(None) => {
            let span = walls.last().map_or(cost_span, |&(.., span)| span);
            return fault(
                span,
                format!("the target is still out of reach after {}", counted(walls.len(), "wall")),
            );
        }
        None => {}
    }
    let sum: u64 = walls.iter().map(|&(_, cost, _)| cost).sum();
    if sum != cost.unsigned_abs() {
        return fault(cost_span, format!("wrong sum: the walls add up to {sum}, not {cost}"));
    }
    if sum > best.cost {
        return fault(
            cost_span,
            format!("the cost {sum} is {} above the best, {}", sum - best.cost, best.cost),
        );
    }
    Ok(())
}
