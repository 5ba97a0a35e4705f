//! Reads an answer as a list of mazes and verdicts.

use super::Fault;
use super::picture::Picture;
use crate::dialect::{self, Body, Options};
use crate::finding::{Code, Severity};
use crate::report::Report;
use crate::text::{self, Span};
use std::collections::VecDeque;

const NO_ROUTE_VERDICTS: [&str; 5] = ["exit not found", "no solution", "no route", "no path", "-1"];
const DISTANCE_LABEL: &str = "shortest path distance:";

/// One thing that an answer says.
pub enum Claim {
    Maze(Box<Picture>),
    NoRoute(Span),
    Distance(Span, usize),
    Unreadable(Fault),
}

pub fn claims(puzzle: &Report, answer: &str, options: &Options) -> VecDeque<Claim> {
    // The puzzle's own file with its paths drawn in may have blank lines inside a maze.
    let whole = pictures(answer, Span::new(0, answer.len()), options);
    let shapes =
        puzzle.mazes.iter().filter_map(|maze| maze.drawn()).map(|drawn| Some(drawn.layout.shape));
    let shape_of = |claim: &Claim| {
        if let Claim::Maze(picture) = claim { Some(picture.drawn.layout.shape) } else { None }
    };
    if whole.iter().map(shape_of).eq(shapes)
        && !text::lines(answer).any(|line| verdict(answer, line).is_some())
    {
        return whole.into();
    }

    let (mut claims, mut paragraph) = (VecDeque::new(), None::<Span>);
    for line in text::lines(answer).chain([Span::empty(answer.len())]) {
        let verdict = verdict(answer, line);
        if verdict.is_none() && !line.trimmed(answer).is_empty() {
            paragraph = Some(paragraph.map_or(line, |above| above.cover(line)));
            continue;
        }
        claims.extend(paragraph.take().map_or(Vec::new(), |part| pictures(answer, part, options)));
        claims.extend(verdict);
    }
    if claims.is_empty() && !answer.trim().is_empty() {
        let span = text::lines(answer).next().unwrap_or_default();
        claims.push_back(Claim::Unreadable(Fault {
            span,
            message: "this is neither a maze nor \"Exit not found\"".to_owned(),
        }));
    }
    claims
}

fn verdict(answer: &str, line: Span) -> Option<Claim> {
    let line = line.trimmed(answer);
    let words = Some(line.of(answer)).filter(|words| words.len() < 100)?.to_lowercase();
    if NO_ROUTE_VERDICTS.contains(&words.trim_end_matches(['.', '!'])) {
        return Some(Claim::NoRoute(line));
    }
    let steps = words.strip_prefix(DISTANCE_LABEL)?.split_whitespace().next()?.parse().ok()?;
    Some(Claim::Distance(line, steps))
}

fn pictures(answer: &str, part: Span, options: &Options) -> Vec<Claim> {
    let claim = |maze: dialect::Maze| {
        let is_damage =
            |code: Code| matches!(code, Code::RaggedRow | Code::StrayCharacter | Code::TooLarge);
        let damage = maze
            .findings
            .into_list()
            .into_iter()
            .find(|finding| finding.severity == Severity::Error && is_damage(finding.code));
        match (damage, maze.body) {
            (None, Body::Drawn(drawn)) => Some(Claim::Maze(Box::new(Picture { drawn, part }))),
            (damage, _) => damage.map(|finding| {
                Claim::Unreadable(Fault {
                    span: finding.span.within(part),
                    message: finding.message,
                })
            }),
        }
    };
    dialect::read(part.of(answer), options)
        .unwrap_or_default()
        .into_iter()
        .filter_map(claim)
        .collect()
}
