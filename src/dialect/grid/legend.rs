//! The legend of a grid, from the wall, the floor and the ends that its reading gives.

use crate::detect::{
    PACMAN_EXTRAS, PACMAN_WALL, Profile, SPARE_PATHS, Spacing, USUAL_FLOORS, is_usual_marker,
    neighbours,
};
use crate::dialect::cells::{Legend, Palette, Role};
use crate::options::Options;

pub fn of(profile: &Profile, options: &Options) -> Legend {
    let [wall, floor] =
        [&options.wall, &options.floor].map(|symbols| symbols.as_deref().unwrap_or_default());
    let mut legend = Legend::empty(Palette { wall: '#', floor: ' ', path: '+' });
    legend.words = options.tiles.spellings.clone();
    legend.assign(options.tiles.symbols(), Role::Tile);
    legend.assign(options.start_symbol(), Role::Start);
    legend.assign(options.goal_symbol(), Role::Goal);
    assign_floor(&mut legend, profile, options);
    legend.assign(wall.chars(), Role::Wall);
    assign_path(&mut legend, profile, options);
    legend.assign(profile.spaces(), Role::Floor);
    if wall == PACMAN_WALL && options.goal_symbol() == Some('.') {
        legend.assign(PACMAN_EXTRAS.chars(), Role::Tile);
    }
    // A marker stays as it is where the settings put its end elsewhere.
    let has_placed_ends =
        [options.start, options.goal].iter().flatten().any(|end| end.place().is_some());
    let markers = profile
        .lone
        .iter()
        .map(|&(symbol, _)| symbol)
        .filter(|&symbol| has_placed_ends && is_usual_marker(symbol));
    legend.assign(markers.chain(options.path.map(|_| '+')), Role::Tile);

    // A drawn path may hide all the floor.
    let usual_floor = match (wall, profile.spacing) {
        ("0", _) => '1',
        ("1", _) => '0',
        (_, Spacing::Separated | Spacing::Words) => '.',
        _ => ' ',
    };
    let commonest = |role: Role, named: &str| {
        profile.symbols().chain(named.chars()).find(|&symbol| legend.role(symbol) == role)
    };
    (legend.palette.wall, legend.palette.floor) = (
        commonest(Role::Wall, wall).unwrap_or('#'),
        commonest(Role::Floor, floor).unwrap_or(usual_floor),
    );
    legend.assign([legend.palette.floor], Role::Floor);
    legend
}

/// The floor symbols of the maze with their counts, the commonest first. Blanks that only indent a
/// row do not count.
pub fn floors(profile: &Profile, options: &Options) -> Vec<(char, usize)> {
    let mut floors = profile.counts.clone();
    floors.retain(|&(symbol, _)| {
        options.is_floor(symbol) || (profile.spaces().contains(&symbol) && !options.is_wall(symbol))
    });
    if floors.len() > 1 && is_indented(profile) {
        floors.retain(|&(symbol, _)| symbol != ' ');
    }
    floors
}

/// Whether blanks stand round its outline, as they do where it is no rectangle.
fn is_indented(profile: &Profile) -> bool {
    [0, profile.rows.len() - 1].iter().any(|&row| {
        profile.row(row).starts_with("  ") || !profile.widths[row].fits(profile.size.columns)
    })
}

/// A path is written on one floor symbol only, so that clearing it brings that symbol back. The others are tiles.
fn assign_floor(legend: &mut Legend, profile: &Profile, options: &Options) {
    let (named, floors) = (options.floor.as_deref().unwrap_or_default(), floors(profile, options));
    let path = options.path.unwrap_or('+');
    let on_path = profile.count(path);
    let is_blank =
        |symbol: char| USUAL_FLOORS.contains(&symbol) || profile.spaces().contains(&symbol);
    // A drawn path hides some of the commonest floor, or all of it, and leaves the other kinds on its way.
    let mut plausible = floors.iter().filter(|&&(_, count)| count + on_path >= floors[0].1);
    let plain = match floors[..] {
        [] => None,
        [(only, count)] if !is_blank(only) && count <= on_path && named.chars().count() > 1 => None,
        [(only, _)] => Some(only),
        [(commonest, _), ..] if on_path == 0 => Some(commonest),
        [(commonest, _), ..] => {
            let passed = passed_over(profile, path, options);
            Some(
                plausible
                    .find(|(symbol, _)| !passed.contains(symbol))
                    .map_or(commonest, |&(symbol, _)| symbol),
            )
        }
    };
    legend.assign(
        plain.or(named.chars().find(|&symbol| is_blank(symbol) || floors.is_empty())),
        Role::Floor,
    );
    legend.assign(floors.iter().map(|&(symbol, _)| symbol), Role::Tile);
    legend.assign(named.chars().filter(|&symbol| is_blank(symbol)), Role::Floor);
    legend.assign(named.chars(), Role::Tile);
}

/// The symbols that a drawn path must cross uncovered: it breaks off beside them, with no other way on.
fn passed_over(profile: &Profile, path: char, options: &Options) -> Vec<char> {
    let mut passed = Vec::new();
    for place in profile.areas(|symbol| symbol == path).concat() {
        let around = neighbours(place)
            .map(|next| profile.symbol_at(next).filter(|&symbol| !options.is_wall(symbol)));
        let is_on_the_way = |symbol: &char| *symbol == path || options.is_marker(*symbol);
        let (on_the_way, others): (Vec<char>, Vec<char>) =
            around.into_iter().flatten().partition(is_on_the_way);
        if on_the_way.len() + others.len() == 2 {
            passed.extend(others);
        }
    }
    passed
}

fn assign_path(legend: &mut Legend, profile: &Profile, options: &Options) {
    // Where `+` has another role, the path has the next free symbol.
    let has_other_role = options.is_wall('+') || options.is_floor('+') || options.is_marker('+');
    let spare = || SPARE_PATHS.into_iter().find(|&symbol| legend.is_unknown(symbol)).unwrap_or('•');
    let path = options.path.unwrap_or_else(|| if has_other_role { spare() } else { '+' });
    legend.palette.path = path;
    if !(is_usual_marker(path) && profile.count(path) == 1) {
        legend.assign([path], Role::Path);
    }
}
