//! `maze/new`: `maze new` for an editor.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;

use super::failure;
use crate::generate::{Algorithm, Order, fresh_seed, generate};
use crate::server::background::in_background;
use crate::server::state::State;

#[derive(Deserialize)]
pub struct Params {
    dialect: String,
    algorithm: Algorithm,
    /// `ROWSxCOLUMNS`.
    size: Option<String>,
    braid: Option<f64>,
    seed: Option<u64>,
}

#[derive(Serialize)]
pub struct Made {
    text: String,
    seed: u64,
}

pub async fn handle(_: Arc<State>, params: Params) -> Result<Made> {
    let order = Order {
        dialect: params.dialect.parse().map_err(failure)?,
        size: params.size.map(|size| size.parse()).transpose().map_err(failure)?,
        algorithm: params.algorithm,
        braid: params.braid.unwrap_or(0.0),
        seed: params.seed.unwrap_or_else(fresh_seed),
        count: None,
        steps: 0..=usize::MAX,
    };
    let seed = order.seed;
    let text = in_background(move || generate(&order, &mut |_| {})).await?.map_err(failure)?;
    Ok(Made { text, seed })
}
