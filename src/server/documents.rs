//! The open documents. An edit reaches its rope at once and in order, with no `await` between.

use std::collections::HashMap;
use std::sync::Arc;

use ropey::Rope;
use tokio::sync::watch;
use tower_lsp::lsp_types::{TextDocumentContentChangeEvent, Url};

use super::positions::char_range;
use super::snapshot::Snapshot;
use crate::text::{Splice, Unit};

/// Holds a document's newest snapshot, and closes when the document does.
pub type Versions = watch::Receiver<Arc<Snapshot>>;

#[derive(Default)]
pub struct Documents {
    open: HashMap<Url, watch::Sender<Arc<Snapshot>>>,
    revisions: u64,
}

impl Documents {
    pub fn open(&mut self, uri: Url, version: i32, text: &str) -> Versions {
        self.close(&uri);
        self.revisions += 1;
        let snapshot = Snapshot::first(uri.clone(), version, self.revisions, Rope::from_str(text));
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
        let Some(mut rope) = self.get(uri).map(|current| current.rope.clone()) else { return };
        let mut splice = Splice::default();
        for change in changes {
            let chars =
                change.range.map_or(0..rope.len_chars(), |range| char_range(&rope, unit, range));
            let bytes = rope.char_to_byte(chars.start)..rope.char_to_byte(chars.end);
            splice = splice.then(Splice::new(bytes, change.text.len()));
            if change.range.is_some() {
                rope.remove(chars.clone());
                rope.insert(chars.start, &change.text);
            } else {
                rope = Rope::from_str(&change.text);
            }
        }
        self.succeed(uri, version, rope, splice);
    }

    /// Has the same text analysed again, since its settings have changed.
    pub fn reread(&mut self, uri: &Url) {
        if let Some((version, rope)) =
            self.get(uri).map(|current| (current.version, current.rope.clone()))
        {
            self.succeed(uri, version, rope, Splice::default());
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
    fn succeed(&mut self, uri: &Url, version: i32, rope: Rope, splice: Splice) {
        let Some(document) = self.open.get(uri) else { return };
        self.revisions += 1;
        document.send_modify(|current| {
            current.overtaken.cancel();
            *current = Arc::new(Snapshot::after(current, splice, version, self.revisions, rope));
        });
    }
}

#[cfg(test)]
mod tests;
