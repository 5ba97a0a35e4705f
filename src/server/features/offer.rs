//! An edit that is offered now and worked out later, since most offers are never taken.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::Url;

use crate::finding::Change;
use crate::report::Report;
use crate::server::state::{State, View};
use crate::sync::lock;
use crate::text::Edit;

/// Travels to the client and back as the `data` of an action or a hint.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    uri: Url,
    revision: u64,
    what: What,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum What {
    DrawPath { maze: usize },
    ClearPath { maze: usize },
    Fix { maze: usize, finding: usize, fix: usize },
    UpdateStalePaths,
}

impl What {
    pub fn edits(self, report: &Report) -> Vec<Edit> {
        let change = |maze: usize, change: &Change| {
            report.mazes.get(maze).map(|maze| maze.edits(&report.text, change))
        };
        let edits = match self {
            Self::DrawPath { maze } => change(maze, &Change::DrawPath),
            Self::ClearPath { maze } => change(maze, &Change::ClearPath),
            Self::Fix { maze, finding, fix } => (report.mazes.get(maze)).and_then(|holder| {
                change(maze, &holder.findings.get(finding)?.fixes.get(fix)?.change)
            }),
            Self::UpdateStalePaths => {
                let stale = report.mazes.iter().filter(|maze| maze.has_stale_path());
                Some(stale.flat_map(|maze| maze.edits(&report.text, &Change::DrawPath)).collect())
            }
        };
        edits.unwrap_or_default()
    }
}

impl Offer {
    pub fn data(view: &View, what: What) -> Value {
        serde_json::json!(Self {
            uri: view.snapshot.uri.clone(),
            revision: view.snapshot.revision,
            what
        })
    }

    /// Works out the edits, and refuses if the text is no longer the one that they were offered for.
    pub async fn take<T: Send + 'static>(
        state: &Arc<State>,
        data: Value,
        present: impl FnOnce(&mut View, Vec<Edit>) -> T + Send + 'static,
    ) -> Result<T> {
        let offer: Self = serde_json::from_value(data)
            .map_err(|error| Error::invalid_params(error.to_string()))?;
        let outdated = || Error {
            message: "the text has changed since this was offered".into(),
            ..Error::content_modified()
        };
        let snapshot = lock(&state.documents)
            .get(&offer.uri)
            .filter(|snapshot| snapshot.revision == offer.revision)
            .ok_or_else(outdated)?;
        let overtaken = snapshot.overtaken.clone();
        let work = state.with_snapshot(snapshot, overtaken.clone(), move |view| {
            present(view, offer.what.edits(view.report))
        });
        let result = work.await?;
        if overtaken.is_cancelled() { Err(outdated()) } else { Ok(result) }
    }
}
