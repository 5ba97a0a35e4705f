//! `maze/stroke`, `maze/moveEnd`, `maze/pathEdits`, `maze/toggleWalls` and `maze/typeOver`. Each returns
//! edits for the client to apply, so that the text stays the only truth.

use std::sync::Arc;

use ropey::Rope;
use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Position, Range, TextDocumentIdentifier, TextEdit, Url};

use super::advice::for_an_editor;
use super::edits::text_edits;
use crate::cancel::CancellationToken;
use crate::dialect::Keystroke;
use crate::finding::Paint;
use crate::ide::actions::{self, Request};
use crate::ide::drawing::{self, Drawn};
use crate::server::snapshot::Snapshot;
use crate::server::state::{State, View};
use crate::text::Span;

#[derive(Serialize)]
pub struct Edits {
    /// They fit this version alone.
    version: i32,
    edits: Vec<TextEdit>,
    /// Where each cursor goes, in the text before the edits.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cursors: Vec<Position>,
    /// What the user should be told.
    #[serde(skip_serializing_if = "Option::is_none")]
    notice: Option<String>,
}

impl Edits {
    fn new(view: &mut View, drawn: Drawn) -> Self {
        let notice =
            "An edge keeps a wall, since an edge of nothing but blanks would drop out of the maze.";
        Self {
            version: view.snapshot.version,
            edits: text_edits(view, drawn.edits),
            cursors: drawn
                .cursors
                .into_iter()
                .map(|cursor| view.positions.position(cursor))
                .collect(),
            notice: if drawn.has_kept_a_wall { Some(notice.to_owned()) } else { None },
        }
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
    /// An entry of the palette. It takes the place of `wall`.
    brush: Option<Brush>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Brush {
    Floor,
    Tile(char),
}

pub async fn stroke(state: Arc<State>, params: Stroke) -> Result<Option<Edits>> {
    let work = move |view: &mut View| {
        let drawn = view.analysis.mazes.get(params.maze).and_then(|maze| {
            let shape = maze.model()?.grid().shape;
            let sites =
                params.cells.iter().filter_map(|&(row, column)| shape.checked_site(row, column));
            let paint = match params.brush {
                None => {
                    return Some(drawing::stroke(view.text, maze, sites.collect(), params.wall));
                }
                Some(Brush::Floor) => Paint::Floor,
                Some(Brush::Tile(symbol)) => {
                    maze.tile_rules().kind_of(symbol).map(|_| Paint::Symbol(symbol))?
                }
            };
            Some(drawing::paint_tiles(view.text, maze, sites.collect(), paint))
        });
        Edits::new(view, drawn.unwrap_or_default())
    };
    state.with_document(&params.text_document.uri, work).await
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PathRequest {
    text_document: TextDocumentIdentifier,
    position: Position,
    /// Takes the path out, and does not insert it.
    clear: bool,
}

/// Returns the edits that insert or clear a path, for the client to apply.
///
/// A command's response can arrive before the edit that the command sends. So a client that must
/// know when the path is in the text, as before a save, uses this request.
pub async fn path_edits(state: Arc<State>, params: PathRequest) -> Result<Option<Edits>> {
    let work = move |view: &mut View| {
        let near = view.analysis.maze_near(view.positions.offset(params.position));
        let request = if params.clear { Request::ClearPath } else { Request::DrawPath };
        match actions::for_request(view.analysis, near.map_or(0, |(index, _)| index), request) {
            Ok(action) => {
                let edits = action.id.edits(view.analysis);
                Edits::new(view, Drawn { edits, ..Drawn::default() })
            }
            Err(reason) => Edits {
                notice: Some(for_an_editor(view.client, reason)),
                ..Edits::new(view, Drawn::default())
            },
        }
    };
    state.with_document(&params.text_document.uri, work).await
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MovedEnd {
    text_document: TextDocumentIdentifier,
    maze: usize,
    from: (usize, usize),
    to: (usize, usize),
}

pub async fn move_end(state: Arc<State>, params: MovedEnd) -> Result<Option<Edits>> {
    let work = move |view: &mut View| {
        let model = view.analysis.mazes.get(params.maze)?.model()?;
        let [from, to] = [params.from, params.to]
            .map(|(row, column)| model.grid().shape.checked_site(row, column));
        Some(match drawing::move_end(view.text, model, from?, to?) {
            Ok(edits) => Edits::new(view, Drawn { edits, ..Drawn::default() }),
            Err(reason) => Edits {
                notice: Some(for_an_editor(view.client, reason)),
                ..Edits::new(view, Drawn::default())
            },
        })
    };
    state.with_document(&params.text_document.uri, work).await.map(Option::flatten)
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Toggle {
    text_document: TextDocumentIdentifier,
    /// The text to toggle in, where it is not the document's own.
    text: Option<String>,
    selections: Vec<Range>,
}

pub async fn toggle_walls(state: Arc<State>, params: Toggle) -> Result<Option<Edits>> {
    let work = move |view: &mut View| {
        let selections: Vec<Span> =
            params.selections.iter().map(|&range| view.positions.span(range)).collect();
        Edits::new(view, drawing::toggle_walls(view.analysis, &selections))
    };
    with_text(&state, params.text_document.uri, params.text, work).await
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Typed {
    text_document: TextDocumentIdentifier,
    /// The text to type in, where it is not the document's own.
    text: Option<String>,
    cursors: Vec<Position>,
    /// For each cursor, the other end of its selection.
    #[serde(default)]
    anchors: Vec<Position>,
    #[serde(with = "KeyOnWire")]
    key: Keystroke,
}

#[derive(Deserialize)]
#[serde(remote = "Keystroke", rename_all = "camelCase")]
enum KeyOnWire {
    Symbol(char),
    Backspace,
    Delete,
    Enter,
}

/// Works out what a keystroke does in draw mode. It gives `None` if no cursor is in a row, and the
/// keystroke should then act as in any text.
pub async fn type_over(state: Arc<State>, params: Typed) -> Result<Option<Edits>> {
    let work = move |view: &mut View| {
        let anchors = params.anchors.iter().chain(params.cursors.iter().skip(params.anchors.len()));
        let ranges =
            anchors.zip(&params.cursors).map(|(&anchor, &cursor)| Range::new(anchor, cursor));
        let selections = Vec::from_iter(ranges.map(|range| view.positions.span(range)));
        let drawn = drawing::type_over(view.analysis, &selections, params.key)?;
        Some(Edits::new(view, drawn))
    };
    with_text(&state, params.text_document.uri, params.text, work).await.map(Option::flatten)
}

/// Runs `work` on a text that stands in for a document, or without one on the document itself.
async fn with_text<T: Send + 'static>(
    state: &Arc<State>,
    uri: Url,
    text: Option<String>,
    work: impl FnOnce(&mut View) -> T + Send + 'static,
) -> Result<Option<T>> {
    let Some(text) = text else { return state.with_document(&uri, work).await };
    let settings = state.settings_of(&uri).await?;
    let snapshot = Snapshot::new(uri, 0, 0, Rope::from_str(&text), Arc::default(), settings);
    state.with_snapshot(Arc::new(snapshot), CancellationToken::default(), work).await.map(Some)
}
