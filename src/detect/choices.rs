//! The readings that a question offers.

use super::candidates::{self, Candidate, Dialects, Reading, stated};
use super::decide::may_be_costs;
use super::evidence::{self, Evidence};
use super::profile::Profile;
use crate::options::{Dialect, End, Options};

/// The settings of each reading that is worth offering, the likeliest first. An end that they leave open
/// is still to be chosen among the gaps and corners.
pub fn choices(profile: &Profile, options: &Options, dialects: &Dialects) -> Vec<Options> {
    if profile.literal.as_ref().is_some_and(|literal| literal.unevaluated.is_some()) {
        return Vec::new();
    }
    let mut candidates = candidates::all(profile, options, dialects);
    let with_costs = candidates
        .first()
        .filter(|best| may_be_costs(profile, best, options))
        .map(|_| with_costs(profile, options));
    let dialect = candidates.first().map(|best| best.reading.dialect);
    if matches!(dialect, Some(Dialect::Labyrinth | Dialect::Matrix)) {
        candidates.extend(candidates::as_a_grid(profile, options));
    }
    let is_open = options.dialect.is_none() && !options.names_symbols();
    let other_dialects = dialects
        .iter()
        .filter(|(_, marks)| is_open && (marks.are_partly_in)(profile))
        .map(|&(dialect, _)| Options { dialect: Some(dialect), ..Options::default() });
    let best_wall = candidates
        .iter()
        .find(|best| !best.reading.wall.is_empty())
        .map_or(0, |best| best.for_the_wall.total);
    // Either digit may be the wall of 0 and 1, unless a ring or a setting has settled that.
    let is_either_digit = candidates::is_of_bits(profile)
        && (dialect == Some(Dialect::Matrix) || best_wall < evidence::ENOUGH + evidence::WALL_LEAD);
    let is_plausible = |other: &&Candidate| {
        is_either_digit
            || other.for_the_wall.total == best_wall
            || (other.for_the_wall.total + evidence::WALL_LEAD > best_wall
                && !other.for_the_wall.has(Evidence::UsualFloor))
    };
    // The likeliest ends of each wall come first, then their rivals, then unknown symbols as walls, then the rest.
    let mut ranked = Vec::new();
    for of_one_wall in candidates.chunk_by(|a, b| a.reading.wall == b.reading.wall) {
        for (index, Candidate { reading, for_the_ends, .. }) in
            of_one_wall.iter().filter(is_plausible).enumerate()
        {
            let has_symbols = reading.dialect == Dialect::Grid || reading.has_thin_walls();
            let unknown =
                if has_symbols { reading.unknown_symbols(profile, options) } else { String::new() };
            if index > 0
                && !for_the_ends.is_enough()
                && of_one_wall[0].for_the_ends.total > evidence::ENOUGH
            {
                continue;
            }
            let rank = if index == 0 {
                0
            } else if for_the_ends.is_enough() {
                1
            } else {
                3
            };
            ranked.push((
                rank,
                Reading { floor: reading.floor.clone() + &unknown, ..reading.clone() },
            ));
            if index == 0 && !unknown.is_empty() && options.wall.is_none() {
                let rank = if for_the_ends.total > evidence::ENOUGH { 2 } else { 4 };
                ranked.push((
                    rank,
                    Reading { wall: reading.wall.clone() + &unknown, ..reading.clone() },
                ));
            }
        }
    }
    if is_either_digit
        && profile.literal.is_none()
        && *options == options.without_reading()
        && profile.lone.len() < 2
    {
        let is_open_at_the_top_left = profile.row(0).trim_start().starts_with('1');
        ranked.insert(
            usize::from(!ranked.is_empty()),
            (if is_open_at_the_top_left { 0 } else { 1 }, Reading::of(Dialect::Matrix)),
        );
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    let readings = ranked.iter().map(|(_, reading)| reading.settings(profile));
    with_costs.into_iter().chain(other_dialects).chain(readings).collect()
}

/// The reading in which 0 is the wall, and any other digit the cost of its cell.
fn with_costs(profile: &Profile, options: &Options) -> Options {
    let places = stated::ends(profile, "0").first().copied().unwrap_or_default();
    let mut settings = Options {
        dialect: Some(Dialect::Grid),
        wall: Some("0".to_owned()),
        floor: Some("1".to_owned()),
        ..Options::default()
    };
    [settings.start, settings.goal] = places.map(|place| place.map(End::At));
    settings.tiles.costs = stated::possible_costs(profile, options)
        .into_iter()
        .map(|digit| (digit, digit as u16 - '0' as u16))
        .collect();
    settings
}
