//! Compares a maze that was read back with the one that was planned, and names the first difference.

use super::attempts::Job;
use super::plan::essence;
use super::{Refusal, Target};
use crate::finding::{Finding, Severity};
use crate::ide::MazeAnalysis;
use crate::model::{Level, Maze, TileKind};

pub fn check(job: &Job, read: &MazeAnalysis) -> Result<(), Refusal> {
    let (name, source, planned) = (job.name(), job.plan.source, &job.maze);
    let misread = || Err(format!("as {name}, it would read back as another maze"));
    let is_literal = matches!(job.target, Some(Target::Literal(_)));
    let Some(model) = read.model().filter(|_| is_literal || read.dialect == job.dialect()) else {
        return misread();
    };
    let found = essence(model);
    if found.grid.shape != planned.grid.shape {
        return misread();
    }
    check_level(job, &found)?;
    if planned.grid.shape.sites().any(|site| planned.terrain(site) != found.terrain(site)) {
        return misread();
    }
    check_ends(job, &found)?;

    // An edit may cut the route, as any other edit may. A conversion brings no new error.
    let is_new = |finding: &&Finding| {
        let is_known =
            job.plan.is_edited || source.findings.iter().any(|old| old.code == finding.code);
        finding.severity == Severity::Error && (read.is_invalid || !is_known)
    };
    if let Some(error) = read.findings.iter().find(is_new) {
        return Err(format!("as {name}, it would have an error: {}", error.message));
    }
    // Unusual symbols stay as they are, but new ones get a settings line.
    let may_be_inferred = (job.keeps_symbols() && source.inferred.is_some())
        || !read.can_have_settings_line()
        || (is_literal && read.options.wall.is_some());
    if read.inferred.is_some() && !may_be_inferred {
        return Err(format!("as {name}, its symbols would not be the usual ones"));
    }
    Ok(())
}

fn check_level(job: &Job, found: &Maze) -> Result<(), Refusal> {
    let (name, planned) = (job.name(), &job.maze);
    let none = Level::default();
    let [wanted, got] = [planned, found].map(|maze| maze.level().unwrap_or(&none));
    for &(site, symbol) in &wanted.tiles {
        let role = |level: &Level| {
            let rules = &level.rules;
            (
                level.symbol_at(site),
                rules.kind_of(symbol),
                rules.items.contains(&symbol),
                rules.spent_keys.contains(&symbol),
                Vec::from_iter(rules.doors_of(symbol)),
            )
        };
        let kind = wanted.rules.kind_of(symbol).map_or("tile", TileKind::noun);
        if wanted.rules.direction_of(symbol).is_some() && !job.plan.motions.is_empty() {
            return Err(format!(
                "the {kind} at {} would point another way in the level",
                job.describe(site)
            ));
        }
        if role(wanted) != role(got) {
            return Err(format!(
                "{name} cannot hold the {kind} {} at {}",
                wanted.rules.describe(symbol),
                job.describe(site)
            ));
        }
    }
    if wanted.has_diagonals != got.has_diagonals || wanted.tiles.len() != got.tiles.len() {
        return Err(format!("{name} has other rules for moving, such as diagonals or tiles"));
    }
    Ok(())
}

fn check_ends(job: &Job, found: &Maze) -> Result<(), Refusal> {
    let (name, planned, rule) = (job.name(), &job.maze, job.dialect().rules().fixed_ends);
    // Where a rule gives the goals, a row or a column more or less may change which they are.
    let follows_the_rule = rule.is_some() && job.plan.is_edited && !job.plan.keeps_size();
    if planned.starts == found.starts && (planned.goals == found.goals || follows_the_rule) {
        return Ok(());
    }
    Err(match rule {
        Some(rule) => format!(
            "{name} cannot hold these ends, since its own are {rule}; a grid can have them anywhere"
        ),
        None if planned.starts.len() > 1 => {
            format!("{name} cannot hold {} starts", planned.starts.len())
        }
        None if planned.goals.len() > 1 => {
            format!("{name} cannot hold {} goals", planned.goals.len())
        }
        None => format!("as {name}, its ends would be read elsewhere"),
    })
}
