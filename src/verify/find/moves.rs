//! Reads a line of moves, such as `DDRR`, `down, right` or `Go south 3 steps`.

use super::words::{DIRECTIONS, FILLER, plain};
use crate::text::Span;

/// Rows down and columns to the right.
pub type Step = [isize; 2];

/// Up, down, left and right.
const STEPS: [Step; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const ALPHABETS: [&str; 4] = ["udlr", "nswe", "↑↓←→", "^v<>"];
/// A run of more steps than this is no move in any maze.
const LONGEST_RUN: usize = 20_000;

/// A move, how often it is made, and its text.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub step: Step,
    pub count: usize,
    pub span: Span,
}

enum Piece {
    Steps(Vec<Run>),
    Count(usize),
    Filler,
    Other,
}

/// The moves that `part` ends in. Any other words before them are its label.
pub fn at_the_end_of(text: &str, part: Span) -> Vec<Run> {
    let pieces = Vec::from_iter(split(text, part).into_iter().map(|span| piece(text, span)));
    let own =
        pieces.iter().rposition(|piece| matches!(piece, Piece::Other)).map_or(0, |last| last + 1);
    let mut pieces =
        pieces.into_iter().skip(own).filter(|piece| !matches!(piece, Piece::Filler)).peekable();
    let has_counts_first = matches!(pieces.peek(), Some(Piece::Count(_)));
    let (mut runs, mut waiting): (Vec<Run>, _) = (Vec::new(), None);
    for piece in pieces {
        match (piece, runs.last_mut()) {
            (Piece::Count(count), _) if has_counts_first => waiting = Some(count),
            (Piece::Count(count), Some(last)) => last.count = count,
            (Piece::Steps(mut steps), _) => {
                steps[0].count = waiting.take().unwrap_or(1);
                runs.append(&mut steps);
            }
            _ => {}
        }
    }
    if waiting.is_some() { Vec::new() } else { runs }
}

/// Cuts the text into words, numbers and runs of arrows, and leaves out what stands between moves.
fn split(text: &str, part: Span) -> Vec<Span> {
    let content = part.of(text);
    let has_letters = content.contains(|symbol: char| symbol.is_alphabetic() && symbol != 'v');
    let class = |symbol: char| match symbol {
        _ if !has_letters && ALPHABETS[2..].iter().any(|arrows| arrows.contains(symbol)) => 1,
        _ if symbol.is_alphabetic() => 2,
        '0'..='9' => 3,
        _ if symbol.is_whitespace() || ",;->→[]()'\".*×`".contains(symbol) => 0,
        _ => 4,
    };
    let mut pieces: Vec<(Span, u8)> = Vec::new();
    for (at, symbol) in content.char_indices().filter(|&(_, symbol)| class(symbol) != 0) {
        let span = Span::new(at, at + symbol.len_utf8()).within(part);
        match pieces.last_mut() {
            Some((last, kind)) if last.end() == span.start() && *kind == class(symbol) => {
                *last = last.cover(span)
            }
            _ => pieces.push((span, class(symbol))),
        }
    }
    // A line may begin with its own number, as in "3. down".
    let is_numbered =
        |first: &(Span, u8)| first.1 == 3 && text[first.0.end()..].starts_with(['.', ')']);
    let skipped = usize::from(pieces.first().is_some_and(is_numbered));
    pieces.into_iter().skip(skipped).map(|(span, _)| span).collect()
}

fn piece(text: &str, span: Span) -> Piece {
    let (own, word) = (span.of(text), plain(span.of(text)));
    if let Ok(count) = word.parse() {
        return if count <= LONGEST_RUN { Piece::Count(count) } else { Piece::Other };
    }
    if let Some(direction) = DIRECTIONS.iter().position(|names| names.has(&word)) {
        return Piece::Steps(vec![Run { step: STEPS[direction], count: 1, span }]);
    }
    if FILLER.has(&word) && own.contains(char::is_lowercase) {
        return Piece::Filler;
    }
    let in_alphabet = |alphabet: &&str| {
        let run = |(at, letter): (usize, char)| {
            let direction =
                alphabet.chars().position(|known| known == letter.to_ascii_lowercase())?;
            Some(Run {
                step: STEPS[direction],
                count: 1,
                span: Span::new(at, at + letter.len_utf8()).within(span),
            })
        };
        own.char_indices().map(run).collect::<Option<Vec<Run>>>()
    };
    // A word such as "See" has capitals and small letters, and a string of moves has one kind.
    let has_one_case = !own.contains(char::is_lowercase) || !own.contains(char::is_uppercase);
    ALPHABETS
        .iter()
        .filter(|_| has_one_case)
        .find_map(in_alphabet)
        .map_or(Piece::Other, Piece::Steps)
}
