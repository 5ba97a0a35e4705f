//! The puzzle of Advent of Code 2019, day 18, and of LeetCode 864: `@` starts, every small letter is
//! collected, and each opens its capital.

use super::cells::{self, Legend, Palette, Role};
use super::grid::{self, Symbols};
use super::{Mazes, Reader, Rules, Syntax};
use crate::detect::{Marks, Profile};
use crate::finding::Severity;
use crate::model::{Maze, TileRules};
use crate::options::{Dialect, End, Options};

pub const SYNTAX: Syntax = Syntax {
    description: "from @, collect each small letter, which opens its capital",
    marks: Marks { are_in: has_marks, are_partly_in: could_be_keys },
    sites_needed: cells::sites_needed,
    parse,
    write,
    rules: Rules { tiles: tile_rules, fixed_ends: Some("the @ and the last key"), ..Rules::NONE },
};

/// An `@`, and a small letter for each capital. With several keys, one typo may spoil any of that.
fn has_marks(profile: &Profile, options: &Options) -> bool {
    let has_key = |door: &char| profile.count(door.to_ascii_lowercase()) > 0;
    let doors = || profile.symbols().filter(char::is_ascii_uppercase);
    let pairs = doors().filter(has_key).count();
    let has_others = pairs > 1
        || (profile.count('@') > 0 && profile.count_of(|symbol| symbol.is_ascii_lowercase()) > 1);
    let flaws = doors().count() - pairs + flaws_as_keys(profile);
    !options.names_symbols() && pairs > 0 && flaws <= if has_others { 2 } else { 0 }
}

/// Whether the region could be a keys puzzle: it has an `@`, each key once, and otherwise only
/// walls, floor and doors.
fn could_be_keys(profile: &Profile) -> bool {
    flaws_as_keys(profile) == 0 && profile.count_of(|symbol| symbol.is_ascii_lowercase()) > 0
}

fn flaws_as_keys(profile: &Profile) -> usize {
    let flaws = |&(symbol, count): &(char, usize)| match symbol {
        '#' | '.' | '+' | ' ' => 0,
        // What fills so much is the wall or the floor of another kind of maze.
        '@' | 'A'..='Z' if count <= 4 || 5 * count <= profile.visible_cells() => 0,
        'a'..='z' => count - 1,
        _ => count,
    };
    usize::from(profile.count('@') == 0) + profile.counts.iter().map(flaws).sum::<usize>()
}

fn tile_rules() -> TileRules {
    TileRules {
        items: ('a'..='z').collect(),
        doors: ('a'..='z').zip('A'..='Z').collect(),
        ..TileRules::default()
    }
}

fn parse<'a>(profile: &'a Profile, given: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
    let mut options = Options { tiles: tile_rules(), ..Options::default() };
    // A letter that the user names as an end, a tile to walk on or the path is neither key nor door.
    let ground = given.tiles.ground.iter().map(|&(symbol, _)| symbol);
    for symbol in
        [given.start_symbol(), given.goal_symbol(), given.path].into_iter().flatten().chain(ground)
    {
        options.tiles.items.remove(&symbol);
        options.tiles.doors.retain(|&(key, door)| key != symbol && door != symbol);
    }
    options.override_with(given);
    options.start.get_or_insert(End::Symbol('@'));
    let floor = if profile.count(' ') > profile.count('.') { ' ' } else { '.' };
    let mut legend = Legend::empty(Palette { wall: '#', floor, path: options.path.unwrap_or('+') });
    legend.assign(options.tiles.symbols(), Role::Tile);
    legend.assign(options.start_symbol(), Role::Start);
    legend.assign(options.goal_symbol(), Role::Goal);
    legend.assign(options.wall.as_deref().unwrap_or("#").chars(), Role::Wall);
    legend.assign(['.', ' '], Role::Floor);
    legend.assign([legend.palette.path], Role::Path);
    legend.assign(options.floor.as_deref().unwrap_or_default().chars().chain(['@']), Role::Tile);
    let alphabet = "use # for a wall, . for floor, @ for the start, and letters for keys and doors";
    let symbols = Symbols { legend, markers: ['@', 'a'], severity: Severity::Error, alphabet };
    cells::parse(Dialect::Keys, profile, &options, |findings| {
        grid::read_body(profile, &options, symbols, reader, findings)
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
