//! `unreachable-exit`: no route leads to a goal. The fix opens the fewest walls.

use super::{HOW_TO_FINISH, Subject};
use crate::dialect::Listing;
use crate::finding::{Change, Code, Finding, Findings, MOST_OF_A_CODE, Paint, Severity};
use crate::grid::{Cell, Grid, tile};
use crate::search::{CostOutcome, nearest_goal};
use crate::text::counted;

const WALLS_NAMED: usize = 3;

pub fn check(subject: &Subject, findings: &mut Findings) {
    let outcome = subject.outcome;
    if !outcome.puzzle.has_both_ends() {
        return;
    }
    let mut reported = None;
    if let Some(blockage) = &outcome.blockage {
        let walls = blockage.walls.as_deref();
        let goal = goal_behind(subject, walls.and_then(<[Cell]>::last));
        findings.push(blocked(subject, goal, walls));
        reported = Some(goal);
    }
    if !subject.rules.every_goal {
        return;
    }
    let severity = if outcome.route.is_some() { Severity::Warning } else { Severity::Error };
    let grid = &outcome.puzzle.grid;
    let is_marker = |goal: Cell| grid.tile(goal) == tile::KEPT;
    let is_start_inside = outcome.puzzle.starts.iter().any(|&start| leads_inside(grid, start));
    for &goal in
        outcome.unreached_goals.iter().filter(|&&goal| Some(goal) != reported && is_marker(goal))
    {
        findings.push_with(Code::UnreachableExit, severity, || {
            let message = "this goal cannot be reached from the start";
            let finding =
                Finding::new(Code::UnreachableExit, severity, subject.span(goal), message);
            if !is_start_inside || !leads_inside(grid, goal) {
                return finding;
            }
            finding.with_fix("Open the fewest walls to this goal", Change::Connect(goal))
        });
    }
}

/// False for an end that the outer wall shuts in, as in a corner, which no fix can connect.
fn leads_inside(grid: &Grid, end: Cell) -> bool {
    let near = |cell: Cell| grid.shape.neighbours(cell).into_iter();
    let is_at_the_inside = |cell: Cell| near(cell).any(|next| grid.may_breach(next));
    is_at_the_inside(end) || near(end).filter(|&next| grid.is_open(next)).any(is_at_the_inside)
}

/// The goal that opening the walls leads to, where there is a choice.
fn goal_behind(subject: &Subject, last_wall: Option<&Cell>) -> Cell {
    let puzzle = &subject.outcome.puzzle;
    let behind = last_wall.filter(|_| subject.rules.every_goal && puzzle.goals.len() > 1).and_then(
        |&wall| nearest_goal(&puzzle.grid, &puzzle.grid.shape.neighbours(wall), &puzzle.goals),
    );
    behind.unwrap_or(puzzle.goals[0])
}

fn blocked(subject: &Subject, goal: Cell, walls: Option<&[Cell]>) -> Finding {
    let puzzle = &subject.outcome.puzzle;
    let span = match puzzle.grid.tile(goal) {
        tile::KEPT => subject.span(goal),
        _ => subject
            .span_of_run(&puzzle.goals[puzzle.goals.partition_point(|&other| other < goal)..]),
    };
    let advice = match walls {
        None => "only a hole in the outer wall would join them, so move one of them".to_owned(),
        Some(walls) => {
            let named: Vec<String> =
                walls.iter().take(WALLS_NAMED).map(|&wall| puzzle.grid.describe(wall)).collect();
            let rest = if walls.len() > WALLS_NAMED { "; …" } else { "" };
            format!("open {} ({}{rest})", counted(walls.len(), "wall"), named.join("; "))
        }
    };
    let ending =
        if subject.is_unfinished { format!(", or, {HOW_TO_FINISH}") } else { String::new() };
    let message = format!("the exit cannot be reached from the entrance; {advice}{ending}");
    let mut finding = Finding::error(Code::UnreachableExit, span, message);
    let Some(walls) = walls else { return finding };
    for (index, &wall) in walls.iter().enumerate().take(MOST_OF_A_CODE) {
        let label = if walls.len() == 1 {
            "the wall to open".to_owned()
        } else {
            format!("wall {} of {} to open", index + 1, walls.len())
        };
        finding = finding.with_related(subject.span(wall), label);
    }
    let mut changes: Vec<(Cell, Paint)> = walls.iter().map(|&wall| (wall, Paint::Floor)).collect();
    changes.sort_unstable_by_key(|&(cell, _)| cell);
    finding.with_fix(format!("Open {}", counted(walls.len(), "wall")), Change::Paint(changes))
}

pub fn check_listed(listing: &Listing, outcome: &CostOutcome, findings: &mut Findings) {
    let problem = &outcome.problem;
    let has_both_ends = [problem.start, problem.target]
        .iter()
        .all(|end| end.is_some_and(|end| problem.grid.is_white(end)));
    if has_both_ends && outcome.best.is_none() && !findings.refuses() {
        let message = "the target cannot be reached at any cost: a grey cell is crossed only straight through, from white to white";
        findings.push(Finding::error(Code::UnreachableExit, listing.target, message));
    }
}
