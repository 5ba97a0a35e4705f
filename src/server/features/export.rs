//! `maze/export`: `maze render` on the editor's text, saved or not.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{TextDocumentIdentifier, Url};

use super::failure;
use crate::render::{Paper, Style, Worksheet};
use crate::server::shell::{local_path, with_files};
use crate::server::state::State;
use crate::sync::lock;
use crate::system::export::{
    Pictures, WorksheetMazes, export_worksheet, is_worksheet, numbered_path,
};
use crate::system::files;
use crate::text::counted;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    text_document: TextDocumentIdentifier,
    /// A path, or a URI.
    output: PathBuf,
    /// In a PDF, the paths are in a key at the end.
    path: bool,
    heat_map: bool,
    cell_size: Option<NonZeroU32>,
    #[serde(default)]
    thin: bool,
    /// A PDF has pages of this size, and not of A4.
    #[serde(default)]
    letter_paper: bool,
    /// The files besides `output` that the user has agreed to replace.
    #[serde(default)]
    replace: Vec<PathBuf>,
}

/// Returns the files that were written. Where that would replace others than the user has agreed to,
/// it writes nothing, and the error's data lists them as `existing`.
pub async fn handle(state: Arc<State>, mut params: Params) -> Result<Vec<PathBuf>> {
    let as_uri = params.output.to_str().and_then(|output| Url::parse(output).ok());
    if let Some(path) = as_uri.as_ref().and_then(local_path) {
        params.output = path;
    }
    let snapshot = lock(&state.documents).get(&params.text_document.uri);
    let snapshot = snapshot.ok_or_else(|| failure("the document is not open"))?;
    let style = Style {
        shows_path: params.path,
        shows_heat: params.heat_map,
        has_thin_lines: params.thin,
        cell_size: params.cell_size.map(NonZeroU32::get),
    };
    let work = move || {
        let view = state.view(&snapshot);
        let count = view.analysis.mazes.len();
        if count == 0 {
            return Err(failure("there is no maze to draw"));
        }
        let source = local_path(&view.snapshot.uri);
        if is_worksheet(&params.output) {
            let paper = if params.letter_paper { Paper::LETTER } else { Paper::A4 };
            let worksheet = Worksheet { paper, per_page: None, has_key: params.path };
            let mazes =
                view.analysis.mazes.iter().try_fold(WorksheetMazes::new(), WorksheetMazes::with);
            export_worksheet(
                &view.analysis.text,
                &mazes.map_err(failure)?,
                source.as_deref(),
                &params.output,
                style,
                worksheet,
            )
            .map_err(failure)?;
            return Ok(vec![params.output.clone()]);
        }
        let number_of = |index: usize| if count > 1 { Some(index + 1) } else { None };
        let targets = (0..count).map(|index| numbered_path(&params.output, number_of(index)));
        let existing =
            Vec::from_iter(targets.filter(|path| *path != params.output && files::exists(path)));
        if existing.iter().any(|path| !params.replace.contains(path)) {
            let data = Some(json!({ "existing": existing }));
            return Err(Error {
                data,
                ..failure(format!("{} would be replaced", counted(existing.len(), "file")))
            });
        }
        let pictures = Pictures::new(source.as_deref(), &params.output, style).map_err(failure)?;
        let mut results = Vec::new();
        for (index, maze) in view.analysis.mazes.iter().enumerate() {
            results.push(pictures.write(&view.analysis.text, maze, number_of(index)));
        }
        let written = Vec::from_iter(results.iter().flatten().cloned());
        match results
            .iter()
            .enumerate()
            .find_map(|(index, result)| Some((index + 1, result.as_ref().err()?)))
        {
            None => Ok(written),
            Some((_, error)) if count == 1 => Err(failure(error)),
            Some((number, error)) => Err(failure(format!(
                "wrote {} of {count} pictures. Maze {number} failed: {error}",
                written.len()
            ))),
        }
    };
    with_files(work).await?
}
