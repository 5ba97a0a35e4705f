//! What it takes for a legal route to be a best one.

use crate::ide::Model;
use crate::ide::level::rounded;
use crate::model::Route;
use crate::text::{Span, counted};
use crate::verify::{Judgement, Mistake};

/// The verdict on one way in which an output gives its route.
pub struct Outcome {
    pub judgement: Judgement,
    /// Its steps, where it leads from a start to the end by legal moves.
    pub steps: Option<usize>,
}

impl From<Judgement> for Outcome {
    fn from(judgement: Judgement) -> Self {
        Self { judgement, steps: None }
    }
}

/// Judges a legal route by its steps, or in a level by the sum of what its moves cost.
pub fn of_legal_route(model: &Model, span: Span, steps: usize, length: f64) -> Outcome {
    let mut judgement = Judgement::correct();
    match model.solution.route() {
        Some(Route { tour: None, steps: best, .. }) if steps > *best => {
            let proof = format!(
                "the path has {}, {} above the best, {best}",
                counted(steps, "step"),
                steps - best
            );
            judgement = Judgement::wrong(Mistake::Detour, span, proof);
        }
        Some(Route { tour: Some(tour), .. }) => {
            let (own, best) = (rounded(length), rounded(tour.length));
            let measure = if has_costs(model) { "cost" } else { "length" };
            let both = format!("a {measure} of {own}, and the best is {best}");
            if length > tour.length + 1e-9 {
                judgement = Judgement::wrong(Mistake::Detour, span, format!("the path has {both}"));
            } else if !tour.is_proven_shortest {
                let doubt = format!(
                    "the path is legal, with a {measure} of {own} against our {best}; the level has too many stops to prove any route shortest"
                );
                judgement = Judgement::unreadable(span, doubt);
            } else if has_costs(model) {
                judgement.message += &format!(", with {both}");
            }
        }
        _ => {}
    }
    Outcome { judgement, steps: Some(steps) }
}

/// Such as "12 steps", with their cost where cells have costs.
pub fn describe(model: &Model, best: &Route) -> String {
    let steps = counted(best.steps, "step");
    if has_costs(model) {
        format!("{steps} at a cost of {}", rounded(best.length()))
    } else {
        steps
    }
}

fn has_costs(model: &Model) -> bool {
    model.maze().level().is_some_and(|level| !level.rules.costs.is_empty())
}

/// A distance may count steps or cells, or be a level's length to the digits that are given.
pub fn is_its_distance(stated: f64, steps: usize, best: &Route) -> bool {
    let digits = stated.to_string().split('.').nth(1).map_or(0, str::len).min(6);
    let is_length = best.tour.is_some()
        && digits > 0
        && (stated - best.length()).abs() <= 10_f64.powi(-(digits as i32));
    is_length
        || [steps as f64, steps as f64 + 1.0, best.length(), best.length() + 1.0].contains(&stated)
}
