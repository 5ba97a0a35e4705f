//! `textDocument/hover`.

use tower_lsp::lsp_types::*;

use crate::ide::hover;
use crate::server::state::View;
use crate::text::Span;

pub fn at(view: &mut View, position: Position) -> Option<Hover> {
    let offset = view.positions.offset(position);
    let hover::Hover { span, mut lines, title } =
        match view.marked_mazes(Span::empty(offset)).next() {
            Some(_) => hover::at(view.analysis, offset, view.shows_live_path),
            None => view
                .marked_mazes(Span::new(0, view.text.len()))
                .find_map(|(_, maze)| hover::on_the_reading(view.text, maze, offset)),
        }?;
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
