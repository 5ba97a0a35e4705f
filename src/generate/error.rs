//! Why an order cannot be met.

use super::Case;
use crate::model::Size;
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
}
