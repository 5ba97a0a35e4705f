//! Judges the lengths in a Moving AI `.scen` file against its map.

use crate::dialect::{self, WATER};
use crate::model::{Level, Maze, Place, Size};
use crate::options::{End, Options};
use crate::solve::level::Surveyor;
use crate::text::{self, Span};
use crate::verify::puzzle::Question;
use crate::verify::{Judgement, Mistake};

const FIELDS: &str = "a scenario is a bucket, a map's name, its width and height, the start's x and y, the goal's x and y, and a length";

struct Scenario<'a> {
    /// Version 0 does not give it.
    size: Option<Size>,
    start: Place,
    goal: Place,
    length: &'a str,
}

/// Whether an answer is a `.scen` file. One of version 0 may lack the line that names its version.
pub fn are_scenarios(text: &str) -> bool {
    let first = text::first_line(text).of(text);
    first.starts_with("version")
        || (first.contains(".map") && Scenario::read(first, false).is_some())
}

pub fn judge(map: &str, question: &Question, text: &str, report: &mut dyn FnMut(Judgement)) {
    let version = text::first_line(text).of(text).strip_prefix("version");
    let has_sizes = version.is_some_and(|number| number.trim().parse() != Ok(0.0));
    let lines = || {
        text::lines(text)
            .skip(usize::from(version.is_some()))
            .filter(|line| !line.trimmed(text).is_empty())
    };
    let decimals = lines()
        .filter_map(|line| {
            Some(Scenario::read(line.of(text), has_sizes)?.length.split_once('.')?.1.len())
        })
        .max();

    // A route that begins in water stays in it, so the map is read once more for those.
    let land = question.model.maze();
    let first_water = question
        .region
        .rows
        .iter()
        .enumerate()
        .find_map(|(row, cells)| Some(Place { row, column: cells.of(map).find(WATER)? }));
    let in_water =
        |place: Place| Options { start: Some(End::At(place)), ..Options::clone(&question.options) };
    let water = first_water.and_then(|place| {
        Some(dialect::read_again(map, &question.region, in_water(place))?.body?.maze)
    });
    let four_moves = Level::default();
    let mut layers = Vec::from_iter(
        [land]
            .into_iter()
            .chain(&water)
            .map(|maze| (maze, Surveyor::new(maze, maze.level().unwrap_or(&four_moves)))),
    );
    for line in lines().map(|line| line.trimmed(text)) {
        report(match Scenario::read(line.of(text), has_sizes) {
            Some(scenario) => scenario.judge(line, &mut layers, decimals.unwrap_or(0)),
            None => Judgement::unreadable(line, FIELDS),
        });
    }
}

impl<'a> Scenario<'a> {
    /// The map's name may hold spaces, so the numbers are counted from the end.
    fn read(line: &'a str, has_size: bool) -> Option<Self> {
        let mut fields = line.split_whitespace().rev();
        let length =
            fields.next().filter(|length| length.parse::<f64>().is_ok_and(f64::is_finite))?;
        let mut pair = || {
            Some(Place { row: fields.next()?.parse().ok()?, column: fields.next()?.parse().ok()? })
        };
        let (goal, start) = (pair()?, pair()?);
        let size = if has_size { Some(pair()?) } else { None }
            .map(|Place { row, column }| Size::new(row, column));
        (fields.count() >= 2).then_some(Self { size, start, goal, length })
    }

    fn judge(&self, line: Span, layers: &mut [(&Maze, Surveyor)], decimals: usize) -> Judgement {
        let (own, span) =
            (layers[0].0.grid.size(), Span::new(line.end() - self.length.len(), line.end()));
        if let Some(size) = self.size.filter(|&size| size != own) {
            return Judgement::unreadable(
                line,
                format!("this scenario is for a map of {size}, and the map is {own}"),
            );
        }
        let open_cell = |maze: &Maze, place: Place| {
            maze.grid.cell_at(place).filter(|&site| maze.grid.is_open(site))
        };
        let best = layers.iter_mut().find_map(|(maze, surveyor)| {
            surveyor.length_between(open_cell(maze, self.start)?, open_cell(maze, self.goal)?)
        });
        let claimed: f64 = self.length.parse().unwrap_or_default();
        let is_shut = |&(_, place): &(&str, Place)| {
            layers.iter().all(|(maze, _)| open_cell(maze, place).is_none())
        };
        match (best, [("start", self.start), ("goal", self.goal)].into_iter().find(is_shut)) {
            (Some(best), _) if (best - claimed).abs() <= tolerance(best, decimals) => {
                Judgement::correct()
            }
            (Some(best), _) => Judgement::wrong(
                Mistake::Figure,
                span,
                format!("the length is given as {claimed}, and the best is {best:.6}"),
            ),
            // The files write 0 where there is no route.
            (None, _) if claimed <= 0.0 && own.contains(self.start) && own.contains(self.goal) => {
                Judgement::correct()
            }
            (None, Some((name, place))) => {
                let what = if own.contains(place) { "is a wall" } else { "lies outside the map" };
                Judgement::wrong(
                    Mistake::Wall,
                    line,
                    format!("the {name} at x {}, y {} {what}", place.column, place.row),
                )
            }
            (None, None) => {
                Judgement::wrong(Mistake::ClaimsARoute, span, "no route joins this start and goal")
            }
        }
    }
}

/// Half a unit of the last decimal that the file gives, or one unit of a length's sixth digit if that is more,
/// since many files have six digits in all.
fn tolerance(length: f64, decimals: usize) -> f64 {
    let of_six_digits = 10_f64.powf(length.max(1.0).log10().floor() - 5.0);
    of_six_digits.max(0.5 * 10_f64.powi(-(decimals.min(12) as i32)) + 1e-9)
}
