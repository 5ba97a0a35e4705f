//! Judges mazes with their paths drawn, and the verdicts that may stand between them.

use std::collections::VecDeque;

use super::{Fault, end_of, fault};
use crate::dialect::{self, Body, Drawn, Options};
use crate::finding::{Code, Severity};
use crate::grid::{Cell, Puzzle, tile};
use crate::report::Report;
use crate::search::{Followed, Outcome, follow_drawn_path};
use crate::text::{self, Span, counted};

const NO_ROUTE_VERDICTS: [&str; 5] = ["exit not found", "no solution", "no route", "no path", "-1"];
const DISTANCE_LABEL: &str = "shortest path distance:";

/// One thing that an answer says.
enum Claim {
    Maze(Box<Picture>),
    NoRoute(Span),
    Distance(Span, usize),
    Unreadable(Fault),
}

/// A maze that was read from a part of the answer.
struct Picture {
    drawn: Drawn,
    part: Span,
}

pub fn verify(puzzle: &Report, answer: &str, options: &Options) -> Result<(), Fault> {
    let mut options = Options { largest: None, severities: Default::default(), ..options.clone() };
    let first_dialect = puzzle.mazes.first().map(|maze| maze.dialect);
    options.dialect =
        first_dialect.filter(|&first| puzzle.mazes.iter().all(|maze| maze.dialect == first));
    let mut claims = claims(puzzle, answer, &options);
    for (index, drawn) in puzzle.mazes.iter().filter_map(|maze| maze.drawn()).enumerate() {
        verify_one(&drawn.outcome, index + 1 == puzzle.mazes.len(), answer, &mut claims)
            .map_err(|fault| fault.in_maze(index, puzzle))?;
    }
    match claims.pop_front() {
        None => Ok(()),
        Some(Claim::Unreadable(fault)) => Err(fault),
        Some(Claim::Maze(picture)) => fault(picture.first_row(), "this maze is not in the puzzle"),
        Some(Claim::NoRoute(span) | Claim::Distance(span, _)) => {
            fault(span, "the answer goes on after its last maze")
        }
    }
}

fn verify_one(
    outcome: &Outcome,
    is_last: bool,
    answer: &str,
    claims: &mut VecDeque<Claim>,
) -> Result<(), Fault> {
    // An answer may first show the puzzle as it was given.
    let is_echo = |picture: &Picture| {
        picture.drawn.puzzle.grid.drawn_cells().next().is_none()
            && picture.same_walls(&outcome.puzzle, answer).is_ok()
    };
    if let (Some(Claim::Maze(picture)), Some(Claim::NoRoute(_) | Claim::Distance(..))) =
        (claims.front(), claims.get(1))
        && is_echo(picture)
    {
        claims.pop_front();
    }
    let Some(best) = outcome.steps() else {
        return verify_no_route(outcome, is_last, answer, claims);
    };

    let mut stated = take_distance(claims);
    let picture = match claims.pop_front() {
        Some(Claim::Maze(picture)) => picture,
        Some(Claim::Unreadable(fault)) => return Err(fault),
        Some(Claim::NoRoute(span)) => {
            return fault(span, format!("there is a path, of {}", counted(best, "step")));
        }
        Some(Claim::Distance(span, _)) => {
            return fault(span, "a maze with its path should stand here");
        }
        None => {
            return fault(
                end_of(answer),
                format!("no path is given, and there is one of {}", counted(best, "step")),
            );
        }
    };
    if is_last {
        stated = stated.or(take_distance(claims));
    }
    let steps = picture.steps(&outcome.puzzle, answer)?;
    if steps > best {
        let excess = steps - best;
        return fault(
            picture.first_row(),
            format!("the path has {}, {excess} above the best, {best}", counted(steps, "step")),
        );
    }
    match stated {
        Some((span, stated)) if stated != steps => fault(
            span,
            format!(
                "the distance is given as {stated}, and the path has {}",
                counted(steps, "step")
            ),
        ),
        _ => Ok(()),
    }
}

/// "No solution" is a verdict, the maze with nothing drawn, or nothing at all.
fn verify_no_route(
    outcome: &Outcome,
    is_last: bool,
    answer: &str,
    claims: &mut VecDeque<Claim>,
) -> Result<(), Fault> {
    match claims.front() {
        Some(Claim::NoRoute(_)) => {}
        Some(Claim::Maze(picture))
            if is_last || picture.same_walls(&outcome.puzzle, answer).is_ok() =>
        {
            picture.same_walls(&outcome.puzzle, answer)?;
            if let Some(cell) = picture.drawn.puzzle.grid.drawn_cells().next() {
                return fault(
                    picture.span(answer, cell),
                    "this maze has no route, yet a path is drawn",
                );
            }
        }
        _ => return Ok(()),
    }
    claims.pop_front();
    Ok(())
}

fn take_distance(claims: &mut VecDeque<Claim>) -> Option<(Span, usize)> {
    let &Claim::Distance(span, steps) = claims.front()? else { return None };
    claims.pop_front();
    Some((span, steps))
}

impl Picture {
    fn shift(&self, span: Span) -> Span {
        Span::new(self.part.start() + span.start(), self.part.start() + span.end())
    }

    fn first_row(&self) -> Span {
        self.shift(self.drawn.layout.rows[0])
    }

    fn span(&self, answer: &str, cell: Cell) -> Span {
        self.shift(self.drawn.layout.span(self.part.of(answer), cell))
    }

    fn same_walls(&self, puzzle: &Puzzle, answer: &str) -> Result<(), Fault> {
        let (given, theirs) = (&puzzle.grid, &self.drawn.puzzle.grid);
        if given.shape != theirs.shape {
            return fault(
                self.first_row(),
                format!("this maze is {}, and the puzzle's is {}", theirs.size(), given.size()),
            );
        }
        let change = |cell: Cell| match (given.tile(cell), theirs.tile(cell)) {
            (tile::WALL, tile::WALL) => None,
            (tile::WALL, tile::DRAWN) => {
                Some("changed wall: the path runs through the puzzle's wall")
            }
            (tile::WALL, _) => Some("changed wall: the puzzle has a wall"),
            (_, tile::WALL) => Some("changed wall: the puzzle has no wall"),
            (tile::OPEN | tile::DRAWN, tile::KEPT) => {
                Some("changed cell: the puzzle has no such symbol")
            }
            _ => None,
        };
        match given.shape.cells().find_map(|cell| Some((cell, change(cell)?))) {
            Some((cell, change)) => {
                fault(self.span(answer, cell), format!("{change} at {}", given.describe(cell)))
            }
            None => Ok(()),
        }
    }

    fn steps(&self, puzzle: &Puzzle, answer: &str) -> Result<usize, Fault> {
        self.same_walls(puzzle, answer)?;
        let theirs = Puzzle::new(
            self.drawn.puzzle.grid.clone(),
            puzzle.starts.clone(),
            puzzle.goals.clone(),
        );
        let (cell, what) = match follow_drawn_path(&theirs) {
            Followed::Whole { steps } => return Ok(steps),
            Followed::MissesStart => {
                (puzzle.starts[0], "gap in the path: it does not cover the entrance")
            }
            Followed::BreaksOff(cell) => (cell, "gap in the path: it breaks off"),
            Followed::Branches(cell) => {
                (cell, "branch in the path: a cell is drawn off the way to the exit")
            }
        };
        fault(self.span(answer, cell), format!("{what} at {}", puzzle.grid.describe(cell)))
    }
}

fn claims(puzzle: &Report, answer: &str, options: &Options) -> VecDeque<Claim> {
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
                let span = Span::new(
                    part.start() + finding.span.start(),
                    part.start() + finding.span.end(),
                );
                Claim::Unreadable(Fault { span, message: finding.message })
            }),
        }
    };
    dialect::read(part.of(answer), options)
        .unwrap_or_default()
        .into_iter()
        .filter_map(claim)
        .collect()
}
