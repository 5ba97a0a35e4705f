//! Where two versions of a text differ.

use std::ops::Range;

use super::Span;

/// One stretch of bytes that has become another. The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Splice {
    start: usize,
    old_end: usize,
    new_end: usize,
}

impl Splice {
    pub fn new(removed: Range<usize>, inserted: usize) -> Self {
        Self { start: removed.start, old_end: removed.end, new_end: removed.start + inserted }
    }

    /// In the old text.
    pub fn removed(self) -> Range<usize> {
        self.start..self.old_end
    }

    /// In the new text.
    pub fn inserted(self) -> Range<usize> {
        self.start..self.new_end
    }

    /// Covers this change, the one that follows it, and all between them.
    pub fn then(self, next: Self) -> Self {
        if self.is_nothing() {
            return next;
        }
        if next.is_nothing() {
            return self;
        }
        let end_between = self.new_end.max(next.old_end);
        Self {
            start: self.start.min(next.start),
            old_end: self.old_end + (end_between - self.new_end),
            new_end: next.new_end + (end_between - next.old_end),
        }
    }

    /// Where the bytes of `span` have gone, if they are as they were.
    pub fn carry(self, span: Span) -> Option<Span> {
        if span.end() <= self.start {
            return Some(span);
        }
        let start = self.new_end + span.start().checked_sub(self.old_end)?;
        Some(Span::new(start, start + span.len()))
    }

    fn is_nothing(self) -> bool {
        self.removed().is_empty() && self.inserted().is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every way to put up to two of `symbol` in the place of a part of `text`.
    fn edits(text: &str, symbol: &str) -> Vec<(Splice, String)> {
        let ranges = (0..=text.len()).flat_map(|end| (0..=end).map(move |start| start..end));
        let edit = |(range, count): (Range<usize>, usize)| {
            let mut edited = text.to_owned();
            edited.replace_range(range.clone(), &symbol.repeat(count));
            (Splice::new(range, count), edited)
        };
        ranges.flat_map(|range| [0, 1, 2].map(|count| (range.clone(), count))).map(edit).collect()
    }

    #[test]
    fn two_changes_make_one() {
        let old = "abcde";
        for (first, between) in edits(old, "x") {
            for (second, new) in edits(&between, "y") {
                let (both, mut spliced) = (first.then(second), old.to_owned());
                spliced.replace_range(both.removed(), &new[both.inserted()]);
                assert_eq!(spliced, new);
                for span in (0..4).map(|start| Span::new(start, start + 2)) {
                    assert!(both.carry(span).is_none_or(|moved| moved.of(&new) == span.of(old)));
                }
            }
        }
    }

    #[test]
    fn carries_what_only_meets_the_change() {
        let splice = Splice::new(2..3, 4);
        let carried = [(0, 2), (1, 3), (3, 5)].map(|(from, to)| splice.carry(Span::new(from, to)));
        assert_eq!(carried, [Some(Span::new(0, 2)), None, Some(Span::new(6, 8))]);
    }
}
