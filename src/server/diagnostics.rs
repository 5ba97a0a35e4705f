//! Analyses each new version of a document, and publishes its findings.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use ropey::Rope;
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tower_lsp::Client;
use tower_lsp::lsp_types::*;

use super::documents::Versions;
use super::positions::Positions;
use super::state::{State, View, lock};
use crate::config::Mistake;
use crate::finding::{Finding, Severity};
use crate::text::Unit;

/// The one way out for diagnostics, so that they leave in the order in which they were made.
pub struct Publisher {
    queue: mpsc::UnboundedSender<PublishDiagnosticsParams>,
    /// The mistake in each open document's `maze.toml`, which shows for as long as one has it.
    mistakes: Mutex<HashMap<Url, Arc<Mistake>>>,
}

impl Publisher {
    pub fn start(client: Client) -> Self {
        let (queue, mut queued) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            while let Some(PublishDiagnosticsParams { uri, diagnostics, version }) =
                queued.recv().await
            {
                client.publish_diagnostics(uri, diagnostics, version).await;
            }
        });
        Self { queue, mistakes: Mutex::default() }
    }

    /// Each document has a thread, which ends with it. The allocator keeps freed memory by thread,
    /// so in a pool every thread would come to hold buffers the size of the largest maze.
    pub fn start_following(self: Arc<Self>, state: Arc<State>, versions: Versions) {
        let runtime = Handle::current();
        let started =
            std::thread::Builder::new().spawn(move || self.follow(&state, versions, &runtime));
        if let Err(error) = started {
            super::log(format_args!("cannot analyse another document: {error}"));
        }
    }

    /// Runs until the document closes. Versions that arrive during an analysis cancel it, and only
    /// the newest is taken next, so a burst of edits never queues a solve for each.
    fn follow(&self, state: &State, mut versions: Versions, runtime: &Handle) {
        loop {
            let snapshot = versions.borrow_and_update().clone();
            let found = snapshot.overtaken.run(|| {
                let mut view = state.view(&snapshot);
                (of_document(&mut view), view.settings.mistake.clone())
            });
            // No edit or close can come between the check and the publish while this is held.
            let documents = lock(&state.documents);
            if !snapshot.overtaken.is_cancelled() {
                let (diagnostics, mistake) =
                    found.unwrap_or_else(|_| (vec![internal_error()], None));
                self.track_mistake(&snapshot.uri, mistake, state.abilities().unit);
                self.publish(snapshot.uri.clone(), diagnostics, Some(snapshot.version));
            }
            drop((documents, snapshot));
            if runtime.block_on(versions.changed()).is_err() {
                return;
            }
        }
    }

    pub fn clear(&self, uri: Url, unit: Unit) {
        self.track_mistake(&uri, None, unit);
        self.publish(uri, Vec::new(), None);
    }

    fn publish(&self, uri: Url, diagnostics: Vec<Diagnostic>, version: Option<i32>) {
        let _ = self.queue.send(PublishDiagnosticsParams { uri, diagnostics, version });
    }

    fn track_mistake(&self, document: &Url, mistake: Option<Arc<Mistake>>, unit: Unit) {
        let mut mistakes = lock(&self.mistakes);
        let before = match &mistake {
            Some(mistake) => mistakes.insert(document.clone(), mistake.clone()),
            None => mistakes.remove(document),
        };
        if before == mistake {
            return;
        }
        let gone = before.filter(|before| mistakes.values().all(|other| other.path != before.path));
        if let Some(uri) = gone.and_then(|gone| Url::from_file_path(&gone.path).ok()) {
            self.publish(uri, Vec::new(), None);
        }
        if let Some((mistake, Ok(uri))) =
            mistake.as_ref().map(|mistake| (mistake, Url::from_file_path(&mistake.path)))
        {
            let range = Positions::new(&Rope::from_str(&mistake.text), &mistake.text, unit)
                .range(mistake.finding.span);
            self.publish(uri, vec![at_range(&mistake.finding, range)], None);
        }
    }
}

fn of_document(view: &mut View) -> Vec<Diagnostic> {
    let is_empty = view.snapshot.rope.len_bytes() == view.text.len()
        && view.text[crate::text::content_start(view.text)..].trim_start().is_empty();
    if is_empty || view.settings.is_excluded {
        return Vec::new();
    }
    view.report.findings().map(|finding| diagnostic(view, finding)).collect()
}

pub fn diagnostic(view: &mut View, finding: &Finding) -> Diagnostic {
    let mut diagnostic = at_range(finding, view.positions.range(finding.span));
    if view.client.shows_related && !finding.related.is_empty() {
        let related = finding.related.iter().map(|(span, message)| DiagnosticRelatedInformation {
            location: Location::new(view.snapshot.uri.clone(), view.positions.range(*span)),
            message: message.clone(),
        });
        diagnostic.related_information = Some(related.collect());
    }
    diagnostic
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

/// Leaving the last version's findings up would be a lie.
fn internal_error() -> Diagnostic {
    Diagnostic::new_simple(
        Range::default(),
        "the maze server failed on this text; its log has the details".to_owned(),
    )
}
