//! Analyses a document again when its `maze.toml` appears, changes or goes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::json;
use tower_lsp::lsp_types::{Registration, Url};

use super::shell::{self, local_path};
use super::state::State;
use crate::config::FILE_NAME;
use crate::sync::lock;

const INTERVAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Watcher {
    is_polling: AtomicBool,
    /// Held for each look at the files, so that a slow one cannot undo a later one.
    looking: tokio::sync::Mutex<()>,
}

/// Has the client watch its workspace, so that a change there is seen at once.
pub async fn start(state: Arc<State>) {
    if !state.abilities().watches_files {
        return;
    }
    let watchers = [json!({ "globPattern": format!("**/{FILE_NAME}") })];
    let registration = Registration {
        id: "workspace".to_owned(),
        method: "workspace/didChangeWatchedFiles".to_owned(),
        register_options: Some(json!({ "watchers": watchers })),
    };
    if let Err(error) = state.client.register_capability(vec![registration]).await {
        tracing::debug!("the client watches no files: {error}");
    }
}

/// Looks for changed settings once a second, from the first document that is a file. A client's watch is not
/// enough: `maze.toml` may lie above the workspace, and Neovim watches nothing without a workspace folder. Nor is
/// a client asked to watch the folders above, since some would watch all that lies below them too.
pub async fn cover(state: Arc<State>, document: Url) {
    if local_path(&document).is_some() && !state.watcher.is_polling.swap(true, Ordering::Relaxed) {
        poll(state).await;
    }
}

async fn poll(state: Arc<State>) {
    loop {
        shell::sleep(INTERVAL).await;
        reread_outdated(state.clone()).await;
    }
}

pub async fn reread_outdated(state: Arc<State>) {
    let _turn = state.watcher.looking.lock().await;
    let snapshots = lock(&state.documents).all();
    let (uris, used): (Vec<Url>, Vec<_>) = snapshots
        .into_iter()
        .map(|snapshot| (snapshot.uri.clone(), snapshot.settings.clone()))
        .unzip();
    let found = state.look_up_settings(uris.clone()).await.unwrap_or_default();
    let mut is_any_outdated = false;
    for ((uri, used), found) in uris.iter().zip(used).zip(found) {
        if used != found {
            lock(&state.documents).reread(uri, found);
            is_any_outdated = true;
        }
    }
    if is_any_outdated {
        state.refresh_client();
    }
}
