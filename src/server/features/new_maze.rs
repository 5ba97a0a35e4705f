//! `maze/new` and `maze/kinds`: `maze new` for an editor.

use std::num::NonZeroUsize;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;

use super::failure;
use crate::generate::{Algorithm, Figure, Order, Outline, generate};
use crate::options::Dialect;
use crate::server::background::in_background;
use crate::server::shell::fresh_seed;
use crate::server::state::State;
use crate::solve::replay::Strategy;

#[derive(Deserialize)]
pub struct Params {
    dialect: String,
    algorithm: String,
    /// `ROWSxCOLUMNS`, or two of them with `..` between.
    size: Option<String>,
    /// One of the names that `maze/kinds` gives. Without it, the maze is a rectangle.
    shape: Option<String>,
    /// Asks for a titled set.
    count: Option<NonZeroUsize>,
    braid: Option<f64>,
    seed: Option<u64>,
}

#[derive(Serialize)]
pub struct Made {
    text: String,
    seed: u64,
}

pub async fn handle(_: Arc<State>, params: Params) -> Result<Made> {
    let (dialect, algorithm) =
        (params.dialect.parse().map_err(failure)?, params.algorithm.parse().map_err(failure)?);
    let order = Order {
        sizes: params.size.map(|size| size.parse()).transpose().map_err(failure)?,
        outline: params
            .shape
            .map(|name| name.parse().map(Outline::Figure))
            .transpose()
            .map_err(failure)?,
        braid: params.braid.unwrap_or(0.0),
        count: params.count.map(NonZeroUsize::get),
        ..Order::new(dialect, algorithm, params.seed.unwrap_or_else(fresh_seed))
    };
    let seed = order.seed;
    let text = in_background(move || generate(&order, &mut |_| {})).await?.map_err(failure)?;
    Ok(Made { text, seed })
}

/// What `maze/new` can make. Each is a name and a description.
#[derive(Serialize)]
pub struct Kinds {
    dialects: Vec<(&'static str, &'static str)>,
    algorithms: Vec<(&'static str, &'static str)>,
    shapes: Vec<&'static str>,
    /// The names of the searches that the preview can play.
    searches: Vec<&'static str>,
}

pub async fn kinds(_: Arc<State>, _: serde_json::Value) -> Result<Kinds> {
    Ok(Kinds {
        shapes: Figure::ALL.map(|figure| figure.name).to_vec(),
        searches: Strategy::ALL.map(Strategy::name).to_vec(),
        dialects: Dialect::all()
            .map(|dialect| (dialect.name(), dialect.syntax().description))
            .collect(),
        algorithms: Algorithm::ALL
            .iter()
            .map(|algorithm| (algorithm.name, algorithm.description))
            .collect(),
    })
}
