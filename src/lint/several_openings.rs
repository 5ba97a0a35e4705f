//! `several-openings`: the top or bottom row has a gap besides the one in use. The fix closes it.

use super::{HOW_TO_FINISH, Subject};
use crate::finding::{Change, Code, Finding, Findings, MOST_OF_A_CODE, Paint, Severity};
use crate::model::{Site, runs};

pub fn check(subject: &Subject, findings: &mut Findings) {
    let route = subject.solution.route_sites();
    for gap in runs(&extra_gaps(subject, 0, route.first())) {
        findings.push_with(Code::SeveralOpenings, Severity::Warning, || {
            finding(subject, gap, "the top row has another gap; close it to leave one entrance")
        });
    }

    // Such a last row may be a middle row in the making, so it gets one finding at most.
    let extra = extra_gaps(subject, subject.solution.maze.grid.shape.rows - 1, route.last());
    if !extra.is_empty()
        && (!route.is_empty() || subject.is_invalid || subject.solution.maze.starts.is_empty())
    {
        let message =
            format!("the last row has more than one gap; close the others, or, {HOW_TO_FINISH}");
        let others = runs(&extra).skip(1).take(MOST_OF_A_CODE);
        findings.push(others.fold(finding(subject, &extra, &message), |finding, gap| {
            finding.with_related(subject.span_of_run(gap), "another gap")
        }));
    }
}

/// The cells of all gaps in a row but the one that the route uses, or else the first.
fn extra_gaps(subject: &Subject, row: usize, used: Option<&Site>) -> Vec<Site> {
    let open: Vec<Site> =
        subject.solution.maze.grid.open_in_row(row).filter(|_| !subject.is_flawed(row)).collect();
    let kept = used.filter(|used| open.binary_search(used).is_ok()).or(open.first());
    runs(&open)
        .filter(|gap| !kept.is_some_and(|kept| gap.contains(kept)))
        .flatten()
        .copied()
        .collect()
}

fn finding(subject: &Subject, extra: &[Site], message: &str) -> Finding {
    let title = if runs(extra).count() == 1 { "Close the gap" } else { "Close the other gaps" };
    let change = Change::Paint(extra.iter().map(|&site| (site, Paint::Wall)).collect());
    Finding::warning(Code::SeveralOpenings, subject.span_of_run(extra), message)
        .with_fix(title, change)
}
