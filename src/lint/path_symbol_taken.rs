//! `path-symbol-taken`: the path's symbol stands for something else in this maze, so no path is written.

use super::Subject;
use crate::finding::{Code, Finding, Findings, Severity};
use crate::text::describe_char;

pub fn check(subject: &Subject, findings: &mut Findings) {
    let (Some(site), Some(editor)) = (subject.path_symbol_taken_at, subject.layout.editor()) else {
        return;
    };
    let message = format!(
        "{} stands for something else in this maze, so no path is written into it. \
         To draw the path with another symbol, such as {}, give --path",
        describe_char(editor.path_symbol()),
        describe_char(editor.spare_symbol(subject.text)),
    );
    findings.push(Finding::new(
        Code::PathSymbolTaken,
        Severity::Information,
        subject.span(site),
        message,
    ));
}
