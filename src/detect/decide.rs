//! Turns scored candidates into a reading, or into a question.

use super::candidates::{self, Candidate, Reading};
use super::evidence::{self, Evidence};
use super::likeness::{Likeness, likeness};
use super::profile::Profile;
use super::symbols::{USUAL_FLOORS, is_blank};
use crate::options::{Dialect, Options};
use crate::text::printable;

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
        && (best.for_the_ends.total <= evidence::ENOUGH
            || best.for_the_ends.has(Evidence::TwoGaps));
    let has_ends = [Evidence::UsualMarkers, Evidence::TwoGaps, Evidence::LonePair]
        .iter()
        .any(|&seen| best.for_the_ends.has(seen));
    Some(Decision {
        reading: if is_a_matrix { Reading::of(Dialect::Matrix) } else { best.reading.clone() },
        rivals: candidates[1..]
            .iter()
            .filter(is_rival)
            .map(|rival| rival.reading.with_unknown_symbols_as_floor(profile, options))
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
