//! `textDocument/definition`: from a door to its key, and from a portal to its twin.

use tower_lsp::lsp_types::{GotoDefinitionResponse, Location, Position};

use crate::ide::level;
use crate::server::state::View;

pub fn at(view: &mut View, position: Position) -> GotoDefinitionResponse {
    let spans = level::definitions(view.analysis, view.positions.offset(position));
    let locations = spans
        .into_iter()
        .map(|span| Location::new(view.snapshot.uri.clone(), view.positions.range(span)));
    GotoDefinitionResponse::Array(locations.collect())
}
