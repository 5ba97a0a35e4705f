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

    /// Signs, words, long numbers and non-breaking spaces.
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

    #[inline]
    fn next(&mut self) -> Option<Token> {
        const SAFE_DIGITS: usize = 18;
        let bytes = self.text.as_bytes();
        let mut at = self.at;
        while *bytes.get(at)? <= b' ' {
            at += 1;
        }
        let start = at;
        let is_negative = bytes[at] == b'-';
        at += usize::from(is_negative);
        let (first_digit, mut value) = (at, 0_i64);
        while let Some(digit @ 0..10) = bytes.get(at).map(|byte| byte.wrapping_sub(b'0')) {
            value = value.wrapping_mul(10).wrapping_add(digit.into());
            at += 1;
        }
        if !(1..=SAFE_DIGITS).contains(&(at - first_digit))
            || bytes.get(at).is_some_and(|&next| next > b' ')
        {
            return self.unusual();
        }
        self.at = at;
        Some(Token {
            span: Span::new(start, at),
            value: Some(if is_negative { -value } else { value }),
        })
    }
}

/// A line that is not blank, by what it holds. Counting stops where it no longer tells lines apart.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub span: Span,
    pub tokens: usize,
    pub words: usize,
}

impl Line {
    /// A title or a note, not a cell with a slip in it.
    pub fn is_prose(self) -> bool {
        2 * self.words >= self.tokens
    }
}

pub fn lines_from(text: &str, offset: usize) -> impl Iterator<Item = Line> + Clone {
    const COUNTED: usize = 16;
    text::lines_from(text, offset)
        .map(move |span| {
            let counted = tokens(text, span).take(COUNTED);
            let (tokens, words) = counted.fold((0, 0), |(all, words), token| {
                (all + 1, words + usize::from(token.is_word(text)))
            });
            Line { span, tokens, words }
        })
        .filter(|line| line.tokens > 0)
}
