//! Edits as the protocol has them.

use std::collections::HashMap;

use tower_lsp::lsp_types::*;

use crate::server::state::View;
use crate::text::{Edit, apply_edits};

/// Past this many, editors apply one large replacement much faster.
pub const MOST_SEPARATE_EDITS: usize = 1000;

/// `edits` are in the order of the text.
pub fn text_edits(view: &mut View, mut edits: Vec<Edit>) -> Vec<TextEdit> {
    if edits.len() > MOST_SEPARATE_EDITS {
        let span = edits[0].span.cover(edits[edits.len() - 1].span);
        edits = vec![Edit::new(span, apply_edits(view.text, span, edits))];
    }
    edits
        .into_iter()
        .map(|edit| TextEdit::new(view.positions.range(edit.span), edit.text))
        .collect()
}

/// Wraps edits for the client. Where it supports versions, they are included, so that it rejects
/// the edits if the text has changed.
pub fn workspace_edit(view: &mut View, edits: Vec<Edit>) -> WorkspaceEdit {
    let (uri, edits) = (view.snapshot.uri.clone(), text_edits(view, edits));
    if !view.client.versions_edits {
        return WorkspaceEdit::new(HashMap::from([(uri, edits)]));
    }
    let text_document = OptionalVersionedTextDocumentIdentifier::new(uri, view.snapshot.version);
    let edit =
        TextDocumentEdit { text_document, edits: edits.into_iter().map(OneOf::Left).collect() };
    WorkspaceEdit {
        document_changes: Some(DocumentChanges::Edits(vec![edit])),
        ..Default::default()
    }
}
