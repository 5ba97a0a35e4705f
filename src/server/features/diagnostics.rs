//! `textDocument/publishDiagnostics`: findings as the protocol has them.

use ropey::Rope;
use tower_lsp::lsp_types::*;

use super::advice;
use crate::config::BrokenConfig;
use crate::detect::Placement;
use crate::finding::{Code, Finding, Severity};
use crate::ide::MazeAnalysis;
use crate::options::Host;
use crate::server::positions::Positions;
use crate::server::state::View;
use crate::text::Unit;

pub fn of_document(view: &mut View) -> Vec<Diagnostic> {
    let is_empty = view.snapshot.rope.len_bytes() == view.text.len()
        && view.text[crate::text::content_start(view.text)..].trim_start().is_empty();
    if is_empty || view.settings.is_excluded {
        return Vec::new();
    }
    let (analysis, is_claimed) = (view.analysis, view.settings.is_claimed);
    let is_for_mazes = is_claimed || view.settings.options.host() == Host::Plain;
    // An embedded maze has no squiggle itself. The variable that gives it a wrong end has one.
    let is_reported = |(maze, finding): &(&MazeAnalysis, &Finding)| {
        let is_at_a_variable =
            maze.placement == Placement::Embedded && maze.is_at_a_stated_end(finding.span);
        is_for_mazes || maze.placement == Placement::Own || is_at_a_variable
    };
    let findings = analysis
        .mazes
        .iter()
        .flat_map(|maze| maze.findings.iter().map(move |finding| (maze, finding)));
    let mut diagnostics = Vec::from_iter(
        analysis.refusal.iter().filter(|_| is_for_mazes).map(|finding| of_finding(view, finding)),
    );
    for (maze, finding) in findings.filter(is_reported) {
        let mut diagnostic = of_finding(view, finding);
        for choice in
            maze.quick_choices(view.text).iter().filter(|_| finding.code == Code::AmbiguousReading)
        {
            diagnostic.message += &format!("\n- {}", choice.title());
        }
        diagnostics.push(diagnostic);
    }
    diagnostics
}

pub fn of_finding(view: &mut View, finding: &Finding) -> Diagnostic {
    let mut diagnostic = at_range(finding, view.positions.range(finding.span));
    diagnostic.message = advice::about_finding(view.client, finding);
    diagnostic.code_description = view.findings_page.map(|page| {
        let mut href = page.clone();
        href.set_fragment(Some(finding.code.name()));
        CodeDescription { href }
    });
    if view.client.shows_related && !finding.related.is_empty() {
        let related = finding.related.iter().map(|(span, message)| DiagnosticRelatedInformation {
            location: Location::new(view.snapshot.uri.clone(), view.positions.range(*span)),
            message: message.clone(),
        });
        diagnostic.related_information = Some(related.collect());
    }
    diagnostic
}

pub fn of_broken_config(
    BrokenConfig { text, finding, .. }: &BrokenConfig,
    unit: Unit,
) -> Diagnostic {
    at_range(finding, Positions::new(&Rope::from_str(text), text, unit).range(finding.span))
}

fn at_range(finding: &Finding, range: Range) -> Diagnostic {
    let severity = match finding.severity {
        Severity::Error => DiagnosticSeverity::ERROR,
        Severity::Warning => DiagnosticSeverity::WARNING,
        Severity::Information => DiagnosticSeverity::INFORMATION,
    };
    let code = NumberOrString::String(finding.code.name().to_owned());
    Diagnostic::new(
        range,
        Some(severity),
        Some(code),
        Some("maze".to_owned()),
        finding.message.clone(),
        None,
        None,
    )
}

/// The diagnostic to show after a panic. The findings of the previous version may no longer be
/// true, so they must not stay.
pub fn internal_error() -> Diagnostic {
    Diagnostic::new_simple(
        Range::default(),
        "the maze server failed on this text; its log has the details".to_owned(),
    )
}
