//! Turns byte offsets into lines and columns.

/// What a column counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    Utf8,
    /// The protocol's unit, unless the client prefers another.
    #[default]
    Utf16,
    Char,
}

impl Unit {
    pub fn width(self, text: &str) -> usize {
        match self {
            Self::Char if !text.is_ascii() => text.chars().count(),
            Self::Utf16 if !text.is_ascii() => text.encode_utf16().count(),
            _ => text.len(),
        }
    }
}

/// A line and a column, both counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Location {
    pub line: usize,
    pub column: usize,
}

/// Walks from the offset that it was last asked for, so a pass over a document is linear however
/// long its lines are, and needs no index.
pub struct Locator<'a> {
    text: &'a str,
    unit: Unit,
    offset: usize,
    location: Location,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str, unit: Unit) -> Self {
        Self { text, unit, offset: 0, location: Location::default() }
    }

    /// Skips the walk to a line whose number and offset are known.
    pub fn jump_to_line(&mut self, line: usize, offset: usize) {
        (self.offset, self.location) = (offset, Location { line, column: 0 });
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn locate(&mut self, offset: usize) -> Location {
        let (from, to) = (self.offset.min(offset), self.offset.max(offset));
        let is_forward = offset >= self.offset;
        let Location { line, column } = self.location;
        self.location = match self.line_breaks(from, to) {
            0 if is_forward => Location { line, column: column + self.width(from, to) },
            0 => Location { line, column: column - self.width(from, to) },
            breaks => Location {
                line: if is_forward { line + breaks } else { line - breaks },
                column: self.width(super::line_start(self.text, offset), offset),
            },
        };
        self.offset = offset;
        self.location
    }

    fn line_breaks(&self, from: usize, to: usize) -> usize {
        let bytes = self.text.as_bytes();
        let between = &bytes[from..to];
        if between.len() < 16 && between.iter().all(|&byte| byte >= b' ') {
            return 0;
        }
        let lone_returns = memchr::memchr_iter(b'\r', between)
            .filter(|at| bytes.get(from + at + 1) != Some(&b'\n'));
        memchr::memchr_iter(b'\n', between).count() + lone_returns.count()
    }

    fn width(&self, from: usize, to: usize) -> usize {
        self.unit.width(&self.text[from..to])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn walks_both_ways_over_every_line_end() {
        let text = "a\r\nb\rc\n😀é!";
        for (unit, column) in [(Unit::Utf8, 6), (Unit::Utf16, 3), (Unit::Char, 2)] {
            let mut locator = Locator::new(text, unit);
            assert_eq!(locator.locate(13), Location { line: 3, column });
            assert_eq!(locator.locate(7), Location { line: 3, column: 0 });
            assert_eq!(locator.locate(4), Location { line: 1, column: 1 });
            assert_eq!(locator.locate(1), Location { line: 0, column: 1 });
        }
    }
}
