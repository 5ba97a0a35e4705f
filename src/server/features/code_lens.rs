//! `textDocument/codeLens`. Every maze has one at all times, or the grid would jump as it goes.

use tower_lsp::lsp_types::{CodeLens, Command, Range};

use super::command;
use super::target::Target;
use crate::ide::actions;
use crate::server::state::View;
use crate::text::Span;

/// A command of the client's own, which lists the readings.
const CHANGE_READING: &str = "maze.changeReading";

pub fn lenses(view: &mut View) -> Vec<CodeLens> {
    let write_solution = command::write_solution(view);
    let mut lenses = Vec::new();
    for (index, maze) in view.marked_mazes(Span::new(0, view.text.len())) {
        let action = match actions::for_lens(view.analysis, index) {
            Some((request, title)) => {
                Some(command::on_maze(view, title, command::name_of(request), index))
            }
            None if maze.dialect.rules().solution_file => write_solution.clone(),
            None => None,
        };
        let (mut title, reading) = (maze.summary(), maze.reading(view.text));
        if let Some(reading) = &reading
            && maze.has_own_reading()
            && !view.client.changes_readings
        {
            title += &format!(" · {reading}");
        }
        let command = match action {
            Some(action) => Command { title: format!("{title} · {}", action.title), ..action },
            None => Command { title, ..Command::default() },
        };
        let start = view.positions.position(maze.span.start());
        let lens = |command: Command| CodeLens {
            range: Range::new(start, start),
            command: Some(command),
            data: None,
        };
        lenses.push(lens(command));
        if let Some(reading) = reading
            && view.client.changes_readings
        {
            // A symbol from the file must not be taken for the name of an icon.
            let title = reading.to_string().replace("$(", "$\u{200b}(");
            lenses.push(lens(Command::new(
                title,
                CHANGE_READING.to_owned(),
                Some(vec![
                    serde_json::json!(start),
                    serde_json::json!(Target::of_lens(view, index)),
                ]),
            )));
        }
    }
    lenses
}
