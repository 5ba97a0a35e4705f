//! New mazes.
//!
//! A seed gives the same maze on every platform and in every later release. So nothing here may
//! change the order or the number of draws from [`Dice`]; golden tests pin them.

mod algorithms;
mod dice;
mod rooms;

use std::ops::RangeInclusive;

pub use algorithms::Algorithm;
pub use dice::fresh_seed;

use crate::dialect::{Dialect, Options};
use crate::grid::Size;
use crate::limits;
use crate::report::Report;
use crate::text::counted;
use dice::Dice;
use rooms::Rooms;

/// How many cells to generate in vain before giving up on a range of steps. It counts work and not
/// time, so that the result does not depend on the machine.
const CELLS_TO_TRY: u64 = 20_000_000;
const MOST_TRIES: u64 = 20_000;

#[derive(Clone, Debug)]
pub struct Order {
    pub dialect: Dialect,
    pub size: Option<Size>,
    pub algorithm: Algorithm,
    /// The share of dead ends to open into loops, from 0 to 1.
    pub braid: f64,
    pub seed: u64,
    /// Asks for a titled set.
    pub count: Option<usize>,
    pub steps: RangeInclusive<usize>,
}

#[derive(Debug, thiserror::Error)]
pub enum Unmade {
    #[error("a {0} is at least {1}")]
    TooSmall(Dialect, Size),
    #[error("too-large: {0}")]
    TooLarge(String),
    #[error(
        "walls and passages take turns, so a {0} cannot be {1}; the nearest sizes are {2} and {3}"
    )]
    Even(Dialect, Size, Size, Size),
    #[error("wilson's random walks would take hours on so long a maze; use kruskal")]
    TooLongToWalk,
    #[error("found no maze in that range of steps in {tries} tries; the nearest has {}. Change the range, the size or the algorithm", counted(*nearest, "step"))]
    OutOfRange { tries: u64, nearest: usize },
}

/// `progress` hears the share of the work that is done, from 0 to 1.
pub fn generate(order: &Order, progress: &mut dyn FnMut(f64)) -> Result<String, Unmade> {
    let size = order.size.unwrap_or(order.dialect.spec().template.usual);
    let canvas = canvas(order, size)?;
    let count = order.count.unwrap_or(1);
    if size.cells().saturating_mul(count as u64) > limits::BYTES as u64 {
        return Err(too_many_bytes());
    }

    let mut dice = Dice::new(order.seed);
    let is_graded = order.count.is_some() || order.steps != (0..=usize::MAX);
    let (mut mazes, mut bytes): (Vec<(usize, String)>, usize) = (Vec::new(), 0);
    let (mut tries, mut nearest) = (0, None::<usize>);
    while mazes.len() < count {
        let done = mazes.len() as f64;
        let mut rooms = Rooms::new(canvas);
        order
            .algorithm
            .carve(&mut rooms, &mut dice, &mut |share| progress((done + share) / count as f64));
        algorithms::braid(&mut rooms, order.braid, &mut dice);
        let text = (order.dialect.spec().template.write)(&rooms.grid, size, &mut |bound| {
            dice.below(bound)
        });
        if bytes + text.len() > limits::BYTES {
            return Err(too_many_bytes());
        }
        let (steps, text) = if is_graded { measure(order.dialect, text) } else { (0, text) };
        if order.steps.contains(&steps) {
            (bytes, tries, nearest) = (bytes + text.len() + title(count, steps).len() + 2, 0, None);
            mazes.push((steps, text));
            continue;
        }
        let distance = |steps: &usize| {
            steps.abs_diff(*order.steps.start()).min(steps.abs_diff(*order.steps.end()))
        };
        let best = nearest.into_iter().chain([steps]).min_by_key(distance).unwrap_or(steps);
        (tries, nearest) = (tries + 1, Some(best));
        if tries >= (CELLS_TO_TRY / canvas.cells()).clamp(3, MOST_TRIES) {
            return Err(Unmade::OutOfRange { tries, nearest: best });
        }
    }
    Ok(if order.count.is_some() { titled(mazes) } else { mazes.swap_remove(0).1 })
}

fn canvas(order: &Order, size: Size) -> Result<Size, Unmade> {
    let template = &order.dialect.spec().template;
    if !template.smallest.fits_in(size) {
        return Err(Unmade::TooSmall(order.dialect, template.smallest));
    }
    if size.cells() > limits::CELLS_IN_MAZE {
        return Err(Unmade::TooLarge(format!(
            "one maze has at most {} million cells",
            limits::CELLS_IN_MAZE / 1_000_000
        )));
    }
    let canvas = (template.canvas)(size);
    if canvas.cells() > limits::BYTES as u64 {
        return Err(too_many_bytes());
    }
    if order.algorithm != Algorithm::Blank
        && (canvas.rows.is_multiple_of(2) || canvas.columns.is_multiple_of(2))
    {
        let below = Size::new((size.rows - 1) | 1, (size.columns - 1) | 1);
        return Err(Unmade::Even(
            order.dialect,
            size,
            below,
            Size::new(size.rows | 1, size.columns | 1),
        ));
    }
    if order.algorithm == Algorithm::Wilson
        && canvas.rows.max(canvas.columns) > algorithms::LONGEST_WALKED_SIDE
    {
        return Err(Unmade::TooLongToWalk);
    }
    Ok(canvas)
}

fn too_many_bytes() -> Unmade {
    Unmade::TooLarge(format!(
        "the text would be larger than {} MiB; ask for less",
        limits::BYTES >> 20
    ))
}

/// Reads the text back, so that the steps are those that a user will be told.
fn measure(dialect: Dialect, text: String) -> (usize, String) {
    let report = Report::new(text, &Options { dialect: Some(dialect), ..Options::default() });
    let steps = report.mazes.first().map_or(0, |maze| match maze.drawn() {
        Some(drawn) => drawn.outcome.steps().unwrap_or(0),
        None => maze.route().len().saturating_sub(1),
    });
    (steps, report.text)
}

fn title(number: usize, steps: usize) -> String {
    format!("Maze {number} ({})", counted(steps, "step"))
}

/// The easiest first.
fn titled(mut mazes: Vec<(usize, String)>) -> String {
    mazes.sort_by_key(|&(steps, _)| steps);
    let titled: Vec<String> = (1..)
        .zip(mazes)
        .map(|(number, (steps, text))| format!("{}\n{text}", title(number, steps)))
        .collect();
    titled.join("\n")
}

/// A braided maze of the usual size.
#[cfg(test)]
pub fn sample(dialect: Dialect, seed: u64) -> String {
    let (algorithm, steps) = (Algorithm::Kruskal, 0..=usize::MAX);
    let order = Order { dialect, size: None, algorithm, braid: 0.5, seed, count: None, steps };
    generate(&order, &mut |_| {}).unwrap()
}
