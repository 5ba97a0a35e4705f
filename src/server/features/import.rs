//! `maze/import`: reads the maze in a picture.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use tower_lsp::jsonrpc::Result;

use super::failure;
use crate::picture;
use crate::server::background::in_background;
use crate::server::state::State;

#[derive(Deserialize)]
pub struct Params {
    /// The content of the picture's file, in base64.
    picture: String,
}

/// Returns the maze as text.
pub async fn handle(_: Arc<State>, params: Params) -> Result<String> {
    let file = STANDARD.decode(params.picture).map_err(failure)?;
    in_background(move || picture::read_maze(&file)).await?.map_err(failure)
}
