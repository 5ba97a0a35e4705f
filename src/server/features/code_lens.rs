//! `textDocument/codeLens`. Every maze has one at all times, or the grid would jump as it goes.

use tower_lsp::lsp_types::{CodeLens, Command, Range};

use super::command;
use crate::server::state::View;

pub fn lenses(view: &mut View) -> Vec<CodeLens> {
    let write_solution = command::write_solution(view);
    let lenses = view.report.mazes.iter().enumerate().map(|(index, maze)| {
        let on_maze = |title: &str, name: &str| command::on_maze(view, title, name, index);
        let action = (maze.draw_title().map(|title| on_maze(title, command::INSERT_PATH)))
            .or_else(|| maze.route_fix().map(|(.., fix)| on_maze(&fix.title, command::OPEN_ROUTE)))
            .or_else(|| maze.clear_title().map(|title| on_maze(title, command::CLEAR_PATH)))
            .or_else(|| write_solution.clone());
        let command = match action {
            Some(action) => {
                Command { title: format!("{} · {}", maze.summary(), action.title), ..action }
            }
            None => Command { title: maze.summary(), ..Command::default() },
        };
        let start = view.positions.position(maze.span.start());
        CodeLens { range: Range::new(start, start), command: Some(command), data: None }
    });
    lenses.collect()
}
