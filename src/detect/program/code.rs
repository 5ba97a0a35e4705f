//! The tokens of a program, with its brackets matched. Everything else here refers to a token by its index.

use std::ops::Range;

use super::tokens::{self, Kind, Token};
use crate::options::Language;
use crate::text::{self, Span};

/// A stretch of tokens.
pub type Tokens = Range<usize>;

pub struct Code<'t> {
    pub text: &'t str,
    pub language: Language,
    /// The tokens of the program, without its comments.
    pub tokens: Vec<Token>,
    pub comments: Vec<Span>,
    /// For each bracket, the one that matches it. For any other token, its own index.
    partners: Vec<u32>,
    /// For each token, the bracket that is open where it stands.
    parents: Vec<Option<u32>>,
    /// For each token, whether it is the first on its line.
    line_starts: Vec<bool>,
    /// For each token, the token that ends a value which has come this far.
    value_ends: Vec<u32>,
}

impl<'t> Code<'t> {
    /// Reads the program that `text` holds from `start` on.
    pub fn read(text: &'t str, start: usize, language: Language) -> Self {
        let (tokens, comments, partners, parents, line_starts, value_ends) = Default::default();
        let mut code =
            Self { text, language, tokens, comments, partners, parents, line_starts, value_ends };
        let mut open: Vec<u32> = Vec::new();
        for token in tokens::scan(text, start, language) {
            if token.kind == Kind::Comment {
                code.comments.push(token.span);
                continue;
            }
            let index = code.tokens.len() as u32;
            code.partners.push(index);
            if token.kind == Kind::Close
                && let Some(opening) = open.pop()
            {
                code.partners.swap(opening as usize, index as usize);
            }
            code.parents.push(open.last().copied());
            if token.kind == Kind::Open {
                open.push(index);
            }
            let gap = code.tokens.last().map(|last| &text[last.span.end()..token.span.start()]);
            code.line_starts.push(gap.is_none_or(|gap| {
                gap.contains(['\n', '\r']) && !gap.trim_start().starts_with('\\')
            }));
            code.tokens.push(token);
        }
        code.value_ends = vec![code.tokens.len() as u32; code.tokens.len() + 1];
        for index in code.all().rev() {
            let ends_here = code.cannot_be_in_a_value(index) || code.begins_a_statement(index);
            code.value_ends[index] =
                if ends_here { index as u32 } else { code.value_ends[code.after(index)] };
        }
        code
    }

    /// The tokens from `start` to the next comma or the end of the statement.
    pub fn value_from(&self, start: usize) -> Tokens {
        if start >= self.tokens.len() || self.cannot_be_in_a_value(start) {
            return start..start.min(self.tokens.len());
        }
        start..self.value_ends[self.after(start)] as usize
    }

    fn cannot_be_in_a_value(&self, index: usize) -> bool {
        matches!(self.at(index), "," | ";" | "=") || self.is(index, Kind::Close)
    }

    /// Whether the token begins a line, and does not continue the line before.
    fn begins_a_statement(&self, index: usize) -> bool {
        let continues = self.before(index) == "+"
            || self.at(index).starts_with(['+', '.'])
            || (self.at(index) == "{" && self.language != Language::Python);
        self.begins_a_line(index) && !continues
    }

    pub fn all(&self) -> Tokens {
        0..self.tokens.len()
    }

    /// The text of a token. It is empty beyond either end of the program.
    pub fn at(&self, index: usize) -> &'t str {
        self.tokens.get(index).map_or("", |token| token.span.of(self.text))
    }

    pub fn before(&self, index: usize) -> &'t str {
        self.at(index.wrapping_sub(1))
    }

    pub fn is(&self, index: usize, kind: Kind) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == kind)
    }

    /// What stands between the quotes, if the token is a string.
    pub fn string(&self, index: usize) -> Option<Span> {
        match self.tokens.get(index)?.kind {
            Kind::Text { content, .. } => Some(content),
            _ => None,
        }
    }

    /// A name or a key, without quotes and without `self.` or `this.`.
    pub fn name(&self, index: usize) -> &'t str {
        let name = self.string(index).map_or(self.at(index), |content| content.of(self.text));
        name.strip_prefix("self.").or(name.strip_prefix("this.")).unwrap_or(name)
    }

    pub fn partner(&self, index: usize) -> usize {
        self.partners.get(index).map_or(index, |&partner| partner as usize)
    }

    pub fn parent(&self, index: usize) -> Option<usize> {
        self.parents.get(index)?.map(|parent| parent as usize)
    }

    pub fn begins_a_line(&self, index: usize) -> bool {
        self.line_starts.get(index).is_none_or(|&begins| begins)
    }

    /// The token after this one, or after the bracket that it opens.
    pub fn after(&self, index: usize) -> usize {
        self.partner(index).max(index) + 1
    }

    /// The tokens between an opening bracket and its partner.
    pub fn inside(&self, opening: usize) -> Tokens {
        opening + 1..self.partner(opening).max(opening + 1)
    }

    /// These tokens, without those inside brackets. An opening bracket stands for all that it holds.
    pub fn outermost(&self, tokens: Tokens) -> impl Iterator<Item = usize> + Clone {
        std::iter::successors(Some(tokens.start), |&index| Some(self.after(index)))
            .take_while(move |&index| index < tokens.end)
    }

    /// What stands between the commas of these tokens.
    pub fn elements(&self, tokens: Tokens) -> Vec<Tokens> {
        let (mut elements, mut start) = (Vec::new(), tokens.start);
        let commas = self.outermost(tokens.clone()).filter(|&index| self.is(index, Kind::Comma));
        for end in commas.chain([tokens.end]) {
            elements.extend(Some(start..end).filter(|element| !element.is_empty()));
            start = end + 1;
        }
        elements
    }

    /// The text of at least one token.
    pub fn span(&self, tokens: Tokens) -> Span {
        self.tokens[tokens.start].span.cover(self.tokens[tokens.end - 1].span)
    }

    /// Whether this opens the arguments of a call, or the parameters of a function.
    pub fn opens_arguments(&self, index: usize) -> bool {
        const KEYWORDS: [&str; 10] =
            ["if", "elif", "for", "while", "switch", "catch", "return", "in", "and", "or"];
        self.at(index) == "("
            && self.is(index.wrapping_sub(1), Kind::Word)
            && !KEYWORDS.contains(&self.before(index))
            && !self.begins_a_line(index)
    }

    /// The first token on this token's line. The search gives up after a short distance, since a
    /// whole program may be one line.
    pub fn line_of(&self, index: usize) -> Option<usize> {
        const MOST_TOKENS: usize = 64;
        (0..=index).rev().take(MOST_TOKENS).find(|&at| self.begins_a_line(at))
    }

    /// The start of the nearest line, at or above this token, above which a comment may be put: it is not
    /// inside a string or a comment, and does not continue the line before.
    pub fn comment_line(&self, index: usize) -> usize {
        let first = self.line_starts[..=index].iter().rposition(|&begins| begins).unwrap_or(0);
        let mut line = text::line_start(self.text, self.tokens[first].span.start());
        while let Some(comment) = self.comment_before(line).filter(|comment| comment.end() > line) {
            line = text::line_start(self.text, comment.start());
        }
        match first.checked_sub(1) {
            Some(earlier) if self.tokens[earlier].span.end() > line => self.comment_line(earlier),
            _ => line,
        }
    }

    /// The last comment that begins before an offset.
    pub fn comment_before(&self, offset: usize) -> Option<Span> {
        let count = self.comments.partition_point(|comment| comment.start() < offset);
        self.comments[..count].last().copied()
    }
}
