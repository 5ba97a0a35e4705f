//! `sealed-region`: open cells that neither end reaches. The fixes connect them or fill them.

use super::Subject;
use crate::finding::{Change, Code, Finding, Findings, Severity};
use crate::grid::Cell;
use crate::text::counted;

pub fn check(subject: &Subject, findings: &mut Findings) {
    let grid = &subject.outcome.puzzle.grid;
    for region in &subject.outcome.sealed_regions {
        findings.push_with(Code::SealedRegion, Severity::Information, || {
            let first_run = (region.first.index()..)
                .map(Cell::from_index)
                .take_while(|&cell| grid.is_open(cell));
            let span = subject.layout.span_of_run(
                subject.text,
                region.first,
                first_run.last().unwrap_or(region.first),
            );
            let message = format!(
                "neither end reaches this region of {}; connect it or fill it",
                counted(region.cells, "cell")
            );
            Finding::new(Code::SealedRegion, Severity::Information, span, message)
                .with_fix("Connect the region", Change::Connect(region.first))
                .with_fix("Fill the region", Change::Fill(region.first))
        });
    }
}
