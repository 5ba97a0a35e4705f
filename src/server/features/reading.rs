//! `maze/readings`, and the command that saves one: the ways to read a maze's symbols.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::*;

use super::edits::workspace_edit;
use super::target::Target;
use super::{command, diagnostics, failure};
use crate::ide::MazeAnalysis;
use crate::model::{GROUND_RULES, Site};
use crate::options::{Options, settings_line};
use crate::server::shell::{local_path, with_files};
use crate::server::state::{State, View};
use crate::server::watch;
use crate::system;
use crate::text::{Span, capitalised, counted, printable};

/// The argument of the command: a reading for the maze at a position, by the names of `maze.toml`.
#[derive(Serialize, Deserialize)]
struct Choice {
    uri: Url,
    position: Position,
    settings: BTreeMap<String, String>,
    /// Further settings, where one name stands several times.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    more: Vec<(String, String)>,
    /// The settings take the place of the whole settings line, its level rules too.
    #[serde(default, rename = "replacesRules", skip_serializing_if = "std::ops::Not::not")]
    replaces_rules: bool,
    /// The settings change a part of the reading in force, and do not replace it.
    #[serde(default)]
    amends: bool,
    /// Other files, for each of which the reading is saved too if it settles that file's question.
    #[serde(default, rename = "alsoFor", skip_serializing_if = "Vec::is_empty")]
    also_for: Vec<Url>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    text_document: TextDocumentIdentifier,
    position: Position,
    /// Where a lens asks, the maze that it stood above.
    lens: Option<Target>,
}

#[derive(Serialize)]
pub struct Readings {
    /// Where the maze begins.
    position: Position,
    current: Option<String>,
    /// What the maze's settings line says.
    given: Vec<(&'static str, String)>,
    /// Each is the title of a choice, and the argument that saves it.
    choices: Vec<(String, Choice)>,
    /// The row and column of the cell at the position, if one is there.
    cell: Option<String>,
    /// The settings for kinds of ground, so that a form can have a field for each.
    ground: Vec<Field>,
}

#[derive(Serialize)]
struct Field {
    name: &'static str,
    label: String,
    example: &'static str,
    /// Whether the setting may stand several times in a line.
    repeats: bool,
}

pub async fn list(state: Arc<State>, params: Params) -> Result<Option<Readings>> {
    let work = move |view: &mut View| {
        let offset = view.positions.offset(params.position);
        let maze = match &params.lens {
            Some(target) => view.analysis.mazes.get(target.index(view).ok()?)?,
            None => view.analysis.maze_near(offset)?.1,
        };
        let others =
            maze.all_choices(view.text).into_iter().map(|other| (other.title(), other.settings));
        let choices = keeping_the_reading(view, maze)
            .into_iter()
            .chain(others)
            .map(|(title, settings)| (title, choice(view, maze, &settings)))
            .collect();
        let cell = maze.model().and_then(|model| {
            // A click puts the cursor on either side of a character. Of two cells there, an open one is meant.
            let touching = Vec::from_iter(
                model.layout.slots_touching(view.text, Span::empty(offset)).map(|slot| slot.site),
            );
            let is_open = |&&site: &&Site| model.grid().is_open(site) && model.grid().is_cell(site);
            let site = touching.iter().rev().find(is_open).or(touching.last())?;
            let (row, column) = model.grid().place_of(*site).numbered();
            Some(format!("{row},{column}"))
        });
        Some(Readings {
            position: view.positions.position(maze.span.start()),
            current: maze.reading(view.text).map(|reading| reading.to_string()),
            given: maze
                .region
                .settings
                .and_then(|line| settings_line::parse(view.text, line).ok())
                .map_or(Vec::new(), |given| given.settings()),
            choices,
            cell,
            ground: Vec::from_iter(GROUND_RULES.iter().map(|rule| Field {
                name: rule.name,
                label: capitalised(rule.plural),
                example: rule.example,
                repeats: rule.has_direction,
            })),
        })
    };
    state.with_document(&params.text_document.uri, work).await.map(Option::flatten)
}

/// A quick fix for each other reading of the mazes on `lines` that are in doubt, and for keeping an unusual one.
pub fn quick_fixes(view: &mut View, lines: Span) -> Vec<CodeAction> {
    let mut actions = Vec::new();
    for (_, maze) in view.analysis.mazes_touching(lines).take(3) {
        let Some(finding) = maze.finding_about_reading().map(|index| &maze.findings[index]) else {
            continue;
        };
        let others =
            maze.choices(view.text).iter().map(|other| (other.title(), other.settings.clone()));
        for (title, settings) in others.chain(keeping_the_reading(view, maze)) {
            let diagnostics = Some(vec![diagnostics::of_finding(view, finding)]);
            let mut action = CodeAction {
                title,
                kind: Some(CodeActionKind::QUICKFIX),
                diagnostics,
                ..Default::default()
            };
            if is_saved_in_config(view, maze) || !view.client.takes_action_literals {
                action.command = Some(save_command(view, maze, action.title.clone(), &settings));
            } else {
                let Ok(edit) = settings_line_edit(view, maze, &settings) else { continue };
                action.edit = Some(edit);
            }
            actions.push(action);
        }
    }
    actions
}

/// The command that saves these settings as the maze's reading.
pub fn save_command(
    view: &mut View,
    maze: &MazeAnalysis,
    title: String,
    settings: &Options,
) -> Command {
    let argument = serde_json::json!(choice(view, maze, settings));
    Command::new(title, command::SAVE_READING.to_owned(), Some(vec![argument]))
}

pub async fn save(state: &Arc<State>, argument: Value) -> Result<()> {
    let choice: Choice = serde_json::from_value(argument)
        .map_err(|error| Error::invalid_params(error.to_string()))?;
    let others = Vec::from_iter(choice.also_for.iter().filter_map(local_path));
    let (uri, mut chosen) = (choice.uri.clone(), Options::default());
    for (name, value) in
        choice.settings.iter().chain(choice.more.iter().map(|(name, value)| (name, value)))
    {
        chosen
            .set(name, value)
            .map_err(|reason| failure(format!("{}: {reason}", printable(name))))?;
    }
    let prepared = state.with_document(&uri, move |view| {
        let (_, maze) = view.analysis.maze_near(view.positions.offset(choice.position))?;
        let settings = if choice.amends { maze.settings_with(&chosen) } else { chosen };
        let edit = match maze.region.settings {
            Some(line) if choice.replaces_rules => Some(Ok(workspace_edit(
                view,
                vec![settings_line::replace(view.text, line, &settings)],
            ))),
            _ if is_saved_in_config(view, maze) => None,
            _ => Some(settings_line_edit(view, maze, &settings)),
        };
        Some((maze.in_full(view.text, &settings), settings, edit))
    });
    let (in_full, settings, edit) =
        prepared.await?.flatten().ok_or_else(|| failure("there is no maze here"))?;
    if let Some(conflict) = settings.conflict() {
        return Err(failure(conflict));
    }
    let (in_full, edit) = (in_full.map_err(failure)?, edit.transpose().map_err(failure)?);
    let own_file = local_path(&uri).filter(|_| edit.is_none());
    if let Some(edit) = edit {
        command::check_that_edits_are_taken(state)?;
        command::apply(state, edit).await;
    }
    let has_others = !others.is_empty();
    if own_file.is_none() && !has_others {
        return Ok(());
    }
    let saved = with_files(move || {
        let fitting =
            Vec::from_iter(others.iter().filter(|file| system::is_settled_by(file, &settings)));
        own_file.iter().try_for_each(|file| system::save_reading(file, &settings, &in_full))?;
        fitting.iter().try_for_each(|file| system::save_reading(file, &settings, &settings))?;
        Ok::<_, String>(fitting.len())
    });
    let count = saved.await?.map_err(failure)?;
    watch::reread_outdated(state.clone()).await;
    if has_others {
        let message = format!(
            "This reading fits {}, and is saved for each in maze.toml.",
            counted(count, "other file")
        );
        state.client.show_message(MessageType::INFO, message).await;
    }
    Ok(())
}

fn keeping_the_reading(view: &View, maze: &MazeAnalysis) -> Option<(String, Options)> {
    Some((
        format!("Keep this reading ({}): {}", maze.reading(view.text)?, maze.verdict()),
        maze.inferred.clone()?,
    ))
}

fn settings_line_edit(
    view: &mut View,
    maze: &MazeAnalysis,
    settings: &Options,
) -> std::result::Result<WorkspaceEdit, String> {
    if !maze.can_have_settings_line() {
        return Err("this text can hold no settings line; save it as a file first".to_owned());
    }
    let settings = settings.hiding(&view.settings.options, &maze.in_full(view.text, settings)?);
    Ok(workspace_edit(view, vec![maze.settings_line_edit(view.text, &settings)]))
}

/// Otherwise it goes into a settings line.
fn is_saved_in_config(view: &View, maze: &MazeAnalysis) -> bool {
    local_path(&view.snapshot.uri).is_some() && view.analysis.is_reading_the_files(maze)
}

fn choice(view: &mut View, maze: &MazeAnalysis, settings: &Options) -> Choice {
    let (costs, others): (Vec<_>, Vec<_>) =
        settings.settings().into_iter().partition(|&(name, _)| name == "cost");
    Choice {
        uri: view.snapshot.uri.clone(),
        position: view.positions.position(maze.span.start()),
        settings: others.into_iter().map(|(name, value)| (name.to_owned(), value)).collect(),
        more: costs.into_iter().map(|(name, cost)| (name.to_owned(), cost)).collect(),
        replaces_rules: false,
        amends: false,
        also_for: Vec::new(),
    }
}
