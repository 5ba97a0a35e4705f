//! Writes the `.sol` beside a demolition file, and asks before it replaces one.

use std::sync::Arc;

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{MessageActionItem, MessageType, Url};

use super::failure;
use crate::files::{self, Existing, SolutionFile};
use crate::server::background::in_background;
use crate::server::snapshot::local_path;
use crate::server::state::State;

const REPLACE: &str = "Replace";

pub async fn run(state: &Arc<State>, uri: &Url) -> Result<()> {
    let file =
        SolutionFile::beside(&local_path(uri).ok_or_else(|| failure("save the file first"))?);
    let prepared = state.with_document(uri, |view| {
        let content = view.report.solution_file()?;
        Some((file.compare(&content), file, content))
    });
    let (existing, file, content) = prepared
        .await?
        .flatten()
        .ok_or_else(|| failure("this is not a demolition file that is free of errors"))?;
    // A message may render Markdown links, and a file's name must not become one.
    let name = crate::text::printable(&file.path.file_name().unwrap_or_default().to_string_lossy())
        .replace("](", "] (");
    let (client, may_ask) = (state.client.clone(), state.abilities().asks_questions);
    let save = in_background(move || files::replace(&file.path, &content));

    let finish = tokio::spawn(async move {
        match existing {
            Existing::Nothing => {}
            Existing::Same => {
                return client
                    .show_message(MessageType::INFO, format!("{name} holds this answer already."))
                    .await;
            }
            Existing::Different if !may_ask => {
                let message = format!(
                    "{name} exists and differs. Delete it first, or run: maze solve --write --force"
                );
                return client.show_message(MessageType::WARNING, message).await;
            }
            Existing::Different => {
                let choices = [REPLACE, "Keep"].map(|title| MessageActionItem {
                    title: title.to_owned(),
                    properties: Default::default(),
                });
                let question = format!("{name} exists and differs. Replace it?");
                let choice = client
                    .show_message_request(MessageType::WARNING, question, Some(choices.to_vec()))
                    .await;
                if !matches!(choice, Ok(Some(choice)) if choice.title == REPLACE) {
                    return;
                }
            }
        }
        match save
            .await
            .map_err(|error| error.to_string())
            .and_then(|saved| saved.map_err(|error| error.to_string()))
        {
            Ok(()) => client.show_message(MessageType::INFO, format!("Wrote {name}.")).await,
            Err(error) => {
                client
                    .show_message(MessageType::ERROR, format!("Cannot write {name}: {error}"))
                    .await
            }
        }
    });
    // A question may stay open for as long as the user likes, so the command does not wait for it.
    if existing != Existing::Different {
        let _ = finish.await;
    }
    Ok(())
}
