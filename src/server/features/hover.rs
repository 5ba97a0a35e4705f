//! `textDocument/hover`.

use tower_lsp::lsp_types::*;

use crate::server::state::View;
use crate::text::Span;

pub fn at(view: &mut View, position: Position) -> Option<Hover> {
    let offset = view.positions.offset(position);
    let (_, maze) = view.report.mazes_touching(Span::empty(offset)).last()?;
    let (cell, span) =
        maze.cell_at(view.text, offset).filter(|(_, span)| span.start() <= offset)?;
    let mut lines = maze.explain(cell);
    let title = maze.safe_title(view.text).filter(|_| maze.is_entrance(cell));
    let content = if view.client.shows_markdown {
        let heading = lines.first_mut()?;
        *heading = format!("**{heading}**");
        lines.extend(title.map(|title| code_span(&title)));
        MarkupContent { kind: MarkupKind::Markdown, value: lines.join("\n\n") }
    } else {
        lines.extend(title);
        MarkupContent { kind: MarkupKind::PlainText, value: lines.join("\n") }
    };
    Some(Hover {
        contents: HoverContents::Markup(content),
        range: Some(view.positions.range(span)),
    })
}

/// Escaping each mark would still let an editor turn a bare address into a link.
fn code_span(text: &str) -> String {
    let longest_run = text.split(|symbol| symbol != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    format!("{fence} {text} {fence}")
}
