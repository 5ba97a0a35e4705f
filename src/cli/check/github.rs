//! Findings as the workflow commands that GitHub shows beside the lines of a pull request.

use crate::cli::json::FindingLine;
use crate::text::printable;

pub fn annotation(finding: &FindingLine) -> String {
    let FindingLine { line, column, end_line, end_column, code, .. } = finding;
    let level = if finding.severity == "information" { "notice" } else { finding.severity };
    let file = escape(&finding.file).replace(':', "%3A").replace(',', "%2C");
    let message = escape(&finding.message);
    format!(
        "::{level} file={file},line={line},col={column},endLine={end_line},endColumn={end_column},title={code}::{message}"
    )
}

/// A raw line break would end this command and could begin a forged one.
fn escape(text: &str) -> String {
    printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into_owned()
}
