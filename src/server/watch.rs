//! Analyses a document again when its `maze.toml` appears, changes or goes.

use std::sync::Arc;
use std::time::Duration;

use tower_lsp::lsp_types::Url;

use super::background::in_background;
use super::snapshot::settings_for;
use super::state::State;
use crate::sync::lock;

const INTERVAL: Duration = Duration::from_secs(1);

/// Looks once a second, since not every client watches files.
pub async fn settings(state: Arc<State>) {
    loop {
        tokio::time::sleep(INTERVAL).await;
        reread_outdated(state.clone()).await;
    }
}

pub async fn reread_outdated(state: Arc<State>) {
    let looking = state.clone();
    let outdated = in_background(move || -> Vec<Url> {
        let snapshots = lock(&looking.documents).all();
        let used = snapshots.into_iter().filter_map(|snapshot| {
            Some((snapshot.uri.clone(), snapshot.finished_analysis()?.settings.clone()))
        });
        used.filter(|(uri, used)| *used != settings_for(uri, &looking.configs))
            .map(|(uri, _)| uri)
            .collect()
    });
    let outdated = outdated.await.unwrap_or_default();
    for uri in &outdated {
        lock(&state.documents).reread(uri);
    }
    if !outdated.is_empty() {
        state.refresh_client();
    }
}
