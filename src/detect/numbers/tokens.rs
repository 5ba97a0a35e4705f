//! Splits text into numbers and words.

use crate::text::{self, Span};

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub span: Span,
    /// `None` for a word, or a number that 64 bits cannot hold.
    pub value: Option<i64>,
}

impl Token {
    /// Says why the token has no value.
    pub fn complaint(self, text: &str) -> String {
        let quoted = text::quoted(self.span.of(text));
        if self.is_word(text) {
            format!("{quoted} is not a whole number")
        } else {
            format!("{quoted} is too large a number")
        }
    }

    pub fn is_word(self, text: &str) -> bool {
        self.value.is_none() && {
            let digits = self.span.of(text).strip_prefix(['-', '+']).unwrap_or(self.span.of(text));
            digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit())
        }
    }
}

#[derive(Clone)]
pub struct Tokens<'t> {
    /// Cut off at the end of the span.
    text: &'t str,
    at: usize,
}

pub fn tokens(text: &str, span: Span) -> Tokens<'_> {
    Tokens { text: &text[..span.end()], at: span.start() }
}

const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();

impl Tokens<'_> {
    pub fn offset(&self) -> usize {
        self.at
    }

    /// Passes over `count` tokens, or all that are left. Returns how many that was.
    pub fn pass(&mut self, count: usize) -> usize {
        const CHUNK: usize = 128;
        let mut passed = 0;
        while passed < count {
            // Counts the ends of tokens a chunk at a time, in a loop that is vectorised.
            let chunk = self.text.as_bytes().get(self.at..=self.at + CHUNK);
            match chunk.filter(|chunk| count - passed > CHUNK && chunk.is_ascii()) {
                Some(chunk) => {
                    let ends = chunk
                        .iter()
                        .zip(&chunk[1..])
                        .map(|(&here, &next)| u8::from((here > b' ') & (next <= b' ')));
                    passed += usize::from(ends.fold(0, u8::wrapping_add));
                    self.at += CHUNK;
                }
                None if self.next().is_some() => passed += 1,
                None => break,
            }
        }
        passed
    }

    /// Words, long numbers, non-breaking spaces and the last few bytes.
    #[cold]
    fn unusual(&mut self) -> Option<Token> {
        let bytes = self.text.as_bytes();
        let blank_at = |at: usize| match bytes[at] {
            ..=b' ' => 1,
            _ if bytes[at..].starts_with(NO_BREAK_SPACE) => NO_BREAK_SPACE.len(),
            _ => 0,
        };
        while self.at < bytes.len() && blank_at(self.at) > 0 {
            self.at += blank_at(self.at);
        }
        let start = self.at;
        while self.at < bytes.len() && blank_at(self.at) == 0 {
            self.at += 1;
        }
        let span = Span::new(start, self.at);
        (start < self.at).then(|| Token { span, value: span.of(self.text).parse().ok() })
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    /// The lengths of numbers cannot be predicted, so one of up to seven digits is read as a word
    /// of eight bytes, with no branch on its digits.
    #[inline(always)]
    fn next(&mut self) -> Option<Token> {
        const EACH: u64 = 0x0101_0101_0101_0101;
        let bytes = self.text.as_bytes();
        let mut start = self.at;
        while *bytes.get(start)? <= b' ' {
            start += 1;
        }
        let is_negative = bytes[start] == b'-';
        let first_digit = start + usize::from(is_negative);
        let Some(chunk) = bytes[first_digit..].first_chunk::<8>() else { return self.unusual() };
        let digits = u64::from_le_bytes(*chunk) ^ (EACH * u64::from(b'0'));
        let others = (digits.wrapping_add(EACH * (0x80 - 10)) | digits) & (EACH * 0x80);
        let length = others.trailing_zeros() as usize / 8;
        if length == 0 || chunk.get(length).is_none_or(|&next| next > b' ') {
            return self.unusual();
        }
        // Adds neighbours in pairs: digits to hundreds, to ten thousands, to the whole.
        let ones = digits << (64 - 8 * length);
        let hundreds = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
        let myriads = (hundreds * 100 + (hundreds >> 16)) & 0x0000_ffff_0000_ffff;
        let value = i64::from((myriads.wrapping_mul(10_000) + (myriads >> 32)) as u32);
        self.at = first_digit + length;
        Some(Token {
            span: Span::new(start, self.at),
            value: Some(if is_negative { -value } else { value }),
        })
    }
}

/// A line that is not blank, with the number of its tokens. The count stops at a small limit, since
/// only short lines need telling apart.
#[derive(Clone, Copy, Debug)]
pub struct TokenLine {
    pub span: Span,
    pub tokens: usize,
    pub words: usize,
}

impl TokenLine {
    /// A title or a note, not a cell with a typo in it.
    pub fn is_prose(self) -> bool {
        2 * self.words >= self.tokens
    }
}

pub fn lines_from(text: &str, offset: usize) -> impl Iterator<Item = TokenLine> + Clone {
    const COUNTED: usize = 16;
    text::lines_from(text, offset)
        .map(move |span| {
            let counted = tokens(text, span).take(COUNTED);
            let (tokens, words) = counted.fold((0, 0), |(all, words), token| {
                (all + 1, words + usize::from(token.is_word(text)))
            });
            TokenLine { span, tokens, words }
        })
        .filter(|line| line.tokens > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_every_length_are_read_as_the_standard_library_reads_them() {
        let digits = "9876543210987654321098";
        let words = (0..=digits.len()).flat_map(|length| {
            ["", "-", "+", "x"].map(|sign| format!("{sign}{}", &digits[..length]))
        });
        for word in words
            .chain(["9999999", "0", "007", "1é", "1:", "1/", "1.5"].map(String::from))
            .filter(|word| !word.is_empty())
        {
            let text = format!(" {word}\t{word}\u{a0}{word}\r\n{word}");
            let values: Vec<_> =
                tokens(&text, Span::new(0, text.len())).map(|token| token.value).collect();
            assert_eq!(values, [word.parse().ok(); 4], "{word}");
        }
    }
}
