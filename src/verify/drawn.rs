//! Judges mazes with their paths drawn, and the verdicts that may stand between them.

use std::collections::VecDeque;

use super::claims::{Claim, claims};
use super::picture::Picture;
use super::{Fault, end_of, fault};
use crate::dialect::Options;
use crate::report::Report;
use crate::search::Outcome;
use crate::text::{Span, counted};

pub fn verify(puzzle: &Report, answer: &str, options: &Options) -> Result<(), Fault> {
    let mut options = Options { largest: None, severities: Default::default(), ..options.clone() };
    let first_dialect = puzzle.mazes.first().map(|maze| maze.dialect);
    options.dialect =
        first_dialect.filter(|&first| puzzle.mazes.iter().all(|maze| maze.dialect == first));
    let mut claims = claims(puzzle, answer, &options);
    for (index, drawn) in puzzle.mazes.iter().filter_map(|maze| maze.drawn()).enumerate() {
        verify_one(&drawn.outcome, index + 1 == puzzle.mazes.len(), answer, &mut claims)
            .map_err(|fault| fault.in_maze(index, puzzle))?;
    }
    match claims.pop_front() {
        None => Ok(()),
        Some(Claim::Unreadable(fault)) => Err(fault),
        Some(Claim::Maze(picture)) => fault(picture.first_row(), "this maze is not in the puzzle"),
        Some(Claim::NoRoute(span) | Claim::Distance(span, _)) => {
            fault(span, "the answer goes on after its last maze")
        }
    }
}

fn verify_one(
    outcome: &Outcome,
    is_last: bool,
    answer: &str,
    claims: &mut VecDeque<Claim>,
) -> Result<(), Fault> {
    // An answer may first show the puzzle as it was given.
    let is_echo = |picture: &Picture| {
        picture.drawn.puzzle.grid.drawn_cells().next().is_none()
            && picture.same_walls(&outcome.puzzle, answer).is_ok()
    };
    if let (Some(Claim::Maze(picture)), Some(Claim::NoRoute(_) | Claim::Distance(..))) =
        (claims.front(), claims.get(1))
        && is_echo(picture)
    {
        claims.pop_front();
    }
    let Some(best) = outcome.steps() else {
        return verify_no_route(outcome, is_last, answer, claims);
    };

    let mut stated = take_distance(claims);
    let picture = match claims.pop_front() {
        Some(Claim::Maze(picture)) => picture,
        Some(Claim::Unreadable(fault)) => return Err(fault),
        Some(Claim::NoRoute(span)) => {
            return fault(span, format!("there is a path, of {}", counted(best, "step")));
        }
        Some(Claim::Distance(span, _)) => {
            return fault(span, "a maze with its path should stand here");
        }
        None => {
            return fault(
                end_of(answer),
                format!("no path is given, and there is one of {}", counted(best, "step")),
            );
        }
    };
    if is_last {
        stated = stated.or(take_distance(claims));
    }
    let steps = picture.steps(&outcome.puzzle, answer)?;
    if steps > best {
        let excess = steps - best;
        return fault(
            picture.first_row(),
            format!("the path has {}, {excess} above the best, {best}", counted(steps, "step")),
        );
    }
    match stated {
        Some((span, stated)) if stated != steps => fault(
            span,
            format!(
                "the distance is given as {stated}, and the path has {}",
                counted(steps, "step")
            ),
        ),
        _ => Ok(()),
    }
}

/// "No solution" is a verdict, the maze with nothing drawn, or nothing at all.
fn verify_no_route(
    outcome: &Outcome,
    is_last: bool,
    answer: &str,
    claims: &mut VecDeque<Claim>,
) -> Result<(), Fault> {
    match claims.front() {
        Some(Claim::NoRoute(_)) => {}
        Some(Claim::Maze(picture))
            if is_last || picture.same_walls(&outcome.puzzle, answer).is_ok() =>
        {
            picture.same_walls(&outcome.puzzle, answer)?;
            if let Some(cell) = picture.drawn.puzzle.grid.drawn_cells().next() {
                return fault(
                    picture.span(answer, cell),
                    "this maze has no route, yet a path is drawn",
                );
            }
        }
        _ => return Ok(()),
    }
    claims.pop_front();
    Ok(())
}

fn take_distance(claims: &mut VecDeque<Claim>) -> Option<(Span, usize)> {
    let &Claim::Distance(span, steps) = claims.front()? else { return None };
    claims.pop_front();
    Some((span, steps))
}
