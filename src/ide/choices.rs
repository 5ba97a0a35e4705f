//! The other ways to read a maze, each with its result. They are worked out only when they are shown.

use super::MazeAnalysis;
use crate::detect::{self, Profile};
use crate::dialect;
use crate::finding::Code;
use crate::model::Maze;
use crate::options::{End, Options};
use crate::solve::{Scope, Solution, best_route};
use crate::text::{counted, printable};

const MOST_CHOICES: usize = 4;
/// Each reading that is tried is parsed and searched, so only so many are.
const MOST_TRIES: usize = 12;
/// A larger maze gets no choices.
const MOST_CELLS: u64 = 1_100_000;
/// A larger one lists them only on request, and not after every keystroke.
const MOST_CELLS_AT_A_KEYSTROKE: u64 = 40_000;
/// Searching a level with more could take a second for each choice.
const MOST_TILES_SEARCHED: usize = 500;

#[derive(Clone, Debug)]
pub struct Choice {
    /// These alone give its result, with no question.
    pub settings: Options,
    /// Such as "wall 0, S → F".
    pub reading: String,
    /// Such as "21 steps" or "no route".
    pub result: String,
}

impl Choice {
    pub fn title(&self) -> String {
        format!("{}: {}", self.reading, self.result)
    }
}

impl MazeAnalysis {
    /// The choices of the maze's question, or else its other plausible readings, the likeliest
    /// first. A solved maze in the usual symbols has none.
    pub fn choices(&self, text: &str) -> &[Choice] {
        let rules = self.dialect.rules();
        let has_strays = self.findings.iter().any(|finding| finding.code == Code::StrayCharacter);
        let is_settled =
            self.inferred.is_none() && self.is_solved() && !has_strays && !rules.either_polarity;
        if self.question().is_none() && (is_settled || !rules.has_symbols_to_choose) {
            return &[];
        }
        self.choices.get_or_init(|| self.choices_under(text, &self.options))
    }

    /// The choices of its question, where they can be had without holding up a keystroke.
    pub fn quick_choices(&self, text: &str) -> &[Choice] {
        let is_small = self.size().is_some_and(|size| size.cells() <= MOST_CELLS_AT_A_KEYSTROKE);
        if is_small && self.question().is_some() { self.choices(text) } else { &[] }
    }

    /// The same as [`Self::choices`], as if no setting said anything of the reading yet.
    pub fn all_choices(&self, text: &str) -> Vec<Choice> {
        self.choices_under(text, &self.options.without_reading())
    }

    fn choices_under(&self, text: &str, options: &Options) -> Vec<Choice> {
        if self.region.rows.is_empty() || self.size().is_none_or(|size| size.cells() > MOST_CELLS) {
            return Vec::new();
        }
        let mut pending =
            detect::choices(&Profile::new(text, (*self.region).clone()), options, &dialect::MARKS);
        pending.reverse();
        let mut known = Vec::from_iter(self.trusted().map(|model| model.maze().clone()));
        let mut choices = Vec::new();
        for _ in 0..MOST_TRIES {
            let Some(mut settings) = pending.pop().filter(|_| choices.len() < MOST_CHOICES) else {
                break;
            };
            (settings.dialect, settings.path) =
                (settings.dialect.or(options.dialect), options.path);
            let mut all = options.clone();
            all.override_with(&settings);
            let Some(parsed) = dialect::read_again(text, &self.region, all) else { continue };
            let Some(body) = parsed.body else { continue };
            // While the wall is in question too, each wall gets its likeliest ends alone.
            let offered =
                body.possible_ends.iter().take(if self.is_wall_known { MOST_CHOICES } else { 1 });
            for ends in offered.rev() {
                let [start, goal] = ends.map(|place| place.map(End::At));
                pending.push(Options {
                    start: start.or(settings.start),
                    goal: goal.or(settings.goal),
                    ..settings.clone()
                });
            }
            let has_ends = body.maze.has_both_ends()
                || settings.dialect.is_some_and(|dialect| dialect.rules().no_route.is_some());
            if has_ends
                && !parsed.findings.doubt_the_reading()
                && !known.iter().any(|other| are_alike(other, &body.maze))
            {
                let result = result_of(&body.maze);
                choices.push(Choice { reading: describe(&settings), settings, result });
                known.push(body.maze);
            }
        }
        choices
    }
}

fn result_of(maze: &Maze) -> String {
    match maze.level() {
        None => {
            best_route(maze).map_or("no route".to_owned(), |route| counted(route.steps, "step"))
        }
        Some(level) if level.tiles.len() > MOST_TILES_SEARCHED => "not searched".to_owned(),
        Some(_) => {
            let solution = Solution::of(maze.clone().into(), Scope::default());
            solution.steps().map_or(solution.lack_of_route(), |steps| counted(steps, "step"))
        }
    }
}

fn are_alike(one: &Maze, other: &Maze) -> bool {
    (&one.starts, &one.goals, one.grid.padded_tiles())
        == (&other.starts, &other.goals, other.grid.padded_tiles())
}

fn describe(settings: &Options) -> String {
    let name = |end: Option<End>| match end {
        Some(End::Symbol(symbol)) => symbol.to_string(),
        Some(place) => format!("({place})"),
        None => "gap".to_owned(),
    };
    let ends = format!("{} → {}", name(settings.start), name(settings.goal));
    let has_only_a_dialect = *settings
        == Options { dialect: settings.dialect, path: settings.path, ..Options::default() };
    let mut parts = Vec::from_iter(settings.wall.iter().map(|wall| format!("wall {wall}")));
    let is_plain = |floor: &str| matches!(floor, "." | "0" | "1");
    parts.extend(
        settings
            .floor
            .iter()
            .filter(|floor| !is_plain(floor))
            .map(|floor| format!("floor {floor}")),
    );
    parts.extend((!settings.tiles.costs.is_empty()).then(|| "digits as costs".to_owned()));
    match settings.dialect.filter(|_| has_only_a_dialect) {
        Some(dialect) => parts.extend(
            [dialect.name()].into_iter().chain(dialect.rules().rule_in_summary).map(str::to_owned),
        ),
        None => parts.push(ends),
    }
    printable(&parts.join(", ")).into_owned()
}
