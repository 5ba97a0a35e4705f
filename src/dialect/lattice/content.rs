//! What the text of a post, a wall segment or a room means.

use super::{PATH, POSTS};
use crate::dialect::drawn::Tiler;
use crate::dialect::split::Spacing;
use crate::dialect::symbols::is_space;
use crate::grid::tile;
use crate::text::Span;

#[derive(Clone, Copy, PartialEq)]
pub struct Notation {
    pub room_width: usize,
    /// The markers that a flag gives, in place of the usual ones.
    pub start: Option<char>,
    pub goal: Option<char>,
    /// From this row on, posts and rooms are out of turn, and all is left as wall.
    pub rows_in_turn: usize,
}

/// What a cell of the lattice is, by its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Post,
    /// A wall or a gap, with the symbol that draws the wall.
    Segment(char),
    Room,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Wall,
    Floor,
    Path,
    Start,
    Goal,
    /// With the character at fault, and its offset in the cell.
    Stray(usize, char),
}

impl Part {
    pub fn at(row: usize, column: usize) -> Self {
        match (row % 2, column % 2) {
            (0, 0) => Self::Post,
            (0, _) => Self::Segment('-'),
            (_, 0) => Self::Segment('|'),
            _ => Self::Room,
        }
    }
}

impl Tiler for Notation {
    fn tile(&self, row: usize, line: &str, tiles: &mut [u8]) -> bool {
        if row >= self.rows_in_turn {
            return true;
        }
        if row % 2 == 1 {
            tiles.fill(tile::OPEN);
        }
        let mut is_plain = true;
        let slots = Spacing::Ruled(self.room_width).slots(line, Span::new(0, line.len()));
        for (column, (held, (span, _))) in tiles.iter_mut().zip(slots).enumerate() {
            let part = Part::at(row, column);
            let content = self.content(part, span.of(line));
            *held = match content {
                Content::Wall => tile::WALL,
                Content::Floor => tile::OPEN,
                Content::Path => tile::DRAWN,
                Content::Stray(..) if part != Part::Room => tile::WALL,
                Content::Start | Content::Goal | Content::Stray(..) => tile::KEPT,
            };
            is_plain &= matches!(content, Content::Wall | Content::Floor | Content::Path);
        }
        is_plain
    }
}

impl Notation {
    pub fn content(&self, part: Part, cell: &str) -> Content {
        let mut content = Content::Floor;
        for (offset, symbol) in cell.char_indices() {
            let found = match part {
                Part::Post
                    if POSTS.contains(&symbol)
                        || is_space(symbol)
                        || matches!(symbol, '-' | '|') =>
                {
                    return Content::Wall;
                }
                Part::Post => return Content::Stray(offset, symbol),
                Part::Segment(wall) if cell.contains(wall) && symbol == wall => Content::Wall,
                Part::Segment(wall) if cell.contains(wall) => {
                    return Content::Stray(offset, symbol);
                }
                _ if is_space(symbol) => continue,
                _ if is_marker(symbol, self.start, "Ss") => Content::Start,
                _ if is_marker(symbol, self.goal, "GgEe") => Content::Goal,
                _ if symbol == PATH => Content::Path,
                _ => return Content::Stray(offset, symbol),
            };
            if matches!(content, Content::Floor | Content::Path) {
                content = found;
            }
        }
        content
    }
}

fn is_marker(symbol: char, given: Option<char>, usual: &str) -> bool {
    given.map_or_else(|| usual.contains(symbol), |given| given == symbol)
}
