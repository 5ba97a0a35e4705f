//! One version of a document, which never changes, and what is worked out from it.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

use ropey::Rope;
use tower_lsp::lsp_types::Url;

use crate::cancel::{self, Token};
use crate::config::{Configs, Settings};
use crate::report::{Memo, Report};
use crate::sync::lock;
use crate::text::Splice;
use crate::{dialect, limits};

pub struct Snapshot {
    pub uri: Url,
    pub version: i32,
    /// Unlike the client's version, it never repeats, even after a close or a change of settings.
    pub revision: u64,
    pub rope: Rope,
    /// Cancelled once a newer snapshot exists, or the document is closed.
    pub overtaken: Token,
    kept: Mutex<Kept>,
    analysis: OnceLock<Analysis>,
}

/// What is left of the last analysis: this version's own, or an earlier one's.
#[derive(Default)]
struct Kept {
    memo: Memo,
    /// Missing where something still read it when the next version came.
    text: Option<String>,
    /// From that version to this one.
    splice: Splice,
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
            kept: Mutex::default(),
            analysis: OnceLock::new(),
        }
    }

    /// The version that `splice` makes of `old`. It takes over what it can use.
    pub fn after(
        old: &mut Arc<Self>,
        splice: Splice,
        version: i32,
        revision: u64,
        rope: Rope,
    ) -> Self {
        let mut kept = lock(&old.kept).hand_over();
        if let Some(analysis) = Arc::get_mut(old).and_then(|old| old.analysis.take()) {
            kept.text =
                Some(analysis.report.text).filter(|text| text.len() == old.rope.len_bytes());
        }
        kept.splice = kept.splice.then(splice);
        Self { kept: Mutex::new(kept), ..Self::first(old.uri.clone(), version, revision, rope) }
    }

    /// Worked out by whoever asks first, and shared by the diagnostics and every request.
    pub fn analysis(&self, configs: &Configs) -> &Analysis {
        self.analysis.get_or_init(|| {
            cancel::check();
            let settings = settings_for(&self.uri, configs);
            let report = if self.rope.len_bytes() > limits::BYTES {
                Report::refused(dialect::too_many_bytes())
            } else {
                let Kept { memo, text, splice } = lock(&self.kept).hand_over();
                Report::after(memo, splice, flatten(&self.rope, text, splice), &settings.options)
            };
            *lock(&self.kept) = Kept { memo: report.memo(), ..Kept::default() };
            Analysis { settings, report }
        })
    }

    pub fn finished_analysis(&self) -> Option<&Analysis> {
        self.analysis.get()
    }
}

impl Kept {
    fn hand_over(&mut self) -> Self {
        Self { memo: self.memo.hand_over(), text: self.text.take(), splice: self.splice }
    }
}

/// The rope in one piece. Where there is an earlier text, only the splice is copied.
fn flatten(rope: &Rope, earlier: Option<String>, splice: Splice) -> String {
    let length = rope.len_bytes();
    if let Some(mut text) = earlier.filter(|text| (length..=2 * length).contains(&text.capacity()))
    {
        text.replace_range(splice.removed(), &Cow::from(rope.byte_slice(splice.inserted())));
        return text;
    }
    // With room to type in.
    let mut text = String::with_capacity(length + length / 64);
    text.extend(rope.chunks());
    text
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
