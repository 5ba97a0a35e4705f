//! `unreachable-exit`: no route leads to a goal. The fix opens the fewest walls.

use super::{HOW_TO_FINISH, Subject};
use crate::finding::{Change, Code, Finding, Findings, MOST_OF_A_CODE, Paint, Severity};
use crate::model::{Grid, Site};
use crate::solve::nearest_goal;
use crate::text::counted;

const WALLS_NAMED: usize = 3;

pub fn check(subject: &Subject, findings: &mut Findings) {
    let solution = subject.solution;
    if !solution.maze.has_both_ends() {
        return;
    }
    let mut reported = None;
    if !solution.has_route() {
        let walls = &solution.walls_in_the_way;
        let goal = goal_behind(subject, walls.last());
        findings.push(blocked(subject, goal, walls));
        reported = Some(goal);
    }
    if !subject.rules.every_goal {
        return;
    }
    let severity = if solution.has_route() { Severity::Warning } else { Severity::Error };
    let grid = &solution.maze.grid;
    let is_marker = |goal: Site| subject.overlay.symbols.contains(goal);
    let is_start_inside = solution.maze.starts.iter().any(|&start| leads_inside(grid, start));
    for &goal in
        solution.unreached_goals.iter().filter(|&&goal| Some(goal) != reported && is_marker(goal))
    {
        findings.push_with(Code::UnreachableExit, severity, || {
            let message =
                "this goal cannot be reached from the start; open a way to it, or remove it";
            let finding =
                Finding::new(Code::UnreachableExit, severity, subject.span(goal), message);
            if !is_start_inside || !leads_inside(grid, goal) {
                return finding;
            }
            finding.with_fix("Open the fewest walls to this goal", Change::Connect(goal))
        });
    }
}

/// Whether a fix could connect this end to the rest of the maze. It cannot if the outer wall shuts
/// the end in, as in a corner.
pub(super) fn leads_inside(grid: &Grid, end: Site) -> bool {
    let near = |site: Site| grid.shape.neighbours(site).into_iter();
    let is_at_the_inside = |site: Site| near(site).any(|next| grid.may_breach(next));
    is_at_the_inside(end) || near(end).filter(|&next| grid.is_open(next)).any(is_at_the_inside)
}

/// The goal that opening the walls leads to, where there is a choice.
fn goal_behind(subject: &Subject, last_wall: Option<&Site>) -> Site {
    let maze = &subject.solution.maze;
    match last_wall {
        Some(&wall) if subject.rules.every_goal && maze.goals.len() > 1 => {
            nearest_goal(&maze.grid, &maze.grid.shape.neighbours(wall), &maze.goals)
                .unwrap_or(maze.goals[0])
        }
        _ => maze.goals[0],
    }
}

pub(super) fn blocked(subject: &Subject, goal: Site, walls: &[Site]) -> Finding {
    let maze = &subject.solution.maze;
    let span = if subject.overlay.symbols.contains(goal) {
        subject.span(goal)
    } else {
        subject.span_of_run(&maze.goals[maze.goals.partition_point(|&other| other < goal)..])
    };
    if maze.has_prices() {
        let message = "the target cannot be reached at any cost; give a grey cell on the way white cells on two opposite sides, or open a black one";
        return Finding::error(Code::UnreachableExit, span, message);
    }
    if subject.solution.are_walls_due {
        return Finding::error(
            Code::UnreachableExit,
            span,
            "the exit cannot be reached from the entrance",
        );
    }
    let advice = if walls.is_empty() {
        "only a hole in the outer wall would join them, so move one of them".to_owned()
    } else {
        let named: Vec<String> =
            walls.iter().take(WALLS_NAMED).map(|&wall| maze.grid.describe(wall)).collect();
        let rest = if walls.len() > WALLS_NAMED { "; …" } else { "" };
        format!("open {} ({}{rest})", counted(walls.len(), "wall"), named.join("; "))
    };
    let ending =
        if subject.is_unfinished { format!(", or, {HOW_TO_FINISH}") } else { String::new() };
    let message = format!("the exit cannot be reached from the entrance; {advice}{ending}");
    let mut finding = Finding::error(Code::UnreachableExit, span, message);
    if walls.is_empty() {
        return finding;
    }
    for (index, &wall) in walls.iter().enumerate().take(MOST_OF_A_CODE) {
        let label = if walls.len() == 1 {
            "the wall to open".to_owned()
        } else {
            format!("wall {} of {} to open", index + 1, walls.len())
        };
        finding = finding.with_related(subject.span(wall), label);
    }
    let mut changes: Vec<(Site, Paint)> = walls.iter().map(|&wall| (wall, Paint::Floor)).collect();
    changes.sort_unstable_by_key(|&(site, _)| site);
    finding.with_fix(format!("Open {}", counted(walls.len(), "wall")), Change::Paint(changes))
}
