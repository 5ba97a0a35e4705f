//! Scans the brackets, quotes and comments of a program, with one scanner for all languages.
//!
//! It knows no grammar, so it can misjudge a quote. That spoils one line at most, except in
//! languages whose strings may span lines.

use crate::options::Language;
use crate::text::{self, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Open,
    Close,
    Comma,
    /// A name or a number.
    Word,
    Text {
        content: Span,
        is_raw: bool,
    },
    Comment,
    /// An operator or another sign.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

/// Those of several characters, the longest first.
const OPERATORS: [&str; 15] =
    ["===", "!==", "==", "!=", "<=", ">=", "=>", "->", "&&", "||", "+=", "-=", "*=", ":=", "::"];

pub fn scan(text: &str, mut at: usize, language: Language) -> impl Iterator<Item = Token> {
    let mut follows_a_value = false;
    std::iter::from_fn(move || {
        // Outside a string, a backslash only continues a line.
        at = text.len()
            - text[at..]
                .trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '\\')
                .len();
        let rest = &text[at..];
        let first = rest.chars().next()?;
        let is_in_word = |symbol: char| symbol.is_alphanumeric() || "_.".contains(symbol);
        let (kind, length) = if let Some(length) = comment(rest, language) {
            (Kind::Comment, length)
        } else if let Some(string) = string(rest, language) {
            let content = Span::new(at + string.opening, at + string.length - string.closing);
            (Kind::Text { content, is_raw: string.is_raw }, string.length)
        } else if is_in_word(first) || (!follows_a_value && is_negative_number(rest)) {
            let tail = &rest[first.len_utf8()..];
            (Kind::Word, rest.len() - tail.trim_start_matches(is_in_word).len())
        } else if let Some(operator) =
            OPERATORS.iter().find(|operator| rest.starts_with(**operator))
        {
            (Kind::Other, operator.len())
        } else {
            let kind = match first {
                '[' | '{' | '(' => Kind::Open,
                ']' | '}' | ')' => Kind::Close,
                ',' => Kind::Comma,
                _ => Kind::Other,
            };
            (kind, first.len_utf8())
        };
        at += length;
        follows_a_value = matches!(kind, Kind::Word | Kind::Close);
        Some(Token { kind, span: Span::new(at - length, at) })
    })
}

fn is_negative_number(rest: &str) -> bool {
    rest.strip_prefix('-')
        .is_some_and(|number| number.starts_with(|first: char| first.is_ascii_digit()))
}

fn comment(rest: &str, language: Language) -> Option<usize> {
    let has_hashes =
        matches!(language, Language::Python | Language::HashComments | Language::Unknown);
    let has_slashes = !matches!(language, Language::Python | Language::HashComments);
    if (has_hashes && rest.starts_with('#')) || (has_slashes && rest.starts_with("//")) {
        Some(text::line_end(rest, 0))
    } else if has_slashes && rest.starts_with("/*") {
        Some(rest[2..].find("*/").map_or(rest.len(), |end| end + 4))
    } else {
        None
    }
}

/// The lengths of a string and of its two marks, in bytes.
struct Quoted {
    opening: usize,
    closing: usize,
    length: usize,
    is_raw: bool,
}

fn string(rest: &str, language: Language) -> Option<Quoted> {
    const PREFIXES: [&str; 13] =
        ["", "r", "R", "b", "br", "rb", "u", "u8", "L", "@", "f", "F", "$"];
    const MOST_HASHES: usize = 8;
    let quote_at =
        rest.bytes().take(3 + MOST_HASHES).position(|byte| matches!(byte, b'"' | b'\'' | b'`'))?;
    let prefix = rest[..quote_at].trim_end_matches('#');
    let (hashes, is_raw) = (&rest[prefix.len()..quote_at], prefix.contains(['r', 'R', '@']));
    if !PREFIXES.contains(&prefix)
        || (!hashes.is_empty() && (language != Language::Rust || !is_raw))
    {
        return None;
    }
    let quoted = &rest[quote_at..];
    if let ("R", Language::SlashComments) = (prefix, language) {
        let name = &quoted[1..quoted.bytes().take(18).position(|byte| byte == b'(')?];
        return enclosed(rest, quote_at + name.len() + 2, &format!("){name}\""), true, true);
    }
    // Where an apostrophe holds one character, any other is a lifetime or parts the digits of a number.
    if quoted.starts_with('\'') && matches!(language, Language::Rust | Language::SlashComments) {
        let mut symbols = quoted[1..].chars();
        if symbols.next() != Some('\\') && symbols.next() != Some('\'') {
            return None;
        }
    }
    let is_triple = quoted.starts_with("\"\"\"") || quoted.starts_with("'''");
    let mark = &quoted[..if is_triple { 3 } else { 1 }];
    let may_span_lines =
        is_triple || mark == "`" || prefix == "@" || (mark == "\"" && language == Language::Rust);
    // Go takes a backslash in backticks as it stands.
    enclosed(
        rest,
        quote_at + mark.len(),
        &format!("{mark}{hashes}"),
        is_raw || (mark == "`" && language == Language::SlashComments),
        may_span_lines,
    )
}

fn enclosed(
    rest: &str,
    opening: usize,
    closing: &str,
    is_raw: bool,
    may_span_lines: bool,
) -> Option<Quoted> {
    let (bytes, mut at) = (rest.as_bytes(), opening);
    while at < bytes.len() {
        match bytes[at] {
            _ if bytes[at..].starts_with(closing.as_bytes()) => {
                return Some(Quoted {
                    opening,
                    closing: closing.len(),
                    length: at + closing.len(),
                    is_raw,
                });
            }
            b'\\' if !is_raw => at += if bytes[at + 1..].starts_with(b"\r\n") { 3 } else { 2 },
            b'\n' | b'\r' if !may_span_lines => return None,
            _ => at += 1,
        }
    }
    // One that is never closed takes the rest of the text, so that it is not searched again and again.
    may_span_lines.then_some(Quoted { opening, closing: 0, length: rest.len(), is_raw })
}
