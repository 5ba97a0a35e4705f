//! Turns scored candidates into a reading, or into a question with its choices.

use super::candidates::{self, Candidate, Reading};
use super::cells::Spacing;
use super::evidence::{self, Evidence, reaches};
use super::profile::Profile;
use super::symbols::{USUAL_FLOORS, is_border, wall_kind};
use super::words::{is_heading, is_rule};
use crate::model::Size;
use crate::options::{Dialect, Options};
use crate::text::{is_space, printable};

#[derive(Debug)]
pub struct Decision {
    /// Under a question this is only the likeliest reading, from which the size and the cells are known.
    pub reading: Reading,
    /// One sentence that says what is unknown.
    pub question: Option<String>,
    pub is_wall_known: bool,
    /// Readings with other ends that are nearly as likely. If one has another answer, the user is asked.
    pub rivals: Vec<Reading>,
    /// The symbols or the ends are not the usual ones, and no setting gives them.
    pub is_inferred: bool,
    pub likeness: Likeness,
    /// It has a wall all round it and ends, so it is a maze however much other text its file has.
    pub is_unmistakable: bool,
}

/// How sure it is that a region was meant as a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It counts only in a text that holds little else, such as a maze that has just been begun.
    Scrap,
    /// It reads as a maze, but so does many a banner in a log or a source file.
    Faint,
    /// It would serve as a table of numbers just as well.
    Table,
    /// It is detected as a maze.
    Maze,
}

/// `None` where the region is no maze under any reading.
pub fn decide(profile: &Profile, options: &Options) -> Option<Decision> {
    let candidates = candidates::all(profile, options);
    for Candidate { reading, for_the_wall, for_the_ends } in &candidates {
        tracing::debug!(
            at = profile.span.start(),
            "{reading:?}: wall {for_the_wall:?}, ends {for_the_ends:?}"
        );
    }
    let best = candidates.first()?;
    let other_wall = candidates.iter().find(|other| other.reading.wall != best.reading.wall);
    let is_wall_known = best.for_the_wall.is_enough()
        && other_wall.is_none_or(|other| {
            other.for_the_wall.total + evidence::WALL_LEAD <= best.for_the_wall.total
        });
    let is_rival = |other: &&Candidate| {
        other.reading.wall == best.reading.wall
            && other.for_the_ends.total + evidence::RIVAL_WITHIN >= best.for_the_ends.total
    };
    let question = if !is_wall_known {
        Some(about_the_wall(profile, best, other_wall))
    } else if !best.for_the_ends.is_enough() {
        Some("Where are the ends?".to_owned())
    } else {
        None
    };
    // While either digit may be the wall, 0 and 1 keep the dialect that they usually have.
    let is_a_matrix = !is_wall_known
        && options.dialect.is_none()
        && candidates::is_of_bits(profile)
        && best.for_the_ends.total < evidence::ENOUGH + 2;
    let has_ends = [Evidence::UsualMarkers, Evidence::TwoGaps, Evidence::LonePair]
        .iter()
        .any(|&seen| best.for_the_ends.has(seen));
    Some(Decision {
        reading: if is_a_matrix { Reading::of(Dialect::Matrix) } else { best.reading.clone() },
        rivals: candidates[1..]
            .iter()
            .filter(is_rival)
            .map(|rival| rival.reading.clone())
            .collect(),
        is_inferred: question.is_none() && is_inferred(best, options),
        likeness: likeness(profile, best, options)?,
        is_unmistakable: match best.reading.dialect {
            Dialect::Grid => has_ends && best.for_the_wall.has(Evidence::Ring),
            Dialect::Labyrinth => {
                profile
                    .border()
                    .split(|&symbol| symbol == '*')
                    .filter(|gap| !gap.is_empty())
                    .count()
                    == 2
            }
            Dialect::Lattice | Dialect::Underscore => has_ends,
            Dialect::Hex => profile.numbers.len() >= 4,
            Dialect::SoLong | Dialect::Keys | Dialect::MovingAi => true,
            Dialect::Matrix | Dialect::Demolition => false,
        },
        question,
        is_wall_known,
    })
}

fn about_the_wall(profile: &Profile, best: &Candidate, other: Option<&Candidate>) -> String {
    let name =
        |candidate: &Candidate| printable(&profile.spell(&candidate.reading.wall)).into_owned();
    let mut names = Vec::from_iter([best].into_iter().chain(other).map(name));
    names.sort();
    format!("Is {} the wall?", names.join(" or "))
}

fn is_inferred(best: &Candidate, options: &Options) -> bool {
    let Candidate { reading, for_the_wall, for_the_ends } = best;
    let is_usual_wall = [Evidence::Named, Evidence::UsualWall, Evidence::DialectMarks]
        .iter()
        .any(|&seen| for_the_wall.has(seen))
        || (for_the_wall.has(Evidence::LikelierDigit)
            && for_the_ends.has(Evidence::UsualMarkers)
            && for_the_wall.has(Evidence::Ring));
    let is_usual_floor = options.floor.is_some()
        || for_the_wall.has(Evidence::DialectMarks)
        || reading.floor.chars().all(|symbol| {
            USUAL_FLOORS.contains(&symbol)
                || !symbol.is_ascii() && is_blank(symbol)
                || (symbol == '1' && options.wall.is_some())
        });
    let has_a_lone_end = for_the_ends.has(Evidence::LeftToTheGaps)
        && reading.ends != [options.start, options.goal]
        && reading.ends.contains(&None)
        && options.tiles.is_empty();
    !is_usual_wall
        || !is_usual_floor
        || has_a_lone_end
        || for_the_ends.has(Evidence::LonePair)
        || for_the_ends.has(Evidence::Coordinates)
}

fn is_blank(symbol: char) -> bool {
    is_space(symbol) || symbol == crate::text::UNDECODED
}

fn likeness(profile: &Profile, best: &Candidate, options: &Options) -> Option<Likeness> {
    let Candidate { reading, for_the_wall, for_the_ends } = best;
    let (size, cells) = (profile.size, profile.count_of(|symbol| !is_space(symbol)));
    let is_regular =
        2 * profile.widths.iter().filter(|width| width.fits(size.columns)).count() >= size.rows;
    let unknown = match reading.dialect {
        Dialect::Demolition | Dialect::MovingAi | Dialect::SoLong => return Some(Likeness::Maze),
        Dialect::Grid | Dialect::Lattice | Dialect::Underscore => {
            let symbols = reading.unknown_symbols(profile, options);
            profile.count_of(|symbol| symbols.contains(symbol))
        }
        Dialect::Labyrinth => profile.count_of(|symbol| {
            !"*+".contains(symbol) && !is_blank(symbol) && !options.is_tile(symbol)
        }),
        // A dump of bytes that are all set reads as closed cells.
        Dialect::Hex if profile.counts.len() <= 3 && profile.numbers.is_empty() => {
            return Some(Likeness::Faint);
        }
        Dialect::Matrix | Dialect::Hex | Dialect::Keys => 0,
    };
    let is_of_bits = candidates::is_of_bits(profile)
        || reaches(profile.count('0') + profile.count('1'), evidence::MAIN_SYMBOLS_PERCENT, cells);
    let has_ring = for_the_wall.has(Evidence::Ring) || for_the_wall.has(Evidence::RingWithHoles);
    let has_main_symbols =
        reaches(cells - unknown.min(cells), evidence::MAIN_SYMBOLS_PERCENT, cells);
    let has_wall = profile.symbols().any(|symbol| reading.wall.contains(symbol));
    let has_usual_symbols = is_of_bits
        || (for_the_wall.has(Evidence::UsualWall) && has_wall)
        || for_the_wall.has(Evidence::DialectMarks)
        || for_the_ends.has(Evidence::UsualMarkers)
        || options.names_symbols()
        || options.dialect.is_some();
    let is_sizeable = Size::new(3, 3).fits_in(size);
    let is_a_table = reading.wall.contains('|') && (!has_ring || candidates::is_a_table(profile));
    // Rows that are set off against each other by half a cell draw hexagons.
    let is_staggered = size.rows > 3
        && profile.spacing != Spacing::Packed
        && (0..size.rows).all(|row| {
            profile.row(row).starts_with(' ')
                != profile.row(row.checked_sub(1).unwrap_or(1)).starts_with(' ')
        });
    if is_a_table
        || is_staggered
        || !((has_ring && 2 * unknown <= cells)
            || has_main_symbols
            || (has_usual_symbols && 3 * unknown <= cells))
    {
        return (options.dialect.is_some() || profile.settings.is_some())
            .then_some(Likeness::Scrap);
    }
    if !has_usual_symbols && !has_ring {
        let has_floor = profile.count_of(|symbol| reading.floor.contains(symbol)) > 1;
        return (is_sizeable && is_regular && has_wall && has_floor)
            .then_some(if for_the_wall.is_enough() { Likeness::Maze } else { Likeness::Scrap });
    }
    if size.rows == 1 || size.columns == 1 {
        let row = profile.row(0).trim();
        let is_a_top = is_border(row.chars().map(|symbol| wall_kind(symbol).is_some()))
            && !is_rule(row)
            && !is_heading(row)
            && unknown == 0;
        let is_begun = size.rows == 1
            && (is_a_top || (is_of_bits && size.columns > 3 && !profile.stated_sizes.is_empty()));
        return Some(if is_begun { Likeness::Faint } else { Likeness::Scrap });
    }
    let has_fields = |line: &str| line.contains([',', ';', '\t']);
    let is_bare_data = is_of_bits
        && !has_ring
        && profile.spacing == Spacing::Separated
        && has_fields(profile.row(0))
        && !profile.is_literal
        && profile.stated_sizes.is_empty()
        && profile.lone.is_empty();
    let is_flawless = unknown == 0
        && (for_the_ends.total > evidence::ENOUGH)
        && profile.widths.iter().all(|width| width.fits(size.columns));
    let is_sound = is_sizeable
        && (is_regular || has_ring || for_the_ends.has(Evidence::UsualMarkers))
        && (10 * unknown as u64 <= size.cells() || (has_ring && has_usual_symbols));
    if !is_sizeable && !is_flawless && reading.dialect == Dialect::Grid && !is_of_bits {
        return Some(Likeness::Scrap);
    }
    Some(
        if !(is_sound || is_flawless)
            || (is_bare_data
                && profile.title.is_some_and(|title| has_fields(title.of(profile.text))))
        {
            Likeness::Faint
        } else if is_bare_data {
            Likeness::Table
        } else {
            Likeness::Maze
        },
    )
}

/// The settings of each reading that is worth offering, the likeliest first. An end that they leave open
/// is still to be chosen among the gaps and corners.
pub fn choices(profile: &Profile, options: &Options) -> Vec<Options> {
    let mut candidates = candidates::all(profile, options);
    let dialect = candidates.first().map(|best| best.reading.dialect);
    if matches!(dialect, Some(Dialect::Labyrinth | Dialect::Matrix)) {
        candidates.extend(candidates::as_a_grid(profile, options));
    }
    let mut readings = Vec::new();
    if options.dialect.is_none() && !options.names_symbols() && candidates::could_be_keys(profile) {
        readings.push(Reading::of(Dialect::Keys));
    }
    let best_wall = candidates
        .iter()
        .find(|best| !best.reading.wall.is_empty())
        .map_or(0, |best| best.for_the_wall.total);
    // Either digit may be the wall of 0 and 1, unless a ring or a setting has settled that.
    let is_either_digit = candidates::is_of_bits(profile)
        && (dialect == Some(Dialect::Matrix) || best_wall < evidence::ENOUGH + evidence::WALL_LEAD);
    let is_plausible = |other: &&Candidate| {
        is_either_digit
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
    if is_either_digit && *options == options.without_reading() && profile.lone.len() < 2 {
        let is_open_at_the_top_left = profile.row(0).trim_start().starts_with('1');
        ranked.insert(
            usize::from(!ranked.is_empty()),
            (if is_open_at_the_top_left { 0 } else { 1 }, Reading::of(Dialect::Matrix)),
        );
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    readings.extend(ranked.into_iter().map(|(_, reading)| reading));
    readings.iter().map(|reading| reading.settings(profile)).collect()
}
