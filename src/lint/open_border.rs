//! `open-border`: a side has a gap. The fix closes it, unless the route runs through it.

use super::Subject;
use crate::finding::{Change, Code, Finding, Findings, Paint, Severity};

pub fn check(subject: &Subject, findings: &mut Findings) {
    let grid = &subject.solution.maze.grid;
    let shape = grid.shape;
    if shape.columns < 2 {
        return;
    }
    for (column, side) in [(0, "left"), (shape.columns - 1, "right")] {
        let open_rows: Vec<usize> = (1..shape.rows - 1)
            .filter(|&row| grid.is_open(shape.site(row, column)) && !subject.is_flawed(row))
            .collect();
        for rows in open_rows.chunk_by(|a, b| a + 1 == *b) {
            findings.push_with(Code::OpenBorder, Severity::Warning, || {
                let mut sites = rows.iter().map(|&row| shape.site(row, column));
                let height = if rows.len() > 1 {
                    format!(", {} rows high", rows.len())
                } else {
                    String::new()
                };
                let message =
                    format!("the {side} side has a gap here{height}; close it with a wall");
                let finding = Finding::warning(
                    Code::OpenBorder,
                    subject.span(shape.site(rows[0], column)),
                    message,
                );
                let change = Change::Paint(sites.clone().map(|site| (site, Paint::Wall)).collect());
                let is_on_route = sites.any(|site| subject.solution.route_set().contains(site));
                if is_on_route { finding } else { finding.with_fix("Close the gap", change) }
            });
        }
    }
}
