//! The code actions that convert, turn and reshape a maze.

use tower_lsp::lsp_types::{CodeAction, CodeActionDisabled, CodeActionKind};

use super::edits::workspace_edit;
use crate::convert::refactorings::{self, Group, Refactoring};
use crate::server::state::View;

pub const fn kind_of(group: Group) -> CodeActionKind {
    CodeActionKind::new(match group {
        Group::Fill => "refactor.rewrite.fill",
        Group::MoveEnd => "refactor.rewrite.moveEnd",
        Group::Resize => "refactor.rewrite.resize",
        Group::Turn => "refactor.rewrite.turn",
        Group::Convert => "refactor.rewrite.convert",
    })
}

/// The refactorings at the cursor. One that is not possible is listed with its reason, if the
/// client can show that.
pub fn at(
    view: &mut View,
    cursor: usize,
    wants: impl Fn(&CodeActionKind) -> bool,
) -> Vec<CodeAction> {
    let offers = refactorings::at(view.analysis, cursor, &view.settings.options, |group| {
        wants(&kind_of(group))
    });
    let mut actions = Vec::new();
    for Refactoring { title, group, edit } in offers {
        let action = CodeAction { title, kind: Some(kind_of(group)), ..Default::default() };
        match edit {
            Ok(edit) => {
                actions.push(CodeAction { edit: Some(workspace_edit(view, vec![edit])), ..action })
            }
            Err(reason) if view.client.shows_disabled_actions => {
                actions
                    .push(CodeAction { disabled: Some(CodeActionDisabled { reason }), ..action });
            }
            Err(_) => {}
        }
    }
    actions
}
