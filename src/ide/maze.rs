//! One maze with its solution and its findings.

use std::sync::{Arc, OnceLock};

use crate::dialect::{
    Alternative, Answer, Body, Dialect, Layout, Likeness, Options, Parsed, Standing,
};
use crate::finding::{Change, Code, Finding, Findings, Severities, Severity};
use crate::lint;
use crate::model::{Grid, Maze, Overlay, Site, Size, TileRules};
use crate::render::{Scene, Style};
use crate::solve::{self, Scope, Solution, Staleness};
use crate::source::{Form, Literal};
use crate::text::Span;

#[derive(Debug)]
pub struct MazeAnalysis {
    pub dialect: Dialect,
    pub span: Span,
    pub title: Option<Span>,
    pub likeness: Likeness,
    pub findings: Vec<Finding>,
    /// The model is then only a guess: it may be shown, but no answer or edit rests on it.
    pub is_refused: bool,
    /// `None` where the text is too large or too broken to give one.
    pub model: Option<Model>,
    /// The settings that it was read under, with those of its settings line.
    pub options: Arc<Options>,
    /// What follows `maze:` in the settings line above it.
    pub settings_line: Option<Span>,
    /// Where the reading is a guess, the settings that would say all of it.
    pub guess: Option<Options>,
    pub standing: Standing,
    /// Present where it stands in a program.
    pub literal: Option<Literal>,
    pub(super) alternatives: OnceLock<Vec<Alternative>>,
}

/// A maze as it was read and searched, with its place in the text.
#[derive(Debug)]
pub struct Model {
    pub layout: Box<dyn Layout>,
    pub overlay: Overlay,
    pub solution: Arc<Solution>,
    /// Present where a path is drawn, a route exists, and the path is not a shortest one.
    pub staleness: Option<(Staleness, Span)>,
    /// Where the path's symbol stands for something else. No path is written then.
    pub path_symbol_taken_at: Option<Site>,
}

impl MazeAnalysis {
    /// Has `solve` search the maze, and adds the findings that need a search.
    pub(super) fn new(
        text: &str,
        parsed: Parsed,
        solve: impl FnOnce(Maze, Scope) -> Arc<Solution>,
    ) -> Self {
        let Parsed {
            dialect,
            span,
            title,
            likeness,
            mut findings,
            body,
            options,
            settings_line,
            guess,
            standing,
            literal,
            ..
        } = parsed;
        let model =
            body.map(|body| Model::new(text, dialect, body, &options, solve, &mut findings));
        // With no model there is nothing to fall back on, so no setting may soften the finding.
        let severities = if model.is_some() { &options.severities } else { &Severities::new() };
        let is_refused = findings.refuse(severities) || options.are_in_doubt;
        let mut findings = findings.settle(severities);
        if is_refused {
            findings.iter_mut().for_each(Finding::keep_text_fixes);
        }
        if literal.is_some_and(|literal| literal.form == Form::Numbers) {
            for finding in &mut findings {
                finding.fixes.retain(|fix| !matches!(fix.change, Change::PlaceMarker(marker) if !marker.is_ascii_digit()));
            }
        }
        let alternatives = OnceLock::new();
        let mut maze = Self {
            dialect,
            span,
            title,
            likeness,
            findings,
            is_refused,
            model,
            options,
            settings_line,
            guess,
            standing,
            literal,
            alternatives,
        };
        super::reading::advise(text, &mut maze);
        maze
    }

    /// The model, unless it is only a guess.
    pub fn trusted(&self) -> Option<&Model> {
        if self.is_refused { None } else { self.model.as_ref() }
    }

    pub fn size(&self) -> Option<Size> {
        Some(self.model.as_ref()?.grid().size())
    }

    pub fn is_solved(&self) -> bool {
        self.trusted().is_some_and(|model| model.solution.has_route())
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
    pub fn scene(&self, text: &str, style: Style) -> Option<Scene<'_>> {
        let ends_are_gaps = self.dialect.rules().one_way;
        Some(Scene::new(
            &self.model.as_ref()?.solution,
            self.safe_title(text),
            ends_are_gaps,
            style,
        ))
    }

    /// `None` where there is no route.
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
        dialect: Dialect,
        body: Body,
        options: &Options,
        solve: impl FnOnce(Maze, Scope) -> Arc<Solution>,
        findings: &mut Findings,
    ) -> Self {
        let Body {
            maze,
            layout,
            mut overlay,
            mut path_symbol_taken_at,
            is_unfinished,
            flawed_rows,
            ..
        } = body;
        let (rules, is_refused) = (dialect.rules(), findings.refuse(&options.severities));
        let is_sound = !is_unfinished && !is_refused;
        let scope = Scope {
            unreached_goals: rules.every_goal,
            sealed_areas: rules.one_way && is_sound && options.reports(Code::SealedRegion),
        };
        let solution = solve(maze, scope);
        let mut staleness = lint::stale_path::find(text, &*layout, &solution, &overlay);
        let is_whole_path = staleness.is_none() && solution.has_route();
        if !is_whole_path && (!rules.no_tiles || options.path.is_some()) {
            let tiles = solve::tiles_among_path_symbols(&solution, &overlay);
            for &tile in &tiles {
                overlay.path.remove(tile);
                overlay.symbols.insert(tile);
            }
            if let Some(&first) = tiles.first() {
                (staleness, path_symbol_taken_at) =
                    (lint::stale_path::find(text, &*layout, &solution, &overlay), Some(first));
            }
        }
        let subject = lint::Subject {
            text,
            layout: &*layout,
            overlay: &overlay,
            solution: &solution,
            staleness,
            path_symbol_taken_at,
            rules,
            is_refused,
            is_unfinished,
            flawed_rows,
        };
        lint::check(&subject, findings);
        Self { layout, overlay, solution, staleness, path_symbol_taken_at }
    }

    pub fn maze(&self) -> &Maze {
        &self.solution.maze
    }

    pub fn grid(&self) -> &Grid {
        &self.solution.maze.grid
    }
}
