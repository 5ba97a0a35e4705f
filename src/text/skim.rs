//! One quick pass over a large text, which spares each later step a pass of its own.
//!
//! Nearly all of a large maze is two or three symbols. The pass finds the *bulk* of the text: the spans that hold
//! nothing but the symbols of its middle, and line ends. Every answer here is the one that looking would give.

use super::Span;

/// A smaller text is quick enough to look at several times.
const FEWEST_BYTES: usize = 1 << 16;
const BLOCK: usize = 4096;

/// The default knows of no bulk, and so is right for any text.
#[derive(Clone, Debug, Default)]
pub struct Skim {
    /// The bytes of the bulk, all ASCII.
    symbols: Vec<u8>,
    /// In order, and apart.
    bulk: Vec<Span>,
    line_feeds: usize,
}

impl Skim {
    pub fn of(text: &str) -> Self {
        let (bytes, mut skim) = (text.as_bytes(), Self::default());
        if bytes.len() >= FEWEST_BYTES {
            skim.symbols = symbols_of(&bytes[bytes.len() / 2..][..BLOCK]);
        }
        for (start, block) in (0..).step_by(BLOCK).zip(bytes.chunks(BLOCK)) {
            skim.line_feeds += memchr::memchr_iter(b'\n', block).count();
            if skim.has_only_its_symbols(block) {
                let earlier = skim.bulk.pop_if(|last| last.end() == start);
                skim.bulk.push(Span::new(earlier.map_or(start, Span::start), start + block.len()));
            }
        }
        skim
    }

    /// Its lines may end in either way.
    pub fn line_ends(&self, text: &str) -> usize {
        let count = |(_, part)| memchr::memchr_iter(b'\r', part).count();
        self.line_feeds.max(self.parts_that_may_hold(text, b"\r").map(count).sum())
    }

    /// Whether all of the span lies in the bulk, and so is ASCII.
    pub fn is_bulk(&self, span: Span) -> bool {
        let begun = self.bulk.partition_point(|part| part.start() <= span.start());
        self.bulk[..begun].last().is_some_and(|part| part.end() >= span.end())
    }

    /// Whether a span within one line holds no other bytes than these.
    pub fn is_made_of(&self, text: &str, row: Span, bytes: [u8; 4]) -> bool {
        let is_allowed = |symbol: &u8| bytes.contains(symbol) || b"\r\n".contains(symbol);
        (self.is_bulk(row) && self.symbols.iter().all(is_allowed))
            || is_made_of(row.of(text).as_bytes(), bytes)
    }

    /// Parts of the text with their offsets, outside of which none of these bytes stands.
    pub fn parts_that_may_hold<'a>(
        &'a self,
        text: &'a str,
        bytes: &[u8],
    ) -> impl Iterator<Item = (usize, &'a [u8])> + use<'a> {
        let skipped =
            if bytes.iter().any(|byte| self.symbols.contains(byte)) { &[] } else { &self.bulk[..] };
        let starts = std::iter::once(0).chain(skipped.iter().map(|span| span.end()));
        let ends = skipped.iter().map(|span| span.start()).chain([text.len()]);
        starts.zip(ends).map(|(start, end)| (start, &text.as_bytes()[start..end]))
    }

    fn has_only_its_symbols(&self, block: &[u8]) -> bool {
        match self.symbols[..] {
            [a, b] => is_made_of(block, [a, b]),
            [a, b, c] => is_made_of(block, [a, b, c]),
            [a, b, c, d] => is_made_of(block, [a, b, c, d]),
            [a, b, c, d, e] => is_made_of(block, [a, b, c, d, e]),
            _ => false,
        }
    }
}

/// With the line feed. Empty where the sample is not ASCII.
fn symbols_of(sample: &[u8]) -> Vec<u8> {
    let is_held = |byte: &u8| *byte == b'\n' || memchr::memchr(*byte, sample).is_some();
    if sample.is_ascii() { (0..0x80).filter(is_held).collect() } else { Vec::new() }
}

/// It has no early exit, so the compiler vectorises it.
fn is_made_of<const COUNT: usize>(part: &[u8], bytes: [u8; COUNT]) -> bool {
    part.iter()
        .fold(true, |all, &byte| all & bytes.iter().fold(false, |any, &one| any | (one == byte)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::lines;

    #[test]
    fn gives_the_answers_that_looking_would() {
        for line_end in ["\n", "\r\n", "\r"] {
            let plain = format!("{}{line_end}", "# ##  #".repeat(40)).repeat(300);
            for at in [0, BLOCK - 1, BLOCK, 3 * BLOCK - 2, plain.len() / 2 + 9, plain.len() - 9] {
                for odd in ["S", "é", "maze"] {
                    let text = format!("{}{odd}{}", &plain[..at], &plain[at..]);
                    let skim = Skim::of(&text);
                    assert!(at > 3 * BLOCK || lines(&text).any(|line| skim.is_bulk(line)));
                    assert_eq!(skim.line_ends(&text), 300);
                    for line in lines(&text) {
                        let is_plain = !line.of(&text).contains(odd);
                        assert_eq!(skim.is_made_of(&text, line, *b"# ##"), is_plain);
                        assert!(!skim.is_bulk(line) || line.of(&text).is_ascii());
                    }
                    let find =
                        |(start, part)| Some(start + memchr::memmem::find(part, odd.as_bytes())?);
                    assert_eq!(
                        skim.parts_that_may_hold(&text, odd.as_bytes()).find_map(find),
                        Some(at)
                    );
                }
            }
        }
    }
}
