//! What a user can have done with one click: fixes, and drawing or clearing a path.

use super::{Analysis, MazeAnalysis};
use crate::finding::{Change, Code, Finding};
use crate::text::{Edit, Span};

/// A selection may cover thousands of findings or mazes, and no menu could show them.
const MOST_FINDINGS: usize = 100;
const MOST_MAZES: usize = 10;

/// Names an action of one analysis by indexes. Its edits are worked out only when it is chosen, as
/// most never are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionId {
    DrawPath { maze: usize },
    ClearPath { maze: usize },
    Fix { maze: usize, finding: usize, fix: usize },
    UpdateStalePaths,
}

#[derive(Clone, Copy, Debug)]
pub struct Action<'a> {
    pub title: &'a str,
    pub id: ActionId,
}

/// What a command asks for. Which action does that depends on the state of the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    DrawPath,
    ClearPath,
    OpenRoute,
}

impl ActionId {
    pub fn edits(self, analysis: &Analysis) -> Vec<Edit> {
        let edits_in = |maze: &MazeAnalysis, change: &Change| maze.edits(&analysis.text, change);
        let mazes = &analysis.mazes;
        let edits = match self {
            Self::DrawPath { maze } => {
                mazes.get(maze).map(|maze| edits_in(maze, &Change::DrawPath))
            }
            Self::ClearPath { maze } => {
                mazes.get(maze).map(|maze| edits_in(maze, &Change::ClearPath))
            }
            Self::Fix { maze, finding, fix } => mazes.get(maze).and_then(|maze| {
                Some(edits_in(maze, &maze.findings.get(finding)?.fixes.get(fix)?.change))
            }),
            Self::UpdateStalePaths => {
                let stale = mazes.iter().filter(|maze| maze.has_path_to_update(&analysis.text));
                Some(stale.flat_map(|maze| edits_in(maze, &Change::DrawPath)).collect())
            }
        };
        edits.unwrap_or_default()
    }
}

/// The fixes of the findings at the selection, or else of the others on its `lines`.
pub fn fixes(analysis: &Analysis, selection: Span, lines: Span) -> Vec<(&Finding, Action<'_>)> {
    let is_at = |finding: &Finding, span: Span| {
        finding.span.touches(span)
            || finding.related.iter().any(|(related, _)| related.touches(selection))
    };
    let mut found: Vec<(usize, usize, &Finding)> = Vec::new();
    for (maze, holder) in analysis.mazes_touching(lines) {
        let on_lines =
            holder.findings.iter().enumerate().filter(|(_, finding)| is_at(finding, lines));
        found.extend(on_lines.map(|(index, finding)| (maze, index, finding)));
    }
    if found.iter().any(|(.., finding)| is_at(finding, selection) && !finding.fixes.is_empty()) {
        found.retain(|(.., finding)| is_at(finding, selection));
    }
    let mut actions = Vec::new();
    for (maze, index, finding) in found.into_iter().take(MOST_FINDINGS) {
        for (fix, offered) in finding.fixes.iter().enumerate() {
            let id = ActionId::Fix { maze, finding: index, fix };
            actions.push((finding, Action { title: &offered.title, id }));
        }
    }
    actions
}

/// Drawing and clearing the paths of the mazes on `lines`.
pub fn on_paths(analysis: &Analysis, lines: Span) -> Vec<Action<'_>> {
    let mazes = analysis.mazes_touching(lines).take(MOST_MAZES);
    let requests =
        mazes.flat_map(|(index, _)| [(index, Request::DrawPath), (index, Request::ClearPath)]);
    requests.filter_map(|(index, request)| for_request(analysis, index, request).ok()).collect()
}

/// The action that updates every stale path, if any path is stale.
pub fn on_save(analysis: &Analysis) -> Option<Action<'_>> {
    if !analysis.mazes.iter().any(|maze| maze.has_path_to_update(&analysis.text)) {
        return None;
    }
    Some(Action { title: "Update every stale path", id: ActionId::UpdateStalePaths })
}

/// What the lens above the maze at `index` offers, with its title.
pub fn for_lens(analysis: &Analysis, index: usize) -> Option<(Request, &str)> {
    [Request::DrawPath, Request::OpenRoute, Request::ClearPath]
        .into_iter()
        .find_map(|request| Some((request, for_request(analysis, index, request).ok()?.title)))
}

/// The action that carries out a request on the maze at `index`, or else a message that says why
/// none does.
pub fn for_request(
    analysis: &Analysis,
    index: usize,
    request: Request,
) -> Result<Action<'_>, &'static str> {
    let maze = analysis.mazes.get(index).ok_or("There is no maze here.")?;
    let obstacle = if maze.question().is_some() {
        "Say how to read this maze first."
    } else {
        "Fix the errors in this maze first."
    };
    let model = maze.trusted().ok_or(obstacle)?;
    if model.layout.editor().is_none() {
        return Err(maze
            .path_obstacle(&analysis.text)
            .unwrap_or("This maze has no cells of its own to draw on."));
    }
    match request {
        Request::ClearPath => {
            let title = maze.clear_title().ok_or("This maze has no path drawn.")?;
            Ok(Action { title, id: ActionId::ClearPath { maze: index } })
        }
        Request::OpenRoute => {
            let finding = finding_to_open(maze).ok_or("There is nothing to open.")?;
            let title = &maze.findings[finding].fixes[0].title;
            Ok(Action { title, id: ActionId::Fix { maze: index, finding, fix: 0 } })
        }
        Request::DrawPath if !maze.is_solved() => Err("This maze has no route to draw."),
        Request::DrawPath => {
            let title = maze.draw_title(&analysis.text).ok_or(
                maze.path_obstacle(&analysis.text).unwrap_or("A shortest path is drawn already."),
            )?;
            Ok(Action { title, id: ActionId::DrawPath { maze: index } })
        }
    }
}

/// The index of the finding whose first fix leads towards a route, where there is none.
fn finding_to_open(maze: &MazeAnalysis) -> Option<usize> {
    if maze.is_solved() {
        return None;
    }
    let blocks = |code: Code| {
        matches!(
            code,
            Code::UnreachableExit | Code::UnreachableItem | Code::NoEntrance | Code::NoExit
        )
    };
    let fixable = maze
        .findings
        .iter()
        .enumerate()
        .filter(|(_, finding)| blocks(finding.code) && !finding.fixes.is_empty());
    // Connecting one more goal is the last resort, since the fix of the main finding opens fewer walls.
    let best =
        fixable.min_by_key(|(_, finding)| matches!(finding.fixes[0].change, Change::Connect(_)));
    best.map(|(index, _)| index)
}
