//! `stale-path`: the drawn path is not a shortest one. The fixes update it or clear it.

use super::Subject;
use crate::dialect::Layout;
use crate::finding::{Change, Code, Finding, Findings};
use crate::model::Overlay;
use crate::solve::{self, Solution, Staleness};
use crate::text::{Span, counted};

/// Where the path in the text stops being a shortest one, if it does.
pub fn find(
    text: &str,
    layout: &dyn Layout,
    solution: &Solution,
    overlay: &Overlay,
) -> Option<(Staleness, Span)> {
    let maze = &*solution.maze;
    let listed = maze.starts.first().and_then(|&start| layout.listed_path(text, &maze.grid, start));
    let Some(moves) = listed else {
        return solve::staleness(solution, overlay)
            .map(|staleness| (staleness, layout.span(text, staleness.site())));
    };
    let (mut at, distances) = (*solution.route_sites().first()?, solution.distances_to_goals());
    for &(span, next) in &moves {
        match next {
            Some(next) if distances.to(next) < distances.to(at) => at = next,
            _ => return Some((Staleness::WrongTurn(at), span)),
        }
    }
    if maze.is_goal(at) { None } else { Some((Staleness::Ends(at), moves.last()?.0)) }
}

pub fn check(subject: &Subject, findings: &mut Findings) {
    let Some((staleness, span)) = subject.staleness else { return };
    let fault = match staleness {
        Staleness::WrongStart(_) => "the drawn path does not begin where a shortest one does",
        Staleness::WrongTurn(_) => "the drawn path leaves the shortest way here",
        Staleness::Ends(_) => "the drawn path stops here, short of the exit",
        Staleness::Extra(_) => "this cell is drawn but is no part of the path",
        Staleness::Misses(_) => "the drawn path does not lead here",
        Staleness::OtherLength(_) => "the drawn path is not a shortest one",
    };
    // A level's findings never wait for its route.
    let steps =
        if subject.solution.maze.level().is_some() { None } else { subject.solution.steps() };
    let steps = steps.map_or(String::new(), |steps| format!(" ({})", counted(steps, "step")));
    let message = format!("{fault}; update the path{steps} or clear it");
    let mut finding = Finding::warning(Code::StalePath, span, message);
    if subject.path_symbol_taken_at.is_none() {
        finding = finding.with_fix("Update the path", Change::DrawPath);
    }
    findings.push(finding.with_fix("Clear the path", Change::ClearPath));
}
