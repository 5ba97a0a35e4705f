//! `ambiguous-path`: two paths are equally short. Which to keep is the author's choice, so it has
//! no fix.

use super::Subject;
use crate::finding::{Code, Finding, Findings};
use crate::model::{Fork, Route, Ties};

pub fn check(subject: &Subject, findings: &mut Findings) {
    let Some(&Route { ties: Ties::At(Fork { parting, other_way }), .. }) = subject.solution.route()
    else {
        return;
    };
    let message =
        "two equally short paths part here; wall off one of them to leave a single answer";
    let finding = Finding::warning(Code::AmbiguousPath, subject.span(parting), message);
    findings.push(finding.with_related(subject.span(other_way), "the other way"));
}
