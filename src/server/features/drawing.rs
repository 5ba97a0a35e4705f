//! `maze/stroke`, `maze/toggleWalls` and `maze/typeOver`. Each returns edits for the client to apply,
//! so that the text stays the only truth.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Position, Range, TextDocumentIdentifier, TextEdit};

use super::edits::text_edits;
use crate::report::Key;
use crate::server::state::{State, View};
use crate::text::{Edit, Span};

#[derive(Serialize)]
pub struct Edits {
    /// They fit this version alone.
    version: i32,
    edits: Vec<TextEdit>,
    /// Where each cursor goes, in the text before the edits.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cursors: Vec<Position>,
}

impl Edits {
    fn new(view: &mut View, edits: Vec<Edit>) -> Self {
        Self { version: view.snapshot.version, edits: text_edits(view, edits), cursors: Vec::new() }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stroke {
    text_document: TextDocumentIdentifier,
    maze: usize,
    /// Rows and columns of the preview's grid.
    cells: Vec<(usize, usize)>,
    wall: bool,
}

pub async fn stroke(state: Arc<State>, params: Stroke) -> Result<Option<Edits>> {
    let work = move |view: &mut View| {
        let edits = view.report.mazes.get(params.maze).and_then(|maze| maze.drawn()).map(|drawn| {
            let cells = params
                .cells
                .iter()
                .filter_map(|&(row, column)| drawn.layout.shape.checked_cell(row, column));
            drawn.stroke(view.text, cells.collect(), params.wall)
        });
        Edits::new(view, edits.unwrap_or_default())
    };
    state.with_document(&params.text_document.uri, work).await
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Toggle {
    text_document: TextDocumentIdentifier,
    selections: Vec<Range>,
}

pub async fn toggle_walls(state: Arc<State>, params: Toggle) -> Result<Option<Edits>> {
    let work = move |view: &mut View| {
        let selections: Vec<Span> =
            params.selections.iter().map(|&range| view.positions.span(range)).collect();
        Edits::new(view, view.report.toggle_walls(&selections))
    };
    state.with_document(&params.text_document.uri, work).await
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Typed {
    text_document: TextDocumentIdentifier,
    cursors: Vec<Position>,
    key: Key,
}

/// `None` where no cursor is in a row, and the key should do what it does in any text.
pub async fn type_over(state: Arc<State>, params: Typed) -> Result<Option<Edits>> {
    let work = move |view: &mut View| {
        let offsets: Vec<usize> =
            params.cursors.iter().map(|&cursor| view.positions.offset(cursor)).collect();
        let (edits, cursors) = view.report.type_over(&offsets, params.key)?;
        Some(Edits {
            cursors: cursors.into_iter().map(|cursor| view.positions.position(cursor)).collect(),
            ..Edits::new(view, edits)
        })
    };
    state.with_document(&params.text_document.uri, work).await.map(Option::flatten)
}
