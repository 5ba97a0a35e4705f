//! `textDocument/documentSymbol`: the mazes of a file.

use tower_lsp::lsp_types::*;

use crate::limits;
use crate::server::state::View;

#[expect(
    deprecated,
    reason = "both symbol types have a field that must be given, and is deprecated"
)]
pub fn outline(view: &mut View) -> DocumentSymbolResponse {
    let symbols = view
        .analysis
        .mazes
        .iter()
        .take(limits::WHOLE_MAZES_IN_AN_EDITOR)
        .enumerate()
        .map(|(index, maze)| {
            let range =
                view.positions.range(maze.title.map_or(maze.span, |title| title.cover(maze.span)));
            DocumentSymbol {
                name: maze.safe_title(view.text).unwrap_or_else(|| format!("Maze {}", index + 1)),
                detail: Some(maze.summary()),
                // Every client knows the kinds up to this one.
                kind: SymbolKind::ARRAY,
                range,
                selection_range: Range::new(range.start, range.start),
                tags: None,
                deprecated: None,
                children: None,
            }
        });
    let symbols: Vec<DocumentSymbol> = symbols.collect();
    if view.client.shows_symbol_trees {
        return symbols.into();
    }
    let flatten = |DocumentSymbol { name, kind, range, .. }| {
        let location = Location::new(view.snapshot.uri.clone(), range);
        SymbolInformation {
            name,
            kind,
            location,
            tags: None,
            deprecated: None,
            container_name: None,
        }
    };
    symbols.into_iter().map(flatten).collect::<Vec<_>>().into()
}
