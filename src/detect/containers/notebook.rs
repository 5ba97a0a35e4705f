//! The code cells of a Jupyter notebook, as one program.

use std::sync::Arc;

use crate::detect::literal::{Form, Literal};
use crate::detect::program::code::Code;
use crate::detect::region::Region;
use crate::options::Language;
use crate::text::{self, Span, decode_escape};

#[derive(Default)]
pub struct Notebook {
    pub program: String,
    /// For each byte of the program, where its character stands in the file.
    origins: Vec<Span>,
}

impl Notebook {
    /// Joins the code cells of a notebook, or gives `None` if the text is not a notebook's JSON. An
    /// editor needs no such joining, since it sends each cell as a text of its own.
    pub fn read(text: &str) -> Option<Self> {
        let code = Code::read(text, text::content_start(text), Language::Json);
        let value_of = |key: &str, object: usize| {
            let mut fields = code.elements(code.inside(object)).into_iter();
            fields
                .find(|field| code.name(field.start) == key)
                .map(|field| field.start + 2..field.end)
        };
        let cells = value_of("cells", 0).filter(|_| code.at(0) == "{")?;
        let mut notebook = Self::default();
        for cell in code.elements(code.inside(cells.start)) {
            if value_of("cell_type", cell.start).is_some_and(|kind| code.name(kind.start) == "code")
            {
                let source = value_of("source", cell.start).unwrap_or_default();
                source
                    .filter_map(|index| code.string(index))
                    .for_each(|line| notebook.add(text, line));
                notebook.push('\n', Span::empty(code.span(cell).end()));
            }
        }
        Some(notebook)
    }

    /// Translates a region of the joined program back to its place in the notebook's file.
    pub fn place(&self, region: &Region, text: &str) -> Region {
        let origin =
            |at: usize| self.origins.get(at).or(self.origins.last()).copied().unwrap_or_default();
        let mut placed = region.moved(|span| match span.len() {
            0 => Span::empty(origin(span.start()).start()),
            _ => origin(span.start()).cover(origin(span.end() - 1)),
        });
        let Some(literal) = placed.literal.as_deref() else { return placed };
        let is_escaped = |row: &Span| row.of(text).contains('\\');
        // A row is read in the file, where one layer of escapes is understood, and not two.
        let is_unreadable = |(inner, outer): &(&Span, &Span)| {
            inner.of(&self.program).contains(['\\', '\n'])
                || (literal.is_irregular && is_escaped(outer))
        };
        let unreadable = region.rows.iter().zip(&placed.rows).find(is_unreadable);
        placed.literal = Some(Arc::new(Literal {
            form: if literal.form == Form::RawText { Form::Text } else { literal.form },
            unevaluated: literal.unevaluated.or(unreadable.map(|(_, &row)| row)),
            comment_mark: None,
            ..literal.clone()
        }));
        placed
    }

    /// Adds the inside of one JSON string.
    fn add(&mut self, text: &str, string: Span) {
        let mut at = string.start();
        while let Some(first) = text[at..string.end()].chars().next() {
            let escape = text[at..string.end()].strip_prefix('\\').and_then(decode_escape);
            let (symbol, length) =
                escape.map_or((first, first.len_utf8()), |(meant, length)| (meant, length + 1));
            self.push(symbol, Span::new(at, at + length));
            at += length;
        }
    }

    fn push(&mut self, symbol: char, origin: Span) {
        self.program.push(symbol);
        self.origins.resize(self.program.len(), origin);
    }
}
