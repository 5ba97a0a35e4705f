//! Mazes that stand in another kind of file: Markdown, source code or JSON.
//!
//! Each row is still a span of the host's own text, so findings and edits need no translation.

mod code;
mod markdown;
mod tokens;

use super::{Found, Hints, Region, find_in_plain_text};
use crate::model::Place;

pub use tokens::{Language, decode_escape};

/// What kind of text the mazes stand in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    /// A text of mazes, or one of no known kind.
    Plain,
    Markdown,
    Code(Language),
}

/// How a maze is written as a literal of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal {
    pub form: Form,
    pub language: Language,
    /// Where the line on which it opens begins.
    pub opening_line: usize,
    /// The start and the goal that stand beside it in an object.
    pub ends: [Option<Place>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Lists of numbers, or of names such as `true`.
    Numbers,
    /// Lists of characters in quotes.
    Characters,
    /// Text in which a backslash is a cell like any other.
    RawText,
    /// Text in which a backslash begins an escape.
    Text,
}

/// The regions of a text, in order. `is_wanted` says of a list of numbers whether it is a region.
pub fn find<'t>(
    text: &'t str,
    host: Host,
    hints: &Hints,
    is_wanted: impl FnMut(&Region) -> bool,
) -> Found<'t> {
    let regions = match host {
        Host::Markdown => return markdown::find(text, hints, is_wanted),
        Host::Code(language) => code::find(text, language, hints),
        // A program may come with no name, as on standard input. Its strings give it away.
        Host::Plain if memchr::memchr2(b'"', b'\'', text.as_bytes()).is_some() => {
            code::find_lists_of_strings(text, hints)
        }
        Host::Plain => Vec::new(),
    };
    if regions.is_empty() {
        return find_in_plain_text(text, hints, is_wanted);
    }
    let has_code = |line: &&str| line.contains(char::is_alphabetic);
    let in_regions: usize =
        regions.iter().map(|region| region.span.of(text).lines().filter(has_code).count()).sum();
    Found { other_lines: text.lines().filter(has_code).count().saturating_sub(in_regions), regions }
}
