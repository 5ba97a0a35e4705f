//! `maze/export`: `maze render` on the editor's text, saved or not.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{MessageType, TextDocumentIdentifier, Url};

use super::failure;
use crate::font::Typesetter;
use crate::ide::Analysis;
use crate::render::{Paper, Style, Worksheet};
use crate::server::shell::{local_path, with_files};
use crate::server::state::State;
use crate::sync::lock;
use crate::system::export::{
    FontFile, Pictures, check_worksheet_size, export_worksheet, is_worksheet, numbered_path,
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
    /// A font file for titles and tiles, as a path or a URI.
    font: Option<PathBuf>,
    /// The files besides `output` that the user has agreed to replace.
    #[serde(default)]
    replace: Vec<PathBuf>,
}

/// Returns the files that were written. Where that would replace others than the user has agreed to,
/// it writes nothing, and the error's data lists them as `existing`.
pub async fn handle(state: Arc<State>, mut params: Params) -> Result<Vec<PathBuf>> {
    params.output = as_path(params.output);
    params.font = params.font.map(as_path);
    let snapshot = lock(&state.documents).get(&params.text_document.uri);
    let snapshot = snapshot.ok_or_else(|| failure("the document is not open"))?;
    let client = state.client.clone();
    let work = move || {
        let view = state.view(&snapshot);
        if view.analysis.mazes.is_empty() {
            return Err(failure("there is no maze to draw"));
        }
        let source = local_path(&view.snapshot.uri);
        let font = FontFile::read(params.font.as_deref()).map_err(failure)?;
        let mut typesetter = font.typesetter().map_err(failure)?;
        if is_worksheet(&params.output) {
            check_worksheet_size(view.text, &view.settings.options).map_err(failure)?;
        }
        let write = if is_worksheet(&params.output) { write_worksheet } else { write_pictures };
        let written = write(&params, view.analysis, source.as_deref(), &mut typesetter)?;
        Ok((written, typesetter.missing_glyphs()))
    };
    let (written, missing_glyphs) = with_files(work).await??;
    if let Some(missing) = missing_glyphs {
        let message =
            format!("Boxes were printed, since {missing}. Choose another font to export with.");
        client.show_message(MessageType::WARNING, message).await;
    }
    Ok(written)
}

fn as_path(path_or_uri: PathBuf) -> PathBuf {
    let uri = path_or_uri.to_str().and_then(|text| Url::parse(text).ok());
    uri.as_ref().and_then(local_path).unwrap_or(path_or_uri)
}

impl Params {
    fn style(&self) -> Style {
        Style {
            shows_path: self.path,
            shows_heat: self.heat_map,
            has_thin_lines: self.thin,
            cell_size: self.cell_size.map(NonZeroU32::get),
        }
    }
}

fn write_worksheet(
    params: &Params,
    analysis: &Analysis,
    source: Option<&Path>,
    typesetter: &mut Typesetter,
) -> Result<Vec<PathBuf>> {
    let paper = if params.letter_paper { Paper::LETTER } else { Paper::A4 };
    let worksheet = Worksheet { paper, per_page: None, has_key: params.path };
    let (mazes, output) = (&analysis.mazes, &params.output);
    export_worksheet(&analysis.text, mazes, source, output, params.style(), worksheet, typesetter)
        .map_err(failure)?;
    Ok(vec![output.clone()])
}

fn write_pictures(
    params: &Params,
    analysis: &Analysis,
    source: Option<&Path>,
    typesetter: &mut Typesetter,
) -> Result<Vec<PathBuf>> {
    let count = analysis.mazes.len();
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
    let pictures = Pictures::new(source, &params.output, params.style()).map_err(failure)?;
    let mut results = Vec::new();
    for (index, maze) in analysis.mazes.iter().enumerate() {
        results.push(pictures.write(&analysis.text, maze, number_of(index), typesetter));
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
}
