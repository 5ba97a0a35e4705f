//! `maze/search`: a search's order of visits, for the preview to play.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::TextDocumentIdentifier;

use super::failure;
use crate::ide::Model;
use crate::model::{Site, SiteSet};
use crate::server::state::{State, View};
use crate::solve::replay::{Replay, Strategy, replay};
use crate::text::counted;

const MOST_SITES: usize = 1100 * 1100;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    text_document: TextDocumentIdentifier,
    maze: usize,
    /// One of the names that `maze/kinds` lists.
    search: String,
}

/// The long fields are base64, with four bytes for each number, the lowest first. A cell is an index in
/// reading order, and a time is a number of steps taken.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Search {
    /// The cell that each step visits.
    visits: String,
    /// For each cell, when it enters the frontier, or the largest number.
    found_at: String,
    /// For each time, how many cells have been visited, and then how many are in the frontier.
    counts: String,
    route: String,
    verdict: String,
}

pub async fn handle(state: Arc<State>, params: Params) -> Result<Option<Search>> {
    let work = move |view: &mut View| {
        let strategy = Strategy::ALL.into_iter().find(|strategy| strategy.name() == params.search);
        let strategy = strategy.ok_or_else(|| failure("There is no such search."))?;
        let model = view.analysis.mazes.get(params.maze).and_then(|maze| maze.trusted());
        let model =
            model.ok_or_else(|| failure("Fix the errors in this maze to watch a search."))?;
        if model.grid().shape.rows * model.grid().shape.columns > MOST_SITES {
            return Err(failure("This maze is too large to watch a search in."));
        }
        Ok(Search::new(model, &replay(model.maze(), strategy).map_err(failure)?))
    };
    state.with_newest(&params.text_document.uri, work).await?.transpose()
}

impl Search {
    fn new(model: &Model, replay: &Replay) -> Self {
        let (grid, shape) = (model.grid(), model.grid().shape);
        let cell = |&site: &Site| shape.rank(site);
        let mut found_at = vec![u32::MAX as usize; shape.rows * shape.columns];
        for (site, time) in &replay.finds {
            found_at[cell(site)] = *time;
        }

        let (mut counts, mut seen, mut finds) =
            (Vec::new(), SiteSet::default(), replay.finds.iter().peekable());
        // Between thin walls, a gap in the frontier stands for the room behind it.
        let (mut visited, mut frontier) = (0_usize, 0_usize);
        let leads_to_a_cell = |site: Site| grid.is_cell(site) || !shape.is_edge(site);
        for time in 0..=replay.visits.len() {
            if let Some(&site) = replay.visits[..time].last()
                && seen.insert(site)
            {
                visited += usize::from(grid.is_cell(site));
                frontier = frontier.saturating_sub(usize::from(leads_to_a_cell(site)));
            }
            while let Some(&(site, _)) = finds.next_if(|&&(_, at)| at <= time) {
                frontier += usize::from(leads_to_a_cell(site));
            }
            counts.extend([visited, frontier]);
        }
        Self {
            visits: encode(replay.visits.iter().map(cell)),
            found_at: encode(found_at),
            counts: encode(counts),
            route: encode(replay.route.iter().map(cell)),
            verdict: verdict(model, replay),
        }
    }
}

fn verdict(model: &Model, replay: &Replay) -> String {
    let steps = model.grid().steps_in(replay.route.len().saturating_sub(1));
    let route = format!("a route of {}", counted(steps, "step"));
    match (model.solution.steps(), model.maze().level().is_some_and(|level| level.has_lengths())) {
        (None, _) => "there is no route".to_owned(),
        (Some(_), _) if replay.route.is_empty() => {
            "it goes round in a circle, though there is a route".to_owned()
        }
        (Some(best), true) => format!("{route}, where the cheapest has {best}"),
        (Some(best), false) if steps > best => {
            format!("{route}, {} more than the shortest", steps - best)
        }
        (Some(_), false) => format!("{route}, which is the shortest"),
    }
}

fn encode(numbers: impl IntoIterator<Item = usize>) -> String {
    BASE64_STANDARD.encode(Vec::from_iter(
        numbers.into_iter().flat_map(|number| (number as u32).to_le_bytes()),
    ))
}
