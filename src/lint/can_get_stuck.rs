//! `can-get-stuck`: the level can be finished, and a player can also make that impossible. Which tile should
//! change is the author's choice, so there is no fix.

use super::Subject;
use crate::finding::{Code, Finding, Findings, Severity};
use crate::model::{Level, Site, TileKind};
use crate::solve::level::{Cause, Fate, Outlook, Trap};

pub fn check(subject: &Subject, level: &Level, outlook: &Outlook, findings: &mut Findings) {
    for &trap in &outlook.traps.moves {
        findings.push_with(Code::CanGetStuck, Severity::Warning, || of_trap(subject, level, trap));
    }
    let question = match outlook.fate {
        Fate::NotProven => "can be finished",
        Fate::CanWin if !outlook.is_complete && outlook.traps.moves.is_empty() => {
            "never lets a player get stuck"
        }
        _ => return,
    };
    let message = format!(
        "not proven: the level has too many states to tell whether it {question}; make it smaller, or use fewer keys"
    );
    findings.push(Finding::warning(
        Code::CanGetStuck,
        subject.span(subject.solution.maze.starts[0]),
        message,
    ));
}

fn of_trap(subject: &Subject, level: &Level, trap: Trap) -> Finding {
    let maze = &subject.solution.maze;
    let name = |site: Site| {
        let noun =
            level.kind_at(site).filter(|_| !maze.is_goal(site)).map_or("exit", TileKind::noun);
        format!("the {noun} at {}", maze.grid.describe(site))
    };
    let deed = match (trap.cause, level.kind_at(trap.site)) {
        (Cause::Start, _) => "starting here".to_owned(),
        (Cause::SpendsAKey, _) => "spending the key on this door".to_owned(),
        (Cause::Move, Some(TileKind::Ground(ground))) if ground.rule().is_slippery => {
            format!("sliding over this {}", ground.rule().noun)
        }
        (Cause::Move, kind) => format!("stepping on this {}", kind.map_or("cell", TileKind::noun)),
    };
    let loss = match trap.out_of_reach {
        Some(door)
            if trap.cause == Cause::SpendsAKey && level.kind_at(door) == Some(TileKind::Door) =>
        {
            format!("leaves none for {}", name(door))
        }
        Some(site) => format!("leaves no way to {}", name(site)),
        None => "leaves no way to finish".to_owned(),
    };
    let finding = Finding::warning(
        Code::CanGetStuck,
        subject.span(trap.site),
        format!("a player can get stuck: {deed} {loss}"),
    );
    match trap.out_of_reach {
        Some(site) => finding.with_related(subject.span(site), "out of reach from then on"),
        None => finding,
    }
}
