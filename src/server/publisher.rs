//! Analyses each new version of a document, and publishes its findings.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::runtime::Handle;
use tower_lsp::lsp_types::notification::PublishDiagnostics;
use tower_lsp::lsp_types::{Diagnostic, PublishDiagnosticsParams, Url};

use super::documents::Versions;
use super::features::diagnostics;
use super::snapshot::Snapshot;
use super::state::State;
use super::transport::{Encoded, Output};
use crate::cancel::Interrupted;
use crate::config::Mistake;
use crate::sync::lock;
use crate::text::Unit;

pub struct Publisher {
    output: Output,
    /// The mistake in each open document's `maze.toml`, which shows for as long as one has it.
    mistakes: Mutex<HashMap<Url, Arc<Mistake>>>,
}

impl Publisher {
    pub fn new(output: Output) -> Self {
        Self { output, mistakes: Mutex::default() }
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
                (diagnostics::of_document(&mut view), view.settings.mistake.clone())
            });
            match found {
                Ok((found, mistake)) => self.publish_if_newest(state, snapshot, found, mistake),
                Err(Interrupted::Panicked) => {
                    self.publish_if_newest(
                        state,
                        snapshot,
                        vec![diagnostics::internal_error()],
                        None,
                    );
                }
                Err(Interrupted::Cancelled) => drop(snapshot),
            }
            if runtime.block_on(versions.changed()).is_err() {
                return;
            }
        }
    }

    fn publish_if_newest(
        &self,
        state: &State,
        snapshot: Arc<Snapshot>,
        diagnostics: Vec<Diagnostic>,
        mistake: Option<Arc<Mistake>>,
    ) {
        let message = self.encode(snapshot.uri.clone(), diagnostics, Some(snapshot.version));
        // No edit or close can come between the check and the publish while this is held.
        let documents = lock(&state.documents);
        if !snapshot.overtaken.is_cancelled() {
            self.track_mistake(&snapshot.uri, mistake, state.abilities().unit);
            self.output.send_encoded(message);
        }
        // The snapshot first, so that the next edit finds it unshared and can take its text.
        drop((snapshot, documents));
    }

    pub fn clear(&self, uri: Url, unit: Unit) {
        self.track_mistake(&uri, None, unit);
        self.publish(uri, Vec::new());
    }

    fn publish(&self, uri: Url, diagnostics: Vec<Diagnostic>) {
        self.output.send_encoded(self.encode(uri, diagnostics, None));
    }

    fn encode(&self, uri: Url, diagnostics: Vec<Diagnostic>, version: Option<i32>) -> Encoded {
        let params = PublishDiagnosticsParams::new(uri, diagnostics, version);
        self.output.encode::<PublishDiagnostics>(&params)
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
            self.publish(uri, Vec::new());
        }
        if let Some(mistake) = mistake
            && let Ok(uri) = Url::from_file_path(&mistake.path)
        {
            self.publish(uri, vec![diagnostics::of_mistake(&mistake, unit)]);
        }
    }
}
