//! The few words that stand above and beside a maze.

use super::{DrawnReport, ListedReport, MazeReport, Solved};
use crate::finding::Severity;
use crate::grid::Cell;
use crate::text::{self, Span, counted};

#[derive(Debug)]
pub struct Hint {
    pub offset: usize,
    pub label: String,
    pub role: HintRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintRole {
    /// Choosing it draws the path.
    DrawsPath,
    Informs,
}

impl MazeReport {
    /// Such as "labyrinth 51×51 · 182 steps".
    pub fn summary(&self) -> String {
        let size = self.size().map_or(String::new(), |size| format!(" {size}"));
        format!("{}{size} · {}", self.dialect, self.verdict())
    }

    /// The title, of bounded length and with no control characters.
    pub fn safe_title(&self, text: &str) -> Option<String> {
        const LONGEST: usize = 200;
        let title: String = self.title?.of(text).chars().take(LONGEST).collect();
        Some(text::printable(&title).into_owned())
    }

    fn verdict(&self) -> String {
        let errors =
            self.findings.iter().filter(|finding| finding.severity == Severity::Error).count();
        match &self.solved {
            _ if self.is_refused && errors == 0 => "maze.toml has an error".to_owned(),
            _ if self.is_refused => format!("{} to fix", counted(errors, "error")),
            Solved::Drawn(drawn) => {
                drawn.outcome.steps().map_or("no route".to_owned(), |steps| counted(steps, "step"))
            }
            Solved::Listed(listed) => {
                listed.outcome.best.as_ref().map_or("no route".to_owned(), |best| {
                    format!("cost {} · {}", best.cost, counted(best.walls.len(), "wall"))
                })
            }
            Solved::Unread => "not read".to_owned(),
        }
    }

    /// Size, steps and difficulty, as pairs of a name and a value.
    pub fn stats(&self) -> Vec<(&'static str, String)> {
        let mut stats = Vec::from_iter(self.size().map(|size| ("size", size.to_string())));
        if let Some(DrawnReport { outcome, .. }) = self.drawn() {
            let figures = outcome.stats();
            stats.push((
                "steps",
                outcome.steps().map_or("no route".to_owned(), |steps| steps.to_string()),
            ));
            stats.extend(outcome.route.as_ref().map(|_| ("turns", figures.turns.to_string())));
            stats.extend(
                [
                    ("dead ends", figures.dead_ends),
                    ("junctions", figures.junctions),
                    ("loops", figures.loops),
                ]
                .map(|(name, count)| (name, count.to_string())),
            );
            stats.extend(outcome.route.as_ref().map(|route| {
                ("unique", if route.fork.is_none() { "yes" } else { "no" }.to_owned())
            }));
        }
        if let Some(best) = self.listed().and_then(|listed| listed.outcome.best.as_ref()) {
            stats
                .extend([("cost", best.cost.to_string()), ("walls", best.walls.len().to_string())]);
        }
        stats
    }

    /// In a drawn maze they stand at line ends only: inside a row they would shift its columns.
    pub fn hints(&self, text: &str, visible: Span) -> Vec<Hint> {
        match &self.solved {
            Solved::Drawn(drawn) => self.hints_at_ends(drawn, text, visible),
            Solved::Listed(listed) => listed.hints_on_walls(text, visible),
            Solved::Unread => Vec::new(),
        }
    }

    fn hints_at_ends(&self, drawn: &DrawnReport, text: &str, visible: Span) -> Vec<Hint> {
        let (puzzle, route) = (&drawn.outcome.puzzle, drawn.outcome.route_cells());
        let (entrance, role) = match self.draw_title() {
            Some(title) => (format!("entrance · {}", title.to_lowercase()), HintRole::DrawsPath),
            None => ("entrance".to_owned(), HintRole::Informs),
        };
        let exit = match drawn.outcome.steps() {
            Some(steps) if self.is_refused => format!("exit · perhaps {}", counted(steps, "step")),
            Some(steps) => format!("exit · {}", counted(steps, "step")),
            None if self.is_refused => "exit".to_owned(),
            None => "exit · no route".to_owned(),
        };
        let hint = |end: Option<&Cell>, label: String, role: HintRole| {
            let row = drawn.layout.rows[drawn.layout.shape.place(*end?).row];
            let offset = text::line_end(text, row.end());
            Span::new(row.start(), offset).touches(visible).then_some(Hint { offset, label, role })
        };
        let entrance = hint(route.first().or(puzzle.starts.first()), entrance, role);
        entrance
            .into_iter()
            .chain(hint(route.last().or(puzzle.goals.first()), exit, HintRole::Informs))
            .collect()
    }
}

impl ListedReport {
    fn hints_on_walls(&self, text: &str, visible: Span) -> Vec<Hint> {
        let walls = self.outcome.best.as_ref().map_or(0, |best| best.walls.len());
        let hint = |entry: crate::dialect::Entry| {
            let turn = self.outcome.turn_of(entry.cell(self.outcome.problem.grid.shape)?)?;
            Some(Hint {
                offset: entry.span().end(),
                label: format!("demolish {turn} of {walls}"),
                role: HintRole::Informs,
            })
        };
        self.listing.entries_touching(text, visible).filter_map(hint).collect()
    }
}
