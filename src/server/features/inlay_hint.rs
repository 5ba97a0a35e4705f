//! `textDocument/inlayHint` and `inlayHint/resolve`.

use std::sync::Arc;

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;

use super::edits::{MOST_SEPARATE_EDITS, text_edits};
use super::offer::Offer;
use crate::ide::actions::ActionId;
use crate::ide::hints;
use crate::server::state::{State, View};

pub fn within(view: &mut View, range: Range) -> Vec<InlayHint> {
    let visible = view.positions.lines(range);
    let mut hints = Vec::new();
    for (index, maze) in view.marked_mazes(visible) {
        for hint in hints::within(view.text, maze, visible, view.shows_live_path) {
            let mut shown = InlayHint {
                position: view.positions.position(hint.offset),
                label: hint.label.into(),
                padding_left: Some(true),
                padding_right: None,
                kind: None,
                text_edits: None,
                tooltip: None,
                data: None,
            };
            if hint.draws_path {
                let most = if view.client.resolves_hints { 0 } else { MOST_SEPARATE_EDITS };
                match maze.path_edits_up_to(view.text, most) {
                    Some(edits) => shown.text_edits = Some(text_edits(view, edits)),
                    None => {
                        shown.data = Some(Offer::data(view, ActionId::DrawPath { maze: index }))
                    }
                }
            }
            hints.push(shown);
        }
    }
    hints
}

pub async fn resolve(state: &Arc<State>, mut hint: InlayHint) -> Result<InlayHint> {
    if let Some(data) = hint.data.clone() {
        hint.text_edits = Some(Offer::take(state, data, text_edits).await?);
    }
    Ok(hint)
}
