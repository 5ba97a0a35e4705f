//! The features by which each dialect is recognised, such as `*` walls or `+--+` lines. Each test
//! allows for one typo.

use super::stated;
use super::walls::{Ring, ends_fit_the_wall};
use crate::detect::cells::Spacing;
use crate::detect::evidence::{self, reaches};
use crate::detect::numbers::pairs;
use crate::detect::profile::Profile;
use crate::detect::symbols::{GOAL_MARKERS, START_MARKERS, is_border, wall_kind};
use crate::detect::words::{sample, spread};
use crate::options::{Dialect, FileKind, Options};
use crate::text::{is_separator, is_space};

type HasMarks = fn(&Profile, &Options) -> bool;

/// The first dialect whose marks a region has is its dialect. A grid has none.
const MARKS: [(Dialect, HasMarks); 9] = [
    (Dialect::Demolition, |profile, _| profile.rows.is_empty()),
    (Dialect::MovingAi, |profile, _| profile.has_map_header),
    (Dialect::SoLong, is_so_long),
    (Dialect::Labyrinth, is_labyrinth),
    (Dialect::Matrix, is_matrix),
    (Dialect::Lattice, |profile, options| {
        !options.is_floor('-') && room_width(profile).is_some() && !is_a_table(profile)
    }),
    (Dialect::Underscore, is_underscore),
    (Dialect::Hex, is_hex),
    (Dialect::Keys, is_keys),
];

pub fn dialect_of(profile: &Profile, options: &Options) -> Option<Dialect> {
    let by_marks = || {
        MARKS.iter().find(|(_, has_marks)| has_marks(profile, options)).map(|&(dialect, _)| dialect)
    };
    options.dialect.or_else(by_marks)
}

fn cells(profile: &Profile) -> usize {
    profile.count_of(|symbol| !is_space(symbol))
}

/// Whether the region has symbols that could mark both ends. Such a maze is a grid, whatever its walls.
fn has_two_markers(profile: &Profile, path: char) -> bool {
    // The letters of a word that was typed into a row mark nothing.
    let is_in_a_word = |symbol: char| {
        profile.lone.windows(3).any(|three| {
            let [(_, first), _, (_, last)] = *three else { return false };
            (last.row, last.column) == (first.row, first.column + 2)
                && three.iter().all(|(letter, _)| letter.is_lowercase())
                && three.iter().any(|&(letter, _)| letter == symbol)
        })
    };
    let has = |markers: [char; 4]| {
        let is_marker =
            |symbol: char| markers.contains(&symbol.to_ascii_uppercase()) && !is_in_a_word(symbol);
        profile.count_of(|symbol| is_marker(symbol) && (symbol != path || profile.count(path) == 1))
            > 0
    };
    has(START_MARKERS) && has(GOAL_MARKERS)
}

fn is_so_long(profile: &Profile, options: &Options) -> bool {
    let [items, exits, players] = ['C', 'E', 'P'].map(|symbol| profile.count(symbol));
    let has_its_letters =
        (items > 0 && exits > 0 && players > 0) || (items > 1 && exits + players > 0);
    let has_its_symbols = profile.spacing == Spacing::Packed
        && profile.count_of(|symbol| !"01CEP".contains(symbol) && Some(symbol) != options.path)
            <= 1;
    !options.names_symbols()
        && (options.file_kind == FileKind::SoLong || (has_its_letters && has_its_symbols))
}

/// Walls of `*` round floor of spaces, unless markers, words or gaps at the sides give it other ends.
fn is_labyrinth(profile: &Profile, options: &Options) -> bool {
    let stars = profile.count('*');
    let spaces = profile.spaces();
    let others = profile.count_of(|symbol| {
        symbol != '*'
            && symbol != options.path.unwrap_or('+')
            && !options.is_tile(symbol)
            && !spaces.contains(&symbol)
    });
    let has_other_floor = others > 2
        && profile.counts.iter().any(|&(symbol, count)| {
            !"*+".contains(symbol)
                && 2 * count > others
                && count > profile.count_of(is_space)
                && Some(symbol) != options.path
                && !options.is_tile(symbol)
                && !spaces.contains(&symbol)
        });
    if stars <= others
        || has_other_floor
        || !options.agrees_with("*", " ")
        || has_two_markers(profile, '+')
        || stated::has_ends(profile)
    {
        return false;
    }
    let last = profile.size.rows - 1;
    if last < 2 || profile.is_cut_short() {
        return true;
    }
    let has_gap = |row: usize| {
        profile.row(row).chars().take(profile.size.columns).any(|symbol| symbol != '*')
            || profile.widths[row].available < profile.size.columns
    };
    let ring = Ring::of(profile, "*");
    let has_top = is_border(profile.row(0).trim_end().chars().map(|symbol| symbol == '*'));
    let has_sides =
        2 * spread(&profile.rows).filter(|row| row.of(profile.text).starts_with('*')).count()
            > spread(&profile.rows).count();
    let has_other_ends = ring.gaps + ring.markers == 2
        || profile.lone.len() == 2
        || profile.labelled_ends != [None; 2];
    if has_gap(0) && has_gap(last) {
        (has_top || has_sides) && ring.markers < 2
    } else {
        !has_other_ends
    }
}

/// Whether nearly all cells of the region are 0, 1 or the `P` of a path.
pub fn is_of_bits(profile: &Profile) -> bool {
    let others = profile.count_of(|symbol| !"01Pp".contains(symbol) && !is_separator(symbol));
    let has_blank_floor = profile.count_of(is_space) > evidence::MOST_TYPOS_IN_A_MATRIX;
    others <= evidence::MOST_TYPOS_IN_A_MATRIX && cells(profile) > 2 * others && !has_blank_floor
}

/// Plain 0 and 1 outside a program, with no wall at the top left, no ring of 1 and no other ends.
fn is_matrix(profile: &Profile, options: &Options) -> bool {
    let lone_symbols = profile
        .lone
        .iter()
        .filter(|(symbol, _)| !"01Pp".contains(*symbol) && !options.is_tile(*symbol));
    let has_tiles = profile.count_of(|symbol| options.is_tile(symbol)) > 0
        && profile.count_of(|symbol| !"01Pp".contains(symbol) && !options.is_tile(symbol)) == 0;
    let has_own_path =
        profile.count_of(|symbol| !"01".contains(symbol) && Some(symbol) != options.path) == 0;
    let has_given_ends = options.start.is_some() && options.goal.is_some();
    if !(is_of_bits(profile) || has_tiles || has_own_path)
        || ((profile.literal.is_some() || options.is_code_or_data()) && !has_given_ends)
        || !options.agrees_with("0", "1")
        || lone_symbols.count() == 2
        || has_two_markers(profile, 'P')
    {
        return false;
    }
    let [zeros, open] = [profile.count('0'), profile.count_of(|symbol| "1Pp".contains(symbol))];
    // With one digit alone, there is no other way round to read it.
    if options.wall.is_some() || options.floor.is_some() || zeros == 0 || open == 0 {
        return open > 0 || options.wall.is_none();
    }
    let is_open_at_the_top_left = profile.spacing.symbols(profile.row(0)).next() != Some('0');
    let is_large_enough =
        profile.size.rows.min(profile.size.columns) >= evidence::SHORTEST_SIDE_OF_A_RING;
    let has_coordinates = pairs(&profile.numbers, profile.size).len() >= 2;
    is_open_at_the_top_left
        && !(is_large_enough && Ring::of(profile, "1").is_closed)
        && !(has_given_ends && ends_fit_the_wall(profile, "1", options))
        && (has_given_ends || !has_coordinates)
}

/// The width of a lattice's rooms in characters, or `None` if the rows are no lattice.
///
/// With posts, the width is the commonest distance between two of them. Without posts, walls may
/// stand only on every second line and in evenly spaced columns.
pub fn room_width(profile: &Profile) -> Option<usize> {
    const POSTS: [char; 2] = ['+', 'o'];
    let rows = || profile.rows.iter().map(|row| row.of(profile.text).trim_end());
    let bars = profile.count_of(|symbol| "-|".contains(symbol));
    if bars == 0
        || profile.count_of(|symbol| wall_kind(symbol).is_some() || symbol.is_ascii_digit())
            > bars / 2
    {
        return None;
    }
    if 3 * rows().filter(|row| row.starts_with(POSTS)).count() >= profile.size.rows {
        let between_posts =
            rows().take(9).filter_map(|row| row.strip_prefix(POSTS)?.strip_suffix(POSTS));
        let segments = between_posts.flat_map(|row| row.split(POSTS).take(32));
        let mut widths = Vec::from_iter(segments.map(|segment| segment.chars().count()));
        widths.sort_unstable_by(|a, b| b.cmp(a));
        let commonest = widths.chunk_by(|a, b| a == b).max_by_key(|same| same.len());
        let has_posts =
            profile.count_of(|symbol| POSTS.contains(&symbol)) > 4 || profile.size.rows <= 3;
        // Where most of them touch, they are walls themselves.
        if has_posts
            && let Some(&[width, ..]) = commonest
            && width > 0
        {
            return Some(width);
        }
    }
    let is_in_step = |width: &usize| {
        let is_in_place = |(row, line): (usize, &str)| {
            line.chars().enumerate().all(|(column, symbol)| match (row % 2, column % (width + 1)) {
                (0, 0) => "-|+* ".contains(symbol),
                (0, _) => "- ".contains(symbol),
                (_, 0) => symbol != '-',
                _ => {
                    !"-|".contains(symbol)
                        && (wall_kind(symbol).is_none() || symbol.is_alphabetic())
                }
            })
        };
        profile.size.columns % (width + 1) == 1 && rows().enumerate().all(is_in_place)
    };
    let has_inner_walls =
        rows().skip(2).take(profile.size.rows.saturating_sub(3)).any(|row| row.contains('-'));
    (1..=3)
        .rev()
        .filter(|_| profile.size.rows % 2 == 1 && has_inner_walls && profile.count('|') > 1)
        .find(is_in_step)
}

/// Whether a box of lines is a table and no maze: its lines have no gap, and most of its boxes hold
/// text.
pub fn is_a_table(profile: &Profile) -> bool {
    let rows = || profile.rows.iter().take(9).map(|row| row.of(profile.text).trim());
    let boxes =
        || rows().filter_map(|row| row.strip_prefix('|')).flat_map(|row| row.split_terminator('|'));
    let is_filled = |content: &&str| {
        content.contains(|symbol: char| symbol.is_alphanumeric() && !"SsGgEe".contains(symbol))
    };
    let posts = profile.row(0).matches(['+', 'o']).count();
    let is_ruled_in_full = |row: &str| {
        if row.starts_with('|') { row.matches('|').count() == posts } else { !row.contains(' ') }
    };
    rows().all(is_ruled_in_full) && 2 * boxes().filter(is_filled).count() > boxes().count()
}

/// Sides of `|` under a top of `_`.
fn is_underscore(profile: &Profile, options: &Options) -> bool {
    let drawn = profile.count_of(|symbol| "|_.".contains(symbol) || is_space(symbol));
    let top = profile.row(0);
    options.wall.is_none()
        && profile.size.rows >= 2
        && profile.count('|').min(profile.count('_')) >= 2
        && top.matches('_').count() > top.matches('|').count()
        && top.matches('|').count() <= 1
        && profile.count('-') <= 1
        && reaches(drawn, evidence::MAIN_SYMBOLS_PERCENT, profile.count_of(|_| true))
}

/// Hexadecimal digits that agree about the walls between them, and close their border.
fn is_hex(profile: &Profile, options: &Options) -> bool {
    let is_high = |digit: char| digit.is_ascii_hexdigit() && digit > '7';
    // The east wall makes the last digit of a row more than 1, unlike in a grid of bits with `E` for its exit.
    let open_sides =
        spread(&profile.rows).filter(|row| row.of(profile.text).trim_end().ends_with(['0', '1']));
    if options.names_symbols()
        || profile.size.rows.min(profile.size.columns) < 2
        || profile.count_of(is_high) == 0
        || profile.count_of(|symbol| !symbol.is_ascii_hexdigit()) > profile.size.rows / 2
        || 2 * open_sides.count() >= spread(&profile.rows).count()
    {
        return false;
    }
    let (agreeing, all) = hex_agreement(profile, hex_bits(profile));
    let has_ends = profile.numbers.len() >= 4;
    reaches(
        agreeing,
        if has_ends {
            evidence::HEX_AGREEMENT_WITH_ENDS_PERCENT
        } else {
            evidence::HEX_AGREEMENT_PERCENT
        },
        all,
    )
}

/// Which bit of a hex digit stands for the wall to the north, west, east and south. Some programs
/// reverse the bits, so this picks the order in which neighbouring cells agree about their walls.
pub fn hex_bits(profile: &Profile) -> [u8; 4] {
    let (usual, reversed) = ([1, 8, 2, 4], [8, 1, 4, 2]);
    if hex_agreement(profile, reversed).0 > hex_agreement(profile, usual).0 {
        reversed
    } else {
        usual
    }
}

/// In the top left of the maze: how many walls neighbours agree about or the border has, and of how many.
/// A row of another width is left out, since its cells are out of line.
fn hex_agreement(profile: &Profile, [north, west, east, south]: [u8; 4]) -> (usize, usize) {
    const SIDE: usize = 24;
    let digits = |row: usize| {
        let symbols = sample(profile.row(row))
            .chars()
            .take(if profile.widths[row].fits(profile.size.columns) { SIDE } else { 0 });
        Vec::from_iter(symbols.map(|symbol| symbol.to_digit(16).unwrap_or(0) as u8))
    };
    let rows = Vec::from_iter((0..profile.size.rows.min(SIDE)).map(digits));
    let (mut agreeing, mut all) = (0, 0);
    for (row, cells) in rows.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            let above = row.checked_sub(1).map(|above| rows[above].get(column));
            let left = column.checked_sub(1).map(|left| cells.get(left));
            for (own, neighbour, theirs) in [(north, above, south), (west, left, east)] {
                let (has_wall, weight) = match neighbour {
                    Some(Some(other)) => (other & theirs != 0, 1),
                    Some(None) => continue,
                    // The border counts for more, or a field of zeros would pass.
                    None => (true, rows.len().div_ceil(4)),
                };
                agreeing += weight * usize::from((cell & own != 0) == has_wall);
                all += weight;
            }
        }
    }
    (agreeing, all)
}

/// An `@`, and a small letter for each capital. With several keys, one typo may spoil any of that.
fn is_keys(profile: &Profile, options: &Options) -> bool {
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
pub fn could_be_keys(profile: &Profile) -> bool {
    flaws_as_keys(profile) == 0 && profile.count_of(|symbol| symbol.is_ascii_lowercase()) > 0
}

fn flaws_as_keys(profile: &Profile) -> usize {
    let flaws = |&(symbol, count): &(char, usize)| match symbol {
        '#' | '.' | '+' | ' ' => 0,
        // What fills so much is the wall or the floor of another kind of maze.
        '@' | 'A'..='Z' if count <= 4 || 5 * count <= cells(profile) => 0,
        'a'..='z' => count - 1,
        _ => count,
    };
    usize::from(profile.count('@') == 0) + profile.counts.iter().map(flaws).sum::<usize>()
}
