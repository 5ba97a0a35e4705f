//! What all handlers share, and how one runs against a document.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, OnceLock};

use futures::future::{FutureExt, join_all};
use tower_lsp::Client;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::Url;

use super::abilities::Abilities;
use super::background::{error_for, in_background};
use super::documents::Documents;
use super::positions::Positions;
use super::snapshot::{Analysis, Snapshot};
use crate::cancel::Token;
use crate::config::{Configs, Settings};
use crate::grid::Size;
use crate::report::{MazeReport, Report};
use crate::sync::lock;

/// Up to this many bytes and cells, no work on a document keeps anyone waiting.
const SMALL: usize = 64 << 10;

pub struct State {
    pub client: Client,
    pub abilities: OnceLock<Abilities>,
    pub documents: Mutex<Documents>,
    pub configs: Configs,
    /// The `livePath` setting: whether semantic tokens give the route away.
    pub shows_live_path: AtomicBool,
}

/// One version of a document, as a feature sees it.
pub struct View<'a> {
    pub snapshot: &'a Snapshot,
    pub report: &'a Report,
    pub settings: &'a Settings,
    pub text: &'a str,
    pub positions: Positions<'a>,
    pub client: Abilities,
}

impl State {
    pub fn new(client: Client) -> Self {
        Self {
            client,
            abilities: OnceLock::new(),
            documents: Mutex::default(),
            configs: Configs::default(),
            shows_live_path: AtomicBool::new(true),
        }
    }

    pub fn abilities(&self) -> Abilities {
        self.abilities.get().copied().unwrap_or_default()
    }

    /// Runs `feature` on the document as it is at this call. `None` if that is not open.
    pub async fn with_document<T: Send + 'static>(
        self: &Arc<Self>,
        uri: &Url,
        feature: impl FnOnce(&mut View) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let Some(snapshot) = lock(&self.documents).get(uri) else { return Ok(None) };
        // A small text is analysed for a request even after an edit has overtaken it.
        let is_small = snapshot.rope.len_bytes() <= SMALL;
        let overtaken = if is_small { Token::default() } else { snapshot.overtaken.clone() };
        self.with_snapshot(snapshot, overtaken, feature).await.map(Some)
    }

    /// The same for a feature that runs no search. Where the document is small and analysed, it runs
    /// on this thread, since a trip to another would take longer than the work.
    pub async fn glance_at<T: Send + 'static>(
        self: &Arc<Self>,
        uri: &Url,
        feature: impl FnOnce(&mut View) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let is_small = |Analysis { report, .. }: &Analysis| {
            let sizes = report.mazes.iter().filter_map(MazeReport::size);
            report.text.len() <= SMALL && sizes.map(Size::cells).sum::<u64>() <= SMALL as u64
        };
        let snapshot = lock(&self.documents).get(uri);
        match snapshot.filter(|snapshot| snapshot.finished_analysis().is_some_and(is_small)) {
            Some(snapshot) => Ok(Some(feature(&mut self.view(&snapshot)))),
            None => self.with_document(uri, feature).await,
        }
    }

    /// Gives up the analysis, with `ContentModified`, when `overtaken` is cancelled.
    pub async fn with_snapshot<T: Send + 'static>(
        self: &Arc<Self>,
        snapshot: Arc<Snapshot>,
        overtaken: Token,
        feature: impl FnOnce(&mut View) -> T + Send + 'static,
    ) -> Result<T> {
        let state = self.clone();
        let work = move || {
            overtaken
                .run(|| snapshot.analysis(&state.configs))
                .map(|_| feature(&mut state.view(&snapshot)))
        };
        in_background(work).await?.map_err(error_for)
    }

    /// Analyses the snapshot on this thread, if nobody has yet.
    pub fn view<'a>(&self, snapshot: &'a Snapshot) -> View<'a> {
        let (Analysis { settings, report }, client) =
            (snapshot.analysis(&self.configs), self.abilities());
        let positions = Positions::new(&snapshot.rope, &report.text, client.unit);
        View { snapshot, report, settings, text: &report.text, positions, client }
    }

    /// Has the client ask again for what it shows, where it offered to.
    pub fn refresh_client(&self) {
        let (client, abilities) = (self.client.clone(), self.abilities());
        tokio::spawn(async move {
            // A future does nothing until it is awaited.
            let refreshes = [
                (abilities.refreshes_lenses, client.code_lens_refresh().boxed()),
                (abilities.refreshes_hints, client.inlay_hint_refresh().boxed()),
                (abilities.refreshes_tokens, client.semantic_tokens_refresh().boxed()),
            ];
            let offered = refreshes.into_iter().filter(|(is_offered, _)| *is_offered);
            join_all(offered.map(|(_, refresh)| refresh)).await;
        });
    }
}
