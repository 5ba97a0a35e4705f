//! Reads the inside of a string as its language does.

use super::code::Code;
use super::tokens::Kind;
use crate::detect::literal::Form;
use crate::options::Language;
use crate::text::{self, Span, decode_escape};

/// A string, cut at each `\n`.
pub struct Pieces {
    pub spans: Vec<Span>,
    /// How the string is written. It is `None` where it has no backslash, since it then fits both
    /// raw and plain strings.
    pub form: Option<Form>,
    /// It has a placeholder, or an escape that is not understood.
    pub is_unevaluated: bool,
}

/// Cuts a string into its lines, or gives `None` if the token is not a string.
pub fn pieces(code: &Code, index: usize) -> Option<Pieces> {
    let Kind::Text { content, is_raw } = code.tokens.get(index)?.kind else { return None };
    let (whole, inside) = (code.at(index), content.of(code.text));
    let has_placeholder = (whole.starts_with(['f', 'F', '$']) && inside.contains('{'))
        || (whole.starts_with('`') && inside.contains("${"));
    if is_raw || !inside.contains('\\') {
        let form = Some(Form::RawText).filter(|_| inside.contains('\\'));
        return Some(Pieces { spans: vec![content], form, is_unevaluated: has_placeholder });
    }
    let spans = between_newline_escapes(code, content);
    let escapes = Vec::from_iter(spans.iter().flat_map(|span| escapes(span.of(code.text))));
    // Python keeps the backslash where it begins no escape.
    let is_kept = |escape: &char| {
        code.language == Language::Python && !"\\'\"abftvxuUN01234567\n\r".contains(*escape)
    };
    let (kept, decoded) = (escapes.iter().any(is_kept), !escapes.iter().all(is_kept));
    Some(Pieces {
        spans,
        form: if decoded { Some(Form::Text) } else { kept.then_some(Form::RawText) },
        is_unevaluated: has_placeholder
            || (kept && decoded)
            || escapes.iter().any(|escape| "N\n\r".contains(*escape)),
    })
}

/// The character in a string that holds just one.
pub fn only_character(code: &Code, index: usize) -> Option<char> {
    let inside = code.string(index)?.of(code.text);
    match inside.strip_prefix('\\').and_then(decode_escape) {
        Some((symbol, length)) => Some(symbol).filter(|_| length + 1 == inside.len()),
        None => inside.parse().ok(),
    }
}

/// The character after each backslash.
fn escapes(inside: &str) -> impl Iterator<Item = char> {
    let mut symbols = inside.chars();
    std::iter::from_fn(move || {
        symbols.find(|&symbol| symbol == '\\')?;
        symbols.next()
    })
}

/// A backslash that only continues a line, before or after a piece, is no part of it.
fn between_newline_escapes(code: &Code, content: Span) -> Vec<Span> {
    let text = &code.text[..content.end()];
    let (mut pieces, mut start, mut at) = (Vec::new(), content.start(), content.start());
    while let Some(found) = text[at..].find('\\') {
        let (backslash, escape) = (at + found, &text[at + found + 1..]);
        at = backslash + 1 + escape.chars().next().map_or(0, char::len_utf8);
        if escape.starts_with(['n', 'r']) {
            pieces.push(Span::new(start, backslash));
            start = at;
        } else if escape.starts_with(['\n', '\r']) {
            at = text::next_line_start(text, backslash + 1);
            // Only Rust drops the blanks that begin the next line.
            if code.language == Language::Rust {
                at = text.len() - text[at..].trim_start().len();
            }
            if backslash == start {
                start = at;
            } else if text[at..].trim().is_empty() {
                pieces.push(Span::new(start, backslash));
                start = text.len();
            }
        }
    }
    pieces.push(Span::new(start, text.len()));
    pieces.retain(|piece| !piece.is_empty());
    pieces
}
