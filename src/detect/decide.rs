//! Turns scored candidates into a reading, or into a question.

use super::candidates::{self, Candidate, Dialects, Reading, stated};
use super::evidence::{self, Evidence};
use super::likeness::{Likeness, likeness};
use super::profile::Profile;
use super::symbols::{USUAL_FLOORS, is_blank, is_usual_marker};
use crate::options::{Dialect, Options};
use crate::text::{Span, printable};

#[derive(Debug)]
pub struct Decision {
    /// The chosen reading. If there is a question, it is only the likeliest one, and serves to know
    /// the maze's size and cells.
    pub reading: Reading,
    pub question: Option<Question>,
    pub is_wall_known: bool,
    /// Readings with other ends that are nearly as likely. If one has another answer, the user is asked.
    pub rivals: Vec<Reading>,
    /// The symbols or the ends are not the usual ones, and no setting gives them.
    pub is_inferred: bool,
    pub likeness: Likeness,
    /// The maze has a wall all round it and both ends, so it counts as a maze however much other
    /// text its file has.
    pub is_unmistakable: bool,
}

#[derive(Debug)]
pub struct Question {
    /// The question as the user sees it, such as "Is 0 or 1 the wall?".
    pub sentence: String,
    /// The first row, or the code that leaves the matter open.
    pub span: Span,
}

/// Chooses the reading of a region, or the question to ask. It gives `None` if no reading makes the
/// region a maze.
pub fn decide(profile: &Profile, options: &Options, dialects: &Dialects) -> Option<Decision> {
    let candidates = candidates::all(profile, options, dialects);
    for Candidate { reading, for_the_wall, for_the_ends } in &candidates {
        tracing::debug!(
            at = profile.span.start(),
            "{reading:?}: wall {for_the_wall:?}, ends {for_the_ends:?}"
        );
    }
    let best = candidates.first()?;
    let other_wall = candidates.iter().find(|other| other.reading.wall != best.reading.wall);
    let literal = profile.literal.as_deref();
    let unevaluated = literal.and_then(|literal| literal.unevaluated);
    let may_be_costs = may_be_costs(profile, best, options);
    let is_wall_known = best.for_the_wall.is_enough()
        && unevaluated.is_none()
        && other_wall.is_none_or(|other| {
            other.for_the_wall.total + evidence::WALL_LEAD <= best.for_the_wall.total
        });
    let is_rival = |other: &&Candidate| {
        other.reading.wall == best.reading.wall
            && other.for_the_ends.total + evidence::RIVAL_WITHIN >= best.for_the_ends.total
    };
    let ask = |sentence: &str, span: Option<Span>| {
        Some(Question { sentence: sentence.to_owned(), span: span.unwrap_or(profile.rows[0]) })
    };
    let question = if unevaluated.is_some() {
        ask("Which cells does this give, when the program runs?", unevaluated)
    } else if may_be_costs {
        ask("Are these numbers costs?", None)
    } else if !is_wall_known {
        match goal_on_the_other_symbol(profile, best, other_wall) {
            Some(goal) => {
                let sentence = about_the_wall(profile, best, other_wall);
                ask(
                    &format!("{sentence} The start stands on one and the goal on the other."),
                    Some(goal),
                )
            }
            None => ask(&about_the_wall(profile, best, other_wall), None),
        }
    } else if !best.for_the_ends.is_enough() {
        let unknown = literal.and_then(|literal| literal.unknown_end);
        ask(where_is(best.reading.ends.map(|end| end.is_none() || unknown.is_none())), unknown)
    } else {
        None
    };
    // While either digit may be the wall, 0 and 1 keep the dialect that they usually have.
    let is_a_matrix = !is_wall_known
        && options.dialect.is_none()
        && literal.is_none()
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
            Dialect::Matrix | Dialect::Demolition => false,
            // The other dialects have marks that ordinary text never has.
            _ => true,
        },
        question,
        is_wall_known,
    })
}

/// The question for a maze that lacks its start, its goal or both.
pub fn where_is(is_missing: [bool; 2]) -> &'static str {
    match is_missing {
        [true, false] => "Where is the start?",
        [false, true] => "Where is the goal?",
        _ => "Where are the ends?",
    }
}

/// Whether the digits of a region may be costs. In a map with a wall round it they are tiles
/// instead.
pub fn may_be_costs(profile: &Profile, best: &Candidate, options: &Options) -> bool {
    let has_ring =
        best.for_the_wall.has(Evidence::Ring) || best.for_the_wall.has(Evidence::RingWithHoles);
    let is_large_enough =
        profile.size.rows.min(profile.size.columns) >= evidence::SHORTEST_SIDE_OF_A_RING;
    best.reading.dialect == Dialect::Grid
        && !(has_ring && is_large_enough)
        && !stated::possible_costs(profile, options).is_empty()
}

/// The code that gives the goal, where the program's two ends stand on the two symbols that could be the wall.
fn goal_on_the_other_symbol(
    profile: &Profile,
    best: &Candidate,
    other: Option<&Candidate>,
) -> Option<Span> {
    let [start, goal] = profile.literal.as_ref()?.ends.first()?.ends;
    let symbols = [profile.symbol_at(start?.place)?, profile.symbol_at(goal?.place)?];
    let holds_an_end = |candidate: &Candidate| candidate.reading.wall.contains(symbols);
    Some(goal?.span).filter(|_| holds_an_end(best) && other.is_some_and(holds_an_end))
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
        || (for_the_ends.has(Evidence::StatedEnds)
            && reading.ends.iter().flatten().any(|end| !end.symbol().is_some_and(is_usual_marker)))
}
