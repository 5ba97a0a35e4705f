//! `textDocument/codeAction` and `codeAction/resolve`.

use std::sync::Arc;

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;

use super::edits::workspace_edit;
use super::offer::{Offer, What};
use super::{command, diagnostics};
use crate::finding::Finding;
use crate::report::MazeReport;

use crate::server::state::{State, View};
use crate::text::Span;

const INSERT_PATH: CodeActionKind = CodeActionKind::new("refactor.rewrite.insertPath");
const CLEAR_PATH: CodeActionKind = CodeActionKind::new("refactor.rewrite.clearPath");
const WRITE_SOLUTION: CodeActionKind = CodeActionKind::new("refactor.extract.writeSolution");
const UPDATE_PATH: CodeActionKind = CodeActionKind::new("source.updatePath");
pub const KINDS: [CodeActionKind; 5] =
    [CodeActionKind::QUICKFIX, INSERT_PATH, CLEAR_PATH, WRITE_SOLUTION, UPDATE_PATH];

/// A selection may cover thousands of findings or mazes, and no menu could show them.
const MOST_FINDINGS: usize = 100;
const MOST_MAZES: usize = 10;

pub async fn list(
    state: &Arc<State>,
    params: CodeActionParams,
) -> Result<Option<CodeActionResponse>> {
    let (range, only) = (params.range, params.context.only.filter(|only| !only.is_empty()));
    let fill = move |view: &mut View| Menu { view, only, actions: Vec::new() }.fill(range);
    // A client that resolves no action gets each with its edit, which may take a search.
    if state.abilities().resolves_actions {
        state.glance_at(&params.text_document.uri, fill).await
    } else {
        state.with_document(&params.text_document.uri, fill).await
    }
}

pub async fn resolve(state: &Arc<State>, mut action: CodeAction) -> Result<CodeAction> {
    if let Some(data) = action.data.clone() {
        action.edit = Some(Offer::take(state, data, workspace_edit).await?);
    }
    Ok(action)
}

struct Menu<'m, 'v> {
    view: &'m mut View<'v>,
    only: Option<Vec<CodeActionKind>>,
    actions: Vec<CodeAction>,
}

impl Menu<'_, '_> {
    fn fill(mut self, range: Range) -> CodeActionResponse {
        let report = self.view.report;
        let (selection, lines) =
            (self.view.positions.span(range), self.view.positions.lines(range));
        if self.wants(&CodeActionKind::QUICKFIX) {
            self.add_fixes(selection, lines);
        }
        for (index, maze) in report.mazes_touching(lines).take(MOST_MAZES) {
            self.add_path_actions(index, maze);
        }
        let command = command::write_solution(self.view).filter(|_| self.wants(&WRITE_SOLUTION));
        self.actions.extend(command.map(|command| CodeAction {
            title: command.title.clone(),
            kind: Some(WRITE_SOLUTION),
            command: Some(command),
            ..Default::default()
        }));
        // It is for use on save. In a menu it would repeat "Update path".
        if self.only.is_some() && report.mazes.iter().any(MazeReport::has_stale_path) {
            self.add("Update every stale path", UPDATE_PATH, What::UpdateStalePaths);
        }
        let takes_literals = self.view.client.takes_action_literals;
        let present = |action: CodeAction| match action.command {
            Some(command) if !takes_literals => command.into(),
            _ => action.into(),
        };
        self.actions.into_iter().map(present).collect()
    }

    /// Those of the findings at the selection, or else of the others on its lines.
    fn add_fixes(&mut self, selection: Span, lines: Span) {
        let is_at = |finding: &Finding, span: Span| {
            finding.span.touches(span)
                || finding.related.iter().any(|(related, _)| related.touches(selection))
        };
        let mut found: Vec<(usize, usize, &Finding)> = (self.view.report.mazes_touching(lines))
            .flat_map(|(maze, holder)| {
                holder
                    .findings
                    .iter()
                    .enumerate()
                    .map(move |(index, finding)| (maze, index, finding))
            })
            .filter(|(.., finding)| is_at(finding, lines))
            .collect();
        if found.iter().any(|(.., finding)| is_at(finding, selection) && !finding.fixes.is_empty())
        {
            found.retain(|(.., finding)| is_at(finding, selection));
        }
        for (maze, index, finding) in found.into_iter().take(MOST_FINDINGS) {
            let diagnostic = diagnostics::of_finding(self.view, finding);
            for (fix, offered) in finding.fixes.iter().enumerate() {
                if let Some(action) = self.add(
                    &offered.title,
                    CodeActionKind::QUICKFIX,
                    What::Fix { maze, finding: index, fix },
                ) {
                    action.diagnostics = Some(vec![diagnostic.clone()]);
                    action.is_preferred = Some(fix == 0);
                }
            }
        }
    }

    fn add_path_actions(&mut self, index: usize, maze: &MazeReport) {
        if let Some(title) = maze.draw_title() {
            self.add(title, INSERT_PATH, What::DrawPath { maze: index });
        }
        if let Some(title) = maze.clear_title() {
            self.add(title, CLEAR_PATH, What::ClearPath { maze: index });
        }
    }

    fn add(&mut self, title: &str, kind: CodeActionKind, what: What) -> Option<&mut CodeAction> {
        if !self.wants(&kind) {
            return None;
        }
        let mut action =
            CodeAction { title: title.to_owned(), kind: Some(kind), ..Default::default() };
        let client = self.view.client;
        if client.resolves_actions {
            action.data = Some(Offer::data(self.view, what));
        } else if !client.takes_action_literals && client.applies_edits {
            action.command = Some(Command::new(
                title.to_owned(),
                command::TAKE_OFFER.to_owned(),
                Some(vec![Offer::data(self.view, what)]),
            ));
        } else {
            action.edit = Some(workspace_edit(self.view, what.edits(self.view.report)));
        }
        self.actions.push(action);
        self.actions.last_mut()
    }

    fn wants(&self, kind: &CodeActionKind) -> bool {
        let covers = |wanted: &CodeActionKind| {
            kind.as_str().strip_prefix(wanted.as_str()).is_some_and(|rest| {
                rest.is_empty() || rest.starts_with('.') || wanted.as_str().is_empty()
            })
        };
        self.only.as_ref().is_none_or(|only| only.iter().any(covers))
    }
}
