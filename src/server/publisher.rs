//! Analyses each new version of a document, and publishes its findings.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

use tower_lsp::lsp_types::notification::PublishDiagnostics;
use tower_lsp::lsp_types::{Diagnostic, PublishDiagnosticsParams, Url};

use super::documents::Versions;
use super::features::diagnostics;
use super::shell;
use super::snapshot::Snapshot;
use super::state::State;
use super::transport::{Encoded, Output};
use crate::cancel::{CancellationToken, Interrupted};
use crate::config::{BrokenConfig, FILE_NAME};
use crate::ide::{Analysis, Document};
use crate::sync::lock;
use crate::text::Unit;

pub struct Publisher {
    output: Output,
    /// The mistake in each open document's `maze.toml`, which shows for as long as one has it.
    broken_configs: Mutex<HashMap<Url, Arc<BrokenConfig>>>,
}

/// Keeps up with one document. Its shell calls [`Self::publish_newest`] for each next version.
pub struct Follower {
    publisher: Arc<Publisher>,
    state: Arc<State>,
    versions: Versions,
}

/// The idle time between publishing one version's findings and the next keystroke.
pub struct Pause {
    document: Arc<Mutex<Document>>,
    over: CancellationToken,
}

impl Follower {
    pub fn new(publisher: Arc<Publisher>, state: Arc<State>, versions: Versions) -> Self {
        Self { publisher, state, versions }
    }

    /// Versions that arrive during an analysis cancel it, and only the newest is taken next, so a
    /// burst of edits never queues a solve for each.
    pub fn publish_newest(&mut self) -> Pause {
        let snapshot = self.versions.borrow_and_update().clone();
        let pause = Pause { document: snapshot.document.clone(), over: snapshot.overtaken.clone() };
        let findings_of = |analysis: &Analysis| {
            diagnostics::of_document(&mut self.state.view_of(&snapshot, analysis))
        };
        let tell_early = |early: &Analysis| {
            self.publisher.publish_if_newest(&self.state, snapshot.clone(), findings_of(early));
        };
        let found = snapshot.overtaken.run(|| findings_of(snapshot.analysis_in_stages(tell_early)));
        let found = match found {
            Ok(found) => found,
            Err(Interrupted::Panicked) => vec![diagnostics::internal_error()],
            Err(Interrupted::Cancelled) => return pause,
        };
        self.publisher.publish_if_newest(&self.state, snapshot, found);
        pause
    }

    /// Returns false once the document is closed.
    pub async fn next_version(&mut self) -> bool {
        self.versions.changed().await.is_ok()
    }
}

impl Pause {
    /// Does the work that makes the next keystroke quicker.
    pub fn prepare(self) {
        let _ = self.over.run(|| lock(&self.document).prepare());
    }
}

impl Publisher {
    pub fn new(output: Output) -> Self {
        Self { output, broken_configs: Mutex::default() }
    }

    fn publish_if_newest(
        &self,
        state: &State,
        snapshot: Arc<Snapshot>,
        diagnostics: Vec<Diagnostic>,
    ) {
        let message = self.encode(snapshot.uri.clone(), diagnostics, Some(snapshot.version));
        // No edit or close can come between the check and the publish while this is held.
        let documents = lock(&state.documents);
        if !snapshot.overtaken.is_cancelled() {
            let broken = snapshot.settings.broken_config.clone();
            self.track_broken_config(&snapshot.uri, broken, state.abilities().unit);
            self.output.send_encoded(message);
        }
        // The snapshot first, so that the next edit finds it unshared and can take its text.
        drop((snapshot, documents));
    }

    pub fn clear(&self, uri: Url, unit: Unit) {
        self.track_broken_config(&uri, None, unit);
        self.publish(uri, Vec::new());
    }

    fn publish(&self, uri: Url, diagnostics: Vec<Diagnostic>) {
        self.output.send_encoded(self.encode(uri, diagnostics, None));
    }

    fn encode(&self, uri: Url, diagnostics: Vec<Diagnostic>, version: Option<i32>) -> Encoded {
        let params = PublishDiagnosticsParams::new(uri, diagnostics, version);
        self.output.encode::<PublishDiagnostics>(&params)
    }

    fn track_broken_config(&self, document: &Url, broken: Option<Arc<BrokenConfig>>, unit: Unit) {
        let mut broken_configs = lock(&self.broken_configs);
        let before = match &broken {
            Some(broken) => broken_configs.insert(document.clone(), broken.clone()),
            None => broken_configs.remove(document),
        };
        if before == broken {
            return;
        }
        let gone =
            before.filter(|before| broken_configs.values().all(|other| other.path != before.path));
        if let Some(uri) = gone.and_then(|gone| uri_of_config(&gone.path, document)) {
            self.publish(uri, Vec::new());
        }
        if let Some(broken) = broken
            && let Some(uri) = uri_of_config(&broken.path, document)
        {
            self.publish(uri, vec![diagnostics::of_broken_config(&broken, unit)]);
        }
    }
}

/// Clients differ in how they spell a drive, so the URI is made from that of a document below it.
fn uri_of_config(config: &Path, document: &Url) -> Option<Url> {
    let from_document = || {
        let file = shell::local_path(document)?;
        let depth = file.parent()?.strip_prefix(config.parent()?).ok()?.components().count();
        document.join(&("../".repeat(depth) + FILE_NAME)).ok()
    };
    from_document().or_else(|| shell::uri_of(config))
}
