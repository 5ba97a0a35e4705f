//! `maze/pathAsText`: the route of the maze at a position, in each form that a program might want.

use std::sync::Arc;

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::TextDocumentPositionParams;

use super::failure;
use crate::ide::path_text;
use crate::server::state::{State, View};

/// Returns the name and the text of each form.
pub async fn handle(
    state: Arc<State>,
    params: TextDocumentPositionParams,
) -> Result<Option<Vec<(&'static str, String)>>> {
    let work = move |view: &mut View| {
        let near = view.analysis.maze_near(view.positions.offset(params.position));
        let forms = near.and_then(|(_, maze)| path_text::forms(&maze.trusted()?.solution));
        forms.ok_or_else(|| failure("there is no maze with a route here."))
    };
    state.with_document(&params.text_document.uri, work).await?.transpose()
}
