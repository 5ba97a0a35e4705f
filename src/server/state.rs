//! What all handlers share, and how one runs against a document.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use futures::future::{FutureExt, join_all};
use tower_lsp::Client;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::Url;

use super::abilities::Abilities;
use super::background::{error_for, in_background};
use super::documents::Documents;
use super::features::repaint::SentTints;
use super::positions::Positions;
use super::shell;
use super::snapshot::Snapshot;
use super::watch::Watcher;
use crate::cancel::{CancellationToken, Interrupted};
use crate::config::Settings;
use crate::detect::Placement;
use crate::ide::{Analysis, MazeAnalysis};
use crate::model::Size;
use crate::options::Host;
use crate::sync::lock;
use crate::system::SettingsFinder;
use crate::text::Span;

/// Up to this many bytes and cells, no work on a document keeps anyone waiting.
const SMALL: usize = 64 << 10;

pub struct State {
    pub client: Client,
    pub abilities: OnceLock<Abilities>,
    /// The address of the manual's page on findings, if the client has named one and can show links.
    pub findings_page: OnceLock<Url>,
    pub documents: Mutex<Documents>,
    settings_finder: SettingsFinder,
    /// The `livePath` setting: whether colours, hints and hovers give the route away.
    pub shows_live_path: AtomicBool,
    /// The user has been told that a maze is too large to colour whole.
    pub has_cut_tokens: AtomicBool,
    pub watcher: Watcher,
    /// The last picture that was sent to the preview. The next is sent as the difference from it.
    pub sent_tints: Mutex<Option<SentTints>>,
    pub pictures_sent: AtomicU64,
}

/// One version of a document, as a feature sees it.
pub struct View<'a> {
    pub snapshot: &'a Snapshot,
    pub analysis: &'a Analysis,
    pub settings: &'a Settings,
    pub text: &'a str,
    pub positions: Positions<'a>,
    pub client: Abilities,
    pub findings_page: Option<&'a Url>,
    pub shows_live_path: bool,
}

impl<'a> View<'a> {
    /// The mazes at `span` that get colours and lenses unasked. That leaves out all in an excluded
    /// file, and those in code that may be something else.
    pub fn marked_mazes(
        &self,
        span: Span,
    ) -> impl Iterator<Item = (usize, &'a MazeAnalysis)> + use<'a> {
        let is_marked = !self.settings.is_excluded;
        let is_for_mazes = self.settings.is_claimed || self.settings.options.host() == Host::Plain;
        let mazes = self.analysis.mazes_touching(span).take_while(move |_| is_marked);
        mazes.filter(move |(_, maze)| is_for_mazes || maze.placement != Placement::Doubtful)
    }
}

impl State {
    pub fn new(client: Client) -> Self {
        Self {
            client,
            abilities: OnceLock::new(),
            findings_page: OnceLock::new(),
            documents: Mutex::default(),
            settings_finder: SettingsFinder::default(),
            shows_live_path: AtomicBool::new(true),
            has_cut_tokens: AtomicBool::new(false),
            watcher: Watcher::default(),
            sent_tints: Mutex::default(),
            pictures_sent: AtomicU64::new(0),
        }
    }

    pub fn abilities(&self) -> Abilities {
        self.abilities.get().copied().unwrap_or_default()
    }

    /// What `maze.toml` says of each of these documents now.
    pub async fn look_up_settings(self: &Arc<Self>, uris: Vec<Url>) -> Result<Vec<Arc<Settings>>> {
        let state = self.clone();
        let settings_for = move |uri: &Url| {
            if let Some(path) = shell::local_path(uri) {
                return Arc::new(state.settings_finder.settings_for(&path));
            }
            let mut settings = Settings::default();
            settings.options.set_file_name(uri.path());
            Arc::new(settings)
        };
        shell::with_files(move || uris.iter().map(&settings_for).collect()).await
    }

    /// The settings of an open document, or else those that `maze.toml` gives the file now.
    pub async fn settings_of(self: &Arc<Self>, uri: &Url) -> Result<Arc<Settings>> {
        if let Some(snapshot) = lock(&self.documents).get(uri) {
            return Ok(snapshot.settings.clone());
        }
        Ok(self.look_up_settings(vec![uri.clone()]).await?.remove(0))
    }

    /// Runs `feature` on the document as it is at this call, even if it is edited meanwhile. `None` if
    /// it is not open.
    pub async fn with_document<T: Send + 'static>(
        self: &Arc<Self>,
        uri: &Url,
        feature: impl FnOnce(&mut View) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let Some(snapshot) = lock(&self.documents).get(uri) else { return Ok(None) };
        self.with_snapshot(snapshot, CancellationToken::default(), feature).await.map(Some)
    }

    /// Runs `feature` on the newest version of the document. It is for the requests that editors
    /// send after every keystroke.
    ///
    /// If an edit arrives while a large text is being analysed, the request moves on to the newer
    /// text. So a burst of keystrokes never queues a search for each.
    pub async fn with_newest<T: Send + 'static>(
        self: &Arc<Self>,
        uri: &Url,
        feature: impl FnOnce(&mut View) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        loop {
            let Some(snapshot) = lock(&self.documents).get(uri) else { return Ok(None) };
            if snapshot.rope.len_bytes() > SMALL && snapshot.finished_analysis().is_none() {
                match self.with_snapshot(snapshot.clone(), snapshot.overtaken.clone(), |_| ()).await
                {
                    Err(_) if snapshot.overtaken.is_cancelled() => continue,
                    analysed => analysed?,
                }
            }
            // The search for a level's route is given up at the next keystroke too.
            if snapshot.finished_analysis().is_none_or(Analysis::has_route_due) {
                let find_routes = |view: &mut View| {
                    if !view.analysis.has_route_due() {
                        return Ok(());
                    }
                    view.snapshot.overtaken.run(|| view.analysis.find_routes())
                };
                let found = self
                    .with_snapshot(snapshot.clone(), CancellationToken::default(), find_routes)
                    .await?;
                if found == Err(Interrupted::Cancelled) {
                    continue;
                }
            }
            return self
                .with_snapshot(snapshot, CancellationToken::default(), feature)
                .await
                .map(Some);
        }
    }

    /// Like [`State::with_newest`], for a feature that runs no search. If the document is small and
    /// already analysed, the feature runs on this thread, since switching threads would take longer
    /// than the work.
    pub async fn with_newest_inline_if_small<T: Send + 'static>(
        self: &Arc<Self>,
        uri: &Url,
        feature: impl FnOnce(&mut View) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let is_small = |analysis: &Analysis| {
            let sizes = analysis.mazes.iter().filter_map(MazeAnalysis::size);
            analysis.text.len() <= SMALL
                && !analysis.has_levels()
                && sizes.map(Size::cells).sum::<u64>() <= SMALL as u64
        };
        let snapshot = lock(&self.documents).get(uri);
        match snapshot.filter(|snapshot| snapshot.finished_analysis().is_some_and(is_small)) {
            Some(snapshot) => Ok(Some(feature(&mut self.view(&snapshot)))),
            None => self.with_newest(uri, feature).await,
        }
    }

    /// Gives up the analysis, with `ContentModified`, when `overtaken` is cancelled.
    pub async fn with_snapshot<T: Send + 'static>(
        self: &Arc<Self>,
        snapshot: Arc<Snapshot>,
        overtaken: CancellationToken,
        feature: impl FnOnce(&mut View) -> T + Send + 'static,
    ) -> Result<T> {
        let state = self.clone();
        let work = move || {
            overtaken.run(|| snapshot.analysis()).map(|_| feature(&mut state.view(&snapshot)))
        };
        in_background(work).await?.map_err(error_for)
    }

    /// Analyses the snapshot on this thread, if nobody has yet.
    pub fn view<'a>(&'a self, snapshot: &'a Snapshot) -> View<'a> {
        self.view_of(snapshot, snapshot.analysis())
    }

    pub fn view_of<'a>(&'a self, snapshot: &'a Snapshot, analysis: &'a Analysis) -> View<'a> {
        let client = self.abilities();
        let positions = Positions::new(&snapshot.rope, &analysis.text, client.unit);
        let shows_live_path = self.shows_live_path.load(Ordering::Relaxed);
        View {
            snapshot,
            analysis,
            settings: &snapshot.settings,
            text: &analysis.text,
            positions,
            client,
            findings_page: self.findings_page.get(),
            shows_live_path,
        }
    }

    /// Asks the client to request its lenses, hints and tokens again, as far as it supports that.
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
