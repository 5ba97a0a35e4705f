//! What keeps a level from being finished: `unreachable-item`, and `unreachable-exit` in a level. Each
//! says whether walls or a lock are the cause, and has a fix where it is walls.

use super::Subject;
use super::unreachable_exit::{self, leads_inside};
use crate::finding::{Change, Code, Finding, Findings, Severity};
use crate::model::{Level, Site};
use crate::solve::level::{KeyTrouble, Obstacle, Obstacles, Reach, items_behind_the_goal};
use crate::text::describe_char;

pub fn check(subject: &Subject, level: &Level, reach: &Reach, findings: &mut Findings) {
    let (solution, maze) = (subject.solution, &*subject.solution.maze);
    if !maze.has_both_ends() {
        return;
    }
    if reach.can_finish && subject.rules.goal_may_block {
        for item in items_behind_the_goal(maze, level) {
            findings.push_with(Code::UnreachableItem, Severity::Warning, || {
                let message =
                    "the only way to this item leads over the exit, which many checkers forbid";
                Finding::warning(Code::UnreachableItem, subject.span(item), message)
                    .with_related(subject.span(maze.goals[0]), "the exit")
            });
        }
    }
    if reach.can_finish {
        return;
    }
    let explainer = Explainer { subject, level, obstacles: Obstacles::new(maze, level, reach) };
    for &item in &reach.unreached_items {
        findings.push_with(Code::UnreachableItem, Severity::Error, || {
            explainer.explain(Code::UnreachableItem, "this item", item)
        });
    }
    if maze.goals.is_empty() || solution.unreached_goals.len() < maze.goals.len() {
        return;
    }
    match maze.goals.iter().find(|&&goal| explainer.obstacles.before(goal) != Obstacle::Walls) {
        Some(&locked) => {
            findings.push(explainer.explain(Code::UnreachableExit, "the exit", locked))
        }
        None => findings.push(unreachable_exit::blocked(
            subject,
            maze.goals[0],
            &solution.walls_in_the_way,
        )),
    }
}

struct Explainer<'a> {
    subject: &'a Subject<'a>,
    level: &'a Level,
    obstacles: Obstacles<'a>,
}

impl Explainer<'_> {
    fn explain(&self, code: Code, what: &str, target: Site) -> Finding {
        let subject = self.subject;
        let finding = |reason: String| {
            Finding::error(
                code,
                subject.span(target),
                format!("{what} cannot be reached: {reason}"),
            )
        };
        let Obstacle::Door(door, trouble) = self.obstacles.before(target) else {
            return self.with_way_to(target, "item", finding("it is walled off".to_owned()));
        };
        let name = |site: Site| self.level.symbol_at(site).map_or(String::new(), describe_char);
        let reason = match trouble {
            KeyTrouble::NoKey => "the level has no key to it".to_owned(),
            KeyTrouble::WalledOff { key } => format!("its key {} is walled off", name(key)),
            KeyTrouble::Behind { key, door: other }
                if self.level.partners_of(key).contains(&other) =>
            {
                format!("the key {} lies behind its own door", name(key))
            }
            KeyTrouble::Behind { key, door } => {
                format!("its key {} lies behind the door {}", name(key), name(door))
            }
        };
        let place = subject.solution.maze.grid.describe(door);
        let locked = finding(format!("the door {} at {place} is locked, and {reason}", name(door)))
            .with_related(subject.span(door), "the locked door");
        match trouble {
            KeyTrouble::NoKey => locked,
            KeyTrouble::Behind { key, .. } => locked.with_related(subject.span(key), "its key"),
            KeyTrouble::WalledOff { key } => {
                self.with_way_to(key, "key", locked.with_related(subject.span(key), "its key"))
            }
        }
    }

    fn with_way_to(&self, site: Site, noun: &str, finding: Finding) -> Finding {
        let maze = &self.subject.solution.maze;
        if !leads_inside(&maze.grid, site)
            || !maze.starts.iter().any(|&start| leads_inside(&maze.grid, start))
        {
            return finding;
        }
        finding.with_fix(format!("Open the fewest walls to the {noun}"), Change::Connect(site))
    }
}
