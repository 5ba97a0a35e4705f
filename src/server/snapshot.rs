//! One version of a document, which never changes, and what is worked out from it.

use std::sync::{Arc, Mutex, OnceLock};

use ropey::Rope;
use tower_lsp::lsp_types::Url;

use crate::cancel::{self, CancellationToken};
use crate::config::Settings;
use crate::ide::{Analysis, Document};
use crate::sync::lock;

pub struct Snapshot {
    pub uri: Url,
    pub version: i32,
    /// A number for this snapshot that never repeats. The client's version can, after a close or a
    /// change of settings.
    pub revision: u64,
    pub rope: Rope,
    /// Cancelled once a newer snapshot exists, or the document is closed.
    pub overtaken: CancellationToken,
    /// All versions of the document share it.
    pub document: Arc<Mutex<Document>>,
    pub settings: Arc<Settings>,
    analysis: OnceLock<Analysis>,
}

impl Snapshot {
    pub fn new(
        uri: Url,
        version: i32,
        revision: u64,
        rope: Rope,
        document: Arc<Mutex<Document>>,
        settings: Arc<Settings>,
    ) -> Self {
        let (overtaken, analysis) = (CancellationToken::default(), OnceLock::new());
        Self { uri, version, revision, rope, overtaken, document, settings, analysis }
    }

    /// Worked out by whoever asks first, and shared by the diagnostics and every request.
    pub fn analysis(&self) -> &Analysis {
        self.analysis.get_or_init(|| {
            cancel::check();
            lock(&self.document).analyse(&self.rope, &self.settings.options)
        })
    }

    /// Like [`Snapshot::analysis`]. In a large maze, `tell_early` may first get an analysis without
    /// the slow details.
    pub fn analysis_in_stages(&self, tell_early: impl FnOnce(&Analysis)) -> &Analysis {
        self.analysis.get_or_init(|| {
            cancel::check();
            lock(&self.document).analyse_in_stages(&self.rope, &self.settings.options, tell_early)
        })
    }

    pub fn finished_analysis(&self) -> Option<&Analysis> {
        self.analysis.get()
    }
}
