//! Why the requested mazes cannot be generated.

use super::Case;
use crate::limits;
use crate::model::{Place, Size};
use crate::options::Dialect;
use crate::text::counted;

#[derive(Debug, thiserror::Error)]
pub enum GenerateError {
    #[error("a {0} is at least {1}")]
    TooSmall(Dialect, Size),
    #[error("too-large: {0}")]
    TooLarge(String),
    #[error(
        "walls and passages take turns, so a {0} cannot be {1}; the nearest sizes are {2} and {3}"
    )]
    Even(Dialect, Size, Size, Size),
    #[error("wilson's random walks would take hours on so long a maze; use kruskal")]
    TooLongToWalk,
    #[error("found no maze in that range of steps in {tries} tries; the nearest has {}. Change the range, the size or the algorithm", counted(*nearest as usize, "step"))]
    StepsOutOfRange { tries: u64, nearest: u64 },
    #[error(
        "found no maze in that range of costs in {tries} tries; the nearest costs {nearest}. Change the range, the size or the algorithm"
    )]
    CostOutOfRange { tries: u64, nearest: u64 },
    #[error("found no {1} maze that allows the case {name} in {2} tries; change the size or the algorithm", name = .0.name())]
    CaseNotFound(Case, Size, u64),
    #[error("the case {name} means nothing in the dialect {1}: {2}", name = .0.name())]
    MeaninglessCase(Case, Dialect, &'static str),
    #[error("a {0} has no cost; only demolition has walls with one")]
    NoCosts(Dialect),
    #[error("rising sizes need a count of at least 2")]
    RisingWithoutSet,
    #[error("found only {} of {size} for this set, in {tries} more tries; ask for fewer, or for a larger size", counted(*found, "different maze"))]
    TooFewDifferent { found: usize, size: Size, tries: u64 },
    #[error("a {0} has no difficulty, since it has tiles, costs or diagonal moves")]
    NoDifficulty(Dialect),
    #[error("a {0} is always a rectangle; a shaped maze needs the dialect grid")]
    DialectHasNoShapes(Dialect),
    #[error(
        "{0} works in rectangles only; for a shape use backtracker, prim, kruskal, wilson or hunt-and-kill"
    )]
    AlgorithmHasNoShapes(&'static str),
    #[error("the shape has no room inside it at this size")]
    EmptyMask,
    #[error("the mask has a tab at {0}, whose width is unknown; use spaces or dots")]
    TabInMask(Place),
    #[error(
        "the mask is in {count} pieces: {named}. Join them side to side, since corners do not connect"
    )]
    MaskInPieces { count: usize, named: String },
    #[error("{0}; draw the text in a picture, and use that as the mask")]
    MissingLetters(String),
}

impl GenerateError {
    pub(super) fn too_many_cells() -> Self {
        Self::TooLarge(format!(
            "one maze has at most {} million cells",
            limits::CELLS_IN_MAZE / 1_000_000
        ))
    }

    pub(super) fn too_many_bytes() -> Self {
        Self::TooLarge(format!(
            "the text would be larger than {} MiB; ask for less",
            limits::BYTES >> 20
        ))
    }
}
