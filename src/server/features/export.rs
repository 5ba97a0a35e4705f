//! `maze/export`: `maze render` on the editor's text, saved or not.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Deserialize;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::TextDocumentIdentifier;

use super::failure;
use crate::render::{Style, export};
use crate::server::snapshot::local_path;
use crate::server::state::{State, View};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    text_document: TextDocumentIdentifier,
    output: PathBuf,
    path: bool,
    heat_map: bool,
    cell_size: Option<NonZeroU32>,
}

/// Returns the files that were written.
pub async fn handle(state: Arc<State>, params: Params) -> Result<Vec<PathBuf>> {
    let style = Style {
        shows_path: params.path,
        shows_heat: params.heat_map,
        cell_size: params.cell_size.map(NonZeroU32::get),
    };
    let work = move |view: &mut View| {
        export(view.report, local_path(&view.snapshot.uri).as_deref(), &params.output, style)
    };
    let written = state
        .with_document(&params.text_document.uri, work)
        .await?
        .filter(|written| !written.is_empty());
    written
        .ok_or_else(|| failure("there is no maze to draw"))?
        .into_iter()
        .map(|path| path.map_err(failure))
        .collect()
}
