//! `workspace/executeCommand`. A command works on the text as it is when it runs, so a lens is right
//! straight after a keystroke.

use std::sync::Arc;

use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::*;

use super::advice::for_an_editor;
use super::edits::workspace_edit;
use super::failure;
use super::offer::Offer;
use super::target::Target;
use crate::ide::actions::{self, Request};
use crate::server::shell::local_path;
use crate::server::state::{State, View};
use crate::sync::lock;

pub const INSERT_PATH: &str = "maze.lsp.insertPath";
pub const CLEAR_PATH: &str = "maze.lsp.clearPath";
pub const OPEN_ROUTE: &str = "maze.lsp.openRoute";
pub const WRITE_SOLUTION: &str = "maze.lsp.writeSolution";
/// For clients whose code actions can only be commands.
pub const TAKE_OFFER: &str = "maze.lsp.takeOffer";
pub const SAVE_READING: &str = "maze.lsp.saveReading";
pub const ALL: [&str; 6] =
    [INSERT_PATH, CLEAR_PATH, OPEN_ROUTE, WRITE_SOLUTION, TAKE_OFFER, SAVE_READING];

pub fn name_of(request: Request) -> &'static str {
    match request {
        Request::DrawPath => INSERT_PATH,
        Request::ClearPath => CLEAR_PATH,
        Request::OpenRoute => OPEN_ROUTE,
    }
}

pub fn on_maze(view: &View, title: &str, name: &str, maze: usize) -> Command {
    let target = Target::of_lens(view, maze);
    Command::new(title.to_owned(), name.to_owned(), Some(vec![serde_json::json!(target)]))
}

/// The command that writes the `.sol`, if the document has demolition problems and is saved as a
/// file.
pub fn write_solution(view: &View) -> Option<Command> {
    let is_possible = view.analysis.has_solution_file() && local_path(&view.snapshot.uri).is_some();
    is_possible.then(|| on_maze(view, "Write solution file", WRITE_SOLUTION, 0))
}

pub async fn execute(state: &Arc<State>, params: ExecuteCommandParams) -> Result<()> {
    let Some(name) = ALL.into_iter().find(|&name| name == params.command) else {
        return Err(Error::invalid_params(format!(
            "there is no command {}",
            crate::text::quoted(&params.command)
        )));
    };
    let argument = params.arguments.into_iter().next().unwrap_or_default();
    if name == SAVE_READING {
        return super::reading::save(state, argument).await;
    }
    if name != WRITE_SOLUTION {
        check_that_edits_are_taken(state)?;
    }
    if name == TAKE_OFFER {
        apply(state, Offer::take(state, argument, workspace_edit).await?).await;
        return Ok(());
    }
    let target: Target = serde_json::from_value(argument)
        .map_err(|error| Error::invalid_params(error.to_string()))?;
    if name == WRITE_SOLUTION {
        return super::write_solution::run(state, &target.uri).await;
    }
    loop {
        let snapshot = lock(&state.documents)
            .get(&target.uri)
            .ok_or_else(|| failure("the document is not open"))?;
        let (overtaken, target) = (snapshot.overtaken.clone(), target.clone());
        match state
            .with_snapshot(snapshot, overtaken.clone(), move |view| edit_for(view, name, &target))
            .await
        {
            Err(error) if error.code != ErrorCode::ContentModified => return Err(error),
            Ok(Ok(edit)) if !overtaken.is_cancelled() => apply(state, edit).await,
            Ok(Err(reason)) if !overtaken.is_cancelled() => {
                state.client.show_message(MessageType::INFO, reason).await
            }
            _ => continue,
        }
        return Ok(());
    }
}

pub fn check_that_edits_are_taken(state: &State) -> Result<()> {
    if state.abilities().applies_edits {
        return Ok(());
    }
    Err(failure("this editor takes no edits from a server; use the code action"))
}

/// The edit, or why there is none.
fn edit_for(
    view: &mut View,
    name: &str,
    target: &Target,
) -> std::result::Result<WorkspaceEdit, String> {
    let request = match name {
        CLEAR_PATH => Request::ClearPath,
        OPEN_ROUTE => Request::OpenRoute,
        _ => Request::DrawPath,
    };
    let action = actions::for_request(view.analysis, target.index(view)?, request)
        .map_err(|reason| for_an_editor(view.client, reason))?;
    Ok(workspace_edit(view, action.id.edits(view.analysis)))
}

/// The client's reply is awaited in a task of its own: tower-lsp panics if it arrives for a handler
/// that was cancelled.
pub async fn apply(state: &State, edit: WorkspaceEdit) {
    let client = state.client.clone();
    tokio::spawn(async move {
        let reason = match client.apply_edit(edit).await {
            Ok(reply) if reply.applied => return,
            Ok(reply) => {
                reply.failure_reason.unwrap_or("the text may have changed meanwhile".to_owned())
            }
            Err(error) => error.message.into_owned(),
        };
        let message = format!("The editor did not make the edit: {reason}");
        client.show_message(MessageType::WARNING, message).await;
    });
    // Lets the edit go out before the command's answer.
    tokio::task::yield_now().await;
}
