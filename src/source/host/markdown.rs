//! The fences of a Markdown text. One labelled `maze` may carry settings, and one labelled with a
//! language is read as code.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::{Language, code};
use crate::source::{Found, Hints, Region, find_in_plain_text};
use crate::text::{self, Span};

struct Fence {
    span: Span,
    /// The first word after the opening marks.
    label: Span,
    /// Its text, without the marks of a quotation or a list around it.
    content: Vec<Span>,
}

/// The text is searched in a copy of the same length, in which all that would mislead is blank.
pub fn find<'t>(text: &'t str, hints: &Hints, is_wanted: impl FnMut(&Region) -> bool) -> Found<'t> {
    let (fences, mut regions) = (fences(text), Vec::new());
    let (mut copy, mut copied) = (String::with_capacity(text.len()), 0);
    for fence in &fences {
        let start = text::line_start(text, fence.span.start()).max(copied);
        let mut content = fence.content_alone(text, start);
        if let Some(language) = Language::named(&fence.label.of(text).to_lowercase()) {
            let literals = code::find(&content, language, hints);
            let has_literals = !literals.is_empty();
            regions.extend(literals.into_iter().map(|region| region.moved_to(text, start)));
            if has_literals {
                content = blanked(&content);
            }
        }
        // No maze reaches across these marks.
        content.replace_range(fence.span.start() - start..fence.span.start() - start + 3, "```");
        if content.ends_with("   ") && text[..fence.span.end()].ends_with(['`', '~']) {
            content.replace_range(content.len() - 3.., "```");
        }
        copy.extend([&text[copied..start], &content]);
        copied = fence.span.end();
    }
    copy.push_str(&text[copied..]);

    let found = find_in_plain_text(&copy, hints, is_wanted);
    for region in found.regions {
        let mut region = region.moved_to(text, 0);
        let around = fences
            [..fences.partition_point(|fence| fence.span.start() <= region.span.start())]
            .last();
        if let Some(fence) = around
            .filter(|fence| fence.span.end() >= region.span.end() && fence.label.of(text) == "maze")
        {
            region.settings.get_or_insert(Span::new(
                fence.label.end(),
                text::line_end(text, fence.label.end()),
            ));
        }
        regions.push(region);
    }
    regions.sort_by_key(|region| region.span);
    Found { regions, other_lines: found.other_lines }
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

impl Fence {
    /// The text from `start` to the fence's end, blank but for the fence's content.
    fn content_alone(&self, text: &str, start: usize) -> String {
        let (mut alone, mut copied) = (String::new(), start);
        for piece in self.content.iter().filter(|piece| !piece.is_empty()) {
            alone.extend([&blanked(&text[copied..piece.start()]), piece.of(text)]);
            copied = piece.end();
        }
        alone + &blanked(&text[copied..self.span.end()])
    }
}

fn blanked(text: &str) -> String {
    text.bytes()
        .map(|byte| if matches!(byte, b'\n' | b'\r') { char::from(byte) } else { ' ' })
        .collect()
}
