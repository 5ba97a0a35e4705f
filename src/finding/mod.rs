//! What can be wrong with a maze, and what would fix it.

mod code;
mod fix;
mod list;

pub use code::{Code, Severities, Severity};
pub use fix::{Change, Fix, Paint};
pub use list::{Findings, MOST_OF_A_CODE};

use crate::text::{Edit, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub code: Code,
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    pub related: Vec<(Span, String)>,
    /// Its quick fixes, the best first.
    pub fixes: Vec<Fix>,
    /// The finding is dropped if an earlier one makes the maze invalid, since it may only be a
    /// consequence of that.
    pub needs_sound_text: bool,
}

impl Finding {
    pub fn new(code: Code, severity: Severity, span: Span, message: impl Into<String>) -> Self {
        Self {
            code,
            severity,
            span,
            message: message.into(),
            related: Vec::new(),
            fixes: Vec::new(),
            needs_sound_text: false,
        }
    }

    pub fn error(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self::new(code, Severity::Error, span, message)
    }

    pub fn warning(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self::new(code, Severity::Warning, span, message)
    }

    /// Asks what the text leaves open, in one sentence. An error in the text comes first, and hides it.
    pub fn question(span: Span, sentence: impl Into<String>) -> Self {
        Self::error(Code::AmbiguousReading, span, sentence).unless_invalid()
    }

    pub fn with_fix(mut self, title: impl Into<String>, change: Change) -> Self {
        self.fixes.push(Fix { title: title.into(), change });
        self
    }

    pub fn with_edit(self, title: impl Into<String>, span: Span, text: impl Into<String>) -> Self {
        self.with_fix(title, Change::Text(Edit::new(span, text)))
    }

    pub fn unless_invalid(self) -> Self {
        Self { needs_sound_text: true, ..self }
    }

    /// `None` where the user has turned its code off.
    fn severity_under(&self, severities: &Severities) -> Option<Severity> {
        // A question has no answer to fall back on, so it cannot be softened.
        let chosen = severities.get(&self.code).filter(|_| self.code != Code::AmbiguousReading);
        chosen.copied().unwrap_or(Some(self.severity))
    }

    fn invalidates(&self, severities: &Severities) -> bool {
        self.code.doubts_reading() && self.severity_under(severities) == Some(Severity::Error)
    }

    /// Drops the fixes that rest on the maze as it was read.
    pub fn keep_text_fixes(&mut self) {
        self.fixes.retain(|fix| matches!(fix.change, Change::Text(_)));
    }

    pub fn with_related(mut self, span: Span, message: impl Into<String>) -> Self {
        self.related.push((span, message.into()));
        self
    }
}
