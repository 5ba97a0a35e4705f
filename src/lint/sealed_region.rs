//! `sealed-region`: open cells that neither end reaches. The fixes connect them or fill them.

use super::Subject;
use super::unreachable_exit::leads_inside;
use crate::finding::{Change, Code, Finding, Findings, Severity};
use crate::model::Site;
use crate::text::counted;

pub fn check(subject: &Subject, findings: &mut Findings) {
    let grid = &subject.solution.maze.grid;
    let is_start_inside =
        subject.solution.maze.starts.iter().any(|&start| leads_inside(grid, start));
    for region in &subject.solution.sealed_areas {
        findings.push_with(Code::SealedRegion, Severity::Information, || {
            let first_run = (region.first.index()..)
                .map(Site::from_index)
                .take_while(|&site| grid.is_open(site));
            let span = subject.span_of_run(&Vec::from_iter(first_run));
            let message = format!(
                "neither end reaches this region of {}; connect it or fill it",
                counted(region.sites, "cell")
            );
            let mut finding =
                Finding::new(Code::SealedRegion, Severity::Information, span, message);
            if is_start_inside && leads_inside(grid, region.first) {
                finding = finding.with_fix("Connect the region", Change::Connect(region.first));
            }
            finding.with_fix("Fill the region", Change::Fill(region.first))
        });
    }
}
