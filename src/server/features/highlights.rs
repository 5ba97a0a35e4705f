//! `maze/highlights`: the colours behind the visible rows, for an editor that paints backgrounds.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Position, Range, TextDocumentIdentifier};

use crate::model::Tint;
use crate::server::state::{State, View};
use crate::solve::Tints;
use crate::text::boundary_from;

/// More than any screen shows. It bounds the answer to a request for all of a huge maze.
const MOST_BYTES: usize = 2 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    text_document: TextDocumentIdentifier,
    range: Range,
    live_path: bool,
}

#[derive(Serialize)]
pub struct Highlights {
    version: i32,
    /// A line, a character, and from there on a character for each: `0` plus its tint. As ranges,
    /// the walls of one screen took longer to send than the maze took to solve.
    stretches: Vec<(u32, u32, String)>,
}

pub async fn handle(state: Arc<State>, params: Params) -> Result<Option<Highlights>> {
    let work = move |view: &mut View| {
        let mut stretches = Vec::new();
        visit_stretches(view, params.range, params.live_path, |start, tints| {
            let digits = tints.iter().map(|&tint| b'0' + tint as u8).collect();
            stretches.push((
                start.line,
                start.character,
                String::from_utf8(digits).unwrap_or_default(),
            ));
        });
        Highlights { version: view.snapshot.version, stretches }
    };
    state.with_newest_inline_if_small(&params.text_document.uri, work).await
}

/// The stretches with tints on the lines of `range`, in order: where each starts, and a tint for
/// each character as the client counts them. Returns false where they are too many, and some are left out.
pub fn visit_stretches(
    view: &mut View,
    range: Range,
    live_path: bool,
    mut visit: impl FnMut(Position, &[Tint]),
) -> bool {
    let ends_before_its_line = range.end.character == 0 && range.end.line > range.start.line;
    let last_line = Position::new(range.end.line - u32::from(ends_before_its_line), 0);
    let visible = view.positions.lines(Range::new(range.start, last_line));
    let mut budget = MOST_BYTES;
    for (_, maze) in view.marked_mazes(visible) {
        let Some(model) = maze.model() else { continue };
        let tints = Tints { solution: &model.solution, shows_route: live_path };
        model.layout.visit_tints(view.text, visible, &tints, &mut |start, tints| {
            let kept = boundary_from(&view.text[start..], budget.min(tints.len()));
            if kept > 0 {
                budget = budget.saturating_sub(kept);
                let tints = view.positions.by_character(start, &tints[..kept]);
                visit(view.positions.position(start), &tints);
            }
        });
    }
    budget > 0
}
