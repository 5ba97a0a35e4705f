//! What keeps a level from being finished: `unreachable-item`, and `unreachable-exit` in a level. Each
//! says whether walls or a lock are the cause, and has a fix where it is walls.

use super::Subject;
use super::unreachable_exit::{self, leads_inside};
use crate::finding::{Change, Code, Finding, Findings, Severity};
use crate::model::{GROUND_RULES, Level, Site};
use crate::solve::level::{
    Fate, KeyTrouble, Obstacle, Obstacles, Outlook, Reach, items_behind_the_goal,
};

pub fn check(subject: &Subject, level: &Level, reach: &Reach, findings: &mut Findings) {
    let (solution, maze) = (subject.solution, &*subject.solution.maze);
    if !maze.has_both_ends() {
        return;
    }
    if solution.has_route() {
        for item in items_behind_the_goal(maze, level) {
            findings.push_with(Code::UnreachableItem, Severity::Warning, || {
                let message =
                    "the only way to this item leads over the exit, where many games and checkers stop";
                Finding::warning(Code::UnreachableItem, subject.span(item), message)
                    .with_related(subject.span(maze.goals[0]), "the exit")
            });
        }
    }
    if reach.can_finish {
        if let Some(outlook) =
            solution.outlook.as_ref().filter(|outlook| outlook.fate == Fate::Lost)
        {
            explain_by_the_rules(subject, level, outlook, findings);
        }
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

/// Neither walls nor locks are in the way, so the cause is the moves that cannot be taken back.
fn explain_by_the_rules(
    subject: &Subject,
    level: &Level,
    outlook: &Outlook,
    findings: &mut Findings,
) {
    let (rules, goals) = (&level.rules, &subject.solution.maze.goals);
    let mut causes = Vec::new();
    for rule in GROUND_RULES {
        let is_of_this_kind =
            |symbol| rules.ground_of(symbol).is_some_and(|ground| ground.rule().name == rule.name);
        if level.tiles.iter().any(|&(_, symbol)| is_of_this_kind(symbol)) {
            causes.push(format!("the {}", rule.plural));
        }
    }
    if level.tiles.iter().any(|(_, symbol)| rules.spent_keys.contains(symbol)) {
        causes.push("too few keys".to_owned());
    }
    let causes = causes.join(" or ");
    let finding = |code: Code, site: Site, fault: &str| {
        Finding::error(
            code,
            subject.span(site),
            format!("{fault}, because of {causes}; change those or add another way"),
        )
    };
    let unreached = Vec::from_iter(level.items().filter(|&item| !outlook.reached.contains(item)));
    for &item in &unreached {
        findings.push_with(Code::UnreachableItem, Severity::Error, || {
            finding(Code::UnreachableItem, item, "this item cannot be reached")
        });
    }
    match (goals.first(), level.items().next()) {
        (Some(&goal), _) if subject.solution.unreached_goals.len() == goals.len() => {
            findings.push(finding(Code::UnreachableExit, goal, "the exit cannot be reached"))
        }
        _ if !unreached.is_empty() => {}
        (Some(&goal), _) => findings.push(finding(
            Code::UnreachableExit,
            goal,
            "no one route collects every item and then reaches the exit",
        )),
        (None, Some(item)) => {
            findings.push(finding(Code::UnreachableItem, item, "no one route collects every item"))
        }
        (None, None) => {}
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
            return self.with_way_to(
                target,
                "item",
                finding("it is walled off; open a way to it".to_owned()),
            );
        };
        let name = |site: Site| {
            self.level
                .symbol_at(site)
                .map_or(String::new(), |symbol| self.level.rules.describe(symbol))
        };
        let reason = match trouble {
            KeyTrouble::NoKey => "the level has no key to it; add one".to_owned(),
            KeyTrouble::WalledOff { key } => {
                format!("its key {} is walled off; open a way to the key", name(key))
            }
            KeyTrouble::Behind { key, door: other }
                if self.level.partners_of(key).contains(&other) =>
            {
                format!("the key {} lies behind its own door; move the key", name(key))
            }
            KeyTrouble::Behind { key, door } => {
                format!("its key {} lies behind the door {}; move a key", name(key), name(door))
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
