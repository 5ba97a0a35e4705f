//! The fences of a Markdown text. One labelled `maze` may carry settings, and one labelled with a
//! language is read as code.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::{Containers, in_unnamed_program};
use crate::detect::program;
use crate::options::Language;
use crate::text::{self, Skim, Span};

struct Fence {
    span: Span,
    /// The first word after the opening marks.
    label: Span,
    /// Its text, without the marks of a quotation or a list around it.
    content: Vec<Span>,
}

/// Finds the literals in fenced code blocks. It also blanks the rest of those blocks, so that code
/// is not taken for rows.
pub fn find(text: &str, named: &str, found: &mut Containers) {
    let mut copy = String::with_capacity(text.len());
    for fence in fences(text) {
        let start = text::line_start(text, fence.span.start()).max(copy.len());
        copy += &text[copy.len()..start];
        copy += &only(text, Span::new(start, fence.span.end()), fence.content.iter().copied());
        let (label, strings_before) = (fence.label.of(text), found.stretches.len());
        let literals = match Language::named(&label.to_lowercase()) {
            Some(language) => program::find(&copy, start, language, named),
            None => in_unnamed_program(&copy, &Skim::default(), start, named),
        };
        if found.add(literals) {
            // The rows in a string of several lines are still to be found, so such a string stays.
            let strings = found.stretches[strings_before..].iter().map(|string| string.span);
            let alone = only(&copy, Span::new(start, copy.len()), strings);
            copy.replace_range(start.., &alone);
        }
        // No maze reaches across these marks.
        copy.replace_range(fence.span.start()..fence.span.start() + 3, "```");
        if copy.ends_with("   ") && text[..fence.span.end()].ends_with(['`', '~']) {
            copy.replace_range(copy.len() - 3.., "```");
        }
        if label == "maze" {
            let settings = Span::new(fence.label.end(), text::line_end(text, fence.label.end()));
            found.maze_fences.push((fence.span, settings));
        }
    }
    copy += &text[copy.len()..];
    found.plain_text = copy.into();
}

fn fences(text: &str) -> Vec<Fence> {
    let skipped = text::content_start(text);
    let (mut fences, mut is_inside) = (Vec::<Fence>::new(), false);
    for (event, range) in Parser::new(&text[skipped..]).into_offset_iter() {
        let span = Span::new(skipped + range.start, skipped + range.end);
        match (event, fences.last_mut()) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))), _) => {
                let first_line = &text[span.start()..text::line_end(text, span.start())];
                let info = first_line.trim_start_matches(['`', '~']).trim_start();
                let start = span.start() + first_line.len() - info.len();
                let label =
                    Span::new(start, start + info.find(char::is_whitespace).unwrap_or(info.len()));
                fences.push(Fence { span, label, content: Vec::new() });
                is_inside = true;
            }
            (Event::Text(_), Some(fence)) if is_inside => fence.content.push(span),
            (Event::End(TagEnd::CodeBlock), _) => is_inside = false,
            _ => {}
        }
    }
    fences
}

/// The text of `whole`, blank but for these pieces.
fn only(text: &str, whole: Span, pieces: impl Iterator<Item = Span>) -> String {
    let (mut alone, mut copied) = (String::new(), whole.start());
    for piece in pieces.filter(|piece| !piece.is_empty()) {
        alone.extend([&blanked(&text[copied..piece.start()]), piece.of(text)]);
        copied = piece.end();
    }
    alone + &blanked(&text[copied..whole.end()])
}

fn blanked(text: &str) -> String {
    text.bytes()
        .map(|byte| if matches!(byte, b'\n' | b'\r') { char::from(byte) } else { ' ' })
        .collect()
}
