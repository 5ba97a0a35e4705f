//! `maze/recognize`: whether a file that is open as plain text should become a maze.

use std::sync::Arc;

use serde::Deserialize;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::Url;

use crate::detect::Likeness;
use crate::dialect::{self};
use crate::server::background::in_background;
use crate::server::state::State;

#[derive(Deserialize)]
pub struct Params {
    uri: Url,
    text: String,
}

pub async fn handle(state: Arc<State>, Params { uri, text }: Params) -> Result<bool> {
    let settings = state.look_up_settings(vec![uri]).await?.remove(0);
    in_background(move || {
        let is_plain = || {
            dialect::read(&text, &settings.options)
                .is_ok_and(|mazes| mazes.iter().any(|maze| maze.likeness == Likeness::Maze))
        };
        !settings.is_excluded && (settings.is_claimed || is_plain())
    })
    .await
}
