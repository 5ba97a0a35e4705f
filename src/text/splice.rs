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
        let mut start = equal_chunks(old.chunks(), new.chunks());
        start += equal_characters(old.byte_slice(start..).chars(), new.byte_slice(start..).chars());

        let [old_rest, new_rest] = [old, new].map(|rope| rope.byte_slice(start..));
        let [old_chunks, new_chunks] =
            [old_rest, new_rest].map(|rest| rest.chunks_at_byte(rest.len_bytes()).0.reversed());
        let mut suffix = equal_chunks(old_chunks, new_chunks);
        let [old_characters, new_characters] = [old_rest, new_rest].map(|rest| {
            let rest = rest.byte_slice(..rest.len_bytes() - suffix);
            rest.chars_at(rest.len_chars()).reversed()
        });
        suffix += equal_characters(old_characters, new_characters);
        Self { start, old_end: old.len_bytes() - suffix, new_end: new.len_bytes() - suffix }
    }

    /// The bytes of the old text that were replaced.
    pub fn removed(self) -> Range<usize> {
        self.start..self.old_end
    }

    /// The bytes of the new text that replaced them.
    pub fn inserted(self) -> Range<usize> {
        self.start..self.new_end
    }

    /// Where `span` of the old text is in the new one, or `None` if the change touched it.
    pub fn carry(self, span: Span) -> Option<Span> {
        if span.end() <= self.start {
            return Some(span);
        }
        let start = self.new_end + span.start().checked_sub(self.old_end)?;
        Some(Span::new(start, start + span.len()))
    }
}

/// The bytes in the leading chunks that are equal.
fn equal_chunks<'a>(
    old: impl Iterator<Item = &'a str>,
    new: impl Iterator<Item = &'a str>,
) -> usize {
    let equal = old.zip(new).take_while(|&(old, new)| std::ptr::eq(old, new) || old == new);
    equal.map(|(chunk, _)| chunk.len()).sum()
}

/// The bytes in the leading characters that are equal. An edit may split a chunk or join two, so this
/// looks a few chunks far.
fn equal_characters(old: impl Iterator<Item = char>, new: impl Iterator<Item = char>) -> usize {
    const FURTHEST: usize = 4096;
    let equal = old.zip(new).take(FURTHEST).take_while(|(old, new)| old == new);
    equal.map(|(character, _)| character.len_utf8()).sum()
}
