//! Where two versions of a text differ.

use std::ops::Range;

use ropey::Rope;

use super::Span;

/// One stretch of bytes that has become another. It begins and ends between characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Splice {
    start: usize,
    old_end: usize,
    new_end: usize,
}

impl Splice {
    /// Covers all that differs. It is quick where one rope is an edited copy of the other, since they
    /// then share most of their chunks.
    pub fn between(old: &Rope, new: &Rope) -> Self {
        let (old_length, new_length) = (old.len_bytes(), new.len_bytes());
        let prefix = shared_length(old.chunks(), new.chunks(), |a, b| {
            a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
        });
        let (old_rest, new_rest) = (old.byte_slice(prefix..), new.byte_slice(prefix..));
        let [old_chunks, new_chunks] =
            [old_rest, new_rest].map(|rest| rest.chunks_at_byte(rest.len_bytes()).0.reversed());
        let suffix = shared_length(old_chunks, new_chunks, |a, b| {
            let pairs = a.chars().rev().zip(b.chars().rev());
            pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
        });
        Self { start: prefix, old_end: old_length - suffix, new_end: new_length - suffix }
    }

    /// In the old text.
    pub fn removed(self) -> Range<usize> {
        self.start..self.old_end
    }

    /// In the new text.
    pub fn inserted(self) -> Range<usize> {
        self.start..self.new_end
    }

    /// Where the bytes of `span` have gone, if they are as they were.
    pub fn carry(self, span: Span) -> Option<Span> {
        if span.end() <= self.start {
            return Some(span);
        }
        let start = self.new_end + span.start().checked_sub(self.old_end)?;
        Some(Span::new(start, start + span.len()))
    }
}

/// The bytes in the leading chunks that are equal, and in what `shared` finds of the first that differ.
fn shared_length<'a>(
    old: impl Iterator<Item = &'a str>,
    new: impl Iterator<Item = &'a str>,
    shared: impl Fn(&str, &str) -> usize,
) -> usize {
    let mut length = 0;
    for (old, new) in old.zip(new) {
        if !std::ptr::eq(old, new) && old != new {
            return length + shared(old, new);
        }
        length += old.len();
    }
    length
}
