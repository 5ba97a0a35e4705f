//! `textDocument/semanticTokens`: the same picture as the highlights, for any editor.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;

use super::highlights::visit_stretches;
use crate::report::Tint;
use crate::server::state::{State, View};

const TYPES: [(Tint, &str); 6] = [
    (Tint::Wall, "wall"),
    (Tint::Path, "path"),
    (Tint::Reached, "reached"),
    (Tint::Breach, "breach"),
    (Tint::Entrance, "entrance"),
    (Tint::Exit, "exit"),
];

pub fn legend() -> SemanticTokensLegend {
    SemanticTokensLegend {
        token_types: TYPES.map(|(_, name)| name.into()).to_vec(),
        token_modifiers: Vec::new(),
    }
}

pub async fn within(state: &Arc<State>, uri: &Url, range: Range) -> Result<Option<SemanticTokens>> {
    let live_path = state.shows_live_path.load(Ordering::Relaxed);
    let work = move |view: &mut View| {
        let (mut data, mut previous) = (Vec::new(), Position::default());
        visit_stretches(view, range, live_path, |mut start, tints| {
            for run in tints.chunk_by(|a, b| a == b) {
                if let Some(token) = token(previous, start, run) {
                    data.push(token);
                    previous = start;
                }
                start.character += run.len() as u32;
            }
        });
        SemanticTokens { result_id: None, data }
    };
    state.glance_at(uri, work).await
}

/// `None` for floor.
fn token(previous: Position, start: Position, run: &[Tint]) -> Option<SemanticToken> {
    let origin = if start.line == previous.line { previous.character } else { 0 };
    Some(SemanticToken {
        delta_line: start.line - previous.line,
        delta_start: start.character - origin,
        length: run.len() as u32,
        token_type: TYPES.iter().position(|&(known, _)| known == run[0])? as u32,
        token_modifiers_bitset: 0,
    })
}
