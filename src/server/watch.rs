//! Analyses a document again when its `maze.toml` appears, changes or goes.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};
use tower_lsp::lsp_types::{Registration, Url};

use super::shell::{self, local_path};
use super::state::State;
use crate::config::FILE_NAME;
use crate::sync::lock;

const INTERVAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Watcher {
    /// The folders in which the client has been asked to watch `maze.toml`.
    folders: Mutex<HashSet<PathBuf>>,
    /// Held for each look at the files, so that a slow one cannot undo a later one.
    looking: tokio::sync::Mutex<()>,
}

/// Has the client watch its workspace. One that cannot watch beyond that, or at all, may miss a
/// document's settings, so for it the server looks once a second.
pub async fn start(state: Arc<State>) {
    let abilities = state.abilities();
    if abilities.watches_files {
        tokio::spawn(register(
            state.clone(),
            "workspace".to_owned(),
            vec![json!(format!("**/{FILE_NAME}"))],
        ));
    }
    if !abilities.watches_any_folder {
        poll(state).await;
    }
}

/// Has the client watch the folders above a document, which may lie outside its workspace.
pub async fn cover(state: Arc<State>, document: Url) {
    let Some(file) = local_path(&document).filter(|_| state.abilities().watches_any_folder) else {
        return;
    };
    let is_new =
        |folder: &&std::path::Path| lock(&state.watcher.folders).insert(folder.to_path_buf());
    let folders = file.ancestors().skip(1).filter(is_new).filter_map(shell::uri_of);
    let patterns =
        Vec::from_iter(folders.map(|folder| json!({ "baseUri": folder, "pattern": FILE_NAME })));
    if !patterns.is_empty() {
        register(state.clone(), document.into(), patterns).await;
        // A change may have come before the client was watching.
        reread_outdated(state).await;
    }
}

async fn register(state: Arc<State>, id: String, patterns: Vec<Value>) {
    let watchers =
        Vec::from_iter(patterns.into_iter().map(|pattern| json!({ "globPattern": pattern })));
    let registration = Registration {
        id,
        method: "workspace/didChangeWatchedFiles".to_owned(),
        register_options: Some(json!({ "watchers": watchers })),
    };
    if state.client.register_capability(vec![registration]).await.is_err() {
        tokio::spawn(poll(state));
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
