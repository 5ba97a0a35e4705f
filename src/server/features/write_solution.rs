//! Writes the `.sol` beside a demolition file, and asks before it replaces one.

use std::path::PathBuf;
use std::sync::Arc;

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{MessageActionItem, MessageType, Url};

use super::failure;
use crate::server::shell::{local_path, with_files};
use crate::server::state::State;
use crate::system::{Existing, SolutionFile, files};

const REPLACE: &str = "Replace";

pub async fn run(state: &Arc<State>, uri: &Url) -> Result<()> {
    let file =
        SolutionFile::beside(&local_path(uri).ok_or_else(|| failure("save the file first"))?);
    // A message may render Markdown links, and a file's name must not become one.
    let name = crate::text::printable(&file.path.file_name().unwrap_or_default().to_string_lossy())
        .replace("](", "] (");
    let (path, content) = (file.path.clone(), answer(state, uri).await?);
    let compared = content.clone();
    match with_files(move || file.compare(&compared)).await? {
        Existing::Nothing => save(state, path, &name, Ok(content)).await,
        Existing::Same => {
            state
                .client
                .show_message(MessageType::INFO, format!("{name} holds this answer already."))
                .await;
        }
        // A question may stay open for as long as the user likes, so the command does not wait for it.
        Existing::Different => {
            drop(tokio::spawn(ask_and_save(state.clone(), uri.clone(), path, name)))
        }
    }
    Ok(())
}

/// The content of the `.sol` for the document as it is now.
async fn answer(state: &Arc<State>, uri: &Url) -> Result<Vec<u8>> {
    let content = state.with_document(uri, |view| view.analysis.solution_file()).await?;
    content
        .flatten()
        .ok_or_else(|| failure("this is not an open demolition file that is free of errors"))
}

async fn ask_and_save(state: Arc<State>, uri: Url, path: PathBuf, name: String) {
    let choices = [REPLACE, "Keep"]
        .map(|title| MessageActionItem { title: title.to_owned(), properties: Default::default() });
    let question = format!("{name} exists and differs. Replace it?");
    match state
        .client
        .show_message_request(MessageType::WARNING, question, Some(choices.to_vec()))
        .await
    {
        // The problem may have been edited while the question was open.
        Ok(Some(choice)) if choice.title == REPLACE => {
            save(&state, path, &name, answer(&state, &uri).await).await
        }
        Ok(_) => {}
        // The editor cannot ask questions.
        Err(_) => {
            let message = format!("{name} exists and differs. Delete it first.");
            state.client.show_message(MessageType::WARNING, message).await;
        }
    }
}

/// Tells the user how it went.
async fn save(state: &State, path: PathBuf, name: &str, content: Result<Vec<u8>>) {
    let saved = match content {
        Ok(content) => with_files(move || files::replace(&path, &content).map_err(failure)).await,
        Err(error) => Err(error),
    };
    let (kind, message) = match saved {
        Ok(Ok(())) => (MessageType::INFO, format!("Wrote {name}.")),
        Ok(Err(error)) | Err(error) => {
            (MessageType::ERROR, format!("Cannot write {name}: {}", error.message))
        }
    };
    state.client.show_message(kind, message).await;
}
