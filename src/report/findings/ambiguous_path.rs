//! `ambiguous-path`: two paths are equally short. Which to keep is the author's choice, so it has
//! no fix.

use super::Subject;
use crate::finding::{Code, Finding, Findings};
use crate::search::Fork;

pub fn check(subject: &Subject, findings: &mut Findings) {
    let Some(Fork { parting, other_way }) =
        subject.outcome.route.as_ref().and_then(|route| route.fork)
    else {
        return;
    };
    let message =
        "two equally short paths part here; wall off one of them to leave a single answer";
    let finding = Finding::warning(Code::AmbiguousPath, subject.span(parting), message);
    findings.push(finding.with_related(subject.span(other_way), "the other way"));
}
