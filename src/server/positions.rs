//! The one place where protocol positions and byte offsets meet.

use std::borrow::Cow;

use ropey::Rope;
use tower_lsp::lsp_types::{Position, Range};

use crate::text::{Locator, Span, Unit};

/// Further than this, asking the rope for the line is quicker than walking to it.
const LONGEST_WALK: usize = 4096;

/// The index of the character at `position`. A position outside the text, or inside a character,
/// goes to the nearest one before it.
pub fn char_index(rope: &Rope, unit: Unit, position: Position) -> usize {
    let Some(line) = rope.get_line(position.line as usize) else { return rope.len_chars() };
    let terminator = line
        .chars_at(line.len_chars())
        .reversed()
        .take(2)
        .take_while(|&symbol| matches!(symbol, '\n' | '\r'));
    let line = line.slice(..line.len_chars() - terminator.count());
    let column = position.character as usize;
    rope.line_to_char(position.line as usize)
        + match unit {
            Unit::Utf8 => line.byte_to_char(column.min(line.len_bytes())),
            Unit::Utf16 => line.utf16_cu_to_char(column.min(line.len_utf16_cu())),
            Unit::Char => column.min(line.len_chars()),
        }
}

/// In order, even if `range` is reversed.
pub fn char_range(rope: &Rope, unit: Unit, range: Range) -> std::ops::Range<usize> {
    let [start, end] = [range.start, range.end].map(|position| char_index(rope, unit, position));
    start.min(end)..start.max(end)
}

/// Converts within one version of a document. It is quickest when asked in the order of the text.
pub struct Positions<'a> {
    rope: &'a Rope,
    text: &'a str,
    unit: Unit,
    locator: Locator<'a>,
}

impl<'a> Positions<'a> {
    /// `text` is the content of `rope`.
    pub fn new(rope: &'a Rope, text: &'a str, unit: Unit) -> Self {
        Self { rope, text, unit, locator: Locator::new(text, unit) }
    }

    pub fn offset(&self, position: Position) -> usize {
        self.rope.char_to_byte(char_index(self.rope, self.unit, position))
    }

    pub fn span(&self, range: Range) -> Span {
        let chars = char_range(self.rope, self.unit, range);
        Span::new(self.rope.char_to_byte(chars.start), self.rope.char_to_byte(chars.end))
    }

    /// The whole lines of `range`.
    pub fn lines(&self, range: Range) -> Span {
        let (first, last) =
            (range.start.line.min(range.end.line), range.start.line.max(range.end.line));
        self.span(Range::new(Position::new(first, 0), Position::new(last, u32::MAX)))
    }

    pub fn position(&mut self, offset: usize) -> Position {
        if offset.abs_diff(self.locator.offset()) > LONGEST_WALK {
            let line = self.rope.byte_to_line(offset);
            if line != self.rope.byte_to_line(self.locator.offset()) {
                self.locator.jump_to_line(line, self.rope.line_to_byte(line));
            }
        }
        let location = self.locator.locate(offset);
        Position::new(location.line as u32, location.column as u32)
    }

    /// Turns a value for each byte from `offset` on into one for each character of the protocol.
    pub fn by_character<'v, T: Copy>(&self, offset: usize, values: &'v [T]) -> Cow<'v, [T]> {
        let text = &self.text[offset..offset + values.len()];
        if self.unit == Unit::Utf8 || text.is_ascii() {
            return Cow::Borrowed(values);
        }
        let width = |symbol: char| self.unit.width(symbol.encode_utf8(&mut [0; 4]));
        let repeated = |(at, symbol): (usize, char)| std::iter::repeat_n(values[at], width(symbol));
        text.char_indices().flat_map(repeated).collect()
    }

    pub fn range(&mut self, span: Span) -> Range {
        Range::new(self.position(span.start()), self.position(span.end()))
    }
}
