//! What the user's settings and the dialects tell the finder before it has seen the text.

use super::symbols::class_of;

#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// The symbols that the settings name. They are never taken for words.
    pub symbols: String,
    pub start: Option<char>,
    pub goal: Option<char>,
    pub styles: &'static [RowStyle],
}

/// Most mazes are found by the few symbols that all their rows share. A dialect whose rows need more
/// than that describes them in one of these ways.
#[derive(Clone, Copy, Debug)]
pub enum RowStyle {
    Coded(CellCodes),
    Stroked(Strokes),
}

/// Each cell is one of many symbols, which is a code for its walls. So two rows may share no symbol, a
/// row may spell a word, and a blank line always ends the maze.
#[derive(Clone, Copy, Debug)]
pub struct CellCodes {
    /// All are ASCII.
    pub symbols: &'static str,
    /// The code of a cell that is walled in. It alone may fill most of a maze.
    pub solid: char,
}

/// One line draws both the sides of its cells and the walls below them.
#[derive(Clone, Copy, Debug)]
pub struct Strokes {
    pub side: char,
    pub bottom: char,
    /// A line with this in it is a rule or a table, and never a row.
    pub foreign_rule: &'static str,
    /// Whether a maze can begin or end at this row, which is given without the blanks around it.
    pub is_border: fn(&str) -> bool,
}

impl Hints {
    pub(super) fn cell_codes(&self) -> impl Iterator<Item = &'static CellCodes> {
        self.styles.iter().filter_map(|style| match style {
            RowStyle::Coded(codes) => Some(codes),
            RowStyle::Stroked(_) => None,
        })
    }

    pub(super) fn strokes(&self) -> impl Iterator<Item = &'static Strokes> {
        self.styles.iter().filter_map(|style| match style {
            RowStyle::Stroked(strokes) => Some(strokes),
            RowStyle::Coded(_) => None,
        })
    }
}

impl CellCodes {
    /// Whether the sample of a line is several codes and nothing else.
    pub(super) fn spell(&self, sample: &str) -> bool {
        sample.len() > 1 && sample.bytes().all(|byte| self.symbols.as_bytes().contains(&byte))
    }

    /// The classes of its symbols, as a set of bits.
    pub(super) fn classes(&self) -> u128 {
        self.symbols.chars().fold(0, |classes, code| classes | 1 << class_of(code))
    }

    /// The class that stands for all of its symbols where lines are compared.
    pub(super) fn shared_class(&self) -> u8 {
        self.symbols.chars().next().map_or(0, class_of)
    }
}
