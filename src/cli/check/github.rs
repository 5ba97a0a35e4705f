//! Findings as the workflow commands that GitHub shows beside the lines of a pull request.

use std::path::{MAIN_SEPARATOR, Path};

use crate::cli::json::FindingLine;
use crate::system::repository_root;
use crate::text::printable;

pub fn annotation(finding: &FindingLine) -> String {
    let FindingLine { line, column, end_line, end_column, code, .. } = finding;
    let level = if finding.severity == "information" { "notice" } else { finding.severity };
    let file = escape(&name_in_repository(&finding.file)).replace(':', "%3A").replace(',', "%2C");
    let message = escape(&finding.message);
    format!(
        "::{level} file={file},line={line},col={column},endLine={end_line},endColumn={end_column},title={code}::{message}"
    )
}

/// GitHub looks for an annotation's file from the root of the repository, wherever the job runs.
fn name_in_repository(name: &str) -> String {
    let from_root = || {
        let file = Path::new(name).canonicalize().ok()?;
        let workspace = || Path::new(&std::env::var_os("GITHUB_WORKSPACE")?).canonicalize().ok();
        let root = repository_root(&file).or_else(workspace)?;
        let parts = file.strip_prefix(root).ok()?.iter().map(|part| part.to_string_lossy());
        Some(Vec::from_iter(parts).join("/"))
    };
    from_root().unwrap_or_else(|| name.replace(MAIN_SEPARATOR, "/"))
}

/// A raw line break would end this command and could begin a forged one.
fn escape(text: &str) -> String {
    printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into_owned()
}
