//! `textDocument/codeLens`. Every maze has a lens at all times, since the text would jump up and
//! down if it came and went.

use tower_lsp::lsp_types::{CodeLens, Command, Range};

use super::target::Target;
use super::{command, reading};
use crate::ide::actions;
use crate::limits;
use crate::server::state::View;
use crate::text::Span;

/// Commands of the client's own. One lists the readings, and the other has the user click on the two ends.
const CHANGE_READING: &str = "maze.changeReading";
const PICK_ENDS: &str = "maze.pickEnds";
/// More would push the lenses after them out of the window. The client's list has them all.
const CHOICES_BESIDE_A_LIST: usize = 2;

pub fn lenses(view: &mut View) -> Vec<CodeLens> {
    let write_solution = command::write_solution(view);
    let mut lenses = Vec::new();
    let mazes = view.marked_mazes(Span::new(0, view.text.len()));
    for (index, maze) in mazes.take(limits::WHOLE_MAZES_IN_AN_EDITOR) {
        let action = match actions::for_lens(view.analysis, index) {
            Some((request, title)) => {
                Some(command::on_maze(view, title, command::name_of(request), index))
            }
            None if maze.dialect.rules().solution_file => write_solution.clone(),
            None => None,
        };
        let (mut title, reading) = (as_text(&maze.summary()), maze.reading(view.text));
        if let Some(reading) = &reading
            && maze.has_own_reading()
            && maze.question().is_none()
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
        let shown = if view.client.changes_readings { CHOICES_BESIDE_A_LIST } else { usize::MAX };
        for choice in maze.quick_choices(view.text).iter().take(shown) {
            lenses.push(lens(reading::save_command(
                view,
                maze,
                as_text(&choice.title()),
                &choice.settings,
            )));
        }
        let arguments =
            vec![serde_json::json!(start), serde_json::json!(Target::of_lens(view, index))];
        let of_client = |title: &str, name: &str| {
            lens(Command::new(as_text(title), name.to_owned(), Some(arguments.clone())))
        };
        if maze.question().is_some() {
            lenses.extend(view.client.picks_ends.then(|| of_client("Pick the ends…", PICK_ENDS)));
            lenses
                .extend(view.client.changes_readings.then(|| of_client("Other…", CHANGE_READING)));
        } else if let Some(reading) = reading.filter(|_| view.client.changes_readings) {
            lenses.push(of_client(&reading.to_string(), CHANGE_READING));
        }
    }
    lenses
}

/// A symbol from the file must not be taken for the name of an icon.
fn as_text(title: &str) -> String {
    title.replace("$(", "$\u{200b}(")
}
