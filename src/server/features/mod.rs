//! A file for each request. Each one presents the analysis, and holds no maze logic.

pub mod code_action;
pub mod code_lens;
pub mod command;
pub mod copy_path;
pub mod definition;
pub mod diagnostics;
pub mod document_symbol;
pub mod drawing;
pub mod export;
pub mod highlights;
pub mod hover;
pub mod import;
pub mod inlay_hint;
mod level;
pub mod new_maze;
pub mod play;
pub mod preview;
pub mod reading;
pub mod recognize;
pub mod refactorings;
pub mod repaint;
pub mod search;
pub mod semantic_tokens;

mod advice;
mod edits;
mod offer;
mod target;
mod write_solution;

use tower_lsp::jsonrpc::{Error, ErrorCode};

const REQUEST_FAILED: ErrorCode = ErrorCode::ServerError(-32803);

/// The request was valid, and cannot be done. Editors show the message.
pub(super) fn failure(message: impl ToString) -> Error {
    Error { code: REQUEST_FAILED, message: message.to_string().into(), data: None }
}
