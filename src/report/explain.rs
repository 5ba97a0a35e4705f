//! What there is to say about one cell.

use super::{DrawnReport, ListedReport, MazeReport, Solved};
use crate::grid::{Cell, Terrain};
use crate::search::Distances;
use crate::text::counted;

impl MazeReport {
    /// Plain lines, the first of them a heading. None holds any of the user's text.
    pub fn explain(&self, cell: Cell) -> Vec<String> {
        let mut lines = match &self.solved {
            Solved::Drawn(drawn) if drawn.outcome.puzzle.grid.is_open(cell) => {
                drawn.explain_floor(cell)
            }
            Solved::Drawn(drawn) => drawn.explain_wall(cell),
            Solved::Listed(listed) => listed.explain(cell),
            Solved::Unread => Vec::new(),
        };
        if self.is_entrance(cell) {
            let stats: Vec<String> =
                self.stats().into_iter().map(|(name, value)| format!("{name}: {value}")).collect();
            lines.push(stats.join(" · "));
        }
        if self.is_refused {
            lines.push("This is a guess until the errors are fixed".to_owned());
        }
        lines
    }
}

impl DrawnReport {
    fn explain_floor(&self, cell: Cell) -> Vec<String> {
        let (outcome, grid) = (&self.outcome, &self.outcome.puzzle.grid);
        let name = match () {
            _ if outcome.puzzle.is_start(cell) => "Entrance",
            _ if outcome.puzzle.is_goal(cell) => "Exit",
            _ if grid.is_room(cell) => "Floor",
            _ => "Gap",
        };
        let mut lines = vec![format!("{name}, {}", grid.describe(cell))];
        let from_start = outcome.distances_from_starts().to(cell);
        let to_goal = outcome.distances_to_goals().to(cell);
        let steps = |moves: usize| counted(moves / grid.pitch(), "step");
        if grid.is_room(cell) {
            let before = from_start.map_or("Not reached from the entrance".to_owned(), |moves| {
                format!("{} from the entrance", steps(moves))
            });
            let after = to_goal.map_or("no way to the exit".to_owned(), |moves| {
                format!("{} to the exit", steps(moves))
            });
            lines.push(format!("{before} · {after}"));
        }
        if let Some(((from_start, to_goal), route)) =
            from_start.zip(to_goal).zip(outcome.route.as_ref())
        {
            lines.push(match from_start + to_goal + 1 - route.cells.len() {
                _ if outcome.route_set().contains(cell) => "On the shortest path".to_owned(),
                0 => "On another path that is just as short".to_owned(),
                detour => format!("Off the path: a detour of {}", steps(detour)),
            });
        }
        lines
    }

    fn explain_wall(&self, wall: Cell) -> Vec<String> {
        let (outcome, puzzle) = (&self.outcome, &self.outcome.puzzle);
        let grid = &puzzle.grid;
        if !grid.is_paintable(wall) {
            return vec![format!("Post, {}", grid.describe(wall))];
        }
        let moves_to_wall = |distances: &Distances| {
            grid.shape
                .neighbours(wall)
                .into_iter()
                .filter_map(|next| distances.to(next))
                .min()
                .map(|moves| moves + 1)
        };
        let from_start = moves_to_wall(outcome.distances_from_starts());
        let is_goal_once_open = puzzle.latent_goals.binary_search(&wall).is_ok();
        let to_goal =
            if is_goal_once_open { Some(0) } else { moves_to_wall(outcome.distances_to_goals()) };
        let through =
            from_start.zip(to_goal).map(|(before, after)| (before + after) / grid.pitch());
        let effect = match (through, outcome.steps()) {
            _ if !grid.may_breach(wall) => "Part of the outer wall".to_owned(),
            (Some(through), Some(steps)) if through < steps => {
                format!("Without it the path would be {} shorter", counted(steps - through, "step"))
            }
            (_, Some(_)) => "Without it the path would be no shorter".to_owned(),
            (Some(through), None) => {
                format!("Without it there would be a path of {}", counted(through, "step"))
            }
            (None, None) => "Without it there would still be no path".to_owned(),
        };
        vec![format!("Wall, {}", grid.describe(wall)), effect]
    }
}

impl ListedReport {
    fn explain(&self, cell: Cell) -> Vec<String> {
        let grid = &self.outcome.problem.grid;
        let place = grid.shape.place(cell);
        let mut lines = match grid.terrain(cell) {
            Terrain::White => vec![format!("White cell, {place}"), "Open, at no cost".to_owned()],
            Terrain::Black => {
                vec![format!("Black cell, {place}"), "Solid: it cannot be crossed".to_owned()]
            }
            Terrain::Grey(cost) => {
                let crossing = match grid.crossings(cell).map(|sides| sides.is_some()) {
                    [true, true] => "it can be crossed vertically or horizontally",
                    [true, false] => "it can be crossed vertically",
                    [false, true] => "it can be crossed horizontally",
                    [false, false] => "it cannot be crossed: no two opposite neighbours are white",
                };
                vec![format!("Grey cell, {place}"), format!("Cost {cost} · {crossing}")]
            }
        };
        if let Some((turn, best)) = self.outcome.turn_of(cell).zip(self.outcome.best.as_ref()) {
            lines.push(format!("Wall {turn} of {} on the cheapest route", best.walls.len()));
        }
        lines
    }
}
