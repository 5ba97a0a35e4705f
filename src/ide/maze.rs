//! One maze with its solution and its findings.

use std::sync::{Arc, OnceLock};

use super::choices::Choice;
use super::kept::Kept;
use crate::detect::{Form, Likeness, Placement, Region, USUAL_FLOORS};
use crate::dialect::{Answer, Body, Layout, Parsed};
use crate::finding::{Change, Code, Finding, Fix, Severities, Severity};
use crate::limits;
use crate::lint::{self, ambiguous_reading};
use crate::model::{Grid, Maze, Overlay, Site, TileRules, tile};
use crate::options::{Dialect, Options};
use crate::render::{Scene, Style};
use crate::solve::{self, Pace, Scope, Solution, Staleness};
use crate::text::Span;

#[derive(Debug)]
pub struct MazeAnalysis {
    pub dialect: Dialect,
    pub span: Span,
    pub title: Option<Span>,
    pub likeness: Likeness,
    pub findings: Vec<Finding>,
    /// Its text has an error, or leaves a question. The model may be shown, but no answer rests on it.
    pub is_invalid: bool,
    pub(super) kept: Kept,
    /// The settings that it was read under, with those of its settings line.
    pub options: Arc<Options>,
    pub region: Arc<Region>,
    pub placement: Placement,
    /// The settings that spell out its reading, if that is unusual and no setting gives it.
    pub inferred: Option<Options>,
    /// False while a question asks which symbol is the wall. The model then has no walls, and
    /// cannot be drawn on.
    pub is_wall_known: bool,
    pub(super) choices: OnceLock<Vec<Choice>>,
    /// Whether clearing its path, once inserted, would give back the same floor.
    pub(super) keeps_its_floor: OnceLock<bool>,
}

/// A maze as it was read and searched, with its place in the text.
#[derive(Debug)]
pub struct Model {
    pub layout: Box<dyn Layout>,
    pub overlay: Overlay,
    pub solution: Arc<Solution>,
    /// Present where a path is drawn, a route exists, and the path is not a shortest one.
    pub staleness: Option<(Staleness, Span)>,
    /// A site where the path's symbol stands for something else. No path is written into such a
    /// maze.
    pub path_symbol_taken_at: Option<Site>,
    pub has_several_floors: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum NoPicture {
    #[error("a maze with errors in its text cannot be drawn")]
    Invalid,
    #[error("too-large: a demolition problem is drawn up to {} million cells", limits::SITES_TO_CONVERT / 1_000_000)]
    TooLarge,
}

impl MazeAnalysis {
    pub fn solved_afresh(text: &str, parsed: Parsed) -> Self {
        Self::new(text, parsed, Pace::Thorough, |maze, scope| {
            Arc::new(Solution::of(Arc::new(maze), scope))
        })
    }

    /// Has `solve` search the maze, and adds the findings that need a search.
    pub(super) fn new(
        text: &str,
        mut parsed: Parsed,
        pace: Pace,
        solve: impl FnOnce(Maze, Scope) -> Arc<Solution>,
    ) -> Self {
        let model = parsed.body.take().map(|body| Model::new(text, &mut parsed, body, pace, solve));
        let Parsed {
            dialect,
            span,
            title,
            likeness,
            findings,
            options,
            region,
            placement,
            inferred,
            is_wall_known,
            ..
        } = parsed;
        // With no model there is nothing to fall back on, so no setting may soften the finding.
        let severities = if model.is_some() { &options.severities } else { &Severities::new() };
        let is_invalid = findings.invalidate(severities) || options.are_in_doubt;
        let mut findings = findings.settle(severities);
        let is_numeric =
            region.literal.as_ref().is_some_and(|literal| literal.form == Form::Numbers);
        let is_computed = region.literal.as_ref().is_some_and(|literal| literal.is_computed());
        let keeps_the_code_valid = |fix: &Fix| match fix.change {
            _ if is_computed => false,
            Change::PlaceMarker(marker) => !is_numeric || marker.is_ascii_digit(),
            _ => true,
        };
        for finding in &mut findings {
            // The fixes of a question draw an end, which rests on the walls alone.
            if is_invalid && (finding.code != Code::AmbiguousReading || options.are_in_doubt) {
                finding.keep_text_fixes();
            }
            finding.fixes.retain(keeps_the_code_valid);
        }
        let mut maze = Self {
            inferred: inferred.filter(|_| !is_invalid),
            keeps_its_floor: OnceLock::new(),
            choices: OnceLock::new(),
            dialect,
            span,
            title,
            likeness,
            findings,
            is_invalid,
            kept: model.map_or(Kept::Nothing, |model| Kept::Whole(Box::new(model))),
            options,
            region,
            placement,
            is_wall_known,
        };
        if maze.has_stale_path() && maze.path_obstacle(text).is_some() {
            for finding in &mut maze.findings {
                finding.fixes.retain(|fix| fix.change != Change::DrawPath);
            }
        }
        let evidence = maze.evidence();
        if let Some(finding) =
            maze.findings.iter_mut().find(|finding| finding.code == Code::AssumedReading)
        {
            finding.related.extend(
                evidence
                    .into_iter()
                    .map(|(span, name)| (span, format!("the {name} is given here"))),
            );
        }
        maze
    }

    /// What must be settled before it has an answer, if anything.
    pub fn question(&self) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.code == Code::AmbiguousReading)
    }

    /// The model, if its walls are known and so can be drawn on.
    pub fn drawable(&self) -> Option<&Model> {
        self.model().filter(|_| self.is_wall_known)
    }

    /// The model, if answers may rest on it.
    pub fn trusted(&self) -> Option<&Model> {
        if self.is_invalid { None } else { self.model() }
    }

    pub fn is_solved(&self) -> bool {
        self.trusted().is_some_and(|model| model.solution.has_route())
    }

    /// Whether it is proven that the maze has no route. An invalid maze, or a level with too many
    /// states, is neither this nor solved.
    pub fn has_no_route(&self) -> bool {
        !self.is_invalid
            && !self.is_solved()
            && !self.trusted().is_some_and(|model| model.solution.is_undecided())
    }

    /// The tiles that it may hold, whether it has any yet or not.
    pub fn tile_rules(&self) -> TileRules {
        let mut rules = (self.dialect.rules().tiles)();
        rules.override_with(self.options.tiles.clone());
        rules
    }

    pub fn has_errors(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity == Severity::Error)
    }

    /// What a picture of the maze shows.
    pub fn scene(&self, text: &str, style: Style) -> Result<Scene<'_>, NoPicture> {
        let model = self.model().ok_or(NoPicture::Invalid)?;
        if model.grid().kept_lines.is_some() {
            return Err(NoPicture::TooLarge);
        }
        let ends_are_gaps = self.dialect.rules().promises_one_path;
        Ok(Scene::new(&model.solution, self.safe_title(text), ends_are_gaps, style))
    }

    /// What a layout needs to show or draw the route, or `None` if there is no route.
    pub(super) fn answer<'a>(&'a self, text: &'a str) -> Option<Answer<'a>> {
        let Model { solution, overlay, path_symbol_taken_at, .. } = self.trusted()?;
        Some(Answer {
            text,
            maze: &solution.maze,
            route: solution.route()?,
            route_set: solution.route_set(),
            overlay,
            rules: self.dialect.rules(),
            is_path_symbol_taken: path_symbol_taken_at.is_some(),
        })
    }
}

impl Model {
    fn new(
        text: &str,
        parsed: &mut Parsed,
        body: Body,
        pace: Pace,
        solve: impl FnOnce(Maze, Scope) -> Arc<Solution>,
    ) -> Self {
        let Body {
            mut maze,
            layout,
            mut overlay,
            mut path_symbol_taken_at,
            is_unfinished,
            flawed_rows,
            unknown_cells,
            has_several_floors,
            ..
        } = body;
        let Parsed { dialect, title, options, findings, region, rivals, is_wall_known, .. } =
            parsed;
        let (rules, mut is_invalid) = (dialect.rules(), findings.invalidate(&options.severities));
        let scope = Scope {
            unreached_goals: rules.every_goal,
            sealed_areas: rules.promises_one_path
                && !is_unfinished
                && !is_invalid
                && options.reports(Code::SealedRegion),
        };
        if findings.has(Code::AmbiguousReading) {
            hide_what_is_unknown(&mut maze, *is_wall_known);
        }
        let mut solution = solve(maze, scope);
        // Settings that name the wall say that no other symbol is one.
        let unknown_cells = if options.wall.is_some() { &[] } else { &unknown_cells[..] };
        if !is_invalid
            && let Some(question) = ambiguous_reading::of_rivals(
                text, region, options, &solution, rivals,
            )
            .or_else(|| {
                ambiguous_reading::of_unknown_cells(text, &*layout, &solution, unknown_cells)
            })
        {
            findings.push(question);
            let mut maze = Maze::clone(&solution.maze);
            hide_what_is_unknown(&mut maze, true);
            (solution, is_invalid) = (Arc::new(Solution::of(Arc::new(maze), scope)), true);
        }
        let staleness_of = |overlay: &Overlay| {
            if pace == Pace::Quick
                && let Some(evident) = solve::evident_staleness(&solution, overlay)
            {
                return Some((evident, layout.span(text, evident.site())));
            }
            lint::stale_path::find(text, &*layout, &solution, overlay)
        };
        let mut staleness = staleness_of(&overlay);
        let is_whole_path = staleness.is_none() && solution.has_route();
        if !is_whole_path && (!rules.no_tiles || options.path.is_some()) {
            let tiles = solve::tiles_among_path_symbols(&solution, &overlay);
            for &tile in &tiles {
                overlay.path.remove(tile);
                overlay.symbols.insert(tile);
            }
            if let Some(&first) = tiles.first() {
                (staleness, path_symbol_taken_at) = (staleness_of(&overlay), Some(first));
            }
        }
        let subject = lint::Subject {
            text,
            title: *title,
            layout: &*layout,
            overlay: &overlay,
            solution: &solution,
            staleness,
            path_symbol_taken_at,
            rules,
            is_invalid,
            is_unfinished,
            flawed_rows,
        };
        lint::check(&subject, findings);
        Self { layout, overlay, solution, staleness, path_symbol_taken_at, has_several_floors }
    }

    /// Whether a thorough pace would tell more.
    pub fn lacks_details(&self) -> bool {
        self.solution.are_walls_due
            || matches!(self.staleness, Some((Staleness::OtherLength(_), _)))
    }

    /// Whether a cell holds a marker, a tile or a stray, and not just a second kind of blank floor.
    pub fn holds_something(&self, text: &str, site: Site) -> bool {
        self.overlay.symbols.contains(site)
            && (self.maze().is_end(site)
                || self.maze().tile_at(site).is_some()
                || !self
                    .layout
                    .span(text, site)
                    .of(text)
                    .chars()
                    .all(|symbol| USUAL_FLOORS.contains(&symbol)))
    }

    pub fn maze(&self) -> &Maze {
        &self.solution.maze
    }

    pub fn grid(&self) -> &Grid {
        &self.solution.maze.grid
    }
}

/// Leaves a maze with a question nothing that could be shown as a route, or as a wall that is not known to be one.
fn hide_what_is_unknown(maze: &mut Maze, is_wall_known: bool) {
    if maze.has_both_ends() || !is_wall_known {
        (maze.starts, maze.goals, maze.latent_goals) = Default::default();
    }
    for row in (0..maze.grid.shape.rows).filter(|_| !is_wall_known) {
        maze.grid.row_mut(row).fill(tile::OPEN);
    }
}
