//! `maze/preview`, `maze/cellAt` and `maze/rangeOf`: a maze as a picture, and the way between its
//! cells and its text. Rows and columns count from 0 here, with thin walls and posts among them.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Position, Range, TextDocumentIdentifier, TextDocumentPositionParams};

use super::failure;
use crate::grid::CostGrid;
use crate::render::{Scene, Style};
use crate::server::state::{State, View};

/// The picture is sent whole after each edit, at a byte for each cell.
const MOST_CELLS: usize = 4100 * 4100;
const MOST_CELLS_WITH_COSTS: usize = 1100 * 1100;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    text_document: TextDocumentIdentifier,
    position: Position,
    live_path: bool,
    heat_map: bool,
}

/// The three long fields are base64, in reading order.
#[derive(Serialize)]
pub struct Picture {
    maze: usize,
    title: Option<String>,
    summary: String,
    rows: usize,
    columns: usize,
    thin: bool,
    paintable: bool,
    /// A byte for each cell.
    tints: String,
    /// A byte for each cell: 0 where it is not reached, else from 1 to 255 at the furthest.
    heat: Option<String>,
    /// Four bytes for each cell, the lowest first.
    costs: Option<String>,
}

pub async fn picture(state: Arc<State>, params: Params) -> Result<Option<Picture>> {
    let style =
        Style { shows_path: params.live_path, shows_heat: params.heat_map, cell_size: None };
    let work = move |view: &mut View| {
        let (index, maze) = view
            .report
            .maze_near(view.positions.offset(params.position))
            .ok_or_else(|| failure("There is no maze in this file."))?;
        let scene = Scene::new(view.text, maze, style)
            .ok_or_else(|| failure("Fix the errors in this maze to see it."))?;
        let (rows, columns) = (scene.shape.rows, scene.shape.columns);
        if rows * columns > MOST_CELLS {
            return Err(failure("This maze is too large to preview. Export it as a picture."));
        }
        let tints: Vec<u8> =
            (0..rows).flat_map(|row| scene.tints(row)).map(|tint| tint as u8).collect();
        let stretch = |&level: &u8| (u32::from(level) * 255 / u32::from(Scene::HEAT_LEVELS)) as u8;
        let heat: Vec<u8> =
            (0..rows).filter_map(|row| scene.heat(row)).flatten().map(stretch).collect();
        Ok(Picture {
            maze: index,
            title: maze.safe_title(view.text),
            summary: maze.summary(),
            rows,
            columns,
            thin: scene.is_thin,
            paintable: maze.drawn().is_some(),
            tints: BASE64_STANDARD.encode(tints),
            heat: style.shows_heat.then(|| BASE64_STANDARD.encode(heat)),
            costs: scene
                .costs
                .filter(|_| rows * columns <= MOST_CELLS_WITH_COSTS)
                .map(encode_costs),
        })
    };
    state.with_document(&params.text_document.uri, work).await?.transpose()
}

fn encode_costs(grid: &CostGrid) -> String {
    let costs = (0..grid.shape.rows)
        .flat_map(|row| grid.row(row))
        .map(|terrain| terrain.value().max(0) as u32);
    BASE64_STANDARD.encode(costs.flat_map(u32::to_le_bytes).collect::<Vec<u8>>())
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
        let (index, maze) = view.report.maze_near(offset)?;
        let place = maze
            .cell_at(view.text, offset)
            .zip(maze.shape())
            .map(|((cell, _), shape)| shape.place(cell));
        Some(Cursor { maze: index, cell: place.map(|place| (place.row, place.column)) })
    };
    state.with_document(&params.text_document.uri, work).await.map(Option::flatten)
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
        let maze = view.report.mazes.get(params.maze)?;
        let cell = maze.shape()?.checked_cell(params.cell.0, params.cell.1)?;
        Some(view.positions.range(maze.span_of(view.text, cell)?))
    };
    state.with_document(&params.text_document.uri, work).await.map(Option::flatten)
}
