//! A maze in a few words: for its lens, the outline and `--stats`.

use super::MazeAnalysis;
use crate::finding::Severity;
use crate::text::{self, counted};

impl MazeAnalysis {
    /// Such as "labyrinth 51×51 · 182 steps".
    pub fn summary(&self) -> String {
        let size = self.size().map_or(String::new(), |size| format!(" {size}"));
        let has_own_ends = self.options.start.is_some() || self.options.goal.is_some();
        let rule = self
            .dialect
            .rules()
            .rule_in_summary
            .filter(|_| self.question().is_none() && !has_own_ends);
        let rule = rule.map_or(String::new(), |rule| format!(", {rule}"));
        format!("{}{size}{rule} · {}", self.dialect, self.verdict())
    }

    /// The title, of bounded length and with no control characters.
    pub fn safe_title(&self, text: &str) -> Option<String> {
        const LONGEST: usize = 200;
        let title: String = self.title?.of(text).chars().take(LONGEST).collect();
        Some(text::printable(&title).into_owned())
    }

    pub fn verdict(&self) -> String {
        if let Some(question) = self.question() {
            return question.message.clone();
        }
        let Some(model) = self.trusted() else {
            return match self
                .findings
                .iter()
                .filter(|found| found.severity == Severity::Error)
                .count()
            {
                0 => "maze.toml has an error".to_owned(),
                errors => format!("{} to fix", counted(errors, "error")),
            };
        };
        let solution = &model.solution;
        if let Some((level, route)) = model.maze().level().zip(solution.route()) {
            return super::level::verdict(level, route);
        }
        match (solution.cost(), solution.steps()) {
            (Some(cost), _) => {
                format!("cost {cost} · {}", counted(solution.walls_in_the_way.len(), "wall"))
            }
            (None, Some(steps)) => counted(steps, "step"),
            (None, None) => solution.lack_of_route(),
        }
    }

    /// Size, steps and the like, as pairs of a name and a value.
    pub fn stats(&self) -> Vec<(&'static str, String)> {
        let Some(model) = self.model() else { return Vec::new() };
        let solution = &model.solution;
        let mut stats = vec![("size", model.grid().size().to_string())];
        if let Some(figures) = solution.stats() {
            match solution.steps() {
                Some(steps) => stats
                    .extend([("steps", steps.to_string()), ("turns", figures.turns.to_string())]),
                None => stats.push(("steps", solution.lack_of_route())),
            }
            stats.push(("dead ends", figures.dead_ends.to_string()));
            stats.push(("junctions", figures.junctions.to_string()));
            stats.push(("loops", figures.loops.to_string()));
        }
        if model.maze().level().is_some() {
            stats.push((
                "steps",
                solution.steps().map_or(solution.lack_of_route(), |steps| steps.to_string()),
            ));
            if let Some(tour) = solution.route().and_then(|route| route.tour.as_ref()) {
                stats.push(("length", super::level::rounded(tour.length).to_string()));
                stats.push(("stops", tour.stops.len().to_string()));
                stats.push((
                    "proven shortest",
                    if tour.is_proven_shortest { "yes" } else { "no" }.to_owned(),
                ));
            }
            stats.push(("dead ends and loops", "not counted in a level".to_owned()));
        }
        if let Some(is_unique) = solution.route().and_then(|route| route.is_unique()) {
            stats.push(("unique", if is_unique { "yes" } else { "no" }.to_owned()));
        }
        if let Some(cost) = solution.cost() {
            stats.extend([
                ("cost", cost.to_string()),
                ("walls", solution.walls_in_the_way.len().to_string()),
            ]);
        }
        stats
    }
}
