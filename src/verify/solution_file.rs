//! Judges a `.sol` file.

use super::{Fault, Puzzle, end_of, fault, is_empty, phrases, unreadable};
use crate::detect::numbers::tokens::{Token, tokens};
use crate::dialect::colour_of;
use crate::model::{Maze, Site, Terrain};
use crate::solve::{Solution, first_illegal_wall};
use crate::text::{self, Span, counted};

pub fn verify(puzzle: &Puzzle, answer: &str) -> Result<(), Fault> {
    let end = phrases::crash_in(answer).map_or(answer.len(), Span::start);
    let mut tokens =
        text::lines(&answer[..end]).flat_map(|line| numbers_in(answer, line)).peekable();
    if tokens.peek().is_none() && !is_empty(answer) {
        return unreadable(answer, "no cost and no list of walls");
    }
    let mut numbers = Numbers { answer, tokens };
    puzzle.judge_each(0, |questions| verify_one(&questions[0].model.solution, &mut numbers))?;
    numbers
        .tokens
        .next()
        .map_or(Ok(()), |extra| fault(extra.span, "the answer goes on after its last problem"))
}

/// A line with words counts only for the numbers after its label, and "no path" is -1.
fn numbers_in(answer: &str, line: Span) -> Vec<Token> {
    let line = line.trimmed(answer);
    let content = line.of(answer);
    if phrases::denies_a_route(content) {
        return vec![Token { span: line, value: Some(-1) }];
    }
    let rest = Span::new(line.end() - phrases::after_label(content).len(), line.end());
    if rest.of(answer).starts_with(|symbol: char| symbol.is_ascii_digit() || symbol == '-')
        && rest.of(answer).contains(|symbol: char| symbol.is_ascii_digit())
    {
        tokens(answer, rest).collect()
    } else {
        Vec::new()
    }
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

    fn wall(&mut self, maze: &Maze) -> Result<(Site, u64, Span), Fault> {
        let ((row, first), (column, _)) =
            (self.next("a wall's row")?, self.next("a wall's column")?);
        let (value, last) = self.next("a wall's cost")?;
        let span = first.cover(last);
        let Some(site) = maze.grid.shape.numbered_site(row, column) else {
            return fault(
                span,
                format!("cell ({row}, {column}) is outside the {} grid", maze.grid.size()),
            );
        };
        match maze.terrain(site) {
            Terrain::Breakable(cost) if i64::from(cost) == value => Ok((site, cost.into(), span)),
            Terrain::Breakable(cost) => {
                fault(last, format!("wall ({row}, {column}) costs {cost}, not {value}"))
            }
            other => fault(
                span,
                format!(
                    "cell ({row}, {column}) is {}, and only a grey one can be demolished",
                    colour_of(other)
                ),
            ),
        }
    }
}

fn verify_one(
    solution: &Solution,
    numbers: &mut Numbers<impl Iterator<Item = Token>>,
) -> Result<(), Fault> {
    let (cost, cost_span) = numbers.next("a cost")?;
    let best = match (solution.cost(), cost) {
        (None, -1) => return Ok(()),
        (None, _) => return fault(cost_span, "this problem has no solution, so the answer is -1"),
        (Some(best), ..0) => {
            return fault(cost_span, format!("there is a solution, at a cost of {best}"));
        }
        (Some(best), _) => best,
    };
    let maze = &solution.maze;
    let count = if cost == 0 { 0 } else { numbers.next("the number of walls")?.0 };
    let walls = (0..count).map(|_| numbers.wall(maze)).collect::<Result<Vec<_>, Fault>>()?;

    let sites: Vec<Site> = walls.iter().map(|&(site, ..)| site).collect();
    let (start, target) = (maze.starts[0], maze.goals[0]);
    match first_illegal_wall(maze, start, target, &sites).map(|index| walls.get(index)) {
        Some(Some(&(site, _, span))) if maze.crossings(site) == [None, None] => {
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
    if sum > best {
        return fault(
            cost_span,
            format!("the cost {sum} is {} above the best, {best}", sum - best),
        );
    }
    Ok(())
}
