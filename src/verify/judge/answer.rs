//! Weighs all that an output states about one maze against each other.

use std::mem::{Discriminant, discriminant};

use super::drawn::{self, Shown};
use super::listed;
use super::route::{Outcome, describe, is_its_distance};
use crate::ide::Model;
use crate::text::{Span, counted};
use crate::verify::find::listing::Items;
use crate::verify::find::phrases::Distance;
use crate::verify::find::{Claim, Output, Statement};
use crate::verify::{Conventions, Judgement, LOOKED_FOR, Mistake, Verdict};

/// The statements about one maze, each judged by itself.
pub struct Answer<'a> {
    model: &'a Model,
    output: &'a Output,
    /// The routes that it gives as its answer.
    routes: Vec<Outcome>,
    /// The last picture, if it is not a whole route. An earlier one is only a frame of an animation.
    unfinished_picture: Option<Judgement>,
    /// What may be a route, and may as well be the trace of a search.
    workings: Option<Judgement>,
    has_echo: bool,
    denial: Option<Span>,
    success: Option<Span>,
    distances: Vec<(Span, Distance)>,
    /// The kind and the words of each statement, with its line.
    said: Vec<(Discriminant<Claim>, Vec<String>, Span)>,
}

impl<'a> Answer<'a> {
    pub fn new(model: &'a Model, output: &'a Output) -> Self {
        let (routes, distances, said) = Default::default();
        Self {
            model,
            output,
            routes,
            unfinished_picture: None,
            workings: None,
            has_echo: false,
            denial: None,
            success: None,
            distances,
            said,
        }
    }

    pub fn add(&mut self, statement: &Statement) {
        /// A set is told apart by the last few statements, however many a search prints.
        const MOST_REMEMBERED: usize = 64;
        let span = statement.span;
        match &statement.claim {
            Claim::HasRoute(true) => self.success = Some(span),
            Claim::HasRoute(false) => self.denial = Some(span),
            Claim::Distance(distance) => self.distances.push((span, *distance)),
            Claim::Damaged(damage) => {
                self.unfinished_picture = Some(Judgement::unreadable(span, damage))
            }
            Claim::Listed(listing) => {
                let outcome = listed::judge(self.model, listing);
                let is_one_cell =
                    matches!(&listing.items, Items::Coordinates(pairs) if pairs.len() == 1);
                if outcome.steps.is_some()
                    || (!is_one_cell && (listing.name.is_empty() || listing.is_called_a_route()))
                {
                    self.routes.push(outcome);
                } else if !is_one_cell {
                    self.workings =
                        Some(Judgement { verdict: Verdict::Unreadable, ..outcome.judgement });
                } else {
                    return;
                }
            }
            Claim::Picture(picture) => match drawn::judge(self.model, picture, self.output) {
                Shown::Echo => return self.has_echo = true,
                Shown::Visited(doubt) => return self.workings = Some(doubt),
                Shown::Route(outcome) if outcome.steps.is_none() => {
                    self.unfinished_picture = Some(outcome.judgement)
                }
                Shown::Route(outcome) => {
                    self.unfinished_picture = None;
                    self.routes.push(outcome);
                }
            },
        }
        if self.said.len() < MOST_REMEMBERED {
            self.said.push((discriminant(&statement.claim), statement.wording.clone(), span));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.said.is_empty() && !self.has_echo && self.workings.is_none()
    }

    /// Whether it gives a route, or says that there is none.
    pub fn is_given(&self) -> bool {
        self.has_route() || self.denial.is_some()
    }

    fn has_route(&self) -> bool {
        !self.routes.is_empty() || self.unfinished_picture.is_some()
    }

    /// Whether a statement begins the answer to the `next` maze of a set, and so is no longer about
    /// this one.
    pub fn is_ended_by(&self, statement: &Statement, next: &Model) -> bool {
        let is_said_again = self.said.iter().any(|(kind, wording, line)| {
            *kind == discriminant(&statement.claim)
                && *wording == statement.wording
                && *line != statement.span
        });
        let has_best = self.routes.iter().any(|route| route.judgement.is_correct());
        let is_best_in = |model: &Model| {
            let mut alone = Answer::new(model, self.output);
            alone.add(statement);
            alone.routes.iter().any(|route| route.judgement.is_correct())
        };
        // A program may print nothing for a maze that has no route.
        let is_passed_over = || !self.model.solution.has_route() && is_best_in(next);
        match &statement.claim {
            Claim::Picture(picture) if drawn::is_of(self.model, picture) => {
                let is_echo =
                    || matches!(drawn::judge(self.model, picture, self.output), Shown::Echo);
                drawn::is_of(next, picture)
                    && (is_said_again
                        || (self.is_given() && !is_best_in(self.model))
                        || (self.has_echo && is_echo()))
            }
            Claim::Picture(picture) => self.is_given() || drawn::is_of(next, picture),
            Claim::Damaged(_) => self.is_given(),
            Claim::Listed(_) => {
                is_said_again
                    || self.denial.is_some()
                    || (has_best && !is_best_in(self.model))
                    || is_passed_over()
            }
            Claim::HasRoute(false) => {
                let is_apart = |earlier: Span| {
                    self.output.text[earlier.end()..statement.span.start()].matches('\n').count()
                        > 1
                };
                is_said_again || self.has_route() || self.denial.is_some_and(is_apart)
            }
            Claim::HasRoute(true) => is_said_again || self.denial.is_some(),
            Claim::Distance(distance) => {
                let is_its_own = self
                    .model
                    .solution
                    .route()
                    .is_some_and(|best| is_its_distance(distance.value, best.steps, best));
                is_said_again
                    || (self.denial.is_some() && distance.value > 0.0)
                    || (self.has_echo && !is_its_own && !self.model.solution.has_route())
            }
        }
    }

    /// The verdict on this answer. `part` is the text in which the statements were looked for.
    pub fn verdict(mut self, part: Span) -> Judgement {
        if self.model.solution.is_undecided() {
            return Judgement::unreadable(
                Span::empty(part.start()),
                "not proven: the level has too many states to judge any answer",
            );
        }
        self.routes.extend(self.unfinished_picture.take().map(Outcome::from));
        let judgement = if self.model.solution.has_route() {
            self.with_a_route()
        } else {
            self.with_no_route()
        };
        judgement.or(self.workings).unwrap_or_else(|| {
            let text = &self.output.text;
            let first_line =
                crate::text::first_line(part.trimmed(text).of(text)).within(part.trimmed(text));
            let what = match (self.success, self.has_echo) {
                (Some(_), _) => "a route is claimed, and not given",
                (None, true) => "the maze is shown with no path in it",
                (None, false) => "no answer was found",
            };
            Judgement::unreadable(
                self.success.unwrap_or(first_line),
                format!("{what}; looked for {LOOKED_FOR}"),
            )
        })
    }

    fn with_a_route(&self) -> Option<Judgement> {
        let best = self.model.solution.route()?;
        let right = self.routes.iter().rfind(|route| route.judgement.is_correct());
        let faulty = self.faulty_route();
        // A level may have best routes of several numbers of steps.
        let steps = right.and_then(|route| route.steps).unwrap_or(best.steps);
        let is_proven = best.tour.as_ref().is_none_or(|tour| tour.is_proven_shortest);
        let is_off =
            |(_, distance): &&(Span, Distance)| !is_its_distance(distance.value, steps, best);
        // A bare number with a fraction is a time, and one beside a labelled distance is something else too.
        let has_labels = self.distances.iter().any(|(_, distance)| distance.is_labelled);
        let is_a_distance = |(_, distance): &&(Span, Distance)| {
            distance.is_labelled || (!has_labels && distance.value.fract() == 0.0)
        };
        let wrong_figure = self.distances.iter().filter(is_a_distance).find(is_off).map(
            |&(span, Distance { value, is_labelled })| {
                let cells = counted(steps + 1, "cell");
                let proof = format!(
                    "the distance is given as {value}, and the path has {} ({cells})",
                    describe(
                        self.model,
                        &crate::model::Route { steps, sites: Vec::new(), ..best.clone() }
                    )
                );
                if is_labelled && is_proven {
                    Judgement::wrong(Mistake::Figure, span, proof)
                } else {
                    Judgement::unreadable(span, proof)
                }
            },
        );
        let denial = self.denial.map(|span| {
            Judgement::wrong(
                Mistake::GivesUp,
                span,
                format!("there is a path, of {}", describe(self.model, best)),
            )
        });
        match (right, faulty.or(denial)) {
            (Some(_), Some(other)) => Some(disagreement(other)),
            (None, Some(fault)) => Some(fault),
            (Some(right), None) => wrong_figure.or_else(|| {
                let conventions = self
                    .routes
                    .iter()
                    .fold(Conventions::ALL, |all, route| all.and(route.judgement.conventions));
                Some(Judgement { conventions, ..right.judgement.clone() })
            }),
            (None, None) => wrong_figure.or_else(|| {
                let &(span, _) = self.distances.iter().find(|distance| !is_off(distance))?;
                Some(Judgement::unreadable(
                    span,
                    "the distance is right, and the path itself is not given",
                ))
            }),
        }
    }

    /// The fault of the routes that are not best. They are wrong only if each of them is.
    fn faulty_route(&self) -> Option<Judgement> {
        let mut faulty = self
            .routes
            .iter()
            .map(|route| &route.judgement)
            .filter(|judgement| !judgement.is_correct());
        faulty
            .clone()
            .find(|judgement| judgement.verdict == Verdict::Unreadable)
            .or(faulty.next())
            .cloned()
    }

    fn with_no_route(&self) -> Option<Judgement> {
        let claim = |span: Span, what: &str| {
            Judgement::wrong(
                Mistake::ClaimsARoute,
                span,
                format!("this maze has no route, yet {what}"),
            )
        };
        let distance = self
            .distances
            .iter()
            .find(|(_, distance)| distance.is_labelled && distance.value > 0.0);
        let route = self.faulty_route().map(|fault| match fault.verdict {
            Verdict::Wrong(mistake) if mistake != Mistake::ClaimsARoute => {
                Judgement { message: format!("this maze has no route: {}", fault.message), ..fault }
            }
            _ => fault,
        });
        let claimed = route
            .or(distance.map(|&(span, _)| claim(span, "a distance is given")))
            .or(self.success.map(|span| claim(span, "the program says that it found one")));
        match (self.denial, claimed) {
            (Some(_), Some(other)) => Some(disagreement(other)),
            (None, Some(claim)) => Some(claim),
            (Some(_), None) => Some(Judgement::correct()),
            // A program that answers with a picture has nothing to draw in it.
            (None, None) => (self.has_echo && self.workings.is_none()).then(Judgement::correct),
        }
    }
}

/// A best answer stands beside this one, and nothing says which of them the program means.
fn disagreement(other: Judgement) -> Judgement {
    let message =
        format!("the output holds a best answer, and another that is not: {}", other.message);
    Judgement { verdict: Verdict::Unreadable, message, ..other }
}
