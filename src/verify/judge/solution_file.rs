//! Judges a `.sol` file: for each demolition problem a cost, the number of walls, and each wall with its cost.

use crate::detect::numbers::tokens::{Token, tokens};
use crate::dialect::colour_of;
use crate::model::{Maze, Site, Terrain};
use crate::solve::{Solution, first_illegal_wall};
use crate::text::{self, Span, counted};
use crate::verify::find::phrases;
use crate::verify::{Judgement, Mistake, Puzzle};

type Number = (i64, Span);

/// What the file says of one problem.
struct Stated {
    cost: Number,
    /// The row, the column and the cost of each.
    walls: Vec<[Number; 3]>,
}

pub fn judge(puzzle: &Puzzle, answer: &str, report: &mut dyn FnMut(Judgement)) {
    let mut numbers = text::lines(answer).flat_map(|line| numbers_in(answer, line));
    // After a number that is missing or no number, nothing says where the next answer begins.
    let mut trouble = None;
    puzzle.for_each(0, |questions| {
        let mut judgement = match trouble.clone().map_or_else(|| read(answer, &mut numbers), Err) {
            Ok(stated) => check(&questions[0].model.solution, &stated)
                .err()
                .unwrap_or_else(Judgement::correct),
            Err(unreadable) => trouble.insert(unreadable).clone(),
        };
        if questions[0].number == puzzle.count
            && judgement.is_correct()
            && let Some(extra) = numbers.next()
        {
            judgement =
                Judgement::unreadable(extra.span, "the answer goes on after its last problem");
        }
        report(judgement);
    });
}

/// A line with words counts only for the numbers after its label, and "no path" is -1.
fn numbers_in(answer: &str, line: Span) -> Vec<Token> {
    let line = line.trimmed(answer);
    let content = line.of(answer);
    if content != "-1" && phrases::says_there_is_a_route(content) == Some(false) {
        return vec![Token { span: line, value: Some(-1) }];
    }
    let rest = Span::new(line.end() - phrases::after_label(content).len(), line.end());
    let is_of_numbers =
        rest.of(answer).trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit());
    if is_of_numbers && !phrases::is_of_workings(content) {
        tokens(answer, rest).collect()
    } else {
        Vec::new()
    }
}

fn read(answer: &str, numbers: &mut impl Iterator<Item = Token>) -> Result<Stated, Judgement> {
    let mut next = |expected: &str| match numbers.next() {
        Some(Token { span, value: Some(value) }) => Ok((value, span)),
        Some(bad) => Err(Judgement::unreadable(
            bad.span,
            format!("{}; {expected} should stand here", bad.complaint(answer)),
        )),
        None => Err(Judgement::unreadable(
            Span::empty(answer.trim_end().len()),
            format!("the answer ends where {expected} should follow"),
        )),
    };
    let cost = next("a cost")?;
    let count = if cost.0 <= 0 { 0 } else { next("the number of walls")?.0 };
    let walls = (0..count)
        .map(|_| Ok([next("a wall's row")?, next("a wall's column")?, next("a wall's cost")?]));
    Ok(Stated { cost, walls: walls.collect::<Result<_, _>>()? })
}

fn check(
    solution: &Solution,
    &Stated { cost: (cost, cost_span), ref walls }: &Stated,
) -> Result<(), Judgement> {
    let wrong =
        |mistake: Mistake, span: Span, proof: &str| Err(Judgement::wrong(mistake, span, proof));
    let best = match (solution.cost(), cost) {
        (None, -1) => return Ok(()),
        (None, _) => {
            return wrong(
                Mistake::ClaimsARoute,
                cost_span,
                "this problem has no solution, so the answer is -1",
            );
        }
        (Some(best), ..0) => {
            return wrong(
                Mistake::GivesUp,
                cost_span,
                &format!("there is a solution, at a cost of {best}"),
            );
        }
        (Some(best), _) => best,
    };
    let maze = &solution.maze;
    let walls = walls.iter().map(|&wall| check_wall(maze, wall)).collect::<Result<Vec<_>, _>>()?;
    let sites = Vec::from_iter(walls.iter().map(|&(site, ..)| site));
    let sum: u64 = walls.iter().map(|&(_, cost, _)| cost).sum();
    let checked = match first_illegal_wall(maze, maze.starts[0], maze.goals[0], &sites)
        .map(|index| walls.get(index))
    {
        Some(Some(&(site, _, span))) if maze.crossings(site) == [None, None] => wrong(
            Mistake::Wall,
            span,
            "illegal crossing: no two opposite neighbours of this wall are white",
        ),
        Some(Some(&(.., span))) => wrong(
            Mistake::Wall,
            span,
            "illegal crossing: the route so far does not reach a side from which this wall can be crossed",
        ),
        Some(None) => {
            let span = walls.last().map_or(cost_span, |&(.., span)| span);
            wrong(
                Mistake::Gap,
                span,
                &format!("the target is still out of reach after {}", counted(walls.len(), "wall")),
            )
        }
        None if sum != cost.unsigned_abs() => wrong(
            Mistake::Figure,
            cost_span,
            &format!("wrong sum: the walls add up to {sum}, not {cost}"),
        ),
        None if sum > best => wrong(
            Mistake::Detour,
            cost_span,
            &format!("the cost {sum} is {} above the best, {best}", sum - best),
        ),
        None => Ok(()),
    };
    checked.map_err(|fault| Judgement {
        route: sites.iter().map(|&site| maze.grid.place_of(site)).collect(),
        ..fault
    })
}

/// Its site, its cost and its text.
fn check_wall(
    maze: &Maze,
    [(row, first), (column, _), (value, last)]: [Number; 3],
) -> Result<(Site, u64, Span), Judgement> {
    let span = first.cover(last);
    let Some(site) = maze.grid.numbered_cell(row, column) else {
        return Err(Judgement::wrong(
            Mistake::Wall,
            span,
            format!("cell ({row}, {column}) is outside the {} grid", maze.grid.size()),
        ));
    };
    match maze.terrain(site) {
        Terrain::Breakable(cost) if i64::from(cost) == value => Ok((site, cost.into(), span)),
        Terrain::Breakable(cost) => Err(Judgement::wrong(
            Mistake::Figure,
            last,
            format!("wall ({row}, {column}) costs {cost}, not {value}"),
        )),
        other => Err(Judgement::wrong(
            Mistake::Wall,
            span,
            format!(
                "cell ({row}, {column}) is {}, and only a grey one can be demolished",
                colour_of(other)
            ),
        )),
    }
}
