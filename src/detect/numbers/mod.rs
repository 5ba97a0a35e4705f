//! Numbers in a text: a stated size, the coordinates of the ends, or a whole stream of demolition problems.

pub mod outline;
pub(super) mod stream;
pub mod tokens;

use super::evidence::LONGEST_NUMBER_LINE;
use super::region::StatedSize;
use crate::model::{Place, Size};
use crate::text::{Span, fields};

/// The numbers of a short line that holds nothing else, such as `5 7`, `5x7` or `(3, 4)`.
pub fn short_numbers(line: &str) -> Option<Vec<usize>> {
    let line = line.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    if line.len() > LONGEST_NUMBER_LINE || !line.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let words = fields(line).flat_map(|field| field.split(['x', '×']));
    // A row of digits may begin with a zero, and a number does not.
    let number =
        |word: &str| word.parse().ok().filter(|_| word == "0" || !word.starts_with(['0', '+']));
    words.filter(|word| !word.is_empty()).map(number).collect()
}

/// Reads `N`, `ROWS COLUMNS` or `ROWSxCOLUMNS`.
pub fn stated_size(text: &str, line: Span) -> Option<StatedSize> {
    let size = match short_numbers(line.of(text))?[..] {
        [side] => Size::new(side, side),
        [rows, columns] => Size::new(rows, columns),
        _ => return None,
    };
    Some(StatedSize { span: line.trimmed(text), size })
}

/// The two numbers of a line such as `3,4`, `(3, 4)` or `3 4`.
pub fn coordinates(line: &str) -> Option<(usize, usize)> {
    match short_numbers(line)?[..] {
        [first, second] => Some((first, second)),
        _ => None,
    }
}

/// Pairs up the numbers that stand beside a maze of this size, leaving out the pair that states the
/// size.
pub fn pairs(numbers: &[usize], Size { rows, columns }: Size) -> &[[usize; 2]] {
    let rest = match numbers {
        [first, second, rest @ ..]
            if [[rows, columns], [columns, rows]].contains(&[*first, *second]) =>
        {
            rest
        }
        [side, rest @ ..] if rest.len() % 2 == 0 && *side == rows => rest,
        all => all,
    };
    match rest.as_chunks() {
        (pairs, []) => pairs,
        _ => &[],
    }
}

/// Each way to take two pairs as places in the maze: counted from 0 or from 1, and with the row first or
/// the column. The likeliest comes first.
pub fn as_places(pairs: [[usize; 2]; 2], size: Size) -> Vec<[Place; 2]> {
    let mut ways = Vec::new();
    for (origin, row_index) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let places = pairs.map(|pair| {
            let row = pair[row_index].checked_sub(origin)?;
            let column = pair[1 - row_index].checked_sub(origin)?;
            Some(Place { row, column }).filter(|&place| size.contains(place))
        });
        if let [Some(start), Some(goal)] = places
            && start != goal
            && !ways.contains(&[start, goal])
        {
            ways.push([start, goal]);
        }
    }
    ways
}
