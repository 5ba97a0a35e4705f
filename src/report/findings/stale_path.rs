//! `stale-path`: the drawn path is not a shortest one. The fixes update it or clear it.

use super::Subject;
use crate::finding::{Change, Code, Finding, Findings};
use crate::search::Staleness;
use crate::text::counted;

pub fn check(subject: &Subject, findings: &mut Findings) {
    let Some((staleness, steps)) = subject.outcome.staleness.zip(subject.outcome.steps()) else {
        return;
    };
    let (cell, fault) = match staleness {
        Staleness::WrongStart(cell) => {
            (cell, "the drawn path does not begin where a shortest one does")
        }
        Staleness::WrongTurn(cell) => (cell, "the drawn path leaves the shortest way here"),
        Staleness::Ends(cell) => (cell, "the drawn path stops here, short of the exit"),
        Staleness::Extra(cell) => (cell, "this cell is drawn but is no part of the path"),
    };
    let message = format!("{fault}; update the path ({}) or clear it", counted(steps, "step"));
    findings.push(
        Finding::warning(Code::StalePath, subject.span(cell), message)
            .with_fix("Update the path", Change::DrawPath)
            .with_fix("Clear the path", Change::ClearPath),
    );
}
