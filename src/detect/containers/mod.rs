//! Finds the parts of a file that can hold a maze: the literals of a program, the fences of Markdown, and
//! stretches of plain text. Every row stays a span of the file's own text, so edits need no translation.

mod map_header;
mod markdown;
mod notebook;

use std::borrow::Cow;
use std::sync::Arc;

pub use notebook::Notebook;

use super::literal::Literal;
use super::program::{self, Literals};
use super::region::Region;
use crate::options::{Host, Language};
use crate::text::{self, Skim, Span};

#[derive(Default)]
pub struct Containers<'t> {
    /// The mazes whose rows are already known from the file's syntax, such as a list of strings.
    pub regions: Vec<Region>,
    /// The parts in which rows are still to be found.
    pub stretches: Vec<Stretch>,
    /// A copy of the file in which to find those rows. Code and markup are replaced by blanks, so
    /// offsets stay the same.
    pub plain_text: Cow<'t, str>,
    /// Each fence that is labelled `maze`, with the settings after its label.
    pub maze_fences: Vec<(Span, Span)>,
}

/// A part of a file in which to look for rows: the whole text, or one multi-line string of a
/// program.
pub struct Stretch {
    pub span: Span,
    pub literal: Option<Arc<Literal>>,
    pub settings: Option<Span>,
}

/// Splits a file into its containers. `named` holds the symbols that settings mention, which must
/// not be mistaken for words.
pub fn find<'t>(text: &'t str, skim: &Skim, host: Host, named: &str) -> Containers<'t> {
    let mut found = Containers { plain_text: Cow::Borrowed(text), ..Containers::default() };
    let start = text::content_start(text);
    let is_plain = match host {
        Host::Markdown => {
            markdown::find(text, named, &mut found);
            true
        }
        Host::Code(language) => {
            found.add(program::find(text, start, language, named));
            false
        }
        Host::Notebook => {
            found.add(program::find(text, start, Language::Python, named));
            false
        }
        Host::Data(language) => !found.add(program::find(text, start, language, named)),
        Host::Plain => !found.add(in_unnamed_program(text, skim, start, named)),
    };
    if is_plain {
        let maps = map_header::find(&found.plain_text);
        if maps.is_empty() {
            let span = Span::new(start, text.len());
            found.stretches.push(Stretch { span, literal: None, settings: None });
        }
        found.regions.extend(maps);
    }
    found
}

/// The literals of a text that turns out to be a program, as one on standard input or in a bare fence may.
fn in_unnamed_program(text: &str, skim: &Skim, start: usize, named: &str) -> Literals {
    let holds = |[a, b, c]: [u8; 3]| {
        skim.parts_that_may_hold(text, &[a, b, c])
            .map(|(offset, part)| &part[start.saturating_sub(offset).min(part.len())..])
            .any(|part| memchr::memchr3(a, b, c, part).is_some())
    };
    let may_be_code = holds(*b"\"'=") && (holds(*b"\"''") || holds(*b"[{{"));
    if !may_be_code {
        return Literals::default();
    }
    let literals = program::find(text, start, Language::Unknown, named);
    if literals.is_plainly_code { literals } else { Literals::default() }
}

impl Containers<'_> {
    /// Returns whether there were any.
    fn add(&mut self, Literals { regions, strings, .. }: Literals) -> bool {
        let has_any = !regions.is_empty() || !strings.is_empty();
        self.regions.extend(regions);
        for Region { span, literal, settings, .. } in strings {
            self.stretches.push(Stretch { span, literal, settings });
        }
        has_any
    }
}
