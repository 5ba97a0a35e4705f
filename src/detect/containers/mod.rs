//! Finds the parts of a file that can hold a maze: the literals of a program, the fences of Markdown, and
//! stretches of plain text. Every row stays a span of the file's own text, so edits need no translation.

mod code;
mod map_header;
mod markdown;
mod tokens;

use std::borrow::Cow;

use super::region::{Literal, Region};
use crate::options::Host;
use crate::text::{self, Span};

#[derive(Default)]
pub struct Containers<'t> {
    /// The mazes whose rows the file's own syntax gives.
    pub regions: Vec<Region>,
    /// The parts in which rows are still to be found.
    pub stretches: Vec<Stretch>,
    /// The text in which to find them. It is as long as the file, with all that would mislead made blank.
    pub plain_text: Cow<'t, str>,
    /// Each fence that is labelled `maze`, with the settings after its label.
    pub maze_fences: Vec<(Span, Span)>,
}

/// A whole text, or a string of several lines in a program.
pub struct Stretch {
    pub span: Span,
    pub literal: Option<Literal>,
    pub settings: Option<Span>,
}

/// The symbols in `named` are never taken for words.
pub fn find<'t>(text: &'t str, host: Host, named: &str) -> Containers<'t> {
    let mut found = Containers { plain_text: Cow::Borrowed(text), ..Containers::default() };
    match host {
        Host::Markdown => markdown::find(text, named, &mut found),
        Host::Code(language) => {
            code::find(text, text::content_start(text), language, named, &mut found);
        }
        // A program may come with no name, as on standard input. Its strings give it away.
        Host::Plain if memchr::memchr2(b'"', b'\'', text.as_bytes()).is_some() => {
            code::find_lists_of_strings(text, named, &mut found);
        }
        Host::Plain => {}
    }
    if host == Host::Markdown || (found.regions.is_empty() && found.stretches.is_empty()) {
        let maps = map_header::find(&found.plain_text);
        if maps.is_empty() {
            let span = Span::new(text::content_start(text), text.len());
            found.stretches.push(Stretch { span, literal: None, settings: None });
        }
        found.regions.extend(maps);
    }
    found
}
