//! `maze/play`: where a player stands after all their inputs so far. The server keeps no game, so an edit of the
//! level simply plays the same inputs again. A cell is an index in reading order.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::TextDocumentIdentifier;

use super::failure;
use crate::ide::level;
use crate::model::{Level, Site};
use crate::server::state::{State, View};
use crate::solve::level::{Fate, Game};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    text_document: TextDocumentIdentifier,
    maze: usize,
    inputs: Vec<Input>,
    ask: Option<Ask>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Input {
    /// Rows down and columns across.
    Go(i8, i8),
    To(usize),
    Jump,
    Undo,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
enum Ask {
    Hint,
    Trap,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    at: usize,
    trail: Vec<usize>,
    cleared: Vec<usize>,
    status: String,
    is_lost: bool,
    hint: Option<usize>,
    /// The cells to aim at, from the start on.
    way_into_a_trap: Option<Vec<usize>>,
}

pub async fn handle(state: Arc<State>, params: Params) -> Result<Option<Progress>> {
    let work = move |view: &mut View| {
        let model = view.analysis.mazes.get(params.maze).and_then(|maze| maze.trusted());
        let model = model.ok_or_else(|| failure("Fix the errors in this maze to play it."))?;
        let (shape, no_tiles) = (model.grid().shape, Level::default());
        let level = model.maze().level().unwrap_or(&no_tiles);
        let mut game = Game::new(&model.solution, level)
            .ok_or_else(|| failure("Play needs a start and a goal to walk between."))?;
        for input in params.inputs {
            match input {
                Input::Go(down, across) => game.go(down.signum().into(), across.signum().into()),
                Input::To(cell) if cell < shape.rows * shape.columns => {
                    game.go_to(shape.site(cell / shape.columns, cell % shape.columns))
                }
                Input::To(_) => {}
                Input::Jump => game.jump(),
                Input::Undo => game.undo(),
            }
        }
        let cell = |site: Site| shape.rank(site);
        let way = if params.ask == Some(Ask::Trap) { game.way_into_a_trap() } else { None };
        Ok(Progress {
            at: cell(game.site()),
            trail: game.trail().map(cell).collect(),
            cleared: game.cleared().map(cell).collect(),
            status: level::progress(&model.solution, level, &game),
            is_lost: game.fate() == Fate::Lost,
            hint: if params.ask == Some(Ask::Hint) { game.hint().map(cell) } else { None },
            way_into_a_trap: way.map(|way| way.into_iter().map(cell).collect()),
        })
    };
    state.with_newest(&params.text_document.uri, work).await?.transpose()
}
