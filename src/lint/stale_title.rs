//! `stale-title`: a title that `maze new` wrote, such as "Maze 1 (12 steps)", no longer gives the maze's answer.

use super::Subject;
use crate::finding::{Code, Finding, Findings};
use crate::solve::Solution;
use crate::text::{Edit, Span, counted, name_and_answer};

pub fn check(subject: &Subject, findings: &mut Findings) {
    let Some(edit) = subject.title.and_then(|title| update(subject.text, title, subject.solution))
    else {
        return;
    };
    let message = format!(
        "the title says {}, and the answer is now {}; update the title",
        edit.span.of(subject.text),
        edit.text
    );
    findings.push(Finding::warning(Code::StaleTitle, edit.span, message).with_edit(
        "Update the title",
        edit.span,
        edit.text,
    ));
}

/// The edit that makes a title of ours true, if it is not.
pub fn update(text: &str, title: Span, solution: &Solution) -> Option<Edit> {
    let (name, stated) = name_and_answer(title.of(text))?;
    name.strip_prefix("Maze ")?.parse::<u64>().ok()?;
    // A map with no ends of its own has no answer, so its title is neither true nor stale.
    let maze = &solution.maze;
    let lacks_an_end = maze.starts.is_empty() || (maze.goals.is_empty() && !maze.has_items());
    let answer = match (solution.cost(), solution.steps()) {
        _ if lacks_an_end || solution.is_undecided() => return None,
        (Some(cost), _) if !stated.ends_with(['p', 's']) => format!("cost {cost}"),
        (_, Some(steps)) => counted(steps, "step"),
        (_, None) => "no route".to_owned(),
    };
    let span = Span::new(title.end() - 1 - stated.len(), title.end() - 1);
    (answer != stated).then(|| Edit::new(span, answer))
}
