//! Applies what a program says about its maze, such as `WALL = 1` or `start = (0, 0)`, to the
//! maze's cells.

use crate::detect::literal::{Literal, Meaning, Order, StatedEnds};
use crate::detect::profile::Profile;
use crate::model::Place;
use crate::options::{End, Options};

/// The symbols to which the program gives this meaning. Comments and constants count first, and
/// then the way in which the program tests a cell.
pub fn symbols(profile: &Profile, meaning: Meaning, in_tests: bool) -> String {
    let stated = profile.literal.iter().flat_map(|literal| literal.symbols_for(meaning));
    let is_fitting = |symbol: &char| match (meaning, profile.count(*symbol)) {
        (_, 0) => false,
        (Meaning::Start, count) => count == 1,
        (Meaning::Goal, _) => {
            !profile.symbols().take(2).any(|main| main == *symbol) || profile.count(*symbol) == 1
        }
        // A test may turn away the start too, as a cell that has been visited.
        (Meaning::Wall, count) => {
            count > 1 || !in_tests || symbol.is_ascii_digit() && *symbol < '2'
        }
        (Meaning::Floor, _) => true,
    };
    stated
        .filter(|stated| stated.is_from_a_test == in_tests)
        .map(|stated| stated.symbol)
        .filter(is_fitting)
        .collect()
}

/// The symbols that the program names as the start and the goal.
pub fn markers(profile: &Profile) -> [Option<End>; 2] {
    [Meaning::Start, Meaning::Goal]
        .map(|meaning| symbols(profile, meaning, false).chars().next().map(End::Symbol))
}

pub fn has_ends(profile: &Profile) -> bool {
    pairs(profile).iter().any(|stated| !stated.ends.contains(&None))
}

/// The places that the program's start and goal could mean under this wall, the likeliest first. A
/// pair of numbers may give the row or the column first.
pub fn ends(profile: &Profile, wall: &str) -> Vec<[Option<Place>; 2]> {
    let mut ways = Vec::new();
    for &stated in pairs(profile) {
        let swapped = stated.swapped().filter(|&swapped| are_open(profile, wall, swapped));
        match swapped {
            Some(swapped) if !are_open(profile, wall, stated) => ways.push(swapped.places()),
            Some(swapped) if stated.order == Order::Doubtful => {
                ways.extend([stated.places(), swapped.places()])
            }
            _ => ways.push(stated.places()),
        }
    }
    ways
}

/// Picks the wall that the program's start and goal do not stand in, if exactly one candidate is
/// like that.
pub fn wall_beside_the_ends<'a>(profile: &Profile, walls: &[&'a str]) -> Option<&'a str> {
    let stated = *pairs(profile).first()?;
    let fitting = |stated: StatedEnds| {
        Vec::from_iter(walls.iter().copied().filter(|wall| are_open(profile, wall, stated)))
    };
    let (as_written, swapped) = (fitting(stated), stated.swapped().map_or(Vec::new(), fitting));
    // An end outside the maze is an error of its own, and the other end still shows the floor.
    let inside = stated.ends.map(|end| end.filter(|end| profile.size.contains(end.place)));
    let fits = match (&as_written[..], &swapped[..]) {
        ([], []) if inside != stated.ends => fitting(StatedEnds { ends: inside, ..stated }),
        ([], _) => swapped,
        (_, [_]) if stated.order == Order::Doubtful && swapped != as_written => Vec::new(),
        _ => as_written,
    };
    match fits[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// The digits above 1 that could be the costs of cells. That needs several such digits or a high
/// one, and no setting or code that gives them another meaning.
pub fn possible_costs(profile: &Profile, options: &Options) -> Vec<char> {
    if !profile.is_literal
        || options.names_symbols()
        || !options.tiles.is_empty()
        || options.dialect.is_some()
        || !profile.symbols().all(|symbol| symbol.is_ascii_digit())
    {
        return Vec::new();
    }
    let places = pairs(profile).iter().flat_map(|stated| stated.places()).flatten();
    let under_the_ends = Vec::from_iter(places.filter_map(|place| profile.symbol_at(place)));
    let has_a_meaning = |digit: char| {
        let stated =
            |literal: &Literal| literal.symbols.iter().any(|stated| stated.symbol == digit);
        profile.literal.as_deref().is_some_and(stated)
            || (under_the_ends.contains(&digit) && profile.count(digit) == 1)
    };
    let digits = Vec::from_iter(profile.symbols().filter(|&digit| digit > '1'));
    let unexplained = || digits.iter().filter(|&&digit| !has_a_meaning(digit));
    if unexplained().count() > 2 || unexplained().any(|&digit| digit > '3') {
        digits
    } else {
        Vec::new()
    }
}

fn pairs<'a>(profile: &'a Profile) -> &'a [StatedEnds] {
    profile.literal.as_ref().map_or(&[], |literal| &literal.ends)
}

fn are_open(profile: &Profile, wall: &str, stated: StatedEnds) -> bool {
    stated
        .places()
        .into_iter()
        .flatten()
        .all(|place| profile.symbol_at(place).is_some_and(|symbol| !wall.contains(symbol)))
}
