//! `maze/preview`, `maze/cellAt` and `maze/rangeOf`: a maze as a picture, and the way between its
//! cells and its text. Rows and columns count from 0 here, with thin walls and posts among them.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Position, Range, TextDocumentIdentifier, TextDocumentPositionParams};

use super::failure;
use super::level::LevelPicture;
use super::repaint::{self, Repaint, SentTints};
use crate::ide::NoPicture;
use crate::model::Maze;
use crate::render::{Scene, Style};
use crate::server::state::{State, View};
use crate::sync::lock;

/// The first picture is sent whole, at a byte for each cell.
const MOST_CELLS: usize = 4100 * 4100;
const MOST_CELLS_WITH_COSTS: u64 = 1100 * 1100;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    text_document: TextDocumentIdentifier,
    position: Position,
    live_path: bool,
    heat_map: bool,
    /// The `serial` of the picture that the client holds.
    since: Option<u64>,
}

/// The three long fields are base64, in reading order.
#[derive(Serialize)]
pub struct Preview {
    maze: usize,
    title: Option<String>,
    summary: String,
    rows: usize,
    columns: usize,
    thin: bool,
    paintable: bool,
    serial: u64,
    /// A byte for each cell. Where `repaints` turn the picture `since` into this one, it is left out.
    tints: Option<String>,
    repaints: Option<Vec<Repaint>>,
    /// A byte for each cell: 0 where it is not reached, else from 1 to 255 at the furthest.
    heat: Option<String>,
    /// Four bytes for each cell, the lowest first.
    costs: Option<String>,
    level: Option<LevelPicture>,
}

pub async fn picture(state: Arc<State>, params: Params) -> Result<Option<Preview>> {
    let style = Style {
        shows_path: params.live_path,
        shows_heat: params.heat_map,
        has_thin_lines: false,
        cell_size: None,
    };
    let shared = state.clone();
    let work = move |view: &mut View| {
        let (index, maze) = view
            .analysis
            .maze_near(view.positions.offset(params.position))
            .ok_or_else(|| failure("There is no maze in this file."))?;
        let scene = maze.scene(view.text, style).map_err(|reason| match reason {
            NoPicture::Invalid => failure("Fix the errors in this maze to see it."),
            NoPicture::TooLarge => failure("This maze is too large to preview."),
        })?;
        let (rows, columns) = (scene.shape.rows, scene.shape.columns);
        if rows * columns > MOST_CELLS {
            return Err(failure("This maze is too large to preview. Export it as a picture."));
        }
        let mut tints = Vec::with_capacity(rows * columns);
        for row in 0..rows {
            tints.extend(scene.tints(row).into_iter().map(|tint| tint as u8));
        }
        let mut sent = lock(&shared.sent_tints);
        let repaints = match &*sent {
            Some(sent) if Some(sent.serial) == params.since => {
                repaint::between(&sent.tints, &tints)
            }
            _ => None,
        };
        let whole = if repaints.is_none() { Some(BASE64_STANDARD.encode(&tints)) } else { None };
        let serial = shared.pictures_sent.fetch_add(1, Ordering::Relaxed) + 1;
        *sent = Some(SentTints { serial, tints });
        drop(sent);
        let stretch = |&level: &u8| (u32::from(level) * 255 / u32::from(Scene::HEAT_LEVELS)) as u8;
        let heat: Vec<u8> =
            (0..rows).filter_map(|row| scene.heat(row)).flatten().map(stretch).collect();
        Ok(Preview {
            maze: index,
            title: maze.safe_title(view.text),
            summary: maze.summary(),
            rows,
            columns,
            thin: scene.maze.grid.has_thin_walls(),
            paintable: maze.drawable().is_some_and(|model| model.layout.editor().is_some()),
            serial,
            tints: whole,
            repaints,
            heat: style.shows_heat.then(|| BASE64_STANDARD.encode(heat)),
            costs: encode_costs(scene.maze),
            level: LevelPicture::of(maze, &scene),
        })
    };
    state.with_newest(&params.text_document.uri, work).await?.transpose()
}

fn encode_costs(maze: &Maze) -> Option<String> {
    if !maze.has_prices() || maze.grid.size().cells() > MOST_CELLS_WITH_COSTS {
        return None;
    }
    let bytes = maze.grid.shape.sites().flat_map(|site| maze.price(site).to_le_bytes());
    Some(BASE64_STANDARD.encode(Vec::from_iter(bytes)))
}

#[derive(Serialize)]
pub struct Cursor {
    maze: usize,
    cell: Option<(usize, usize)>,
}

pub async fn cell_at(
    state: Arc<State>,
    params: TextDocumentPositionParams,
) -> Result<Option<Cursor>> {
    let work = move |view: &mut View| {
        let offset = view.positions.offset(params.position);
        let (index, maze) = view.analysis.maze_near(offset)?;
        let place = maze.model().and_then(|model| {
            Some(model.grid().shape.place(model.layout.slot_at(view.text, offset)?.site))
        });
        Some(Cursor { maze: index, cell: place.map(|place| (place.row, place.column)) })
    };
    state.with_newest(&params.text_document.uri, work).await.map(Option::flatten)
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CellParams {
    text_document: TextDocumentIdentifier,
    maze: usize,
    cell: (usize, usize),
}

pub async fn range_of(state: Arc<State>, params: CellParams) -> Result<Option<Range>> {
    let work = move |view: &mut View| {
        let maze = view.analysis.mazes.get(params.maze)?;
        let model = maze.model()?;
        let cell = model.grid().shape.checked_site(params.cell.0, params.cell.1)?;
        Some(view.positions.range(model.layout.span_of(view.text, cell)?))
    };
    state.with_document(&params.text_document.uri, work).await.map(Option::flatten)
}
