//! Settles the start and the goals from flags, markers or openings: `no-entrance`, `no-exit` and
//! `ambiguous-reading`.

use super::Drawn;
use super::openings::{Opening, ends_at, openings, possible_doors};
use crate::dialect::{End, Options};
use crate::finding::{Change, Code, Finding, Findings, Paint};
use crate::grid::Cell;
use crate::text::{Span, describe_char};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Start,
    Goal,
}

impl Side {
    fn code(self) -> Code {
        if self == Self::Start { Code::NoEntrance } else { Code::NoExit }
    }

    fn name(self) -> &'static str {
        if self == Self::Start { "start" } else { "goal" }
    }

    pub fn given(self, options: &Options) -> Option<End> {
        if self == Self::Start { options.start } else { options.goal }
    }

    /// Whether a flag gives this end's row and column, so that the text need not.
    pub fn is_pinned(self, options: &Options) -> bool {
        self.given(options).and_then(End::place).is_some()
    }

    fn cells(self, drawn: &mut Drawn) -> &mut Vec<Cell> {
        if self == Self::Start { &mut drawn.puzzle.starts } else { &mut drawn.puzzle.goals }
    }
}

/// Puts the ends where `ROW,COLUMN` flags say, in any dialect.
pub fn pin(text: &str, drawn: &mut Drawn, options: &Options, findings: &mut Findings) {
    for side in [Side::Start, Side::Goal] {
        let Some(place) = side.given(options).and_then(End::place) else { continue };
        let grid = &drawn.puzzle.grid;
        let cell = grid.cell_of_room(place);
        let open = cell.filter(|&cell| grid.is_open(cell));
        let given = format!("the {} is given as {place}", side.name());
        match cell {
            _ if findings.refuses() || open.is_some() => {}
            Some(wall) => findings.push(
                Finding::error(
                    side.code(),
                    drawn.layout.span(text, wall),
                    format!("{given}, which is a wall"),
                )
                .with_fix("Open this cell", Change::Paint(vec![(wall, Paint::Floor)])),
            ),
            None => {
                let message = format!("{given}, outside this {} maze", grid.size());
                findings.push(Finding::error(side.code(), drawn.layout.rows[0], message));
            }
        }
        *side.cells(drawn) = Vec::from_iter(open);
        if side == Side::Goal {
            drawn.puzzle.latent_goals.clear();
        }
    }
}

/// For dialects whose ends are markers, or else two openings in the border.
pub struct EndFinder<'a> {
    pub text: &'a str,
    pub options: &'a Options,
    /// The edge cells that can be wall or floor, clockwise.
    pub border: Vec<Cell>,
    /// The markers that a fix writes, for the start and the goal.
    pub markers: [char; 2],
    /// A fix for a maze with no marker and no opening, where the dialect has a better one.
    pub closed_fix: Option<(&'a str, Change)>,
}

impl EndFinder<'_> {
    /// `drawn` has the markers that were found as its ends.
    pub fn settle(self, drawn: &mut Drawn, findings: &mut Findings) {
        if let (None, [_, second, ..]) = (self.options.start, drawn.puzzle.starts.as_slice()) {
            let second = *second;
            let message = format!(
                "there is more than one start marker; {}",
                how_to_say("start", "SYMBOL or ROW,COLUMN")
            );
            let first = drawn.layout.span(self.text, drawn.puzzle.starts[0]);
            let finding = Finding::error(Code::AmbiguousReading, drawn.layout.rows[0], message);
            return findings.push(
                finding
                    .with_related(first, "one start")
                    .with_related(drawn.layout.span(self.text, second), "another"),
            );
        }
        let mut is_known =
            |side: Side| side.is_pinned(self.options) || !side.cells(drawn).is_empty();
        match (is_known(Side::Start), is_known(Side::Goal)) {
            (true, true) => {}
            (true, false) => self.settle_one(Side::Goal, Side::Start, drawn, findings),
            (false, true) => self.settle_one(Side::Start, Side::Goal, drawn, findings),
            (false, false) if self.options.start.is_some() => {
                self.lacks_marker(Side::Start, drawn, findings)
            }
            (false, false) if self.options.goal.is_some() => {
                self.lacks_marker(Side::Goal, drawn, findings)
            }
            (false, false) => self.settle_by_openings(drawn, findings),
        }
    }

    /// A flag for one end leaves the guess at the other in force, an opening included.
    fn settle_one(&self, missing: Side, known: Side, drawn: &mut Drawn, findings: &mut Findings) {
        if let (Some(given), None) = (known.given(self.options), missing.given(self.options)) {
            let taken = match given {
                End::At(place) => Vec::from_iter(drawn.puzzle.grid.cell_of_room(place)),
                End::Symbol(_) => known.cells(drawn).clone(),
            };
            let grid = &drawn.puzzle.grid;
            let mut openings = openings(grid, &self.border);
            openings.retain(|opening| {
                !ends_at(grid, opening).iter().any(|cell| taken.binary_search(cell).is_ok())
            });
            match openings.as_slice() {
                [] => {}
                [only] => return *missing.cells(drawn) = ends_at(&drawn.puzzle.grid, only),
                _ => {
                    return self.too_many_openings(
                        &openings,
                        &how_to_say(missing.name(), "ROW,COLUMN"),
                        drawn,
                        findings,
                    );
                }
            }
        }
        self.lacks_marker(missing, drawn, findings);
    }

    fn lacks_marker(&self, side: Side, drawn: &Drawn, findings: &mut Findings) {
        if findings.refuses() {
            return;
        }
        let marker =
            side.given(self.options).and_then(End::symbol).unwrap_or(self.markers[side as usize]);
        let (name, symbol) = (side.name(), describe_char(marker));
        let message = format!(
            "no {name} is marked; put {symbol} on an open cell, or {}",
            how_to_say(name, "SYMBOL or ROW,COLUMN")
        );
        let finding = Finding::error(side.code(), edge_row(drawn, side), message);
        findings.push(
            finding.with_fix(
                format!("Put {symbol} on the furthest cell"),
                Change::PlaceMarker(marker),
            ),
        );
    }

    fn settle_by_openings(self, drawn: &mut Drawn, findings: &mut Findings) {
        let grid = &drawn.puzzle.grid;
        let openings = openings(grid, &self.border);
        let [starts, goals] =
            [0, 1].map(|at| openings.get(at).map_or(Vec::new(), |opening| ends_at(grid, opening)));
        (drawn.puzzle.starts, drawn.puzzle.goals) = (starts, goals);
        let [start, goal] = self.markers.map(describe_char);
        let mut doors = possible_doors(&drawn.puzzle.grid, &self.border);
        match openings.len() {
            2 => {}
            3.. => {
                let advice = format!(
                    "mark the ends with {start} and {goal}, or give --start and --goal (`start` and `goal` in maze.toml)"
                );
                self.too_many_openings(&openings, &advice, drawn, findings);
            }
            _ if findings.refuses() => {}
            0 => {
                let message = format!(
                    "the maze has no ends; mark them with {start} and {goal}, or open two gaps in the border"
                );
                let (title, change) =
                    self.closed_fix.unwrap_or(("Open an entrance", Change::OpenEnd(doors)));
                findings.push(
                    Finding::error(Code::NoEntrance, edge_row(drawn, Side::Start), message)
                        .with_fix(title, change),
                );
            }
            _ => {
                doors.reverse();
                let message = format!(
                    "the border has only one opening; open another, or mark the ends with {start} and {goal}"
                );
                let finding = Finding::error(Code::NoExit, edge_row(drawn, Side::Goal), message);
                findings.push(finding.with_fix("Open an exit", Change::OpenEnd(doors)));
            }
        }
    }

    fn too_many_openings(
        &self,
        openings: &[Opening],
        advice: &str,
        drawn: &Drawn,
        findings: &mut Findings,
    ) {
        if findings.refuses() {
            return;
        }
        let message = format!(
            "the border has {} openings, and no marker says which to use; {advice}",
            openings.len()
        );
        let mut finding = Finding::error(Code::AmbiguousReading, drawn.layout.rows[0], message);
        for opening in openings.iter().take(10) {
            finding = finding
                .with_related(drawn.layout.span_of_first_run(self.text, opening), "an opening");
        }
        findings.push(finding);
    }
}

pub fn how_to_say(setting: &str, value: &str) -> String {
    format!("give --{setting} {value} (`{setting}` in maze.toml)")
}

fn edge_row(drawn: &Drawn, side: Side) -> Span {
    drawn.layout.rows[if side == Side::Start { 0 } else { drawn.layout.rows.len() - 1 }]
}
