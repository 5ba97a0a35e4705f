//! What a block's symbols are, how often each stands, and where.

use std::collections::BTreeMap;

use super::ends::Ends;
use super::walls::Wall;
use crate::dialect::cells::{Spacing, rows};
use crate::dialect::symbols::wall_kind;
use crate::dialect::{Block, Dialect, Options};
use crate::model::{Place, Size};

/// With more symbols that stand once than this, none of them says anything.
const MOST_SINGLES: usize = 6;

pub struct Survey {
    /// In cells, save in a lattice, which is surveyed character by character.
    pub size: Size,
    /// Its walls are known, and only its ends can be in question.
    pub is_lattice: bool,
    pub counts: BTreeMap<char, usize>,
    /// Symbols that draw one thing, such as all box-drawing characters, with their count. The commonest first.
    pub groups: Vec<(String, usize)>,
    /// The symbols that stand once, in reading order.
    pub singles: Vec<(char, Place)>,
    /// The last row is shorter than the others, so the maze is probably still being typed.
    pub is_cut_short: bool,
}

impl Survey {
    pub fn of(block: &Block, dialect: Dialect, options: &Options) -> Self {
        let is_lattice = dialect.rules().is_ruled;
        let spacing = if is_lattice { Spacing::Packed } else { block.spacing };
        let mut counts = block.count_symbols(spacing);
        // The settings have said what a tile is.
        counts.retain(|&symbol, _| !options.is_tile(symbol));
        let mut by_kind: BTreeMap<char, (String, usize)> = BTreeMap::new();
        for (&symbol, count) in &counts {
            let kind = if symbol.is_whitespace() {
                ' '
            } else {
                wall_kind(symbol).filter(|kind| !kind.is_ascii()).unwrap_or(symbol)
            };
            let group = by_kind.entry(kind).or_default();
            group.0.push(symbol);
            group.1 += count;
        }
        let mut groups = Vec::from_iter(by_kind.into_values());
        groups.sort_by_key(|(_, count)| std::cmp::Reverse(*count));

        let is_drawing = |symbol: char| {
            matches!(symbol, '+' | '_') || (is_lattice && matches!(symbol, '-' | '|' | '.'))
        };
        let single_symbols: Vec<char> = (groups.iter().filter(|(_, count)| *count == 1))
            .filter_map(|(symbols, _)| symbols.chars().next())
            .filter(|&symbol| {
                !symbol.is_whitespace() && !symbol.is_control() && !is_drawing(symbol)
            })
            .collect();
        let mut singles = Vec::new();
        for (row, span) in block
            .rows
            .iter()
            .enumerate()
            .filter(|_| (1..=MOST_SINGLES).contains(&single_symbols.len()))
        {
            let found = spacing
                .symbols(span.of(block.text))
                .enumerate()
                .filter(|(_, symbol)| single_symbols.contains(symbol));
            singles.extend(found.map(|(column, symbol)| (symbol, Place { row, column })));
        }
        let widths = rows::widths(block, spacing);
        let size = Size::new(widths.len(), rows::common_width(&widths));
        // What sticks out of a row is a slip, and marks nothing.
        singles.retain(|(_, place)| place.column < size.columns);
        let is_cut_short = widths[size.rows - 1].available < size.columns;
        Self { size, is_lattice, counts, groups, singles, is_cut_short }
    }

    /// Whether two symbols, with any drawn path, make up nearly all of the block, as wall and floor do.
    pub fn has_two_main_symbols(&self) -> bool {
        let on_path = self
            .groups
            .iter()
            .skip(2)
            .find(|(symbols, _)| symbols == "+")
            .map_or(0, |(_, count)| *count);
        let main: usize = self.groups.iter().take(2).map(|(_, count)| count).sum();
        4 * (main + on_path + self.singles.len().min(2)) >= 3 * self.counts.values().sum::<usize>()
    }

    /// How often the rarer of the two main symbols stands. A drawn path is not one of them.
    pub fn smaller_main_count(&self) -> usize {
        self.groups
            .iter()
            .filter(|(symbols, _)| symbols != "+")
            .take(2)
            .last()
            .map_or(0, |(_, count)| *count)
    }

    /// Whether both main symbols are usual walls and there is floor besides, so that no shape can tell.
    pub fn has_two_kinds_of_wall(&self) -> bool {
        let is_wall = |(symbols, _): &(String, usize)| {
            symbols.chars().any(|symbol| wall_kind(symbol).is_some())
        };
        self.groups.len() > 2
            && self.groups[..2].iter().all(is_wall)
            && self.groups[2..]
                .iter()
                .any(|(symbols, count)| *count > 1 && symbols.starts_with([' ', '.']))
    }

    /// The settings that say all of this reading: whatever is not wall, end or path is floor.
    pub fn settings_for(
        &self,
        block: &Block,
        wall: &Wall,
        ends: &Ends,
        options: &Options,
    ) -> Options {
        let mut settings = Options {
            start: ends.start,
            goal: ends.goal,
            dialect: options.dialect,
            path: options.path,
            ..Options::default()
        };
        if self.is_lattice {
            return settings;
        }
        let markers = [ends.start, ends.goal].map(|end| end.and_then(|end| end.symbol()));
        let is_floor = |symbol: &char| {
            !wall.symbols.contains(*symbol)
                && !markers.contains(&Some(*symbol))
                && *symbol != options.path.unwrap_or('+')
                && !symbol.is_control()
        };
        let floor: String =
            self.groups.iter().flat_map(|(symbols, _)| symbols.chars()).filter(is_floor).collect();
        settings.wall = Some(block.spell(&wall.symbols));
        settings.floor = options.floor.as_ref().map(|floor| block.spell(floor));
        // A space is always floor, and so need not be named.
        if settings.floor.is_none() && !floor.trim().is_empty() {
            settings.floor = Some(block.spell(floor.replace(char::is_whitespace, "").as_str()));
        }
        settings
    }
}
