//! The symbols that could be the wall of a grid, each with its floor and its evidence.

use super::stated;
use crate::detect::evidence::{self, Evidence, Score, reaches};
use crate::detect::literal::Meaning;
use crate::detect::numbers::{as_places, pairs};
use crate::detect::profile::Profile;
use crate::detect::symbols::{USUAL_FLOORS, is_usual_marker, wall_kind};
use crate::model::{Place, Size};
use crate::options::{End, Options};
use crate::text::is_space;

/// The characters with which a lattice or underscore art is drawn.
pub const THIN_WALLS: &str = "+-|o_.,*";

pub struct Wall {
    pub symbols: String,
    pub floor: String,
    pub ring: Ring,
    pub score: Score,
}

/// Describes the border of a region, assuming that certain symbols are the wall.
#[derive(Clone, Copy, Default)]
pub struct Ring {
    /// The wall goes round the maze, but for a few gaps and markers.
    pub is_closed: bool,
    pub gaps: usize,
    /// The symbols in the border that occur only once in the maze.
    pub markers: usize,
}

impl Ring {
    pub fn of(profile: &Profile, wall: &str) -> Self {
        let border = profile.border();
        let mut is_wall_byte = [false; 128];
        wall.bytes().filter(u8::is_ascii).for_each(|byte| is_wall_byte[usize::from(byte)] = true);
        let is_wall = |symbol: char| {
            is_wall_byte.get(symbol as usize).copied().unwrap_or_else(|| wall.contains(symbol))
        };
        let is_marker = |symbol: char| {
            !"._".contains(symbol) && profile.lone.iter().any(|&(lone, _)| lone == symbol)
        };
        let (mut ring, mut open) = (Self::default(), 0);
        // Beginning at a wall keeps a gap that runs round the first corner in one piece.
        let (before, rest) =
            border.split_at(border.iter().position(|&symbol| is_wall(symbol)).unwrap_or(0));
        for gap in
            [rest, before].concat().split(|&symbol| is_wall(symbol)).filter(|gap| !gap.is_empty())
        {
            let markers = gap.iter().filter(|&&symbol| is_marker(symbol)).count();
            ring.markers += markers;
            // Among digits, floor beside a marker is too often chance to pass for a wide gate.
            ring.gaps +=
                usize::from(markers == 0 || (gap.len() > markers && wall.contains(['0', '1'])));
            open += gap.len() - markers;
        }
        let may_be_wide = ring.gaps <= 2 && 4 * open <= border.len() && !wall.contains(['0', '1']);
        ring.is_closed = !border.is_empty()
            && (open <= (border.len() / evidence::BORDER_CELLS_PER_HOLE).max(2) || may_be_wide);
        ring
    }
}

/// Every symbol that could be the wall, the likeliest first. The list is empty where the region
/// does not look like a maze.
pub fn all(profile: &Profile, options: &Options) -> Vec<Wall> {
    if let Some(named) = &options.wall {
        let mut wall = Wall::new(profile, profile.symbols_of(named), options);
        wall.score = wall.score.with(Evidence::Named, true);
        return vec![wall];
    }
    // FrozenLake, where F is frozen ground and H a hole.
    let is_lake = profile.symbols().all(|symbol| "SFHG+".contains(symbol))
        && profile.count('S') == 1
        && profile.count('G') == 1;
    if is_lake && profile.count('H') > 0 && !options.names_symbols() {
        let (symbols, floor) = ("H".to_owned(), "F".to_owned());
        return vec![Wall {
            symbols,
            floor,
            ring: Ring::default(),
            score: Score::of(Evidence::DialectMarks),
        }];
    }
    let mut walls = Vec::from_iter(
        groups(profile, options).into_iter().map(|group| Wall::new(profile, group, options)),
    );
    let has_ring =
        walls.iter().any(|wall| wall.score.has(Evidence::Ring) && wall.score.is_enough());
    let fitting =
        Vec::from_iter(walls.iter().map(|wall| ends_fit_the_wall(profile, &wall.symbols, options)));
    let is_contested =
        walls.iter().filter(|wall| !wall.score.has(Evidence::UsualFloor)).count() > 1;
    for (wall, &fits) in walls.iter_mut().zip(&fitting).filter(|_| is_contested) {
        let may_be_scattered =
            !has_ring || (wall.score.has(Evidence::UsualWall) && !wall.ring.is_closed);
        wall.score = (wall.score)
            .with(
                Evidence::EndsStandOnItsFloor,
                fits && fitting.contains(&false) && fitting.len() == 2 && !has_ring,
            )
            .with(Evidence::Scattered, may_be_scattered && is_scattered(profile, &wall.symbols));
    }
    if profile.literal.is_some() {
        add_what_the_program_says(profile, &mut walls);
    }
    walls.sort_by_key(|wall| std::cmp::Reverse(wall.score.total));
    walls
}

fn add_what_the_program_says(profile: &Profile, walls: &mut [Wall]) {
    let possible = Vec::from_iter(
        walls
            .iter()
            .filter(|wall| !wall.score.has(Evidence::UsualFloor))
            .map(|wall| wall.symbols.clone()),
    );
    let possible = Vec::from_iter(possible.iter().map(String::as_str));
    let beside_the_ends =
        stated::wall_beside_the_ends(profile, &possible).filter(|_| possible.len() > 1);
    for (in_tests, evidence) in [(false, Evidence::StatedAsWall), (true, Evidence::TestedAsWall)] {
        let [said, floor] = [Meaning::Wall, Meaning::Floor]
            .map(|meaning| stated::symbols(profile, meaning, in_tests));
        let is_open = |symbols: &str| symbols.contains(|symbol| floor.contains(symbol));
        let others = Vec::from_iter(possible.iter().filter(|symbols| !is_open(symbols)));
        for wall in walls.iter_mut() {
            let is_the_one_left =
                said.is_empty() && !floor.is_empty() && others == [&&wall.symbols[..]];
            let is_said =
                !said.is_empty() && said.chars().all(|symbol| wall.symbols.contains(symbol));
            wall.score = (wall.score)
                .with(evidence, is_said || is_the_one_left)
                .with(Evidence::StatedAsOpen, is_open(&wall.symbols))
                .with(Evidence::EndsStandOnItsFloor, beside_the_ends == Some(&wall.symbols));
        }
    }
}

/// The sets of symbols that are worth trying: the two commonest, and each usual wall.
fn groups(profile: &Profile, options: &Options) -> Vec<String> {
    let (spaces, named_floor) =
        (profile.spaces(), options.floor.as_deref().map(|floor| profile.symbols_of(floor)));
    let is_free = |&symbol: &char| {
        !spaces.contains(&symbol)
            && !named_floor.as_ref().is_some_and(|floor| floor.contains(symbol))
            && !options.is_marker(symbol)
            && (!(options.is_tile(symbol) || options.path == Some(symbol))
                || (wall_kind(symbol).is_some() && profile.border().first() == Some(&symbol)))
    };
    let has_bars = profile.count('|') > 1 && profile.count('-') > 1;
    let kind_of = |symbol: char| match symbol {
        '+' | '-' | '|' if has_bars => '─',
        _ => wall_kind(symbol).unwrap_or(symbol),
    };
    let mut groups: Vec<(char, String)> = Vec::new();
    for symbol in profile.symbols().filter(is_free) {
        match groups.iter_mut().find(|(kind, _)| *kind == kind_of(symbol)) {
            Some((_, group)) => group.push(symbol),
            None => groups.push((kind_of(symbol), symbol.to_string())),
        }
    }
    groups.sort_by_key(|(_, group)| std::cmp::Reverse(count(profile, group)));
    let is_usual = |kind: char| wall_kind(kind).is_some();
    let main = if profile.count_of(|symbol| spaces.contains(&symbol)) > 2 { 1 } else { 2 };
    let mut tried = Vec::new();
    for (rank, (kind, group)) in groups.iter().enumerate() {
        let is_frequent = count(profile, group) > 1 || !group.contains(char::is_alphabetic);
        let is_path = group == "+" && !Ring::of(profile, group).is_closed;
        let is_main = tried.len() < main || (rank <= 2 && Ring::of(profile, group).is_closed);
        if (is_usual(*kind) && (count(profile, group) > 2 || tried.is_empty() || is_main))
            || (is_main && is_frequent && !is_path)
        {
            tried.push(group.clone());
        }
    }
    // A border may alternate between two usual walls.
    let usual = Vec::from_iter(
        groups.iter().filter(|(kind, _)| is_usual(*kind)).map(|(_, group)| &group[..]),
    );
    if usual.len() > 1
        && profile.symbols().any(|symbol| wall_kind(symbol).is_none())
        && !usual.iter().any(|group| Ring::of(profile, group).is_closed)
        && Ring::of(profile, &usual.concat()).is_closed
    {
        tried.push(usual.concat());
    }
    let said = [false, true].map(|in_tests| stated::symbols(profile, Meaning::Wall, in_tests));
    if let Some(said) = said.into_iter().find(|said| !said.is_empty())
        && !tried.iter().any(|group| said.chars().all(|symbol| group.contains(symbol)))
    {
        tried.retain(|group| !group.contains(|symbol| said.contains(symbol)));
        tried.push(said);
    }
    // In a list of numbers, 0 and 1 are both worth trying, however rare one of them is.
    for digit in ["0", "1"]
        .into_iter()
        .filter(|_| profile.literal.is_some() && super::marks::is_of_bits(profile))
    {
        if !tried.iter().any(|group| group.contains(digit))
            && digit.chars().all(|digit| is_free(&digit))
        {
            tried.push(digit.to_owned());
        }
    }
    // An open field may have no wall yet.
    let is_bare = |symbol: char| {
        !is_free(&symbol)
            || "._+".contains(symbol)
            || (symbol.is_uppercase() && is_usual_marker(symbol))
    };
    if profile.symbols().all(is_bare) && !options.is_floor('#') {
        tried.push("#".to_owned());
    }
    tried
}

fn count(profile: &Profile, symbols: &str) -> usize {
    profile.count_of(|symbol| symbols.contains(symbol))
}

impl Wall {
    fn new(profile: &Profile, symbols: String, options: &Options) -> Self {
        let ring = Ring::of(profile, &symbols);
        let Size { rows, columns } = profile.size;
        let is_large_enough = rows.min(columns) >= evidence::SHORTEST_SIDE_OF_A_RING;
        let markers = profile
            .lone
            .iter()
            .filter(|(symbol, _)| !USUAL_FLOORS.contains(symbol) && *symbol != '+')
            .count();
        let has_holes =
            ring.gaps > 0 && ring.gaps + markers.min(2) > 2 && (ring.gaps > 2 || markers > 1);
        let is_usual = symbols.chars().any(|symbol| wall_kind(symbol).is_some())
            || (symbols.contains('|') && symbols.contains('-'));
        // A small matrix has a ring of 0 by design, and one of 1 by chance unless its zeros are all connected.
        let is_small_matrix = super::marks::is_of_bits(profile)
            && markers < 2
            && rows.max(columns) <= evidence::LONGEST_SIDE_OF_A_MATRIX;
        let is_chance_in_a_matrix = is_small_matrix
            && (symbols == "0"
                || !is_large_enough
                || profile.areas(|symbol| symbol != '1').len() > 1);
        // A marker in a corner is no gate. Where all else is a usual wall, this may be an open field's floor.
        let mut others = profile
            .counts
            .iter()
            .filter(|&&(symbol, count)| count > 1 && !symbols.contains(symbol));
        let is_a_corner = |place: Place| {
            (place.row == 0 || place.row + 1 == rows)
                && (place.column == 0 || place.column + 1 == columns)
        };
        let may_be_a_field = !is_usual
            && profile.lone.iter().any(|&(_, place)| is_a_corner(place))
            && others.clone().next().is_some()
            && others.all(|&(symbol, _)| wall_kind(symbol).is_some());
        let is_a_ring = ring.is_closed && !is_chance_in_a_matrix && !may_be_a_field;
        let is_by_chance = is_chance_in_a_matrix || (may_be_a_field && is_large_enough);
        let inside = (rows.saturating_sub(2) * columns.saturating_sub(2))
            .saturating_sub(markers.saturating_sub(ring.markers));
        let walls_inside = count(profile, &symbols).saturating_sub(
            profile.border().iter().filter(|&&symbol| symbols.contains(symbol)).count(),
        );
        let score = Score::default()
            .with(Evidence::Ring, is_a_ring && !has_holes)
            .with(Evidence::Gates, is_a_ring && ring.gaps == 0 && ring.markers == 2)
            .with(Evidence::RingWithHoles, is_a_ring && has_holes && is_large_enough)
            .with(Evidence::RingByChance, ring.is_closed && is_by_chance)
            .with(
                Evidence::FillsTheInside,
                is_a_ring
                    && profile.count_of(is_space) == 0
                    && !is_usual
                    && walls_inside > 0
                    && reaches(walls_inside, evidence::FILLED_PERCENT, inside),
            )
            .with(Evidence::UsualWall, is_usual)
            .with(
                Evidence::UsualFloor,
                matches!(&symbols[..], "." | "_")
                    || (symbols == "0"
                        && profile.symbols().take(2).any(|other| wall_kind(other).is_some())),
            )
            .with(Evidence::LikelierDigit, symbols == "1" && profile.count('0') > 0);
        Self { floor: floor_beside(profile, &symbols, options), symbols, ring, score }
    }
}

/// The usual floors, or else the commonest symbol that is not the wall.
fn floor_beside(profile: &Profile, wall: &str, options: &Options) -> String {
    if let Some(named) = &options.floor {
        return profile.symbols_of(named);
    }
    let said = stated::symbols(profile, Meaning::Floor, false)
        .replace(|symbol| wall.contains(symbol) || options.path == Some(symbol), "");
    if 4 * count(profile, &said) > profile.count_of(|symbol| !wall.contains(symbol))
        && said.len() > 1
    {
        return said;
    }
    let is_free = |symbol: char| {
        !wall.contains(symbol)
            && !options.is_marker(symbol)
            && !options.is_tile(symbol)
            && (symbol != options.path.unwrap_or('+') || USUAL_FLOORS.contains(&symbol))
    };
    let is_blank = |symbol: char| {
        is_free(symbol)
            && symbol != '0'
            && (USUAL_FLOORS.contains(&symbol) || profile.spaces().contains(&symbol))
    };
    let blanks =
        profile.count_of(is_blank) + if wall.contains('+') { 0 } else { profile.count('+') / 4 };
    let other = profile.counts.iter().find(|&&(symbol, count)| {
        is_free(symbol)
            && !is_blank(symbol)
            && (count > if is_usual_marker(symbol) { 4 } else { 1 } || "01".contains(symbol))
    });
    match other {
        Some(&(symbol, count)) if count > 4 * profile.count_of(is_blank) && count > blanks => {
            symbol.to_string()
        }
        _ => profile.symbols().filter(|&symbol| is_blank(symbol)).collect(),
    }
}

/// Whether settings or numbers beside the maze give the places of both ends, and neither has to be
/// in this wall.
pub fn ends_fit_the_wall(profile: &Profile, wall: &str, options: &Options) -> bool {
    match [options.start, options.goal] {
        [Some(End::At(start)), Some(End::At(goal))] => are_open(profile, wall, [start, goal]),
        _ => coordinates_on_floor(profile, wall).len() == 1,
    }
}

/// The ways in which exactly two pairs of numbers beside the maze name two open cells.
pub fn coordinates_on_floor(profile: &Profile, wall: &str) -> Vec<[Place; 2]> {
    let &[start, goal] = pairs(&profile.numbers, profile.size) else { return Vec::new() };
    as_places([start, goal], profile.size)
        .into_iter()
        .filter(|&places| are_open(profile, wall, places))
        .collect()
}

pub fn are_open(profile: &Profile, wall: &str, places: [Place; 2]) -> bool {
    places
        .iter()
        .all(|&place| profile.symbol_at(place).is_some_and(|symbol| !wall.contains(symbol)))
}

/// Whether the wall lies in pieces, while all the rest is one area that holds two markers.
fn is_scattered(profile: &Profile, wall: &str) -> bool {
    if profile.lone.len() < 2 {
        return false;
    }
    let [pieces, floor] =
        [true, false].map(|is_wall| profile.areas(|symbol| wall.contains(symbol) == is_wall));
    let total = |areas: &[Vec<Place>]| areas.iter().map(Vec::len).sum::<usize>();
    pieces.len() > 2
        && !reaches(pieces[0].len(), evidence::SCATTERED_PERCENT, total(&pieces))
        && reaches(floor[0].len(), evidence::ONE_AREA_PERCENT, total(&floor))
        && profile.lone.iter().all(|(_, place)| floor[0].contains(place))
}
