//! `textDocument/semanticTokens`: the same picture as the highlights, for any editor.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;

use super::highlights::visit_stretches;
use crate::model::Tint;
use crate::server::state::{State, View};

const TYPES: [(Tint, &str); 13] = [
    (Tint::Wall, "wall"),
    (Tint::Path, "path"),
    (Tint::Reached, "reached"),
    (Tint::Breach, "breach"),
    (Tint::Entrance, "entrance"),
    (Tint::Exit, "exit"),
    (Tint::Item, "item"),
    (Tint::Portal, "portal"),
    (Tint::Costly, "costly"),
    (Tint::Pair1, "lock"),
    (Tint::OneWay, "arrow"),
    (Tint::Ice, "ice"),
    (Tint::Trap, "trap"),
];

pub fn legend() -> SemanticTokensLegend {
    SemanticTokensLegend {
        token_types: TYPES.map(|(_, name)| name.into()).to_vec(),
        token_modifiers: Vec::new(),
    }
}

pub async fn within(state: &Arc<State>, uri: &Url, range: Range) -> Result<Option<SemanticTokens>> {
    let work = move |view: &mut View| {
        let (mut data, mut previous) = (Vec::new(), Position::default());
        let is_whole = visit_stretches(view, range, view.shows_live_path, |mut start, tints| {
            for run in tints.chunk_by(|a, b| a == b) {
                if let Some(token) = token(previous, start, run) {
                    data.push(token);
                    previous = start;
                }
                start.character += run.len() as u32;
            }
        });
        (SemanticTokens { result_id: None, data }, is_whole)
    };
    let Some((tokens, is_whole)) = state.with_newest_inline_if_small(uri, work).await? else {
        return Ok(None);
    };
    if !is_whole && !state.has_cut_tokens.swap(true, Ordering::Relaxed) {
        let message = "Only the first 2 MiB of this maze are coloured, since the editor asks for all of it at once.";
        state.client.show_message(MessageType::WARNING, message).await;
    }
    Ok(Some(tokens))
}

/// `None` for floor.
fn token(previous: Position, start: Position, run: &[Tint]) -> Option<SemanticToken> {
    let tint = match run[0] {
        Tint::Demolished => Tint::Breach,
        Tint::Unreachable => Tint::Exit,
        tint if Tint::PAIRS.contains(&tint) => Tint::Pair1,
        tint => tint,
    };
    let origin = if start.line == previous.line { previous.character } else { 0 };
    Some(SemanticToken {
        delta_line: start.line - previous.line,
        delta_start: start.character - origin,
        length: run.len() as u32,
        token_type: TYPES.iter().position(|&(known, _)| known == tint)? as u32,
        token_modifiers_bitset: 0,
    })
}
