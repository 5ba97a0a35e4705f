//! What a program printed, as a terminal would show it.

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};

use crate::text::{self, Span};

#[derive(Debug, Default)]
pub struct Output {
    /// The output without its escape codes.
    pub text: String,
    /// Each offset from which the text has another colour, with a number for that colour. Plain text has 0.
    colours: Vec<(usize, u32)>,
}

impl Output {
    pub fn new(printed: &str) -> Self {
        if !printed.contains('\u{1b}') {
            return Self { text: with_whole_pairs(printed), colours: Vec::new() };
        }
        let (mut output, mut parser) = (Self::default(), Parser::<DefaultCharAccumulator>::new());
        printed.bytes().for_each(|byte| parser.advance(&mut output, byte));
        output
    }

    pub fn is_empty(&self) -> bool {
        self.text[text::content_start(&self.text)..].trim().is_empty()
    }

    /// The place just after its last word.
    pub fn end(&self) -> Span {
        Span::empty(self.text.trim_end().len())
    }

    pub(super) fn colour_at(&self, offset: usize) -> u32 {
        let changes = &self.colours[..self.colours.partition_point(|&(from, _)| from <= offset)];
        changes.last().map_or(0, |&(_, colour)| colour)
    }

    /// A line without the blanks at its end, but for those that have a colour.
    pub(super) fn trim_end(&self, line: Span) -> Span {
        let visible = line.start() + line.of(&self.text).trim_end().len();
        let is_coloured = |&at: &usize| self.text.as_bytes()[at] == b' ' && self.colour_at(at) != 0;
        let coloured = (visible..line.end()).rfind(is_coloured);
        Span::new(line.start(), coloured.map_or(visible, |last| last + 1))
    }
}

/// Indented JSON has each number of a pair on a line of its own. Those line ends become spaces, so no offset moves.
fn with_whole_pairs(printed: &str) -> String {
    let mut text = String::with_capacity(printed.len());
    for piece in printed.split_inclusive(['[', ']']) {
        let inside = piece.strip_suffix(']').filter(|_| text.ends_with('['));
        let numbers = inside.and_then(|inside| inside.split_once(','));
        let is_a_pair = numbers.is_some_and(|(one, other)| {
            [one, other].iter().all(|number| number.trim().parse::<u32>().is_ok())
        });
        if is_a_pair { text += &piece.replace(['\r', '\n'], " ") } else { text += piece }
    }
    text
}

impl Perform for Output {
    fn print(&mut self, symbol: char) {
        self.text.push(symbol);
    }

    fn execute(&mut self, byte: u8) {
        if byte.is_ascii_whitespace() {
            self.text.push(byte.into());
        }
    }

    fn csi_dispatch(&mut self, parameters: &Params, _: &[u8], _: bool, action: u8) {
        if action != b'm' {
            return;
        }
        // Two colours need only be told apart, so the codes are mixed into one number. 0, 39 and 49 end a colour.
        let codes = Vec::from_iter(parameters.iter().flatten().copied());
        let is_reset = codes.iter().all(|code| matches!(code, 0 | 22..=29 | 39 | 49));
        let mixed =
            codes.iter().fold(0_u32, |sum, &code| sum.wrapping_mul(257).wrapping_add(code.into()));
        let earlier = match self.colours.pop_if(|(from, _)| *from == self.text.len()) {
            Some((_, colour)) => colour,
            None => 0,
        };
        let colour = if is_reset { 0 } else { earlier.wrapping_mul(65_537).wrapping_add(mixed) };
        self.colours.push((self.text.len(), colour));
    }
}
