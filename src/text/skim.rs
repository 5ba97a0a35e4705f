//! One quick pass over a large text, which spares each later step a pass of its own.
//!
//! Nearly all of a large maze is long rows of one length, in two or three symbols. The pass finds that *bulk*.
//! Every answer here is the one that looking at the text would give.

use super::{Span, Splice, line_end, next_line_start};

/// A smaller text is quick enough to look at several times.
const FEWEST_BYTES: usize = 1 << 16;
const SHORTEST_ROW: usize = 64;
/// So many bytes show the symbols, and so many are passed over after a short line.
const SAMPLE: usize = 4096;

/// The default knows of no bulk, and so is right for any text.
#[derive(Clone, Debug, Default)]
pub struct Skim {
    /// All that the rows of the bulk hold. They are ASCII, and no line ends.
    symbols: Vec<u8>,
    /// In the order of the text.
    bulk: Vec<Rows>,
}

/// Whole lines of one length that follow each other.
#[derive(Clone, Copy, Debug)]
struct Rows {
    start: usize,
    count: usize,
    width: usize,
    /// From one row to the next: the width and the line end.
    stride: usize,
}

impl Rows {
    fn end(self) -> usize {
        self.start + self.count * self.stride
    }
}

impl Skim {
    pub fn of(text: &str) -> Self {
        let (bytes, mut skim, mut start) = (text.as_bytes(), Self::default(), 0);
        if bytes.len() < FEWEST_BYTES {
            return skim;
        }
        let sample = &bytes[bytes.len() / 2..][..SAMPLE];
        skim.symbols =
            (b' '..=b'~').filter(|&byte| memchr::memchr(byte, sample).is_some()).collect();
        while start < bytes.len() {
            let end = line_end(text, start);
            let (width, next) = (end - start, next_line_start(text, end));
            let is_like_the_first = |line: &&[u8]| {
                line[width..] == bytes[end..next] && skim.has_only_its_symbols(&line[..width])
            };
            let stride = next - start;
            if width < SHORTEST_ROW {
                start = next_line_start(text, line_end(text, bytes.len().min(start + SAMPLE)));
                continue;
            }
            let count = bytes[start..].chunks_exact(stride).take_while(is_like_the_first).count();
            if count > 0 {
                skim.bulk.push(Rows { start, count, width, stride });
            }
            start += stride * count.max(1);
        }
        skim
    }

    /// A skim of `text`, which `splice` made of the text of this one. Rows that it touched leave the bulk.
    pub fn after(self, splice: Splice, text: &str) -> Self {
        let (removed, inserted) = (splice.removed(), splice.inserted());
        let mut bulk = Vec::new();
        for rows in self.bulk {
            let rows_before =
                |offset: usize| (offset.saturating_sub(rows.start) / rows.stride).min(rows.count);
            bulk.push(Rows { count: rows_before(removed.start), ..rows });
            let skipped = if removed.end < rows.start { 0 } else { rows_before(removed.end) + 1 };
            if skipped < rows.count {
                let start = rows.start + skipped * rows.stride + inserted.end - removed.end;
                bulk.push(Rows { start, count: rows.count - skipped, ..rows });
            }
        }
        bulk.retain(|rows| rows.count > 0);
        let bytes: usize = bulk.iter().map(|rows| rows.count * rows.stride).sum();
        if 8 * bytes > 7 * text.len() { Self { bulk, ..self } } else { Self::of(text) }
    }

    /// About how many line ends the text has, of either kind.
    pub fn line_ends(&self, text: &str) -> usize {
        let count = |end: u8| {
            let in_part = |(_, part)| memchr::memchr_iter(end, part).count();
            self.parts_that_may_hold(text, b"\r\n").map(in_part).sum::<usize>()
        };
        self.bulk.iter().map(|rows| rows.count).sum::<usize>() + count(b'\n').max(count(b'\r'))
    }

    /// The row of the bulk that holds this offset.
    pub fn row_at(&self, offset: usize) -> Option<Span> {
        let begun = self.bulk.partition_point(|rows| rows.start <= offset);
        let rows = self.bulk[..begun].last().filter(|rows| offset < rows.end())?;
        let start = offset - (offset - rows.start) % rows.stride;
        Some(Span::new(start, start + rows.width))
    }

    /// Whether the span lies within a row of the bulk, and so is ASCII.
    pub fn is_bulk(&self, span: Span) -> bool {
        self.row_at(span.start()).is_some_and(|row| span.end() <= row.end())
    }

    /// Whether the span holds no other bytes than these.
    pub fn is_made_of(&self, text: &str, span: Span, bytes: [u8; 4]) -> bool {
        (self.is_bulk(span) && self.symbols.iter().all(|symbol| bytes.contains(symbol)))
            || is_made_of(span.of(text).as_bytes(), bytes)
    }

    /// Parts of the text with their offsets. No row outside them holds any of these bytes.
    pub fn parts_that_may_hold<'a>(
        &'a self,
        text: &'a str,
        bytes: &[u8],
    ) -> impl Iterator<Item = (usize, &'a [u8])> + use<'a> {
        let skipped =
            if bytes.iter().any(|byte| self.symbols.contains(byte)) { &[] } else { &self.bulk[..] };
        let starts = std::iter::once(0).chain(skipped.iter().map(|rows| rows.end()));
        let ends = skipped.iter().map(|rows| rows.start).chain([text.len()]);
        starts.zip(ends).map(|(start, end)| (start, &text.as_bytes()[start..end]))
    }

    fn has_only_its_symbols(&self, row: &[u8]) -> bool {
        match self.symbols[..] {
            [a] => is_made_of(row, [a]),
            [a, b] => is_made_of(row, [a, b]),
            [a, b, c] => is_made_of(row, [a, b, c]),
            [a, b, c, d] => is_made_of(row, [a, b, c, d]),
            _ => false,
        }
    }
}

/// It has no early exit, so the compiler vectorises it.
fn is_made_of<const COUNT: usize>(part: &[u8], bytes: [u8; COUNT]) -> bool {
    part.iter()
        .fold(true, |all, &byte| all & bytes.iter().fold(false, |any, &one| any | (one == byte)))
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};
    use ropey::Rope;

    use super::*;
    use crate::text::lines;

    #[test]
    fn gives_the_answers_that_looking_would_through_any_edits() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        for line_end in ["\n", "\r\n", "\r"].repeat(5) {
            let row = "# ##  #".repeat(10) + line_end;
            let mut rope = Rope::from_str(&row.repeat(1000));
            let mut skim = Skim::of(&rope.to_string());
            assert_eq!(skim.line_ends(&rope.to_string()), 1000);
            for _ in 0..40 {
                // Most edits are near the end of a row.
                let (before, at) = (rope.clone(), row.len() * (1 + below(900)) - 3 + below(6));
                rope.remove(at..at + [0, 1, 2, 200][below(4)]);
                rope.insert(at, ["", "#", "é", "maze", "\n", "\r", &row][below(7)]);
                let text = rope.to_string();
                skim = skim.after(Splice::between(&before, &rope), &text);
                assert!(lines(&text).any(|line| skim.is_bulk(line)));
                for skim in [&skim, &Skim::of(&text)] {
                    for line in lines(&text) {
                        let is_plain = line.of(&text).trim_matches(['#', ' ']).is_empty();
                        assert_eq!(skim.is_made_of(&text, line, *b"# ##"), is_plain);
                        assert!(skim.row_at(line.start()).is_none_or(|row| row == line));
                    }
                    let count = |(_, part)| memchr::memmem::find_iter(part, "maze").count();
                    let found: usize = skim.parts_that_may_hold(&text, b"maze").map(count).sum();
                    assert_eq!(found, text.matches("maze").count());
                }
            }
        }
    }
}
