//! `textDocument/codeAction` and `codeAction/resolve`.

use std::sync::Arc;

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;

use super::edits::workspace_edit;
use super::offer::Offer;
use super::{command, diagnostics, reading, refactorings};
use crate::convert::refactorings::Group;
use crate::ide::actions::{self, Action, ActionId};
use crate::options::Host;
use crate::server::state::{State, View};

const INSERT_PATH: CodeActionKind = CodeActionKind::new("refactor.rewrite.insertPath");
const CLEAR_PATH: CodeActionKind = CodeActionKind::new("refactor.rewrite.clearPath");
const WRITE_SOLUTION: CodeActionKind = CodeActionKind::new("refactor.extract.writeSolution");
const UPDATE_PATH: CodeActionKind = CodeActionKind::new("source.updatePath");
pub const KINDS: [CodeActionKind; 10] = [
    CodeActionKind::QUICKFIX,
    INSERT_PATH,
    CLEAR_PATH,
    WRITE_SOLUTION,
    UPDATE_PATH,
    refactorings::kind_of(Group::Fill),
    refactorings::kind_of(Group::MoveEnd),
    refactorings::kind_of(Group::Resize),
    refactorings::kind_of(Group::Turn),
    refactorings::kind_of(Group::Convert),
];

pub async fn list(
    state: &Arc<State>,
    params: CodeActionParams,
) -> Result<Option<CodeActionResponse>> {
    let (range, only) = (params.range, params.context.only.unwrap_or_default());
    // Editors ask at every move of the cursor. Refactorings are tried out, so they wait until a user asks.
    let is_asked_for = match params.context.trigger_kind {
        Some(trigger) => trigger == CodeActionTriggerKind::INVOKED,
        None => !only.is_empty(),
    };
    let refactors = is_asked_for && state.abilities().takes_action_literals;
    let fill = move |view: &mut View| menu(view, range, &only, refactors);
    // A client that resolves no action gets each with its edit, which may take a search.
    if state.abilities().resolves_actions && !refactors {
        state.with_newest_inline_if_small(&params.text_document.uri, fill).await
    } else {
        state.with_newest(&params.text_document.uri, fill).await
    }
}

pub async fn resolve(state: &Arc<State>, mut action: CodeAction) -> Result<CodeAction> {
    if let Some(data) = action.data.clone() {
        action.edit = Some(Offer::take(state, data, workspace_edit).await?);
    }
    Ok(action)
}

/// `only` holds the kinds that the client asks for, or nothing where it takes all.
fn menu(
    view: &mut View,
    range: Range,
    only: &[CodeActionKind],
    refactors: bool,
) -> CodeActionResponse {
    let wants =
        |kind: &CodeActionKind| only.is_empty() || only.iter().any(|wanted| covers(wanted, kind));
    let (selection, lines) = (view.positions.span(range), view.positions.lines(range));
    let mut menu = Vec::new();
    if view.settings.options.host() != Host::Plain && view.marked_mazes(lines).next().is_none() {
        return Vec::new();
    }
    if wants(&CodeActionKind::QUICKFIX) {
        for (finding, action) in actions::fixes(view.analysis, selection, lines) {
            menu.push(CodeAction {
                diagnostics: Some(vec![diagnostics::of_finding(view, finding)]),
                is_preferred: view
                    .client
                    .shows_preferred_actions
                    .then_some(matches!(action.id, ActionId::Fix { fix: 0, .. })),
                ..present(view, action)
            });
        }
        menu.extend(reading::quick_fixes(view, lines));
    }
    let mut others = actions::on_paths(view.analysis, lines);
    // In a menu of all kinds this would only repeat "Update path".
    if !only.is_empty() {
        others.extend(actions::on_save(view.analysis));
    }
    for action in others.into_iter().filter(|action| wants(&kind_of(action.id))) {
        menu.push(present(view, action));
    }
    if wants(&WRITE_SOLUTION)
        && let Some(command) = command::write_solution(view)
    {
        let (title, kind) = (command.title.clone(), Some(WRITE_SOLUTION));
        menu.push(CodeAction { title, kind, command: Some(command), ..Default::default() });
    }
    if refactors {
        menu.extend(refactorings::at(view, selection.start(), wants));
    }
    if view.client.takes_action_literals {
        return menu.into_iter().map(Into::into).collect();
    }
    menu.into_iter().filter_map(|action| action.command).map(Into::into).collect()
}

fn present(view: &mut View, Action { title, id }: Action) -> CodeAction {
    let mut action =
        CodeAction { title: title.to_owned(), kind: Some(kind_of(id)), ..Default::default() };
    if !view.client.takes_action_literals {
        let arguments = Some(vec![Offer::data(view, id)]);
        let command = Command::new(title.to_owned(), command::TAKE_OFFER.to_owned(), arguments);
        action.command = view.client.applies_edits.then_some(command);
    } else if view.client.resolves_actions {
        action.data = Some(Offer::data(view, id));
    } else {
        action.edit = Some(workspace_edit(view, id.edits(view.analysis)));
    }
    action
}

fn kind_of(id: ActionId) -> CodeActionKind {
    match id {
        ActionId::DrawPath { .. } => INSERT_PATH,
        ActionId::ClearPath { .. } => CLEAR_PATH,
        ActionId::Fix { .. } => CodeActionKind::QUICKFIX,
        ActionId::UpdateStalePaths => UPDATE_PATH,
    }
}

/// Kinds are nested, so that `refactor` covers `refactor.rewrite`.
fn covers(wanted: &CodeActionKind, kind: &CodeActionKind) -> bool {
    match kind.as_str().strip_prefix(wanted.as_str()) {
        Some(rest) => rest.is_empty() || rest.starts_with('.') || wanted.as_str().is_empty(),
        None => false,
    }
}
