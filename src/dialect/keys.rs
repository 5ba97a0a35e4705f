//! The puzzle of Advent of Code 2019, day 18, and of LeetCode 864: `@` starts, every small letter is
//! collected, and each opens its capital.

use super::cells::{self, Family, Legend, Palette, Role};
use super::grid::{self, Symbols};
use super::syntax::{Claim, Confidence};
use super::{Block, Dialect, Mazes, Options, Reader, Rules, Syntax};
use crate::finding::Severity;
use crate::model::{Maze, TileRules};

pub const SYNTAX: Syntax = Syntax {
    dialect: Dialect::Keys,
    name: "keys",
    description: "from @, collect each small letter, which opens its capital",
    needs_rows: true,
    row_style: None,
    claim,
    cells_needed: cells::cells_needed,
    parse,
    write,
    rules: Rules { tiles: tile_rules, fixed_ends: Some("the @ and the last key"), ..Rules::NONE },
};

fn claim(block: &Block, options: &Options) -> Option<Claim> {
    if !could_be(block) || options.names_symbols() {
        return None;
    }
    let symbols = block.count_symbols(block.spacing);
    let mut doors = symbols.keys().filter(|symbol| symbol.is_ascii_uppercase()).peekable();
    let has_pairs = doors.peek().is_some()
        && doors.all(|door| symbols.contains_key(&door.to_ascii_lowercase()));
    if has_pairs {
        Confidence::Likely.because("it has an @, and a small letter for each capital")
    } else {
        None
    }
}

/// Whether it has an `@` and keys that each stand once, and nothing else but walls, floor and doors.
pub(super) fn could_be(block: &Block) -> bool {
    let rows = || block.rows.iter().map(|row| row.of(block.text));
    if block.is_symbols_only || !rows().any(|row| row.contains('@')) {
        return false;
    }
    let counts = block.count_symbols(block.spacing);
    let mut keys = counts.iter().filter(|(symbol, _)| symbol.is_ascii_lowercase()).peekable();
    // A letter or an `@` that fills so much is the wall or the floor of another kind of maze.
    let cells: usize = counts.values().sum();
    let is_main = |(&symbol, &count): (&char, &usize)| {
        (symbol == '@' || symbol.is_ascii_alphabetic()) && count > 4 && 5 * count > cells
    };
    keys.peek().is_some()
        && !counts.iter().any(is_main)
        && keys.all(|(_, &count)| count == 1)
        && matches!(block.family, Family::Walls(_) | Family::Open)
        && counts.keys().all(|&symbol| symbol.is_ascii_alphabetic() || "#.@+ ".contains(symbol))
}

fn tile_rules() -> TileRules {
    TileRules {
        items: ('a'..='z').collect(),
        doors: ('a'..='z').zip('A'..='Z').collect(),
        ..TileRules::default()
    }
}

fn parse<'a>(block: &'a Block, given: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
    let mut options = Options { tiles: tile_rules(), ..Options::default() };
    // A letter that the user names as an end, or for the path, is neither key nor door.
    for symbol in [given.start_symbol(), given.goal_symbol(), given.path].into_iter().flatten() {
        options.tiles.items.remove(&symbol);
        options.tiles.doors.retain(|&(key, door)| key != symbol && door != symbol);
    }
    options.override_with(given);
    let floor = if block.count_in_sample(' ') > block.count_in_sample('.') { ' ' } else { '.' };
    let mut legend = Legend::empty(Palette { wall: '#', floor, path: options.path.unwrap_or('+') });
    legend.assign(options.tiles.symbols(), Role::Tile);
    legend.assign([options.start_symbol().unwrap_or('@')], Role::Start);
    legend.assign(options.goal_symbol(), Role::Goal);
    legend.assign(options.wall.as_deref().unwrap_or("#").chars(), Role::Wall);
    legend.assign(['.', ' '], Role::Floor);
    legend.assign([legend.palette.path], Role::Path);
    legend.assign(options.floor.as_deref().unwrap_or_default().chars().chain(['@']), Role::Tile);
    let alphabet = "use # for a wall, . for floor, @ for the start, and letters for keys and doors";
    let symbols = Symbols { legend, markers: ['@', 'a'], severity: Severity::Error, alphabet };
    cells::parse(Dialect::Keys, block, &options, |findings| {
        grid::read_body(block, &options, symbols, reader, findings)
    })
    .alone()
}

fn write(maze: &Maze) -> String {
    cells::write_rows(maze, "", |site| match maze.grid.is_open(site) {
        false => '#',
        true if maze.is_start(site) => '@',
        true => maze.tile_at(site).unwrap_or('.'),
    })
}
