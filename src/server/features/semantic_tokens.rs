//! `textDocument/semanticTokens`: the same picture as the highlights, for any editor.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;

use super::highlights::visit_runs;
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
        visit_runs(view, range, live_path, |Range { start, end }, tint| {
            let Some(token_type) = TYPES.iter().position(|&(known, _)| known == tint) else {
                return;
            };
            data.push(SemanticToken {
                delta_line: start.line - previous.line,
                delta_start: start.character
                    - if start.line == previous.line { previous.character } else { 0 },
                length: end.character - start.character,
                token_type: token_type as u32,
                token_modifiers_bitset: 0,
            });
            previous = start;
        });
        SemanticTokens { result_id: None, data }
    };
    state.with_document(uri, work).await
}
