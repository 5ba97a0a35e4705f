//! An edit that is offered now and worked out later, since most offers are never taken.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::Url;

use crate::ide::actions::ActionId;
use crate::server::state::{State, View};
use crate::sync::lock;
use crate::text::Edit;

/// Travels to the client and back as the `data` of an action or a hint.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    uri: Url,
    revision: u64,
    #[serde(with = "ActionIdOnWire")]
    action: ActionId,
}

/// How an [`ActionId`] is sent. The engine's own types know nothing of the wire.
#[derive(Serialize, Deserialize)]
#[serde(remote = "ActionId", rename_all = "camelCase")]
enum ActionIdOnWire {
    DrawPath { maze: usize },
    ClearPath { maze: usize },
    Fix { maze: usize, finding: usize, fix: usize },
    UpdateStalePaths,
}

impl Offer {
    pub fn data(view: &View, action: ActionId) -> Value {
        serde_json::json!(Self {
            uri: view.snapshot.uri.clone(),
            revision: view.snapshot.revision,
            action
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
            present(view, offer.action.edits(view.analysis))
        });
        let result = work.await?;
        if overtaken.is_cancelled() { Err(outdated()) } else { Ok(result) }
    }
}
