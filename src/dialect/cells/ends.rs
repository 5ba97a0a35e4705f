//! Settles the start and the goals from flags, markers or openings: `no-entrance`, `no-exit` and
//! `ambiguous-reading`.

use super::openings::{Opening, ends_at, openings, possible_doors};
use crate::dialect::{Block, Body, End, Options};
use crate::finding::{Change, Code, Finding, Findings, Paint};
use crate::model::Site;
use crate::text::{Span, describe_char};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Start,
    Goal,
}

impl Side {
    pub fn code(self) -> Code {
        if self == Self::Start { Code::NoEntrance } else { Code::NoExit }
    }

    pub fn name(self) -> &'static str {
        if self == Self::Start { "start" } else { "goal" }
    }

    pub fn given(self, options: &Options) -> Option<End> {
        if self == Self::Start { options.start } else { options.goal }
    }

    /// Whether a flag gives this end's row and column, so that the text need not.
    pub fn is_pinned(self, options: &Options) -> bool {
        self.given(options).and_then(End::place).is_some()
    }

    fn sites(self, body: &mut Body) -> &mut Vec<Site> {
        if self == Self::Start { &mut body.maze.starts } else { &mut body.maze.goals }
    }
}

/// Puts the ends where `ROW,COLUMN` flags say, in any dialect.
pub fn pin(block: &Block, body: &mut Body, options: &Options, findings: &mut Findings) {
    for side in [Side::Start, Side::Goal] {
        let Some(place) = side.given(options).and_then(End::place) else { continue };
        side.sites(body).clear();
        if side == Side::Goal {
            body.maze.latent_goals.clear();
        }
        let (grid, given) = (&body.maze.grid, format!("the {} is given as {place}", side.name()));
        match grid.cell_at(place) {
            Some(site) if grid.is_open(site) => side.sites(body).push(site),
            Some(wall) => {
                let (span, message) =
                    (body.layout.span(block.text, wall), format!("{given}, which is a wall"));
                let finding = Finding::error(side.code(), span, message).unless_refused();
                findings.push(
                    finding.with_fix("Open this cell", Change::Paint(vec![(wall, Paint::Floor)])),
                );
            }
            None => {
                let message = format!("{given}, outside this {} maze", grid.size());
                findings.push(Finding::error(side.code(), block.rows[0], message).unless_refused());
            }
        }
    }
}

/// For dialects whose ends are markers, or else two openings in the border.
pub struct EndFinder<'a> {
    pub block: &'a Block<'a>,
    pub options: &'a Options,
    /// The edge cells that can be wall or floor, clockwise.
    pub border: Vec<Site>,
    /// The markers that a fix writes, for the start and the goal.
    pub markers: [char; 2],
    /// A fix for a maze with no marker and no opening, where the dialect has a better one.
    pub closed_fix: Option<(&'a str, Change)>,
}

impl EndFinder<'_> {
    /// `drawn` has the markers that were found as its ends.
    pub fn settle(self, body: &mut Body, findings: &mut Findings) {
        if let (None, [_, second, ..]) = (self.options.start, body.maze.starts.as_slice()) {
            let second = *second;
            let message = format!(
                "there is more than one start marker; {}",
                how_to_say("start", "SYMBOL or ROW,COLUMN")
            );
            let first = body.layout.span(self.block.text, body.maze.starts[0]);
            let finding = Finding::error(Code::AmbiguousReading, self.block.rows[0], message);
            return findings.push(
                finding
                    .with_related(first, "one start")
                    .with_related(body.layout.span(self.block.text, second), "another"),
            );
        }
        let mut is_known =
            |side: Side| side.is_pinned(self.options) || !side.sites(body).is_empty();
        match (is_known(Side::Start), is_known(Side::Goal)) {
            (true, true) => {}
            (true, false) => self.settle_one(Side::Goal, Side::Start, body, findings),
            (false, true) => self.settle_one(Side::Start, Side::Goal, body, findings),
            (false, false) if self.options.start.is_some() => {
                self.lacks_marker(Side::Start, body, findings)
            }
            (false, false) if self.options.goal.is_some() => {
                self.lacks_marker(Side::Goal, body, findings)
            }
            (false, false) => self.settle_by_openings(body, findings),
        }
    }

    /// A flag for one end leaves the guess at the other in force, an opening included.
    fn settle_one(&self, missing: Side, known: Side, body: &mut Body, findings: &mut Findings) {
        if let (Some(given), None) = (known.given(self.options), missing.given(self.options)) {
            let taken = match given {
                End::At(place) => Vec::from_iter(body.maze.grid.cell_at(place)),
                End::Symbol(_) => known.sites(body).clone(),
            };
            let grid = &body.maze.grid;
            let mut openings = openings(grid, &self.border);
            openings.retain(|opening| {
                !ends_at(grid, opening).iter().any(|site| taken.binary_search(site).is_ok())
            });
            match openings.as_slice() {
                [] => {}
                [only] => return *missing.sites(body) = ends_at(&body.maze.grid, only),
                _ => {
                    return self.too_many_openings(
                        &openings,
                        &how_to_say(missing.name(), "ROW,COLUMN"),
                        body,
                        findings,
                    );
                }
            }
        }
        // With no goal, a level ends at its last item.
        let has_item = |row: &Span| {
            row.of(self.block.text).contains(|symbol| self.options.tiles.items.contains(&symbol))
        };
        if missing == Side::Start
            || self.options.goal.is_some()
            || !self.block.rows.iter().any(has_item)
        {
            self.lacks_marker(missing, body, findings);
        }
    }

    fn lacks_marker(&self, side: Side, body: &Body, findings: &mut Findings) {
        let marker =
            side.given(self.options).and_then(End::symbol).unwrap_or(self.markers[side as usize]);
        let (name, symbol) = (side.name(), describe_char(marker));
        let message = format!(
            "no {name} is marked; put {symbol} on an open cell, or {}",
            how_to_say(name, "SYMBOL or ROW,COLUMN")
        );
        let finding = Finding::error(side.code(), self.edge_row(side), message).unless_refused();
        let grid = &body.maze.grid;
        let is_free = |site: Site| {
            grid.is_open(site) && grid.is_cell(site) && !body.overlay.symbols.contains(site)
        };
        if !grid.shape.sites().any(is_free) {
            return findings.push(finding);
        }
        findings.push(
            finding.with_fix(
                format!("Put {symbol} on the furthest cell"),
                Change::PlaceMarker(marker),
            ),
        );
    }

    fn settle_by_openings(self, body: &mut Body, findings: &mut Findings) {
        let grid = &body.maze.grid;
        let openings = openings(grid, &self.border);
        let [starts, goals] =
            [0, 1].map(|at| openings.get(at).map_or(Vec::new(), |opening| ends_at(grid, opening)));
        (body.maze.starts, body.maze.goals) = (starts, goals);
        let [start, goal] = self.markers.map(describe_char);
        let mut doors = possible_doors(&body.maze.grid, &self.border);
        match openings.len() {
            2 => {}
            3.. => {
                let advice = format!(
                    "mark the ends with {start} and {goal}, or give --start and --goal (`start` and `goal` in maze.toml)"
                );
                self.too_many_openings(&openings, &advice, body, findings);
            }
            0 => {
                let message = format!(
                    "the maze has no ends; mark them with {start} and {goal}, or open two gaps in the border"
                );
                let (title, change) =
                    self.closed_fix.clone().unwrap_or(("Open an entrance", Change::OpenEnd(doors)));
                findings.push(
                    Finding::error(Code::NoEntrance, self.edge_row(Side::Start), message)
                        .unless_refused()
                        .with_fix(title, change),
                );
            }
            _ => {
                doors.reverse();
                let message = format!(
                    "the border has only one opening; open another, or mark the ends with {start} and {goal}"
                );
                let finding = Finding::error(Code::NoExit, self.edge_row(Side::Goal), message)
                    .unless_refused();
                findings.push(finding.with_fix("Open an exit", Change::OpenEnd(doors)));
            }
        }
    }

    fn edge_row(&self, side: Side) -> Span {
        self.block.rows[if side == Side::Start { 0 } else { self.block.rows.len() - 1 }]
    }

    fn too_many_openings(
        &self,
        openings: &[Opening],
        advice: &str,
        body: &Body,
        findings: &mut Findings,
    ) {
        let message = format!(
            "the border has {} openings, and no marker says which to use; {advice}",
            openings.len()
        );
        let mut finding = Finding::error(Code::AmbiguousReading, self.block.rows[0], message);
        for opening in openings.iter().take(10) {
            finding = finding.with_related(
                body.layout.span_of_first_run(self.block.text, opening),
                "an opening",
            );
        }
        findings.push(finding.unless_refused());
    }
}

pub fn how_to_say(setting: &str, value: &str) -> String {
    format!("give --{setting} {value} (`{setting}` in maze.toml)")
}
