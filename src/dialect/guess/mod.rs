//! Works out a maze's symbols from its shape, where no convention settles them.
//!
//! Each candidate is a complete set of settings, with a score and the reasons for it. The best is
//! read exactly as if the user had given it, and `assumed-reading` says so. Scores rest on the shape
//! and never on whether there is a route, so that drawing a wall does not change the reading.

mod ends;
mod survey;
mod walls;

use super::{Block, FreshReader, Likeness, Options, Parsed, Reader};
use crate::finding::{Code, Finding};
use crate::model::{Maze, Size};
use crate::solve::best_route;
use crate::text::{counted, printable};
use ends::{Basis, Ends};
use survey::Survey;
use walls::Wall;

const MOST_ALTERNATIVES: usize = 4;
/// Each alternative is read and searched, so a maze with more cells than this gets none.
const MOST_CELLS_WITH_ALTERNATIVES: u64 = 1_100_000;
/// A reading that scores this much below the best is not worth offering.
const PLAUSIBLE_WITHIN: f64 = 7.0;

/// Another way to read a maze.
#[derive(Clone, Debug)]
pub struct Alternative {
    /// They give its answer by themselves.
    pub settings: Options,
    /// Such as "Read 0 as wall, from S to F: 21 steps".
    pub title: String,
    /// Such as "21 steps".
    pub answer: String,
    steps: Option<usize>,
}

struct Candidate {
    settings: Options,
    wall: Wall,
    ends: Ends,
}

/// Replaces a maze that its dialect's conventions do not settle by the best guess, if there is one.
pub fn settle(
    block: &Block,
    options: &Options,
    usual: Parsed,
    reader: &mut dyn Reader,
) -> Option<Parsed> {
    let Some(body) = usual.body.as_ref().filter(|_| usual.dialect.rules().guessable) else {
        return Some(usual);
    };
    let strays = usual.findings.count(Code::StrayCharacter);
    let lacks_an_end = !body.maze.has_both_ends() || usual.findings.has(Code::AmbiguousReading);
    let ends = body.maze.starts.iter().chain(&body.maze.goals);
    let markers = ends.filter(|&&end| body.overlay.symbols.contains(end)).count() as u64;
    // Only Pacman's dots are goals in such numbers. A letter is then the wall or the floor.
    let has_main_marker = markers > 8
        && 5 * markers > body.maze.grid.size().cells()
        && !options.names_markers()
        && block.count_in_sample('.') == 0;
    if strays < 2
        && !has_main_marker
        && !(usual.dialect.rules().ends_are_marked
            && (lacks_an_end || body.is_unsettled || strays > 0))
    {
        return Some(usual);
    }
    let survey = Survey::of(block, usual.dialect, options);
    let unknown_singles = (survey.singles.iter())
        .filter_map(|&(_, place)| body.maze.grid.cell_at(place))
        .filter(|&site| body.overlay.symbols.contains(site))
        .count();
    let has_main_stray = strays > 2
        && strays.min(body.overlay.symbols.len().saturating_sub(unknown_singles))
            >= survey.smaller_main_count();
    let has_unknown_symbols =
        (has_main_stray || has_main_marker) && survey.has_two_main_symbols() && !survey.is_lattice;
    let ends_are_symbols = body
        .maze
        .starts
        .iter()
        .chain(&body.maze.goals)
        .all(|&end| body.overlay.symbols.contains(end));
    let may_replace = |candidate: &&Candidate| match usual.dialect.rules().ends_are_marked {
        _ if has_unknown_symbols => candidate.ends.is_grounded,
        true => {
            candidate.ends.is_grounded
                && (lacks_an_end
                    || body.is_unsettled
                    || (candidate.ends.basis == Basis::Singles && !ends_are_symbols))
        }
        // The dialect fixes its own ends, so only two odd symbols that could be nothing else outweigh it.
        false => {
            strays == 2
                && candidate.ends.basis.is_marked()
                && (ends_are_symbols || !usual.dialect.rules().one_way)
        }
    };
    let candidates = candidates(block, &survey, options);
    let likeliest_wall =
        candidates.iter().map(|candidate| candidate.wall.score).fold(f64::MIN, f64::max);
    let best = candidates
        .iter()
        .filter(|candidate| candidate.wall.score == likeliest_wall)
        .find(may_replace);
    let best = best.or(candidates.iter().find(|candidate| {
        has_unknown_symbols && candidate.wall.makes_border && candidate.ends.basis == Basis::Missing
    }));
    let Some(best) = best.filter(|_| !survey.has_two_kinds_of_wall()) else {
        return if !survey.is_lattice && block.is_claimed_by_shape_alone(options) {
            None
        } else {
            Some(usual)
        };
    };

    let is_wall_guessed = options.wall.is_none() && !best.wall.is_usual;
    let are_ends_guessed = !best.ends.basis.is_conventional()
        || (best.ends.basis == Basis::Openings
            && !best.wall.makes_border
            && options.wall.is_none());
    let has_tiles = has_unknown_symbols
        && options.floor.is_none()
        && best
            .settings
            .floor
            .as_ref()
            .is_some_and(|floor| block.symbols_of(floor).chars().count() > 1);
    let is_guess = is_wall_guessed
        || are_ends_guessed
        || has_tiles
        || has_rival(block, options, best, &candidates);
    if !is_guess && !has_unknown_symbols {
        return Some(usual);
    }
    let mut parsed = parse_with(block, options, &best.settings, reader)?;
    let has_maze_shape =
        (best.wall.makes_border || best.ends.basis == Basis::Markers) && best.ends.is_grounded;
    let is_large_enough = Size::new(5, 5).fits_in(survey.size);
    parsed.is_far_fetched =
        !survey.is_lattice && block.is_claimed_by_shape_alone(options) && !has_maze_shape;
    parsed.likeness = if has_maze_shape && is_large_enough {
        Likeness::Plain
    } else {
        usual.likeness.min(parsed.likeness)
    };
    if is_guess {
        let message = format!("this reading is a guess: {}", printable(&best.reasons(options)));
        parsed.findings.push(Finding::warning(Code::AssumedReading, block.rows[0], message));
        parsed.guess = Some(best.settings.clone());
    }
    Some(parsed)
}

/// Whether a reading that is nearly as likely, with other markers or the other wall, has another route.
fn has_rival(block: &Block, options: &Options, best: &Candidate, candidates: &[Candidate]) -> bool {
    let is_rival = |other: &&Candidate| {
        other.settings != best.settings
            && other.ends.basis == best.ends.basis
            && other.wall.is_plausible
            && !other.wall.is_overruled_by(&best.wall)
    };
    let steps = |candidate: &Candidate| {
        try_reading(block, options, candidate).and_then(|alternative| alternative.steps)
    };
    let mut rivals =
        candidates.iter().filter(is_rival).take(MOST_ALTERNATIVES).filter_map(steps).peekable();
    rivals.peek().is_some() && {
        let own = steps(best);
        rivals.any(|steps| Some(steps) != own)
    }
}

/// Other plausible readings of a block that was read as `current`, the likeliest first.
pub fn alternatives(block: &Block, options: &Options, current: &Parsed) -> Vec<Alternative> {
    if !current.dialect.rules().guessable
        || current.body.is_none()
        || block.extent().cells() > MOST_CELLS_WITH_ALTERNATIVES
    {
        return Vec::new();
    }
    let candidates = candidates(block, &Survey::of(block, current.dialect, options), options);
    let best_score = candidates.first().map_or(0.0, Candidate::score);
    // Either digit may be the wall of a matrix, whatever its shape suggests.
    let is_plausible = |candidate: &&Candidate| {
        candidate.wall.is_plausible
            && (candidate.score() + PLAUSIBLE_WITHIN >= best_score
                || current.dialect.rules().either_polarity)
    };
    let mut alternatives = Vec::from_iter(as_keys(block, options));
    let mut mazes = Vec::from_iter(
        current
            .body
            .iter()
            .filter(|_| !current.findings.doubt_the_reading())
            .map(|body| body.maze.clone()),
    );
    for candidate in candidates.iter().filter(is_plausible).take(3 * MOST_ALTERNATIVES) {
        let Some(maze) = read_candidate(block, options, candidate) else { continue };
        let is_same = |known: &Maze| {
            (&known.starts, &known.goals, known.grid.padded_tiles())
                == (&maze.starts, &maze.goals, maze.grid.padded_tiles())
        };
        if alternatives.len() < MOST_ALTERNATIVES
            && !mazes.iter().any(is_same)
            && is_complete(block, options, candidate)
        {
            alternatives.push(Alternative::new(candidate, &maze));
            mazes.push(maze);
        }
    }
    alternatives
}

/// The best first.
fn candidates(block: &Block, survey: &Survey, options: &Options) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for wall in walls::candidates(block, survey, options) {
        for ends in ends::candidates(block, survey, &wall, options) {
            let settings = survey.settings_for(block, &wall, &ends, options);
            candidates.push(Candidate { settings, wall: wall.clone(), ends });
        }
    }
    candidates.sort_by(|a, b| b.score().total_cmp(&a.score()));
    candidates
}

fn parse_with(
    block: &Block,
    options: &Options,
    settings: &Options,
    reader: &mut dyn Reader,
) -> Option<Parsed> {
    let mut options = options.clone();
    options.override_with(settings);
    super::read::parse_block(block.region.clone(), &options, reader)
}

/// `None` where the reading has errors in its text or lacks an end.
fn read_candidate(block: &Block, options: &Options, candidate: &Candidate) -> Option<Maze> {
    let parsed = parse_with(block, options, &candidate.settings, &mut FreshReader(block.text))?;
    let maze = parsed.body?.maze;
    if maze.has_both_ends() && !parsed.findings.doubt_the_reading() { Some(maze) } else { None }
}

/// Whether a user who gave the candidate's settings would get its reading, and no further guess.
fn is_complete(block: &Block, options: &Options, candidate: &Candidate) -> bool {
    let mut options = options.clone();
    options.override_with(&candidate.settings);
    super::read::is_settled_by(block.region.clone(), &options)
}

fn try_reading(block: &Block, options: &Options, candidate: &Candidate) -> Option<Alternative> {
    Some(Alternative::new(candidate, &read_candidate(block, options, candidate)?))
}

/// The reading in the keys dialect, where the symbols allow it and no setting rules it out.
fn as_keys(block: &Block, options: &Options) -> Option<Alternative> {
    if options.dialect.is_some() || options.names_symbols() || !super::keys::could_be(block) {
        return None;
    }
    let settings = Options { dialect: Some(super::Dialect::Keys), ..Options::default() };
    let parsed = parse_with(block, options, &settings, &mut FreshReader(block.text))?;
    let maze = parsed.body.filter(|_| !parsed.findings.doubt_the_reading())?.maze;
    let steps = best_route(&maze).map(|route| route.steps);
    let answer = steps.map_or("no route".to_owned(), |steps| counted(steps, "step"));
    Some(Alternative {
        settings,
        title: format!("Read letters as keys and doors, from @: {answer}"),
        answer,
        steps,
    })
}

impl Candidate {
    fn score(&self) -> f64 {
        self.wall.score + self.ends.score
    }

    fn reasons(&self, options: &Options) -> String {
        let mut reasons = Vec::new();
        if let (None, Some(wall)) = (&options.wall, &self.settings.wall) {
            reasons.push(format!("{wall} is the wall, since {}", self.wall.reason));
        }
        if let (None, Some(floor)) = (&options.floor, &self.settings.floor) {
            reasons.push(format!("{floor} is floor"));
        }
        if !matches!(self.ends.basis, Basis::Named | Basis::Missing) {
            reasons.push(format!(
                "the way leads {}, since {}",
                self.ends.describe(),
                self.ends.basis.reason()
            ));
        }
        reasons.join("; ")
    }
}

impl Alternative {
    fn new(candidate: &Candidate, maze: &Maze) -> Self {
        let steps = best_route(maze).map(|route| route.steps);
        let wall = candidate
            .settings
            .wall
            .as_ref()
            .map_or(String::new(), |wall| format!(" {wall} as wall,"));
        let answer = steps.map_or("no route".to_owned(), |steps| counted(steps, "step"));
        let title =
            printable(&format!("Read{wall} {}: {answer}", candidate.ends.describe())).into_owned();
        Self { settings: candidate.settings.clone(), title, answer, steps }
    }
}
