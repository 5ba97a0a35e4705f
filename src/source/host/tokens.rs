//! One scanner of brackets, quotes and comments for all the languages. It knows no grammar, and a quote
//! that it misjudges spoils one line at most, save where strings may span lines.

use crate::text::{self, Span};

/// What sets the languages apart, as far as finding a literal goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// `#` begins a comment, as in Python.
    HashComments,
    /// `//` and `/*` do, as in C, C++, C#, Java, JavaScript and Go.
    SlashComments,
    /// The same, and any string may span lines.
    Rust,
    Json,
    /// Both kinds of comment.
    Unknown,
}

impl Language {
    /// By a file's ending, or by the label of a fence.
    pub fn named(name: &str) -> Option<Self> {
        const WITH_SLASHES: &str = "c c# c++ cc cjs cpp cs csharp cxx go h hpp java javascript js jsx kotlin kt mjs php swift ts tsx typescript";
        match name {
            "pl" | "py" | "python" | "rb" | "ruby" | "sh" => Some(Self::HashComments),
            "rs" | "rust" => Some(Self::Rust),
            "json" | "jsonc" => Some(Self::Json),
            "lua" => Some(Self::Unknown),
            _ if WITH_SLASHES.split(' ').any(|known| known == name) => Some(Self::SlashComments),
            _ => None,
        }
    }

    /// What a comment of ours would begin with, where that is known and allowed.
    pub fn comment_mark(self) -> Option<&'static str> {
        match self {
            Self::HashComments => Some("#"),
            Self::SlashComments | Self::Rust => Some("//"),
            Self::Json | Self::Unknown => None,
        }
    }
}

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
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

pub fn scan(text: &str, language: Language) -> impl Iterator<Item = Token> {
    let mut at = text::content_start(text);
    std::iter::from_fn(move || {
        at = text.len() - text[at..].trim_start().len();
        let rest = &text[at..];
        let first = rest.chars().next()?;
        let is_in_word = |symbol: char| symbol.is_alphanumeric() || "_.".contains(symbol);
        let (kind, length) = if let Some(length) = comment(rest, language) {
            (Kind::Comment, length)
        } else if let Some(string) = string(rest, language) {
            let content = Span::new(at + string.opening, at + string.length - string.closing);
            (Kind::Text { content, is_raw: string.is_raw }, string.length)
        } else if is_in_word(first) || first == '-' {
            let tail = &rest[first.len_utf8()..];
            (Kind::Word, rest.len() - tail.trim_start_matches(is_in_word).len())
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
        Some(Token { kind, span: Span::new(at - length, at) })
    })
}

fn comment(rest: &str, language: Language) -> Option<usize> {
    let has_hashes = matches!(language, Language::HashComments | Language::Unknown);
    let has_slashes = language != Language::HashComments;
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
    const PREFIXES: [&str; 10] = ["", "r", "R", "b", "br", "rb", "u", "u8", "L", "@"];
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
    let is_triple = quoted.starts_with("\"\"\"") || quoted.starts_with("'''");
    let mark = &quoted[..if is_triple { 3 } else { 1 }];
    let may_span_lines =
        is_triple || mark == "`" || prefix == "@" || (mark == "\"" && language == Language::Rust);
    // Go takes a backslash in backticks as it stands. JavaScript does not, and seldom has one there.
    enclosed(
        rest,
        quote_at + mark.len(),
        &format!("{mark}{hashes}"),
        is_raw || mark == "`",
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

/// The character that an escape stands for, and its length, from what follows its backslash.
pub fn decode_escape(rest: &str) -> Option<(char, usize)> {
    let of_digits = |digits: &str| char::from_u32(u32::from_str_radix(digits, 16).ok()?);
    let of_length = |length: usize| Some((of_digits(rest.get(1..length)?)?, length));
    match rest.chars().next()? {
        'u' if rest.starts_with("u{") => {
            let end = rest.bytes().take(10).position(|byte| byte == b'}')?;
            Some((of_digits(&rest[2..end])?, end + 1))
        }
        'u' => of_length(5).or_else(|| {
            // JSON writes a character past the first plane as two escapes.
            let [high, low] =
                [rest.get(1..5)?, rest.get(7..11)?].map(|unit| u16::from_str_radix(unit, 16).ok());
            Some((char::decode_utf16([high?, low?]).next()?.ok()?, 11))
        }),
        'U' => of_length(9),
        'x' => of_length(3),
        '0' => Some(('\0', 1)),
        't' => Some(('\t', 1)),
        symbol => Some((symbol, symbol.len_utf8())),
    }
}
