//! `maze/highlights`: the colours behind the visible rows, for an editor that paints backgrounds.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Range, TextDocumentIdentifier};

use crate::report::Tint;
use crate::server::state::{State, View};

/// More than any screen shows. It bounds the answer to a request for all of a huge maze.
const MOST_RUNS: usize = 1 << 20;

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
    /// Four numbers for each run: its line, its first and its end character, and its tint.
    runs: Vec<u32>,
}

pub async fn handle(state: Arc<State>, params: Params) -> Result<Option<Highlights>> {
    let work = move |view: &mut View| {
        let mut runs = Vec::new();
        visit_runs(view, params.range, params.live_path, |run, tint| {
            runs.extend([run.start.line, run.start.character, run.end.character, tint as u32])
        });
        Highlights { version: view.snapshot.version, runs }
    };
    state.with_document(&params.text_document.uri, work).await
}

/// Each run of one tint on the lines of `range`, in order.
pub fn visit_runs(
    view: &mut View,
    range: Range,
    live_path: bool,
    mut visit: impl FnMut(Range, Tint),
) {
    let ends_before_its_line = range.end.character == 0 && range.end.line > range.start.line;
    let last_line =
        tower_lsp::lsp_types::Position::new(range.end.line - u32::from(ends_before_its_line), 0);
    let visible = view.positions.lines(Range::new(range.start, last_line));
    let mut budget = MOST_RUNS;
    for (_, maze) in view.report.mazes_touching(visible) {
        maze.visit_tinted_runs(view.text, visible, live_path, |span, tint| {
            if budget > 0 {
                budget -= 1;
                visit(view.positions.range(span), tint);
            }
        });
    }
}
