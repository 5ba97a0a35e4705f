//! The open documents. An edit reaches its rope at once and in order, with no `await` between.

use std::collections::HashMap;
use std::sync::Arc;

use ropey::Rope;
use tokio::sync::watch;
use tower_lsp::lsp_types::{TextDocumentContentChangeEvent, Url};

use super::positions::char_range;
use super::snapshot::Snapshot;
use crate::config::Settings;
use crate::text::Unit;

/// Holds a document's newest snapshot, and closes when the document does.
pub type Versions = watch::Receiver<Arc<Snapshot>>;

#[derive(Default)]
pub struct Documents {
    open: HashMap<Url, watch::Sender<Arc<Snapshot>>>,
    revisions: u64,
}

impl Documents {
    pub fn open(
        &mut self,
        uri: Url,
        version: i32,
        text: &str,
        settings: Arc<Settings>,
    ) -> Versions {
        self.close(&uri);
        self.revisions += 1;
        let snapshot = Snapshot::new(
            uri.clone(),
            version,
            self.revisions,
            Rope::from_str(text),
            Arc::default(),
            settings,
        );
        let (sender, versions) = watch::channel(Arc::new(snapshot));
        self.open.insert(uri, sender);
        versions
    }

    pub fn change(
        &mut self,
        uri: &Url,
        version: i32,
        changes: &[TextDocumentContentChangeEvent],
        unit: Unit,
    ) {
        let Some((mut rope, settings)) =
            self.get(uri).map(|current| (current.rope.clone(), current.settings.clone()))
        else {
            return;
        };
        for change in changes {
            let Some(range) = change.range else {
                rope = Rope::from_str(&change.text);
                continue;
            };
            let chars = char_range(&rope, unit, range);
            rope.remove(chars.clone());
            rope.insert(chars.start, &change.text);
        }
        self.succeed(uri, version, rope, settings);
    }

    /// Has the same text analysed again, since its settings have changed.
    pub fn reread(&mut self, uri: &Url, settings: Arc<Settings>) {
        if let Some((version, rope)) =
            self.get(uri).map(|current| (current.version, current.rope.clone()))
        {
            self.succeed(uri, version, rope, settings);
        }
    }

    /// Returns whether it was open.
    pub fn close(&mut self, uri: &Url) -> bool {
        self.open.remove(uri).inspect(|document| document.borrow().overtaken.cancel()).is_some()
    }

    pub fn get(&self, uri: &Url) -> Option<Arc<Snapshot>> {
        self.open.get(uri).map(|document| document.borrow().clone())
    }

    pub fn all(&self) -> Vec<Arc<Snapshot>> {
        self.open.values().map(|document| document.borrow().clone()).collect()
    }

    /// The old snapshot goes before the analysis wakes, so that the new one can reuse its memory.
    fn succeed(&mut self, uri: &Url, version: i32, rope: Rope, settings: Arc<Settings>) {
        let Some(document) = self.open.get(uri) else { return };
        self.revisions += 1;
        document.send_modify(|current| {
            current.overtaken.cancel();
            *current = Arc::new(Snapshot::new(
                uri.clone(),
                version,
                self.revisions,
                rope,
                current.document.clone(),
                settings,
            ));
        });
    }
}
