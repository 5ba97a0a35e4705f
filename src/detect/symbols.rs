//! What a symbol usually means in a maze.

/// The usual markers of a start, and below those of a goal, the likeliest first.
pub const START_MARKERS: [char; 4] = ['S', 'A', 'P', '^'];
pub const GOAL_MARKERS: [char; 4] = ['E', 'G', 'F', 'B'];
/// What a path is drawn with where `+` has another role.
pub const SPARE_PATHS: [char; 4] = ['*', 'o', '~', '@'];
pub const USUAL_FLOORS: [char; 5] = [' ', crate::text::NO_BREAK_SPACE, '.', '_', '0'];

pub fn is_usual_marker(symbol: char) -> bool {
    let capital = symbol.to_ascii_uppercase();
    START_MARKERS.contains(&capital) || GOAL_MARKERS.contains(&capital)
}

/// A space, or a byte that could not be decoded, which is mostly a no-break space.
pub fn is_blank(symbol: char) -> bool {
    crate::text::is_space(symbol) || symbol == crate::text::UNDECODED
}

/// For a usual wall, the symbol that stands for all of its kind. All box-drawing characters are one kind.
pub fn wall_kind(symbol: char) -> Option<char> {
    match symbol {
        '#' | '*' | '%' => Some(symbol),
        'X' | 'x' => Some('X'),
        '─'..='╿' => Some('─'),
        '▀'..='▐' | '▒'..='▟' | '■' | '⬛' => Some('█'),
        _ => None,
    }
}

/// Whether a row could be the top or the bottom of a maze: mostly wall, with one gap at most. `row`
/// says for each cell whether it is a wall.
pub fn is_border(row: impl Iterator<Item = bool>) -> bool {
    let (mut walls, mut cells, mut gaps, mut was_wall) = (0, 0, 0, true);
    for is_wall in row {
        walls += usize::from(is_wall);
        gaps += usize::from(was_wall && !is_wall);
        if gaps > 1 {
            return false;
        }
        (cells, was_wall) = (cells + 1, is_wall);
    }
    2 * walls > cells
}

/// The wall of a Pacman layout.
pub const PACMAN_WALL: &str = "%";
/// Its capsules and its ghosts, which stand on floor.
pub const PACMAN_EXTRAS: &str = "oG";

/// A set of symbols in which those that draw the same thing are one member, as 0 and 1 are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SymbolSet(u128);

impl SymbolSet {
    /// A number below 128 that the symbols of one member share.
    pub fn class_of(symbol: char) -> usize {
        match symbol {
            'x' => 'X' as usize,
            '0' => '1' as usize,
            crate::text::NO_BREAK_SPACE => ' ' as usize,
            '\t' | ' '..='~' => symbol as usize,
            _ if wall_kind(symbol) == Some('─') => 0,
            _ if wall_kind(symbol) == Some('█') => 1,
            _ => 10 + symbol as usize % 22,
        }
    }

    pub fn add_class(&mut self, class: usize) {
        self.0 |= 1 << class;
    }

    pub fn add(&mut self, symbols: &str) {
        symbols.chars().for_each(|symbol| self.add_class(Self::class_of(symbol)));
    }

    pub fn has(self, symbol: char) -> bool {
        self.0 >> Self::class_of(symbol) & 1 != 0
    }

    pub fn has_any(self, symbols: &str) -> bool {
        symbols.chars().any(|symbol| self.has(symbol))
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}
