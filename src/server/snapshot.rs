//! One version of a document, which never changes, and what is worked out from it.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

use ropey::Rope;
use tower_lsp::lsp_types::Url;

use crate::cancel::{self, Token};
use crate::config::{Configs, Settings};
use crate::report::{Memo, Report};
use crate::sync::lock;
use crate::{dialect, limits};

pub struct Snapshot {
    pub uri: Url,
    pub version: i32,
    /// Unlike the client's version, it never repeats, even after a close or a change of settings.
    pub revision: u64,
    pub rope: Rope,
    /// Cancelled once a newer snapshot exists, or the document is closed.
    pub overtaken: Token,
    kept: Arc<Mutex<Kept>>,
    analysis: OnceLock<Analysis>,
}

/// What one version of a document leaves to the next.
#[derive(Default)]
struct Kept {
    memo: Memo,
    /// Only its memory. Freeing a large text at each key leaves holes that the allocator keeps.
    buffer: String,
}

pub struct Analysis {
    pub settings: Settings,
    pub report: Report,
}

impl Snapshot {
    pub fn first(uri: Url, version: i32, revision: u64, rope: Rope) -> Self {
        Self {
            uri,
            version,
            revision,
            rope,
            overtaken: Token::default(),
            kept: Arc::default(),
            analysis: OnceLock::new(),
        }
    }

    pub fn next(&self, version: i32, revision: u64, rope: Rope) -> Self {
        let mut next = Self::first(self.uri.clone(), version, revision, rope);
        next.kept = self.kept.clone();
        next
    }

    /// Worked out by whoever asks first, and shared by the diagnostics and every request.
    pub fn analysis(&self, configs: &Configs) -> &Analysis {
        self.analysis.get_or_init(|| {
            cancel::check();
            let settings = settings_for(&self.uri, configs);
            if self.rope.len_bytes() > limits::BYTES {
                return Analysis { settings, report: Report::refused(dialect::too_many_bytes()) };
            }
            let memo = lock(&self.kept).memo.hand_over();
            let report = Report::after(memo, self.flatten(), &settings.options);
            lock(&self.kept).memo = report.memo();

            Analysis { settings, report }
        })
    }

    pub fn finished_analysis(&self) -> Option<&Analysis> {
        self.analysis.get()
    }

    fn flatten(&self) -> String {
        let (mut text, length) =
            (std::mem::take(&mut lock(&self.kept).buffer), self.rope.len_bytes());
        if !(length..=2 * length).contains(&text.capacity()) {
            // With room to type in.
            text = String::with_capacity(length + length / 64);
        }
        text.clear();
        text.extend(self.rope.chunks());
        text
    }
}

impl Drop for Snapshot {
    fn drop(&mut self) {
        if let Some(analysis) = self.analysis.take() {
            lock(&self.kept).buffer = analysis.report.text;
        }
    }
}

/// `None` for a document that is unsaved or lives elsewhere.
pub fn local_path(uri: &Url) -> Option<PathBuf> {
    (uri.scheme() == "file").then(|| uri.to_file_path().ok()).flatten()
}

pub fn settings_for(uri: &Url, configs: &Configs) -> Settings {
    local_path(uri).map_or_else(
        || {
            let mut settings = Settings::default();
            settings.options.set_file_name(uri.path());
            settings
        },
        |path| configs.settings_for(&path),
    )
}
