//! Notices, by looking once a second, the two things that no client need tell us.

use std::sync::Arc;
use std::time::Duration;

use tower_lsp::lsp_types::Url;

use super::snapshot::settings_for;
use super::state::{State, in_background, lock};

const INTERVAL: Duration = Duration::from_secs(1);

/// Analyses a document again when its `maze.toml` appears, changes or goes.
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

/// Ends when the editor's process does, in case something else keeps our input open. An editor that
/// cannot be seen from here at the start, as from inside a container, is not watched.
pub async fn end_of_process(id: i64) {
    if !is_running(id) {
        return std::future::pending().await;
    }
    while is_running(id) {
        tokio::time::sleep(INTERVAL).await;
    }
}

#[cfg(unix)]
fn is_running(id: i64) -> bool {
    use rustix::process::{Pid, test_kill_process};
    let process = i32::try_from(id).ok().filter(|&id| id > 0).and_then(Pid::from_raw);
    process.is_some_and(|process| test_kill_process(process) != Err(rustix::io::Errno::SRCH))
}

#[cfg(not(unix))]
fn is_running(_: i64) -> bool {
    false
}
