//! What all handlers share, and how one runs against a document.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::Url;

use super::capabilities::Abilities;
use super::documents::Documents;
use super::positions::Positions;
use super::snapshot::{Analysis, Snapshot};
use crate::cancel::{Interrupted, Token};
use crate::config::{Configs, Settings};
use crate::report::Report;

/// A text this small is analysed for a request even after an edit has overtaken it.
const ALWAYS_ANALYSED_BYTES: usize = 64 << 10;
const REQUEST_FAILED: ErrorCode = ErrorCode::ServerError(-32803);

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
        let is_small = snapshot.rope.len_bytes() <= ALWAYS_ANALYSED_BYTES;
        let overtaken = if is_small { Token::default() } else { snapshot.overtaken.clone() };
        self.with_snapshot(snapshot, overtaken, feature).await.map(Some)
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
            let _ = futures::join!(
                async {
                    if abilities.refreshes_lenses {
                        client.code_lens_refresh().await
                    } else {
                        Ok(())
                    }
                },
                async {
                    if abilities.refreshes_hints {
                        client.inlay_hint_refresh().await
                    } else {
                        Ok(())
                    }
                },
                async {
                    if abilities.refreshes_tokens {
                        client.semantic_tokens_refresh().await
                    } else {
                        Ok(())
                    }
                },
            );
        });
    }
}

/// Runs `work` off the protocol's thread. A panic fails only this request, and dropping the future,
/// as `$/cancelRequest` does, stops the work.
pub async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    struct CancelOnDrop(Token);
    impl Drop for CancelOnDrop {
        fn drop(&mut self) {
            self.0.cancel();
        }
    }
    let guard = CancelOnDrop(Token::default());
    let token = guard.0.clone();
    tokio::task::spawn_blocking(move || token.run(work))
        .await
        .unwrap_or(Err(Interrupted::Panicked))
        .map_err(error_for)
}

fn error_for(interruption: Interrupted) -> Error {
    match interruption {
        Interrupted::Cancelled => Error::content_modified(),
        Interrupted::Panicked => Error::internal_error(),
    }
}

/// The request was valid, and cannot be done. Editors show the message.
pub fn failure(message: impl ToString) -> Error {
    Error { code: REQUEST_FAILED, message: message.to_string().into(), data: None }
}

/// Nothing is left half changed under these locks, so one panic need not fail every later request.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    fn runtime() -> tokio::runtime::Runtime {
        tokio::runtime::Builder::new_current_thread().build().unwrap()
    }

    #[test]
    fn a_panic_fails_only_its_request() {
        runtime().block_on(async {
            assert_eq!(
                in_background(|| panic!("a bug")).await,
                Err::<(), _>(Error::internal_error())
            );
            assert_eq!(in_background(|| 7).await, Ok(7));
        });
    }

    #[test]
    fn dropping_a_request_stops_its_work() {
        let (alive, ended) = std::sync::mpsc::channel::<()>();
        let runtime = runtime();
        let _entered = runtime.enter();
        let endless = in_background(move || {
            let _held = alive;
            loop {
                crate::cancel::check();
            }
        });
        assert!(endless.now_or_never().is_none());
        assert!(ended.recv().is_err());
    }
}
