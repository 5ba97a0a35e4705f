//! Judges what an answer says of mazes that are walked: it hands each maze its statements, and checks them all.

use std::mem::discriminant;

use super::picture::Picture;
use super::statements::{MAZES_AHEAD, Statement, Statements};
use super::{Fault, Puzzle, end_of, fault, is_empty, listed_route, phrases, unreadable};
use crate::ide::Model;
use crate::ide::level::rounded;
use crate::model::Route;
use crate::text::{self, Span, counted};

struct Judge<'a> {
    answer: &'a str,
    statements: Statements<'a>,
    /// How the last list of coordinates or moves was understood.
    reading: Option<String>,
}

/// Where the answer is right and lists its route, says how that was understood.
pub fn verify(puzzle: &Puzzle, answer: &str) -> Result<Option<String>, Fault> {
    // A stack trace quotes the program, which may say anything.
    let crash = phrases::crash_in(answer);
    let lines = Vec::from_iter(text::lines(&answer[..crash.map_or(answer.len(), Span::start)]));
    let mut judge =
        Judge { answer, statements: Statements::new(puzzle, answer, &lines), reading: None };
    let outcome = puzzle.judge_each(MAZES_AHEAD - 1, |questions| {
        judge.statements.expect(questions);
        let (model, is_last) = (&questions[0].model, questions[0].number == puzzle.count);
        match model.solution.route() {
            Some(best) => judge.with_route(model, best, is_last),
            None => judge.without_route(model, is_last),
        }
    });
    // A program that fails may have shown the puzzle first.
    let has_failed = crash.is_some() && judge.statements.are_only_echoes();
    if has_failed || (!judge.statements.has_said_anything && !is_empty(answer)) {
        return unreadable(answer, "neither a maze, a list of cells or moves, nor \"no path\"");
    }
    outcome.map(|()| judge.reading)
}

impl Judge<'_> {
    /// Takes the statements up to the first route, and those after it that are about the same maze.
    fn with_route(&mut self, model: &Model, best: &Route, is_last: bool) -> Result<(), Fault> {
        let (mut echo, mut distance, mut kinds) = (None, None, Vec::new());
        let steps = loop {
            let Some(statement) = self.statements.take() else {
                return self.missing_route(model, best, echo, distance);
            };
            let steps = match statement {
                Statement::Picture(picture) if picture.is_echo_of(model, self.answer) => {
                    echo = Some(picture);
                    continue;
                }
                _ => self.check(&statement, model, best)?,
            };
            kinds.push(discriminant(&statement));
            match (steps, statement) {
                (Some(steps), _) => break steps,
                (None, Statement::Distance(span, _)) => distance = Some(span),
                (None, _) => {}
            }
        };
        // A level may have best routes of several numbers of steps.
        let best = &Route { steps, sites: Vec::new(), tour: best.tour.clone(), ..*best };
        let mut last_line = None;
        while let Some(statement) = self.statements.take() {
            let line = if let Statement::Distance(line, _) = statement { Some(line) } else { None };
            let is_echo = matches!(&statement, Statement::Picture(picture) if picture.is_echo_of(model, self.answer));
            let checked =
                if is_echo && is_last { Ok(None) } else { self.check(&statement, model, best) };
            let is_said_again =
                kinds.contains(&discriminant(&statement)) && (line.is_none() || line != last_line);
            if !is_last && (checked.is_err() || is_said_again) {
                self.statements.put_back(statement);
                break;
            }
            checked?;
            kinds.push(discriminant(&statement));
            last_line = line;
        }
        Ok(())
    }

    /// Where the statement is a best route, gives its steps.
    fn check(
        &mut self,
        statement: &Statement,
        model: &Model,
        best: &Route,
    ) -> Result<Option<usize>, Fault> {
        let (span, steps, length) = match statement {
            Statement::Damaged(damage) => return Err(damage.clone()),
            Statement::NoRoute(span) => {
                return fault(
                    *span,
                    format!("there is a path, of {}", counted(best.steps, "step")),
                );
            }
            Statement::Distance(span, stated) => {
                return check_distance(*span, *stated, best).map(|()| None);
            }
            Statement::Picture(picture) => {
                let (steps, length) = picture.follow(model, self.answer)?;
                (picture.first_row, steps, length)
            }
            Statement::Listed(listing) => {
                let walk = listed_route::follow(model.maze(), listing)?;
                self.reading = Some(walk.reading);
                (listing.span, walk.steps, walk.length)
            }
        };
        check_length(span, steps, length, best)?;
        if let Statement::Picture(picture) = statement {
            picture.check_letters(model, self.answer)?;
        }
        Ok(Some(steps))
    }

    fn missing_route(
        &self,
        model: &Model,
        best: &Route,
        echo: Option<Box<Picture>>,
        distance: Option<Span>,
    ) -> Result<(), Fault> {
        match (distance, echo) {
            (Some(span), _) => {
                fault(span, "the distance is right, and the path itself is not given")
            }
            // Ends that are side by side leave nothing to draw.
            (None, Some(echo)) => echo.follow(model, self.answer).map(|_| ()),
            (None, None) => fault(
                end_of(self.answer),
                format!("no path is given, and there is one of {}", counted(best.steps, "step")),
            ),
        }
    }

    /// "No route" is said in words, by the maze with nothing drawn, or by nothing at all.
    fn without_route(&mut self, model: &Model, is_last: bool) -> Result<(), Fault> {
        let mut has_denied = false;
        while let Some(statement) = self.statements.take() {
            match &statement {
                Statement::NoRoute(_) if is_last || !has_denied => has_denied = true,
                Statement::Picture(picture)
                    if is_last || picture.same_walls(model, self.answer).is_ok() =>
                {
                    picture.same_walls(model, self.answer)?;
                    if let Some(site) = picture.overlay.path.iter().next() {
                        return fault(
                            picture.span(self.answer, site),
                            "this maze has no route, yet a path is drawn",
                        );
                    }
                }
                _ if !is_last => {
                    self.statements.put_back(statement);
                    break;
                }
                Statement::Damaged(damage) => return Err(damage.clone()),
                Statement::Listed(listing) => {
                    return fault(listing.span, "this maze has no route, yet a path is given");
                }
                Statement::Distance(span, stated) if *stated > 0.0 || !has_denied => {
                    return fault(*span, "this maze has no route, yet a distance is given");
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// A distance may count steps or cells, or be a level's length to the digits that are given.
fn check_distance(span: Span, stated: f64, best: &Route) -> Result<(), Fault> {
    let is_length = best.tour.is_some() && stated.fract() != 0.0 && {
        let digits = stated.to_string().split('.').nth(1).map_or(0, str::len).min(6);
        (stated - best.length()).abs() <= 10_f64.powi(-(digits as i32))
    };
    if is_length || [best.steps as f64, best.steps as f64 + 1.0, best.length()].contains(&stated) {
        return Ok(());
    }
    let (steps, cells) = (counted(best.steps, "step"), counted(best.steps + 1, "cell"));
    fault(span, format!("the distance is given as {stated}, and the path has {steps} ({cells})"))
}

fn check_length(span: Span, steps: usize, length: f64, best: &Route) -> Result<(), Fault> {
    match &best.tour {
        None if steps > best.steps => {
            let excess = steps - best.steps;
            fault(
                span,
                format!(
                    "the path has {}, {excess} above the best, {}",
                    counted(steps, "step"),
                    best.steps
                ),
            )
        }
        Some(tour) if !tour.is_proven_shortest => fault(
            span,
            "the path finishes the level, which has too many stops to prove any route shortest",
        ),
        Some(tour) if length > tour.length + 1e-9 => fault(
            span,
            format!(
                "the path has a length of {}, and the best is {}",
                rounded(length),
                rounded(tour.length)
            ),
        ),
        _ => Ok(()),
    }
}
