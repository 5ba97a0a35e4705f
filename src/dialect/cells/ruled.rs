//! Reads the rows of a lattice, in which posts, partitions and rooms take turns, as in `+---+`.

use super::cell_grid::tile_of;
use super::{Legend, Role, RowFormat};
use crate::model::tile;
use crate::text::Span;
use crate::text::is_space;

pub const POSTS: [char; 2] = ['+', 'o'];

/// What a site of a ruled row is, by its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Post,
    /// A wall or a gap, with the symbol that draws the wall.
    Partition(char),
    Room,
}

/// A character that has no place where it stands, with its offset in its site's text.
#[derive(Clone, Copy)]
pub struct Stray(pub usize, pub char);

impl Part {
    pub fn at(row: usize, column: usize) -> Self {
        match (row % 2, column % 2) {
            (0, 0) => Self::Post,
            (0, _) => Self::Partition('-'),
            (_, 0) => Self::Partition('|'),
            _ => Self::Room,
        }
    }

    /// What `content`, the text of such a site, means.
    #[inline]
    pub fn role(self, content: &str, legend: &Legend) -> Result<Role, Stray> {
        let mut role = Role::Floor;
        for (offset, symbol) in content.char_indices() {
            let found = match self {
                Self::Post if POSTS.contains(&symbol) || matches!(symbol, '-' | '|' | '*') => {
                    Role::Wall
                }
                Self::Post if is_space(symbol) || legend.role(symbol) == Role::Wall => Role::Wall,
                Self::Post => Role::Unknown,
                Self::Partition(wall) if symbol == wall => Role::Wall,
                Self::Partition(wall) if content.contains(wall) => Role::Unknown,
                _ => legend.role(symbol),
            };
            if found == Role::Unknown {
                return Err(Stray(offset, symbol));
            }
            if found != Role::Floor && matches!(role, Role::Floor | Role::Path) {
                role = found;
            }
        }
        Ok(role)
    }
}

/// Reads the usual row, which is whole and holds only posts, walls and spaces, with no branch on its
/// symbols. Returns false for any other row, and leaves that to [`read_row`].
pub(super) fn read_bare_row(
    format: &RowFormat,
    room_width: usize,
    row: usize,
    line: &str,
    tiles: &mut [u8],
) -> bool {
    let (pairs, [last]) = tiles.as_chunks_mut::<2>() else { return false };
    let length = pairs.len() * (room_width + 1);
    let Some(&last_byte) = line.as_bytes().get(length) else { return false };
    // A row is narrow sites and wide ones in turn. Each kind may be either of two symbols.
    let is_post_row = row.is_multiple_of(2);
    let (narrow, wide) = if is_post_row { (*b"+o", *b"- ") } else { (*b"| ", *b"  ") };
    let is_one_of = |[one, other]: [u8; 2], byte: u8| (byte == one) | (byte == other);
    let tile_for = |byte: u8| if byte == b' ' { tile::OPEN } else { tile::WALL };
    let mut is_usual = is_one_of(narrow, last_byte) && format.legend.role(' ') == Role::Floor;
    for (pair, bytes) in pairs.iter_mut().zip(line.as_bytes().chunks_exact(room_width + 1)) {
        *pair = [tile_for(bytes[0]), tile_for(bytes[1])];
        is_usual &= is_one_of(narrow, bytes[0]) & is_one_of(wide, bytes[1]);
        for &byte in &bytes[2..] {
            is_usual &= byte == bytes[1];
        }
    }
    *last = tile_for(last_byte);
    if !is_usual {
        tiles.fill(tile::WALL);
    }
    is_usual
}

/// Reads any row, and returns whether it has a marker or a stray character.
pub(super) fn read_row(format: &RowFormat, row: usize, line: &str, tiles: &mut [u8]) -> bool {
    if row % 2 == 1 {
        tiles.fill(tile::OPEN);
    }
    let mut has_symbols = false;
    let slots = format.spacing.slots(line, Span::new(0, line.len()));
    for (column, (held, (span, _))) in tiles.iter_mut().zip(slots).enumerate() {
        let part = Part::at(row, column);
        let role = part.role(span.of(line), &format.legend);
        *held = tile_of(match role {
            Ok(role) => role,
            Err(_) if part == Part::Room => Role::Unknown,
            Err(_) => Role::Wall,
        });
        has_symbols |= !matches!(role, Ok(Role::Wall | Role::Floor | Role::Path));
    }
    has_symbols
}
