//! Finds the start and the goals from settings, markers, labels or openings. Where those do not
//! settle them, it asks the user.

use super::openings::{Border, Opening, ends_at, possible_doors, room_at};
use crate::detect::{Profile, where_is};
use crate::dialect::Body;
use crate::finding::{Change, Code, Finding, Findings, Paint};
use crate::model::{Place, Site, SiteSet, WallStyle};
use crate::options::{End, Options};
use crate::text::describe_char;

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
pub fn pin(profile: &Profile, body: &mut Body, options: &Options, findings: &mut Findings) {
    let places = [options.start, options.goal].map(|end| end?.place());
    let sources = profile.literal.as_ref().map_or([None; 2], |literal| literal.sources_of(places));
    for side in [Side::Start, Side::Goal] {
        let variable = sources[side as usize].map(|source| source.span);
        let Some(place) = side.given(options).and_then(End::place) else { continue };
        side.sites(body).clear();
        if side == Side::Goal {
            body.maze.latent_goals.clear();
        }
        let (grid, given) = (&body.maze.grid, format!("the {} is given as {place}", side.name()));
        let given = if variable.is_some() { given + " (counted from 1)" } else { given };
        match grid.cell_at(place) {
            Some(site) if grid.is_open(site) => side.sites(body).push(site),
            Some(wall) => {
                let (span, message) =
                    (body.layout.span(profile.text, wall), format!("{given}, which is a wall"));
                let finding = match variable {
                    Some(variable) => Finding::error(side.code(), variable, message)
                        .with_related(span, "this wall"),
                    None => Finding::error(side.code(), span, message),
                }
                .unless_invalid();
                findings.push(
                    finding.with_fix("Open this cell", Change::Paint(vec![(wall, Paint::Floor)])),
                );
            }
            None => {
                let message = format!("{given}, outside this {} maze", grid.size());
                findings.push(
                    Finding::error(side.code(), variable.unwrap_or(profile.rows[0]), message)
                        .unless_invalid(),
                );
            }
        }
    }
}

/// Finds the ends in a dialect where they are markers, or else openings in the border.
pub struct EndFinder<'a> {
    pub profile: &'a Profile<'a>,
    pub options: &'a Options,
    pub border: Border,
    /// The markers that a fix writes, for the start and the goal.
    pub markers: [char; 2],
    /// A fix for a maze with no marker and no opening, where the dialect has a better one.
    pub closed_fix: Option<(&'a str, Change)>,
}

impl EndFinder<'_> {
    /// Settles the ends, or reports what is missing. On entry, the body's ends are the markers that
    /// were found.
    pub fn settle(self, body: &mut Body, findings: &mut Findings) {
        let mut missing = Vec::new();
        for side in [Side::Start, Side::Goal] {
            if side.is_pinned(self.options) || !side.sites(body).is_empty() {
                continue;
            }
            if side.given(self.options).is_some() {
                return findings.push(self.lacks_marker(side, body));
            }
            match self.labelled(side, body) {
                Some(cell) => *side.sites(body) = vec![cell],
                None => missing.push(side),
            }
        }
        // With no goal, a level ends at its last item.
        if missing == [Side::Goal]
            && self.profile.symbols().any(|symbol| self.options.tiles.items.contains(&symbol))
        {
            missing.clear();
        }
        if missing.is_empty() {
            return;
        }
        let grid = &body.maze.grid;
        let pinned = [self.options.start, self.options.goal]
            .into_iter()
            .filter_map(|end| grid.cell_at(end?.place()?));
        let taken = SiteSet::from(
            &Vec::from_iter(pinned.chain(body.maze.starts.iter().chain(&body.maze.goals).copied()))
                [..],
        );
        let is_free =
            |opening: &&Opening| !ends_at(grid, opening).iter().any(|&site| taken.contains(site));
        let free = Vec::from_iter(self.border.openings.iter().filter(is_free));
        // Beside a marker, a gap that runs along the edge does not say at which of its cells the way ends.
        let is_a_door = |opening: &&Opening| {
            missing.len() == 2
                || opening.len() == 1
                || !opening.iter().any(|&site| grid.shape.is_corner(site))
        };
        let is_walled = grid.style != WallStyle::Bare || self.border.cells.is_empty();
        if free.len() == missing.len() && is_walled && free.iter().all(is_a_door) {
            for (side, opening) in missing.into_iter().zip(free) {
                *side.sites(body) = ends_at(&body.maze.grid, opening);
            }
        } else {
            body.possible_ends =
                self.possible_ends(body, &missing, if is_walled { &free } else { &[] });
            findings.push(self.question(body, &missing, &free));
        }
    }

    /// The open cell at a word such as `START`: the gap that it stands beside, or else the cell behind that wall.
    fn labelled(&self, side: Side, body: &Body) -> Option<Site> {
        let (grid, offset) = (&body.maze.grid, self.profile.labelled_ends[side as usize]?);
        let beside = body.layout.slot_at(self.profile.text, offset)?.site;
        let Place { row, column } = grid.shape.place(beside);
        let inwards = if column == 0 { 1 } else { column - 1 };
        let behind =
            grid.shape.checked_site(row.max(1).min(grid.shape.rows.saturating_sub(2)), inwards);
        [Some(beside), behind]
            .into_iter()
            .flatten()
            .find(|&site| grid.is_open(site) && grid.is_cell(site))
    }

    /// The openings, and then the first and the last open cell.
    fn possible_ends(
        &self,
        body: &Body,
        missing: &[Side],
        openings: &[&Opening],
    ) -> Vec<[Option<Place>; 2]> {
        let grid = &body.maze.grid;
        let mut cells = grid
            .shape
            .sites()
            .filter(|&site| grid.is_open(site) && grid.is_cell(site) && !body.maze.is_end(site));
        let corners = [cells.next(), cells.last()];
        let mut pairs = Vec::new();
        let gaps = Vec::from_iter(openings.iter().map(|opening| Some(room_at(grid, opening[0]))));
        match &gaps[..] {
            [first, others @ ..] if missing.len() == 2 && !others.is_empty() => {
                pairs.extend(others.iter().rev().map(|&other| [*first, other]))
            }
            [only] if missing.len() == 2 => pairs.push([*only, corners[1]]),
            gaps => pairs.extend(gaps.iter().map(|&gap| [gap; 2])),
        }
        pairs.push(corners);
        pairs.retain(|pair| missing.len() == 1 || pair[0] != pair[1]);
        pairs.retain(|pair| missing.iter().all(|&side| pair[side as usize].is_some()));
        let places = |pair: [Option<Site>; 2]| {
            [Side::Start, Side::Goal].map(|side| {
                pair[side as usize]
                    .filter(|_| missing.contains(&side))
                    .map(|site| grid.place_of(site))
            })
        };
        pairs.into_iter().map(places).collect()
    }

    /// Its fix draws the end that is missing, so that a maze can be drawn from nothing.
    fn question(&self, body: &Body, missing: &[Side], openings: &[&Opening]) -> Finding {
        let text = self.profile.text;
        let mut question = Finding::question(
            self.profile.rows[0],
            where_is([Side::Start, Side::Goal].map(|side| missing.contains(&side))),
        );
        for opening in openings.iter().take(10) {
            question =
                question.with_related(body.layout.span_of_first_run(text, opening), "an opening");
        }
        let mut doors = possible_doors(&body.maze.grid, &self.border.cells);
        match (missing, openings, self.closed_fix.clone()) {
            (&[side], ..) => self.with_marker_fix(question, self.markers[side as usize], body),
            (_, [], Some((title, change))) => question.with_fix(title, change),
            (_, [], None) if !doors.is_empty() => {
                question.with_fix("Open an entrance", Change::OpenEnd(doors))
            }
            (_, [_], _) if !doors.is_empty() => {
                doors.reverse();
                question.with_fix("Open an exit", Change::OpenEnd(doors))
            }
            _ => question,
        }
    }

    /// For an end whose symbol is known, and is not in the maze.
    fn lacks_marker(&self, side: Side, body: &Body) -> Finding {
        let marker =
            side.given(self.options).and_then(End::symbol).unwrap_or(self.markers[side as usize]);
        let (name, symbol) = (side.name(), describe_char(marker));
        let message = format!(
            "no {name} is marked; put {symbol} on an open cell, or give --{name} SYMBOL or ROW,COLUMN"
        );
        let row =
            self.profile.rows[if side == Side::Start { 0 } else { self.profile.rows.len() - 1 }];
        self.with_marker_fix(
            Finding::error(side.code(), row, message).unless_invalid(),
            marker,
            body,
        )
    }

    fn with_marker_fix(&self, finding: Finding, marker: char, body: &Body) -> Finding {
        let grid = &body.maze.grid;
        let is_free = |site: Site| {
            grid.is_open(site) && grid.is_cell(site) && !body.overlay.symbols.contains(site)
        };
        if !grid.shape.sites().any(is_free) {
            return finding;
        }
        finding.with_fix(
            format!("Put {} on the furthest cell", describe_char(marker)),
            Change::PlaceMarker(marker),
        )
    }
}
