//! The puzzle of Advent of Code 2019, day 18, and of LeetCode 864: `@` starts, every small letter is
//! collected, and each opens its capital.

use super::cells::{self, Legend, Palette, Role};
use super::grid::{self, Symbols};
use super::{Mazes, Reader, Rules, Syntax};
use crate::detect::Profile;
use crate::finding::Severity;
use crate::model::{Maze, TileRules};
use crate::options::{Dialect, End, Options};

pub const SYNTAX: Syntax = Syntax {
    description: "from @, collect each small letter, which opens its capital",
    sites_needed: cells::sites_needed,
    parse,
    write,
    rules: Rules { tiles: tile_rules, fixed_ends: Some("the @ and the last key"), ..Rules::NONE },
};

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
    let ground = given.tiles.one_way.keys().chain(&given.tiles.ice).copied();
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
