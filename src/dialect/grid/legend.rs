//! The legend of a grid, from the wall, the floor and the ends that its reading gives.

use crate::detect::{Profile, SPARE_PATHS, Spacing, USUAL_FLOORS, is_usual_marker};
use crate::dialect::cells::{Legend, Palette, Role};
use crate::options::Options;

pub fn of(profile: &Profile, options: &Options) -> Legend {
    let [wall, floor] =
        [&options.wall, &options.floor].map(|symbols| symbols.as_deref().unwrap_or_default());
    let mut legend = Legend::empty(Palette { wall: '#', floor: ' ', path: '+' });
    legend.assign(options.tiles.symbols(), Role::Tile);
    legend.assign(options.start_symbol(), Role::Start);
    legend.assign(options.goal_symbol(), Role::Goal);
    assign_floor(&mut legend, profile, floor, options);
    legend.assign(wall.chars(), Role::Wall);
    assign_path(&mut legend, profile, options);
    legend.assign(profile.spaces(), Role::Floor);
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

/// A path is written on plain floor only: blank symbols, or else the commonest floor. The others are tiles.
fn assign_floor(legend: &mut Legend, profile: &Profile, floor: &str, options: &Options) {
    let blanks = || floor.chars().filter(|symbol| USUAL_FLOORS.contains(symbol));
    legend.assign(blanks(), Role::Floor);
    // A drawn path may hide all of the plain floor, and a tile must not then pass for it.
    let on_path = profile.count(options.path.unwrap_or('+'));
    let has_blank_floor = blanks().any(|blank| profile.count(blank) + on_path > 0);
    if !has_blank_floor
        && let Some(commonest) = floor.chars().rev().max_by_key(|&symbol| profile.count(symbol))
        && profile.count(commonest) >= profile.count(' ')
        && (profile.count(commonest) > on_path || floor.chars().count() == 1)
    {
        legend.assign([commonest], Role::Floor);
    }
    legend.assign(floor.chars(), Role::Tile);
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
